//! Hit dice, surges and a night's rest.

use super::{Creature, Refill, SURGE};
use crate::dice::Roller;
use crate::rules::{Death, Night, RestDice};
use crate::tracker::{Effect, End, Status, Step};

/// Why a creature cannot rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RestBar {
    NoRules,
    Dead,
    Dying,
    NoHitPoints,
}

impl Creature {
    fn rest_dice(&self) -> Option<RestDice> {
        self.rules().wounds.hit_dice.filter(|_| self.is_character())
    }

    fn night(&self) -> Night {
        if self.is_character() { self.rules().wounds.night } else { Night::Nothing }
    }

    /// A surge may be spent for the dying.
    pub fn bar_to_short_rest(&self) -> Option<RestBar> {
        let dice = self.rest_dice();
        self.bar_to_rest(dice.is_some(), dice.is_some_and(|dice| !dice.are_spent_at_zero))
    }

    pub fn bar_to_long_rest(&self) -> Option<RestBar> {
        match self.night() {
            Night::Nothing => Some(RestBar::NoRules),
            _ => self.bar_to_rest(true, self.rest_dice().is_some()),
        }
    }

    fn bar_to_rest(&self, must_be_stable: bool, needs_a_point: bool) -> Option<RestBar> {
        match self.status() {
            Status::Dead => Some(RestBar::Dead),
            Status::Dying if must_be_stable => Some(RestBar::Dying),
            _ => (needs_a_point && self.pools.hp <= 0).then_some(RestBar::NoHitPoints),
        }
    }

    /// `face` is what the die showed, if the player rolled it.
    pub fn can_spend(&self, sides: i32, face: Option<i32>) -> bool {
        let is_left = self.reserves().iter().any(|reserve| reserve.sides == sides && reserve.spent < reserve.count);
        is_left
            && self.pools.hp < self.maximum()
            && self.bar_to_short_rest().is_none()
            && face.is_none_or(|face| face <= sides || sides == SURGE)
    }

    pub(in crate::tracker) fn spend(&mut self, sides: i32, face: Option<i32>, dice: &mut dyn Roller) -> Vec<Step> {
        let reserve = self.reserves().into_iter().find(|reserve| reserve.sides == sides);
        let Some(reserve) = reserve.filter(|_| self.can_spend(sides, face)) else { return Vec::new() };
        self.set_spent(sides, reserve.spent + 1);
        let Some(rules) = self.rest_dice() else {
            let points = self.build().map_or(0, |build| build.character.surge_value(self.maximum()));
            return vec![Step::Surge, self.regain(points)];
        };
        let (face, modifier) = (face.unwrap_or_else(|| dice.roll(sides)), self.nature.modifier());
        let (mut points, mut steps) =
            ((face + modifier).max(rules.least_healed), vec![Step::HitDie { sides, face, modifier }]);
        let least = (2 * modifier).max(2);
        if self.has(&Effect::DURABLE) && rules.has_song_and_durable && points < least {
            points = least;
            steps.push(Step::Durable { least });
        }
        if self.has(&Effect::PERIAPT) {
            points *= 2;
            steps.push(Step::Periapt);
        }
        steps.push(self.regain(points));
        steps
    }

    pub(in crate::tracker) fn hear_song(&mut self, sides: i32, dice: &mut dyn Roller) -> Vec<Step> {
        if self.bar_to_short_rest().is_some() {
            return Vec::new();
        }
        let face = dice.roll(sides);
        vec![Step::Song { face }, self.regain(face)]
    }

    /// The end of one. Its hit dice are spent one by one, before.
    pub(in crate::tracker) fn short_rest(&mut self) -> Vec<Step> {
        let mut steps = match self.death() {
            _ if matches!(self.status(), Status::Dying | Status::Dead) || self.bar_to_short_rest().is_some() => {
                return Vec::new();
            }
            Death::Fourth => self.catch_breath(),
            Death::Pathfinder2 => self.rest_ten_minutes(),
            _ => Vec::new(),
        };
        steps.extend(self.end_spent_forms());
        steps.extend(self.outlast(End::ShortRest));
        self.recover(false);
        steps.extend(self.refill_remedies(Refill::ShortRest));
        steps
    }

    /// Whether it has a lowered maximum that may or may not end with a long rest.
    pub fn has_doubtful_drain(&self) -> bool {
        self.night() == Night::AllAndHalfTheDice && self.effects.iter().any(|effect| effect.change_of_maximum() < 0)
    }

    pub(in crate::tracker) fn long_rest(&mut self, keeps_drains: bool, dice: &mut dyn Roller) -> Vec<Step> {
        if self.bar_to_long_rest().is_some() {
            return Vec::new();
        }
        let (night, old_maximum, level) = (self.night(), self.maximum(), self.nature.level());
        let ends_drains = night == Night::Everything || self.has_doubtful_drain() && !keeps_drains;
        self.pools.temporary = 0;
        self.ease_conditions_overnight();
        let mut steps = self.outlast(End::LongRest);
        steps.extend(self.end_all(|effect| ends_drains && effect.change_of_maximum() < 0));
        steps.extend(self.end_spent_forms());
        // The change of its maximum is told once, at the end.
        steps.retain(|step| !matches!(step, Step::Maximum { .. }));
        steps.push(self.regain(match night {
            Night::Die(sides) => dice.roll(sides),
            Night::PerLevel => level,
            Night::ModifierPerLevel => level * self.nature.modifier().max(1),
            _ => self.maximum() - self.pools.hp.max(0),
        }));
        self.end_wounded_if_unhurt();
        steps.extend(self.take_dice_back(if night == Night::Everything { i32::MAX } else { (level / 2).max(1) }));
        self.recover(true);
        steps.extend(self.refill_remedies(Refill::LongRest));
        self.maximum_changed(old_maximum, steps)
    }

    /// The largest come back first.
    fn take_dice_back(&mut self, most: i32) -> Option<Step> {
        let mut returned = 0;
        for reserve in self.reserves() {
            let back = reserve.spent.min(most - returned);
            self.set_spent(reserve.sides, reserve.spent - back);
            returned += back;
        }
        (returned > 0)
            .then(|| if self.rest_dice().is_some() { Step::DiceBack(returned) } else { Step::SurgesBack(returned) })
    }
}

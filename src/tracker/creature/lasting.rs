//! Effects as they begin and end on a creature.

use super::Creature;
use crate::damage::Guard;
use crate::tracker::{Consequence, Due, Effect, End, Fate, MOST_EFFECTS, Status, Step, Usual};

impl Creature {
    pub fn has(&self, effect: &Effect) -> bool {
        self.effects.iter().any(|own| own.is_same_as(effect))
    }

    /// Whether its rules know of it.
    pub fn is_open_to(&self, effect: &Effect) -> bool {
        let wounds = &self.rules().wounds;
        match () {
            _ if self.is_lair() => effect.consequence.is_none() && !effect.needs_consciousness(),
            _ if effect.is(Usual::Aid) => wounds.has_aid,
            _ if effect.is(Usual::Rage) || effect.is(Usual::Resistance) => wounds.resistance_halves,
            _ if effect.is(Usual::Form) => wounds.has_forms,
            _ if effect.is(Usual::Concentration) => {
                wounds.highest_concentration_dc.is_some() && self.status() == Status::Up
            }
            _ if effect.is(Usual::Periapt) => wounds.hit_dice.is_some(),
            _ if effect.is(Usual::Durable) => wounds.has_song_and_durable(),
            _ => true,
        }
    }

    /// Those that show on its row. What only helps its hit dice is for the Rest sheet.
    pub fn effects_in_sight(&self) -> impl Iterator<Item = &Effect> {
        self.effects.iter().filter(|effect| !effect.is(Usual::Periapt) && !effect.is(Usual::Durable))
    }

    /// The hit points of its other form, and that form's maximum.
    pub fn form(&self) -> Option<(i32, i32)> {
        self.effects.iter().find_map(|effect| match effect.consequence {
            Some(Consequence::Form { left, maximum }) => Some((left, maximum)),
            _ => None,
        })
    }

    pub(super) fn set_form_points(&mut self, points: i32) {
        for effect in &mut self.effects {
            if let Some(Consequence::Form { left, .. }) = &mut effect.consequence {
                *left = points;
            }
        }
    }

    /// Its own defences, and those that its effects lend it.
    pub fn guard(&self) -> Guard {
        let mut guard = self.profile.guard(self.rules());
        for effect in &self.effects {
            if let Some(Consequence::Resistance(lent)) = &effect.consequence {
                guard.resistant.0.extend(lent.0.iter().cloned());
            }
        }
        guard
    }

    /// In place of the same effect, unless they add up.
    pub(super) fn put(&mut self, effect: Effect) {
        match self.effects.iter_mut().find(|own| !effect.adds_up() && own.is_same_as(&effect)) {
            Some(own) => *own = effect,
            None => self.effects.push(effect),
        }
    }

    /// A rise of the maximum lifts the hit points too.
    pub(in crate::tracker) fn begin(&mut self, effect: &Effect) -> Vec<Step> {
        let is_one_more = effect.adds_up() || !self.has(effect);
        match () {
            _ if !self.is_open_to(effect) || !effect.is_sound() => return Vec::new(),
            _ if effect.needs_consciousness() && self.status() != Status::Up => return vec![Step::TooHurt],
            _ if is_one_more && self.effects.len() >= MOST_EFFECTS => return vec![Step::TooManyEffects],
            _ => {}
        }
        let (old_maximum, mut effect, mut steps) = (self.maximum(), effect.clone(), Vec::new());
        if let Some(Consequence::Form { left, .. }) = effect.consequence
            && self.rules().wounds.forms_are_temporary
        {
            effect.consequence = Some(Consequence::TemporaryForm);
            steps.push(self.add_temporary(left));
        }
        steps.insert(0, Step::Began(effect.clone()));
        self.put(effect);
        if self.maximum() > old_maximum && self.status() != Status::Dead {
            steps.push(self.regain(self.maximum() - old_maximum));
        }
        self.maximum_changed(old_maximum, steps)
    }

    /// By hand, so what it had called for goes too.
    pub(super) fn end(&mut self, effect: &Effect) -> Vec<Step> {
        let Some(at) = self.effects.iter().position(|own| own.is_same_as(effect)) else { return Vec::new() };
        self.dues.retain(|due| !matches!(due, Due::Tick(own) if own.is_same_as(effect)));
        let (old_maximum, steps) = (self.maximum(), self.end_at(at));
        self.maximum_changed(old_maximum, steps)
    }

    /// Says nothing of its state, or of a maximum that has not changed.
    pub(in crate::tracker) fn end_all(&mut self, is_over: impl Fn(&Effect) -> bool) -> Vec<Step> {
        let (from, mut steps) = (self.maximum(), Vec::new());
        while let Some(at) = self.effects.iter().position(&is_over) {
            steps.extend(self.end_at(at));
        }
        let to = self.maximum();
        self.pools.hp = self.pools.hp.min(to);
        steps.extend((from != to).then_some(Step::Maximum { from, to }));
        steps
    }

    fn end_at(&mut self, at: usize) -> Vec<Step> {
        let (was_dead, effect) = (self.status() == Status::Dead, self.effects.remove(at));
        self.dues.retain(|due| !due.hangs_on(&effect));
        let (points, mut steps) = (effect.change_of_maximum(), vec![Step::Ended(effect.clone())]);
        if effect.consequence == Some(Consequence::TemporaryForm) {
            self.pools.temporary = 0;
        }
        if self.rules().wounds.takes_back_raises && points > 0 && !was_dead {
            steps.extend(self.lose(points));
        }
        // It was at 0 when its time to regenerate came.
        if effect.is(Usual::NoRegeneration) && self.status() == Status::Down {
            self.fate = Fate::Slain;
            steps.push(Step::State(self.state()));
        }
        steps
    }

    /// `time` is a fight or one of the rests. What was still due from a fight is forgotten by a rest.
    pub(in crate::tracker) fn outlast(&mut self, time: End) -> Vec<Step> {
        self.dues.retain(|_| time == End::Fight);
        self.end_all(|effect| effect.end.comes_by(time))
    }

    /// The forms whose points are gone.
    pub(super) fn end_spent_forms(&mut self) -> Vec<Step> {
        let has_temporary = self.pools.temporary > 0;
        self.end_all(|effect| match effect.consequence {
            Some(Consequence::Form { left, .. }) => left == 0,
            Some(Consequence::TemporaryForm) => !has_temporary,
            _ => false,
        })
    }
}

//! What a hit or a turn has called for. It waits for the players' answer, so that nothing changes unseen.

use serde::{Deserialize, Serialize};

use super::{Creature, Hit};
use crate::damage::{Ability, Amount};
use crate::dice::{Formula, Roller};
use crate::tracker::{Consequence, Edge, Effect, End, Status, Step, Usual};

pub const MOST_DUES: usize = 50;
pub const FLAT_CHECK: i32 = 15;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Due {
    /// These two are Constitution saves, with their DC.
    Concentration(i32),
    UndeadFortitude(i32),
    /// The effect's damage or healing for one turn.
    Tick(Effect),
    /// The save or the flat check that may end the effect.
    Ending(Effect),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Answer {
    /// The app is to roll.
    Roll,
    /// A success, or a tick that is taken.
    Yes,
    No,
}

impl Due {
    /// Whether it has no point once that effect is over.
    pub(super) fn hangs_on(&self, effect: &Effect) -> bool {
        match self {
            Due::Concentration(_) => effect.is(Usual::Concentration),
            Due::Ending(own) => own.is_same_as(effect),
            Due::UndeadFortitude(_) | Due::Tick(_) => false,
        }
    }

    fn is_same_as(&self, other: &Due) -> bool {
        match (self, other) {
            (Due::Tick(one), Due::Tick(other)) | (Due::Ending(one), Due::Ending(other)) => one.is_same_as(other),
            _ => false,
        }
    }

    pub(super) fn is_sound(&self) -> bool {
        match self {
            Due::Concentration(difficulty_class) | Due::UndeadFortitude(difficulty_class) => *difficulty_class > 0,
            Due::Tick(effect) | Due::Ending(effect) => effect.is_sound(),
        }
    }
}

impl Creature {
    /// Of the first concentration save that is due.
    pub fn concentration_dc(&self) -> Option<i32> {
        self.dues.iter().find_map(|due| if let Due::Concentration(own) = due { Some(*own) } else { None })
    }

    /// The bonus and the DC, if the app can roll for it.
    pub fn check_for(&self, due: &Due) -> Option<(i32, i32)> {
        match due {
            Due::Concentration(own) | Due::UndeadFortitude(own) => Some((self.profile.saves.of(Ability::Con)?, *own)),
            Due::Ending(Effect { end: End::FlatCheck, .. }) => Some((0, FLAT_CHECK)),
            Due::Ending(_) | Due::Tick(_) => None,
        }
    }

    pub(super) fn call_for(&mut self, due: Due) {
        if self.dues.len() < MOST_DUES {
            self.dues.push(due);
        }
    }

    /// What has no point any more.
    pub(in crate::tracker) fn forget_idle_dues(&mut self) {
        let (status, can_regenerate) = (self.status(), self.can_regenerate());
        self.dues.retain(|due| match due {
            Due::UndeadFortitude(_) => status == Status::Down,
            Due::Tick(effect) if effect.is(Usual::Regeneration) => can_regenerate,
            _ => true,
        });
        if self.has_fallen() {
            self.dues.clear();
        }
    }

    /// At an edge of its own turn. One that is still unanswered from its last turn is not asked twice.
    pub(in crate::tracker) fn call_for_turn(&mut self, edge: Edge) {
        let regeneration = self.can_regenerate().then_some(Effect::REGENERATION);
        let effects: Vec<Effect> = self.effects.iter().cloned().chain(regeneration).collect();
        let ticks = effects.iter().filter(|own| own.ticks_at() == Some(edge)).cloned().map(Due::Tick);
        let may_end = |own: &&Effect| edge == Edge::End && matches!(own.end, End::Save | End::FlatCheck);
        for due in ticks.chain(effects.iter().filter(may_end).cloned().map(Due::Ending)) {
            if self.takes_turns() && !self.dues.iter().any(|own| own.is_same_as(&due)) {
                self.call_for(due);
            }
        }
    }

    pub(super) fn answer(&mut self, due: &Due, answer: Answer, dice: &mut dyn Roller) -> Vec<Step> {
        let Some(at) = self.dues.iter().position(|own| own == due) else { return Vec::new() };
        let (is_yes, mut steps) = match (answer, self.check_for(due)) {
            (Answer::Roll, None) => return Vec::new(),
            (Answer::Roll, Some((bonus, difficulty_class))) => {
                let face = dice.roll(20);
                (face + bonus >= difficulty_class, vec![Step::Check { face, bonus, difficulty_class }])
            }
            (answer, _) => (answer == Answer::Yes, Vec::new()),
        };
        steps.push(Step::Answered(self.dues.remove(at), is_yes));
        steps.extend(match (due, is_yes) {
            (Due::Concentration(_), false) => self.end(&Effect::CONCENTRATION),
            (Due::UndeadFortitude(_), true) if self.status() == Status::Down => vec![self.regain(1)],
            (Due::Tick(effect), true) => self.tick(effect, dice),
            (Due::Ending(effect), true) => self.end_all(|own| own.is_same_as(effect)),
            _ => Vec::new(),
        });
        steps
    }

    fn tick(&mut self, effect: &Effect, dice: &mut dyn Roller) -> Vec<Step> {
        let mut rolled = |formula: &str| {
            let parts = Formula::read(formula).and_then(|formula| Amount::of(formula, None).roll(dice));
            Hit { parts: parts.unwrap_or_default(), ..Hit::default() }
        };
        match &effect.consequence {
            Some(Consequence::Damage(formula)) => self.damage(&rolled(formula)),
            Some(Consequence::Healing(formula)) => self.heal(&rolled(formula)),
            Some(Consequence::Regeneration) => self.regenerate(),
            _ => Vec::new(),
        }
    }
}

//! Life and death at 0 hit points. What one edition alone has is in a file of its own.

mod counts;
mod fifth;
mod fourth;
mod pathfinder2;
mod tally;
mod third;

pub use counts::{Counter, Dying};
pub use tally::Tally;

use serde::{Deserialize, Serialize};

use super::{Creature, Effect, Step};
use crate::dice::Roller;
use crate::rules::{Death, bloodied};
use crate::sparse::is_default;

const OLD_SCHOOL_DEATH: i32 = -10;

/// What its hit points and counts do not tell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Fate {
    #[default]
    Open,
    Stable,
    /// Dead, whatever they say.
    Slain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Status {
    Up,
    /// These two come of nonlethal damage.
    Staggered,
    Unconscious,
    Disabled,
    /// At 0, with no rule for what follows.
    Down,
    Dying,
    Stable,
    Dead,
}

/// How a creature is at one moment, besides its hit points.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub status: Status,
    pub dying: Dying,
    #[serde(default, rename = "bloodied", skip_serializing_if = "is_default")]
    pub is_bloodied: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub nonlethal: i32,
}

/// What the dying roll at the start of each turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DeathRoll {
    DeathSave,
    RecoveryCheck,
    OneInTen,
    ConstitutionCheck,
}

/// The lethal part of a hit.
pub(super) struct Blow {
    pub taken: i32,
    /// What is left over at 0. It is negative if the creature has hit points left.
    pub excess: i32,
    pub was_down: bool,
    pub is_critical: bool,
    pub is_nonlethal: bool,
    pub is_bleeding: bool,
}

impl DeathRoll {
    pub fn sides(self) -> i32 {
        if self == DeathRoll::OneInTen { 100 } else { 20 }
    }
}

impl Creature {
    /// A monster is a plain counter in every edition.
    pub(super) fn death(&self) -> Death {
        if self.is_character() { self.rules().wounds.death } else { Death::NoRule }
    }

    /// The hit points at which it dies; `None` where they stop at 0.
    pub fn dead_at(&self) -> Option<i32> {
        match self.death() {
            Death::NoRule | Death::Fifth | Death::Pathfinder2 => None,
            Death::AtZeroOrMinusTen if self.dying == (Dying::Second { may_sink: true }) => Some(OLD_SCHOOL_DEATH),
            Death::AtZero | Death::AtZeroOrMinusTen => Some(0),
            Death::AtMinusTen | Death::Third => Some(OLD_SCHOOL_DEATH),
            Death::Pathfinder1 => Some(-self.nature.constitution()),
            Death::Fourth => Some(-bloodied(self.maximum())),
        }
    }

    pub fn status(&self) -> Status {
        let (hp, death) = (self.pools.hp, self.death());
        let is_past_saving = self.dead_at().is_some_and(|threshold| hp <= threshold.min(0));
        match hp {
            _ if self.is_lair() => Status::Up,
            _ if self.fate == Fate::Slain || self.maximum() == 0 || is_past_saving || self.has_fatal_count() => {
                Status::Dead
            }
            1.. => self.status_by_nonlethal(),
            _ if death == Death::NoRule => Status::Down,
            0 if matches!(death, Death::Third | Death::Pathfinder1) => self.status_when_disabled(),
            _ if self.fate == Fate::Stable => Status::Stable,
            _ => Status::Dying,
        }
    }

    fn has_fatal_count(&self) -> bool {
        match self.dying {
            Dying::Fourth { failures } => failures >= fourth::FATAL_FAILURES,
            Dying::Fifth { failures, exhaustion, .. } => {
                failures >= fifth::DECIDING_SAVES || exhaustion >= fifth::FATAL_EXHAUSTION
            }
            Dying::Pathfinder2 { value, .. } => value >= self.fatal_dying_value(),
            Dying::Uncounted | Dying::Second { .. } | Dying::Third { .. } => false,
        }
    }

    pub fn state(&self) -> State {
        let status = self.status();
        let is_half_gone = (1..=bloodied(self.maximum())).contains(&self.pools.hp);
        let is_bloodied = self.rules().wounds.has_bloodied && status == Status::Up && is_half_gone;
        State { status, dying: self.dying, is_bloodied, nonlethal: self.pools.nonlethal }
    }

    /// Ends the steps with its state, unless it is simply up.
    pub(super) fn with_state(&self, mut steps: Vec<Step>) -> Vec<Step> {
        let state = self.state();
        steps.extend(
            (state.status != Status::Up || state.is_bloodied || state.owes_fortitude()).then_some(Step::State(state)),
        );
        steps
    }

    /// Whether it is past fighting and past saving.
    pub fn has_fallen(&self) -> bool {
        self.status() == Status::Dead || self.status() == Status::Down && !self.may_rise()
    }

    /// Whether it has dropped, to lethal damage or not.
    pub fn is_out(&self) -> bool {
        self.pools.hp <= 0 && !self.is_lair() || self.status() == Status::Unconscious
    }

    pub(super) fn maximum_under_conditions(&self) -> i32 {
        let (whole, exhaustion) = (self.nature.maximum(), self.dying.count(Counter::Exhaustion));
        let is_halved = self.rules().wounds.halving_exhaustion.is_some_and(|level| exhaustion >= level);
        let drained = self.dying.count(Counter::Drained) * self.nature.level();
        (if is_halved { whole / 2 } else { whole - drained }).max(whole.min(1))
    }

    /// For hit points that come as a bare figure, as from a file. One that this brings down has just begun to die,
    /// and one that it brings up is alive.
    pub fn set_hit_points(&mut self, hp: i32) {
        if hp > 0 && (self.pools.hp <= 0 || self.status() == Status::Dead) {
            self.forget_dying();
        }
        let possible = self.possible_hit_points();
        self.pools.hp = hp.clamp(*possible.start(), *possible.end());
        if self.pools.hp <= 0 {
            self.end_all(Effect::needs_consciousness);
        }
        if self.status() == Status::Dying {
            self.dying.set(Counter::Dying, self.dying.count(Counter::Dying).max(1));
        }
    }

    fn forget_dying(&mut self) {
        self.fate = Fate::Open;
        for counter in [Counter::Successes, Counter::Failures, Counter::Dying] {
            self.dying.set(counter, 0);
        }
    }

    /// What follows from a hit, once its points are lost.
    pub(super) fn suffer(&mut self, blow: Blow) {
        match self.death() {
            Death::Fifth if blow.excess >= 0 => fifth::fall(self, &blow),
            Death::AtMinusTen if blow.was_down && !blow.is_bleeding => self.fate = Fate::Slain,
            Death::Pathfinder2 if blow.excess >= 0 => pathfinder2::fall(self, &blow),
            _ => {}
        }
    }

    /// The roll that is due from it while it is dying.
    pub fn death_roll(&self) -> Option<DeathRoll> {
        match self.death() {
            _ if self.status() != Status::Dying => None,
            Death::Fifth | Death::Fourth => Some(DeathRoll::DeathSave),
            Death::Pathfinder2 => Some(DeathRoll::RecoveryCheck),
            Death::Third => Some(DeathRoll::OneInTen),
            Death::Pathfinder1 => Some(DeathRoll::ConstitutionCheck),
            Death::NoRule | Death::AtZero | Death::AtMinusTen | Death::AtZeroOrMinusTen => None,
        }
    }

    pub(super) fn roll_against_death(&mut self, face: Option<i32>, dice: &mut dyn Roller) -> Vec<Step> {
        let Some(roll) = self.death_roll() else { return Vec::new() };
        let face = face.unwrap_or_else(|| dice.roll(roll.sides()));
        match roll {
            DeathRoll::DeathSave if self.death() == Death::Fourth => fourth::death_save(self, face, dice),
            DeathRoll::DeathSave => fifth::death_save(self, face),
            DeathRoll::RecoveryCheck => pathfinder2::recovery_check(self, face),
            DeathRoll::OneInTen => third::one_in_ten(self, face),
            DeathRoll::ConstitutionCheck => third::constitution_check(self, face),
        }
    }

    pub(super) fn stabilise(&mut self) -> Vec<Step> {
        self.stop_dying();
        vec![Step::State(self.state())]
    }

    pub(super) fn stop_dying(&mut self) {
        self.fate = Fate::Stable;
        match &mut self.dying {
            Dying::Fifth { successes, failures, .. } => (*successes, *failures) = (0, 0),
            Dying::Pathfinder2 { value, wounded, .. } => (*value, *wounded) = (0, *wounded + 1),
            _ => {}
        }
    }

    /// With 1 hit point.
    pub(super) fn revive(&mut self) -> Vec<Step> {
        let exhaustion =
            self.dying.count(Counter::Exhaustion) - i32::from(self.rules().wounds.revival_eases_exhaustion);
        self.dying = match self.dying {
            Dying::Second { .. } => self.dying,
            _ => Dying::under(self.rules()).with(Counter::Exhaustion, exhaustion.min(fifth::FATAL_EXHAUSTION - 1)),
        };
        (self.fate, self.pools.hp, self.pools.temporary, self.pools.nonlethal) = (Fate::Open, 1, 0, 0);
        let is_drained_dry = self.maximum() == 0;
        self.effects
            .retain(|effect| !(effect.needs_consciousness() || is_drained_dry && effect.change_of_maximum() < 0));
        vec![Step::Revived { maximum: self.maximum() }]
    }

    /// Exhaustion, wounded, doomed or drained.
    pub(super) fn set_condition(&mut self, counter: Counter, value: i32) -> Vec<Step> {
        let (old_maximum, old, value) = (self.maximum(), self.dying.count(counter), value.clamp(0, counter.most_set()));
        if value == old {
            return Vec::new();
        }
        if counter == Counter::Drained {
            self.drain((value - old).max(0));
        }
        self.dying.set(counter, value);
        self.maximum_changed(old_maximum, vec![Step::Counted(counter, value)])
    }

    /// Before a night's healing.
    pub(super) fn ease_conditions_overnight(&mut self) {
        self.end_wounded_if_unhurt();
        self.sleep_off_nonlethal();
        self.dying.set(Counter::Failures, 0);
        for counter in [Counter::Exhaustion, Counter::Doomed, Counter::Drained] {
            self.dying.add(counter, -1);
        }
    }
}

//! Life and death at 0 hit points.

use super::{Condition, Creature};
use crate::rules::{AtZero, bloodied};
use crate::text::{Phrase, Text};

const DEADLY_DYING_VALUE: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Up,
    Disabled,
    /// At 0, with no rule for what follows.
    Down,
    Dying,
    Stable,
    Dead,
}

impl Status {
    pub fn id(self) -> &'static str {
        match self {
            Status::Up => "up",
            Status::Disabled | Status::Down => "disabled",
            Status::Dying => "dying",
            Status::Stable => "stable",
            Status::Dead => "dead",
        }
    }

    /// The Russian words suit a creature of any gender.
    pub fn name(self) -> Text {
        match self {
            Status::Up => text!("в строю", "up"),
            Status::Disabled => text!("без сил", "disabled"),
            Status::Down => text!("вне боя", "down"),
            Status::Dying => text!("при смерти", "dying"),
            Status::Stable => text!("без сознания, стабильно", "stable"),
            Status::Dead => text!("смерть", "dead"),
        }
    }
}

impl Creature {
    pub const SAVE_SIDES: i32 = 20;

    pub fn status(&self) -> Status {
        let (condition, at_zero) = (&self.condition, self.wounds().at_zero);
        let most_failures = if at_zero == AtZero::DyingValue { DEADLY_DYING_VALUE } else { 3 };
        let is_spent = self.maximum() == 0 || condition.exhaustion == super::MOST_EXHAUSTION;
        match condition.hp {
            _ if condition.is_slain || condition.failures >= most_failures || is_spent => Status::Dead,
            1.. => Status::Up,
            _ if at_zero == AtZero::Down => Status::Down,
            hp if self.dead_at().is_some_and(|threshold| hp <= threshold) => Status::Dead,
            0 if matches!(at_zero, AtZero::Disabled { .. }) => Status::Disabled,
            _ if condition.is_stable => Status::Stable,
            _ => Status::Dying,
        }
    }

    /// The hit points at which it dies; `None` where they stop at 0.
    pub fn dead_at(&self) -> Option<i32> {
        match self.wounds().at_zero {
            AtZero::DeadOrSinks if self.condition.may_sink => Some(-10),
            AtZero::Dead | AtZero::DeadOrSinks => Some(0),
            AtZero::Sinks | AtZero::Disabled { to_score: false } => Some(-10),
            AtZero::Disabled { to_score: true } => Some(-self.stats.constitution),
            AtZero::ThreeFailures => Some(-bloodied(self.maximum())),
            AtZero::Down | AtZero::DeathSaves | AtZero::DyingValue => None,
        }
    }

    pub fn is_bloodied(&self) -> bool {
        self.wounds().at_zero == AtZero::ThreeFailures && (1..=bloodied(self.maximum())).contains(&self.condition.hp)
    }

    pub fn rolls_death_saves(&self) -> bool {
        let has_saves =
            matches!(self.wounds().at_zero, AtZero::DeathSaves | AtZero::ThreeFailures | AtZero::DyingValue);
        has_saves && self.status() == Status::Dying
    }

    /// Whether a critical hit would do more to it than its damage.
    pub fn fears_criticals(&self) -> bool {
        match self.wounds().at_zero {
            AtZero::DeathSaves => matches!(self.status(), Status::Dying | Status::Stable),
            at_zero => at_zero == AtZero::DyingValue,
        }
    }

    /// Its status, with the counts that lead to death.
    pub fn state_in_words(&self) -> Phrase {
        let (condition, status) = (&self.condition, self.status());
        let mut words =
            Phrase::of(&if self.is_bloodied() { text!("ранение", "bloodied") } else { status.name() });
        match self.wounds().at_zero {
            AtZero::DeathSaves if status == Status::Dying && condition.successes + condition.failures > 0 => {
                words.append(
                    ", ",
                    &phrase!(
                        "успехов {0}, провалов {1}",
                        "{0} passed, {1} failed",
                        condition.successes,
                        condition.failures
                    ),
                );
            }
            AtZero::ThreeFailures if condition.failures > 0 => {
                words.append(", ", &phrase!("провалов {0}", "{0} failed", condition.failures))
            }
            AtZero::DyingValue if status == Status::Dying => words.append(" ", &condition.failures),
            _ => {}
        }
        if condition.wounded > 0 && status != Status::Dead {
            words.append(", ", &phrase!("ранения {0}", "wounded {0}", condition.wounded));
        }
        words
    }

    /// For a row: nothing while all is well, and death saves as pips.
    pub fn state_in_brief(&self) -> Phrase {
        let pips = |count: i32| (0..3).map(|at| if at < count { '●' } else { '○' }).collect::<String>();
        let Condition { successes, failures, wounded, .. } = self.condition;
        match (self.status(), self.wounds().at_zero) {
            (Status::Dying, AtZero::DeathSaves) => {
                phrase!("{0} ✓{1} ✗{2}", "{0} ✓{1} ✗{2}", Status::Dying.name(), pips(successes), pips(failures))
            }
            (Status::Up, _) if !self.is_bloodied() && failures + wounded == 0 => Phrase::default(),
            _ => self.state_in_words(),
        }
    }

    /// `face` is what the d20 showed.
    pub fn death_save(&mut self, face: i32) -> Phrase {
        if !self.rolls_death_saves() {
            return Phrase::default();
        }
        let mut line = phrase!("спасбросок от смерти: выпало {0}", "death save {0}", face);
        let condition = &mut self.condition;
        match (self.stats.rules.wounds.at_zero, face) {
            (AtZero::DeathSaves, 20) => line.append("; ", &self.regain(1)),
            (AtZero::DeathSaves, 10..) => condition.successes += 1,
            (AtZero::DeathSaves, 1) => condition.failures += 2,
            (AtZero::ThreeFailures, 20) if self.stats.pools.iter().any(|pool| pool.spent < pool.count) => {
                line.append("; ", &self.spend_surge());
            }
            (AtZero::ThreeFailures, 10..) => {}
            (AtZero::DyingValue, _) => {
                // A flat check against 10 + the dying value; the ends of the die and a miss by 10 count double.
                let dc = 10 + condition.failures;
                condition.failures += match face {
                    20 => -2,
                    _ if face >= dc => -1,
                    _ if face <= dc - 10 => 2,
                    _ => 1,
                };
                if condition.failures <= 0 {
                    self.stop_dying();
                }
            }
            _ => condition.failures += 1,
        }
        if self.condition.successes == 3 {
            self.stop_dying();
        }
        self.with_state(line)
    }

    pub fn stabilise(&mut self) -> Phrase {
        if self.status() != Status::Dying {
            return Phrase::default();
        }
        self.stop_dying();
        self.state_in_words()
    }

    pub(super) fn stop_dying(&mut self) {
        let (at_zero, condition) = (self.wounds().at_zero, &mut self.condition);
        condition.wounded += i32::from(at_zero == AtZero::DyingValue);
        // In 4e failures last until a rest.
        if at_zero != AtZero::ThreeFailures {
            condition.failures = 0;
        }
        (condition.successes, condition.is_stable) = (0, true);
    }

    /// Brings the dead back with 1 hit point.
    pub fn revive(&mut self) -> Phrase {
        if self.status() != Status::Dead {
            return Phrase::default();
        }
        let old = self.condition;
        self.condition =
            Condition { hp: 1, exhaustion: old.exhaustion.min(super::MOST_EXHAUSTION - 1), ..old.lasting() };
        if self.maximum() == 0 {
            self.adjustments.retain(|adjustment| adjustment.points > 0);
        }
        phrase!("возвращение к жизни с 1 хитом", "back to life with 1 hit point")
    }

    /// Whether sinking to −10 is an optional rule for it.
    pub fn may_choose_to_sink(&self) -> bool {
        self.wounds().at_zero == AtZero::DeadOrSinks
    }

    pub fn allow_sinking(&mut self, may_sink: bool) -> Phrase {
        if !self.may_choose_to_sink() {
            return Phrase::default();
        }
        self.condition.may_sink = may_sink;
        self.with_state(phrase!("смерть на {0}", "dies at {0}", self.dead_at()))
    }

    /// Adds its state to a log line, unless it is simply up.
    pub(super) fn with_state(&self, mut line: Phrase) -> Phrase {
        if self.status() != Status::Up || self.is_bloodied() {
            line.append("; ", &self.state_in_words());
        }
        line
    }
}

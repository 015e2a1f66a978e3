//! Life and death at 0 hit points: what all the ways share.

use super::{Condition, Creature, Hit};
use crate::rules::bloodied;
use crate::text::{Phrase, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

impl Status {
    pub fn id(self) -> &'static str {
        match self {
            Status::Up => "up",
            Status::Staggered => "staggered",
            Status::Unconscious => "unconscious",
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
            Status::Staggered => text!("едва на ногах", "staggered"),
            Status::Unconscious => text!("без сознания", "unconscious"),
            Status::Disabled => text!("без сил", "disabled"),
            Status::Down => text!("вне боя", "down"),
            Status::Dying => text!("при смерти", "dying"),
            Status::Stable => text!("без сознания, стабильно", "stable"),
            Status::Dead => text!("смерть", "dead"),
        }
    }
}

impl Creature {
    pub fn status(&self) -> Status {
        match self.condition.hp {
            _ if self.condition.is_slain || self.maximum() == 0 || (self.way().is_spent)(self) => Status::Dead,
            1.. => (self.edition().above_zero)(self),
            hp if self.dead_at().is_some_and(|threshold| hp <= threshold) => Status::Dead,
            _ => (self.way().at_zero)(self),
        }
    }

    pub fn is_dying(&self) -> bool {
        self.status() == Status::Dying
    }

    /// Whether it is past fighting and past saving.
    pub fn has_fallen(&self) -> bool {
        matches!(self.status(), Status::Dead | Status::Down)
    }

    /// Whether it has dropped, to lethal damage or not.
    pub fn is_out(&self) -> bool {
        self.condition.hp <= 0 || self.status() == Status::Unconscious
    }

    /// The hit points at which it dies; `None` where they stop at 0.
    pub fn dead_at(&self) -> Option<i32> {
        (self.way().dead_at)(self)
    }

    pub fn is_bloodied(&self) -> bool {
        self.edition().bloodied.is_some()
            && self.status() == Status::Up
            && self.condition.hp <= bloodied(self.maximum())
    }

    /// Its status, with the counts that lead to death.
    pub fn state_in_words(&self) -> Phrase {
        self.state(false)
    }

    /// For a row: nothing while all is well.
    pub fn state_in_brief(&self) -> Phrase {
        self.state(true)
    }

    fn state(&self, is_brief: bool) -> Phrase {
        let (edition, status) = (self.edition(), self.status());
        let name = (status != Status::Up || !is_brief).then_some(status.name());
        let mut words = Phrase::of(&if self.is_bloodied() { edition.bloodied } else { name });
        if status != Status::Dead {
            (edition.counts)(self, &mut words, is_brief);
        }
        words
    }

    pub fn stabilise(&mut self) -> Phrase {
        if self.status() != Status::Dying {
            return Phrase::default();
        }
        self.stop_dying();
        self.state_in_words()
    }

    pub(super) fn stop_dying(&mut self) {
        (self.way().recover)(&mut self.condition);
        self.condition.is_stable = true;
    }

    /// The point that the dying lose in a round.
    pub(super) fn bleed(&mut self) -> Phrase {
        self.damage(Hit { amount: 1, is_unresisted: true, ..Hit::default() })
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
        phrase!("возвращение к жизни: {0}", "back to life at {0}", self.points_in_words())
    }

    /// Adds its state to a log line, unless it is simply up.
    pub(super) fn with_state(&self, mut line: Phrase) -> Phrase {
        if self.status() != Status::Up || self.is_bloodied() || self.condition.owes_fortitude {
            line.append("; ", &self.state_in_words());
        }
        line
    }
}

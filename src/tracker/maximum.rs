//! Whatever changes a creature's maximum.

use super::{Creature, Stats, Status};
use crate::rules::Character;
use crate::text::{Isolated, Phrase, Signed};

pub const MOST_EXHAUSTION: i32 = 6;
pub const MOST_ADJUSTMENTS: usize = 20;

/// A named change of the maximum that can be taken off again.
#[derive(Clone, Debug, PartialEq)]
pub struct Adjustment {
    pub name: String,
    pub points: i32,
    /// The spell Aid, of which only the latest counts.
    pub is_aid: bool,
}

impl Adjustment {
    pub fn aid(slot: i32) -> Adjustment {
        Adjustment { name: String::new(), points: 5 * (slot - 1), is_aid: true }
    }

    pub fn label(&self) -> Phrase {
        let name = match self.name.as_str() {
            _ if self.is_aid => phrase!("Подмога", "Aid"),
            "" => phrase!("Максимум", "Maximum"),
            name => Phrase::of(&Isolated(name)),
        };
        phrase!("{0} {1}", "{0} {1}", name, Signed(self.points))
    }
}

impl Creature {
    /// Its conditions lower it first, and then the adjustments are added.
    pub fn maximum(&self) -> i32 {
        let base = (self.way().maximum)(self);
        self.adjustments.iter().fold(base, |sum, adjustment| sum + adjustment.points).max(0)
    }

    /// A rise lifts the current hit points too.
    pub fn adjust(&mut self, adjustment: &Adjustment) -> Phrase {
        let old = self.maximum();
        self.adjustments.retain(|other| !(other.is_aid && adjustment.is_aid));
        if self.adjustments.len() == MOST_ADJUSTMENTS {
            return phrase!(
                "изменений максимума уже {0}, больше нельзя",
                "it already has {0} changes of its maximum, the most allowed",
                MOST_ADJUSTMENTS
            );
        }
        self.adjustments.push(adjustment.clone());
        let mut line = adjustment.label();
        if self.maximum() > old && self.status() != Status::Dead {
            line.append("; ", &self.regain(self.maximum() - old));
        }
        self.settle(old, line)
    }

    pub fn lift(&mut self, adjustment: &Adjustment) -> Phrase {
        let Some(at) = self.adjustments.iter().position(|other| other == adjustment) else { return Phrase::default() };
        let old = self.maximum();
        let is_taken_back = self.edition().takes_back_raises && adjustment.points > 0 && self.status() != Status::Dead;
        self.adjustments.remove(at);
        let mut line = phrase!("снято: {0}", "{0} ends", adjustment.label());
        if is_taken_back {
            let (hp, left) = (self.condition.hp, self.condition.hp - adjustment.points);
            line.append("; ", &phrase!("{0} − {1} = {2}", "{0} − {1} = {2}", hp, adjustment.points, left));
            self.sink_to(left);
        }
        self.settle(old, line)
    }

    /// Becomes a changed character, and keeps its wounds, its spent dice and, unless it is given one, its name.
    pub fn rebuild(&mut self, character: &Character) -> Phrase {
        let (mut stats, was_dead) = (Stats::of_character(character), self.status() == Status::Dead);
        let line = match stats.level - self.stats.level {
            1 => phrase!("новый уровень: {0}", "a new level: {0}", character.title()),
            _ => phrase!("сохранено: {0}", "saved as {0}", character.title()),
        };
        if !character.name.is_empty() {
            self.name.clone_from(&character.name);
        }
        for pool in &mut stats.pools {
            let old = self.stats.pools.iter().find(|old| old.sides == pool.sides);
            pool.spent = old.map_or(0, |old| old.spent.min(pool.count));
        }
        let (old, rules_differ) = (self.maximum(), stats.rules != self.stats.rules);
        self.stats = stats;
        if rules_differ {
            self.condition = self.condition.in_another_way();
        }
        if self.condition.hp > 0 {
            self.condition.hp = (self.condition.hp + self.maximum() - old).max(1);
        }
        // Another threshold, or none, brings nobody back.
        self.condition.is_slain |= was_dead;
        self.settle(old, line)
    }

    /// Brings the current hit points under a changed maximum.
    pub(super) fn settle(&mut self, old_maximum: i32, mut line: Phrase) -> Phrase {
        let maximum = self.maximum();
        self.condition.hp = self.condition.hp.min(maximum);
        if maximum != old_maximum {
            line.append("; ", &phrase!("максимум {0} → {1}", "maximum {0} → {1}", old_maximum, maximum));
        }
        self.with_state(line)
    }
}

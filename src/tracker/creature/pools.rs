//! The points that a creature has left.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Charge, Creature};
use crate::sparse::is_default;
use crate::tracker::Status;

/// In place of a hit die's sides: a healing surge.
pub const SURGE: i32 = 0;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pools {
    pub hp: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub temporary: i32,
    /// Damage that is a total of its own.
    #[serde(default, skip_serializing_if = "is_default")]
    pub nonlethal: i32,
    /// The sides and the count of the hit dice that are spent, the largest first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) spent: Vec<(i32, i32)>,
    /// The uses of Second Wind that are spent.
    #[serde(default, skip_serializing_if = "is_default")]
    pub winds: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub used: Vec<(Charge, i32)>,
}

/// How bad it looks, with no figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Health {
    Whole,
    Hurt,
    /// At half or less.
    Bloodied,
    /// At a quarter or less.
    Grave,
    /// It has dropped, and may yet get up.
    Out,
    Fallen,
}

/// A creature's hit dice of one size, or its surges.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reserve {
    pub sides: i32,
    pub count: i32,
    pub spent: i32,
}

impl Creature {
    pub fn health(&self) -> Health {
        match self.percent_of_maximum(self.pools.hp) {
            _ if self.is_lair() => Health::Whole,
            _ if self.has_fallen() => Health::Fallen,
            _ if self.is_out() => Health::Out,
            ..=25 => Health::Grave,
            26..=50 => Health::Bloodied,
            _ if self.pools.hp < self.maximum() => Health::Hurt,
            _ => Health::Whole,
        }
    }

    /// Rounded up, so that whoever has a point shows some. The dead have none.
    pub fn percent_of_maximum(&self, points: i32) -> u64 {
        let points = if self.status() == Status::Dead { 0 } else { points.max(0) };
        (points as u64 * 100).div_ceil(self.maximum().max(1) as u64).min(100)
    }

    /// All that it must lose before it drops. Nonlethal damage drops it once that is more than it has left.
    pub fn points_to_drop(&self) -> i32 {
        self.pools.hp - (self.pools.nonlethal - 1).clamp(0, (self.pools.hp - 1).max(0))
            + self.pools.temporary
            + self.form().map_or(0, |(left, _)| left)
    }

    /// Whether healing would do anything for it.
    pub fn is_hurt(&self) -> bool {
        self.pools.nonlethal > 0 || self.form().map_or(self.pools.hp < self.maximum(), |(left, maximum)| left < maximum)
    }

    /// The largest die comes first.
    pub fn reserves(&self) -> Vec<Reserve> {
        let spent = |sides| self.pools.spent.iter().find(|(own, _)| *own == sides).map_or(0, |(_, spent)| *spent);
        let dice = self.build().into_iter().flat_map(|build| &build.dice);
        dice.map(|&(sides, count)| Reserve { sides, count, spent: spent(sides).clamp(0, count) }).collect()
    }

    /// It spends no dice that it lacks.
    pub fn set_spent(&mut self, sides: i32, spent: i32) {
        self.pools.spent.retain(|(own, _)| *own != sides);
        self.pools.spent.push((sides, spent));
        self.pools.spent.sort_by_key(|(sides, _)| Reverse(*sides));
        self.limit_spent();
    }

    pub(super) fn limit_spent(&mut self) {
        self.limit_used();
        let reserves = self.reserves().into_iter().filter(|reserve| reserve.spent > 0);
        self.pools.spent = reserves.map(|reserve| (reserve.sides, reserve.spent)).collect();
        self.pools.winds =
            self.pools.winds.min(self.second_wind().and_then(|wind| wind.uses).map_or(0, |uses| uses.most));
    }
}

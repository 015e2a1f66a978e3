//! The points that a creature has left.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::Creature;
use crate::sparse::is_default;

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
}

/// A creature's hit dice of one size, or its surges.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reserve {
    pub sides: i32,
    pub count: i32,
    pub spent: i32,
}

impl Creature {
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
        let reserves = self.reserves().into_iter().filter(|reserve| reserve.spent > 0);
        self.pools.spent = reserves.map(|reserve| (reserve.sides, reserve.spent)).collect();
    }
}

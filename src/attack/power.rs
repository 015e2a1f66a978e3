//! One of a monster's damaging actions. It is a *power* in the code, where an action is what the players do.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::damage::{Amount, Save};
use crate::dice::Formula;
use crate::sparse::is_default;
use crate::text::{Phrase, Text, own_words};

pub const MOST_POWERS: usize = 20;

/// An attack has a bonus and damage, and a breath has a save and its damage. A poisoned sting has all four.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Power {
    #[serde(with = "own_words")]
    pub name: Phrase,
    /// How often it is used in an ordinary turn.
    #[serde(skip_serializing_if = "is_default")]
    pub routine: i32,
    /// Without one it never misses. A THAC0 of 20 is +0.
    #[serde(rename = "hit", skip_serializing_if = "is_default")]
    pub bonus: Option<i32>,
    /// A formula with types, or nothing.
    #[serde(skip_serializing_if = "is_default")]
    pub damage: String,
    #[serde(skip_serializing_if = "is_default")]
    pub save: Option<Save>,
    /// What the save is against. A critical hit does not add to it.
    #[serde(skip_serializing_if = "is_default")]
    pub save_damage: String,
    #[serde(rename = "area", skip_serializing_if = "is_default")]
    pub is_area: bool,
    /// In Pathfinder 2e, later attacks with it suffer less.
    #[serde(rename = "agile", skip_serializing_if = "is_default")]
    pub is_agile: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub limit: Option<Limit>,
    #[serde(rename = "use", skip_serializing_if = "is_default")]
    pub timing: Timing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Limit {
    /// It comes back on a d6 of this or more, at the start of its turn.
    Recharge(i32),
    Daily(i32),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Timing {
    #[default]
    Action,
    Bonus,
    Reaction,
    Legendary,
}

impl Timing {
    pub const ALL: [(Timing, &str, Text); 4] = [
        (Timing::Action, "", text!("действие", "action")),
        (Timing::Bonus, "bonus", text!("бонусное", "bonus")),
        (Timing::Reaction, "reaction", text!("реакция", "reaction")),
        (Timing::Legendary, "legendary", text!("легендарное", "legendary")),
    ];
}

impl Limit {
    pub const RECHARGE: RangeInclusive<i32> = 2..=6;
    pub const DAILY: RangeInclusive<i32> = 1..=9;

    /// `recharge 5` or `3/day`.
    pub fn read(id: &str) -> Option<Limit> {
        let recharge = id.strip_prefix("recharge ").and_then(|least| least.parse().ok()).map(Limit::Recharge);
        recharge.or_else(|| id.strip_suffix("/day")?.parse().ok().map(Limit::Daily)).filter(Limit::is_sound)
    }

    pub fn id(self) -> String {
        match self {
            Limit::Recharge(least) => format!("recharge {least}"),
            Limit::Daily(uses) => format!("{uses}/day"),
        }
    }

    pub fn uses(self) -> i32 {
        if let Limit::Daily(uses) = self { uses } else { 1 }
    }

    fn is_sound(&self) -> bool {
        match self {
            Limit::Recharge(least) => Limit::RECHARGE.contains(least),
            Limit::Daily(uses) => Limit::DAILY.contains(uses),
        }
    }
}

impl Power {
    pub const BONUS: RangeInclusive<i32> = -99..=99;
    pub const ROUTINE: RangeInclusive<i32> = 0..=12;
    pub const LONGEST_NAME: usize = 60;

    /// Of a hit, and of a failed save.
    pub fn amounts(&self) -> [Option<Amount>; 2] {
        [&self.damage, &self.save_damage].map(|text| Formula::read(text).ok().map(|formula| Amount::of(formula, None)))
    }

    /// If it hits, and no save or defence helps.
    pub fn mean(&self) -> f64 {
        let parts = self.amounts().into_iter().flatten().flat_map(|amount| amount.odds().unwrap_or_default());
        parts.map(|part| part.odds.mean()).sum()
    }

    /// Whether it is one roll of damage on all who are in its way.
    pub fn is_blast(&self) -> bool {
        self.is_area && self.bonus.is_none() && (self.damage.is_empty() || self.save.is_none())
    }

    /// Whether it can be used in every turn.
    pub fn is_ordinary(&self) -> bool {
        self.limit.is_none() && self.timing == Timing::Action
    }

    pub fn is_for_own_turn(&self) -> bool {
        matches!(self.timing, Timing::Action | Timing::Bonus)
    }

    pub fn is_sound(&self) -> bool {
        let [hit, saved] = self.amounts().map(|amount| amount.is_some());
        (hit || saved)
            && (hit, saved, saved) == (!self.damage.is_empty(), !self.save_damage.is_empty(), self.save.is_some())
            && self.name.get(crate::text::Lang::En).chars().count() <= Power::LONGEST_NAME
            && Power::ROUTINE.contains(&self.routine)
            && self.bonus.is_none_or(|bonus| Power::BONUS.contains(&bonus))
            && self.save.is_none_or(|save| Save::DIFFICULTY.contains(&save.difficulty_class))
            && self.limit.as_ref().is_none_or(Limit::is_sound)
    }
}

/// The places of those that are used in an ordinary turn, each as often as it is.
pub fn routine(powers: &[Power]) -> Vec<usize> {
    powers.iter().enumerate().flat_map(|(at, power)| std::iter::repeat_n(at, power.routine as usize)).collect()
}

//! What each edition counts on the way to death.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::fifth::{DECIDING_SAVES, FATAL_EXHAUSTION};
use crate::rules::{Death, RuleSet};
use crate::sparse::is_default;

/// No count in the game comes near it, and no arithmetic on it overflows.
const MOST_COUNT: i32 = 9999;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Dying {
    Uncounted,
    Second {
        /// Whether it plays by the optional rule of death at −10.
        #[serde(default, skip_serializing_if = "is_default")]
        may_sink: bool,
    },
    Third {
        /// Whether massive damage calls for a save that is not answered yet.
        #[serde(default, skip_serializing_if = "is_default")]
        owes_fortitude: bool,
    },
    Fourth {
        #[serde(default, skip_serializing_if = "is_default")]
        failures: i32,
    },
    Fifth {
        #[serde(default, skip_serializing_if = "is_default")]
        successes: i32,
        #[serde(default, skip_serializing_if = "is_default")]
        failures: i32,
        #[serde(default, skip_serializing_if = "is_default")]
        exhaustion: i32,
    },
    Pathfinder2 {
        #[serde(default, rename = "dying", skip_serializing_if = "is_default")]
        value: i32,
        #[serde(default, skip_serializing_if = "is_default")]
        wounded: i32,
        #[serde(default, skip_serializing_if = "is_default")]
        doomed: i32,
        #[serde(default, skip_serializing_if = "is_default")]
        drained: i32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Counter {
    Successes,
    Failures,
    Exhaustion,
    Dying,
    Wounded,
    Doomed,
    Drained,
}

impl Counter {
    pub const ALL: [Counter; 7] = [
        Counter::Successes,
        Counter::Failures,
        Counter::Exhaustion,
        Counter::Dying,
        Counter::Wounded,
        Counter::Doomed,
        Counter::Drained,
    ];

    /// As links and saved data spell it.
    pub fn id(self) -> &'static str {
        match self {
            Counter::Successes => "successes",
            Counter::Failures => "failures",
            Counter::Exhaustion => "exhaustion",
            Counter::Dying => "dying",
            Counter::Wounded => "wounded",
            Counter::Doomed => "doomed",
            Counter::Drained => "drained",
        }
    }

    /// All that the game can bring it to.
    pub fn range(self) -> RangeInclusive<i32> {
        match self {
            Counter::Successes => 0..=DECIDING_SAVES - 1,
            Counter::Exhaustion => 0..=FATAL_EXHAUSTION,
            _ => 0..=MOST_COUNT,
        }
    }

    /// The most that a player can set it to.
    pub fn most_set(self) -> i32 {
        9.min(*self.range().end())
    }
}

impl Dying {
    /// With nothing counted yet.
    pub fn under(rules: &RuleSet) -> Dying {
        match rules.wounds.death {
            Death::NoRule | Death::AtZero | Death::AtMinusTen => Dying::Uncounted,
            Death::AtZeroOrMinusTen => Dying::Second { may_sink: false },
            Death::Third | Death::Pathfinder1 => Dying::Third { owes_fortitude: false },
            Death::Fourth => Dying::Fourth { failures: 0 },
            Death::Fifth => Dying::Fifth { successes: 0, failures: 0, exhaustion: 0 },
            Death::Pathfinder2 => Dying::Pathfinder2 { value: 0, wounded: 0, doomed: 0, drained: 0 },
        }
    }

    fn counter(&mut self, counter: Counter) -> Option<&mut i32> {
        match (self, counter) {
            (Dying::Fifth { successes: count, .. }, Counter::Successes)
            | (Dying::Fifth { failures: count, .. } | Dying::Fourth { failures: count }, Counter::Failures)
            | (Dying::Fifth { exhaustion: count, .. }, Counter::Exhaustion)
            | (Dying::Pathfinder2 { value: count, .. }, Counter::Dying)
            | (Dying::Pathfinder2 { wounded: count, .. }, Counter::Wounded)
            | (Dying::Pathfinder2 { doomed: count, .. }, Counter::Doomed)
            | (Dying::Pathfinder2 { drained: count, .. }, Counter::Drained) => Some(count),
            _ => None,
        }
    }

    pub fn has(mut self, counter: Counter) -> bool {
        self.counter(counter).is_some()
    }

    /// 0 for what this edition does not count.
    pub fn count(mut self, counter: Counter) -> i32 {
        self.counter(counter).map_or(0, |count| *count)
    }

    /// Does nothing for what this edition does not count.
    pub fn set(&mut self, counter: Counter, value: i32) {
        if let Some(count) = self.counter(counter) {
            *count = value.clamp(0, *counter.range().end());
        }
    }

    pub(super) fn add(&mut self, counter: Counter, more: i32) {
        self.set(counter, self.count(counter) + more);
    }

    pub(super) fn with(mut self, counter: Counter, value: i32) -> Dying {
        self.set(counter, value);
        self
    }
}

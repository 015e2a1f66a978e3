//! Fifth-edition saving throws.

use super::arithmetic::total;
use crate::rules::Modifier;

const ABILITIES: [&str; 6] = ["str", "dex", "con", "int", "wis", "cha"];

/// All six or none, each by its ability's short name.
pub(super) fn six(save: impl FnMut(&str) -> Option<i32>) -> Option<[i32; 6]> {
    ABILITIES.into_iter().map(save).collect::<Option<Vec<_>>>()?.try_into().ok()
}

/// By a level or a challenge rating.
pub(super) fn proficiency(level: i32) -> i32 {
    (level.max(1) + 7) / 4
}

pub(super) fn save(score: i32, is_proficient: bool, level: i32) -> i32 {
    total([Modifier::of_score(score).value, if is_proficient { proficiency(level) } else { 0 }])
}

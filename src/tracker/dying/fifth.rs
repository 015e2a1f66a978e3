//! D&D 5e: three successes against three failures.

use super::{Blow, Counter, Fate};
use crate::tracker::{Creature, Step};

pub const DECIDING_SAVES: i32 = 3;
pub const FATAL_EXHAUSTION: i32 = 6;

pub fn fall(one: &mut Creature, blow: &Blow) {
    if blow.excess >= one.maximum() {
        one.fate = Fate::Slain;
    }
    if blow.was_down {
        one.dying.add(Counter::Failures, 1 + i32::from(blow.is_critical));
    }
}

pub fn death_save(one: &mut Creature, face: i32) -> Vec<Step> {
    let mut steps = vec![Step::DeathSave { face }];
    match face {
        20 => steps.push(one.regain(1)),
        10.. if one.dying.count(Counter::Successes) + 1 == DECIDING_SAVES => one.stop_dying(),
        10.. => one.dying.add(Counter::Successes, 1),
        1 => one.dying.add(Counter::Failures, 2),
        _ => one.dying.add(Counter::Failures, 1),
    }
    one.with_state(steps)
}

//! D&D 4e: failed saves last until a rest.

use super::Counter;
use crate::dice::Roller;
use crate::tracker::{Creature, SURGE, Step};

pub const FATAL_FAILURES: i32 = 3;

pub fn death_save(one: &mut Creature, face: i32, dice: &mut dyn Roller) -> Vec<Step> {
    let mut steps = vec![Step::DeathSave { face }];
    match face {
        20 => steps.extend(one.spend(SURGE, None, dice)),
        10.. => {}
        _ => one.dying.add(Counter::Failures, 1),
    }
    one.with_state(steps)
}

impl Creature {
    pub(in crate::tracker) fn catch_breath(&mut self) -> Vec<Step> {
        self.dying.set(Counter::Failures, 0);
        self.pools.temporary = 0;
        vec![Step::BreathCaught]
    }
}

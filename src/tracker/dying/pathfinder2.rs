//! Pathfinder 2e: a dying value, with wounded, doomed and drained.

use super::{Blow, Counter, Fate};
use crate::damage::Degree;
use crate::tracker::{Creature, Step};

pub fn fall(one: &mut Creature, blow: &Blow) {
    if blow.taken >= 2 * one.maximum() {
        one.fate = Fate::Slain;
    }
    if blow.is_nonlethal && !blow.was_down && one.fate != Fate::Slain {
        one.fate = Fate::Stable;
        return;
    }
    let wounded = if one.dying.count(Counter::Dying) == 0 { one.dying.count(Counter::Wounded) } else { 0 };
    one.dying.add(Counter::Dying, 1 + i32::from(blow.is_critical) + wounded);
}

pub fn recovery_check(one: &mut Creature, face: i32) -> Vec<Step> {
    let difficulty_class = one.recovery_dc();
    one.dying.add(Counter::Dying, [2, 1, -1, -2][Degree::of(face, 0, difficulty_class, true) as usize]);
    if one.dying.count(Counter::Dying) == 0 {
        one.stop_dying();
    }
    one.with_state(vec![Step::RecoveryCheck { face, difficulty_class }])
}

impl Creature {
    pub fn recovery_dc(&self) -> i32 {
        let base = match (self.nature.has_feature("toughness"), self.nature.has_feature("stoutness")) {
            (true, true) => 6,
            (false, false) => 10,
            _ => 9,
        };
        base + self.dying.count(Counter::Dying)
    }

    pub(super) fn fatal_dying_value(&self) -> i32 {
        4 + i32::from(self.nature.has_feature("diehard")) - self.dying.count(Counter::Doomed)
    }

    /// It is no damage, so it leaves the last hit point. Those that it took do not come back by themselves.
    pub(super) fn drain(&mut self, steps: i32) {
        self.pools.hp = (self.pools.hp - steps * self.nature.level()).max(self.pools.hp.min(1));
    }

    pub(in crate::tracker) fn treat_wounds(&mut self) -> Vec<Step> {
        self.dying.set(Counter::Wounded, 0);
        vec![Step::WoundsTreated]
    }

    pub(in crate::tracker) fn rest_ten_minutes(&mut self) -> Vec<Step> {
        self.end_wounded_if_unhurt();
        vec![Step::TenMinutes { is_still_wounded: self.dying.count(Counter::Wounded) > 0 }]
    }

    pub(in crate::tracker) fn end_wounded_if_unhurt(&mut self) {
        if self.pools.hp == self.maximum() {
            self.dying.set(Counter::Wounded, 0);
        }
    }
}

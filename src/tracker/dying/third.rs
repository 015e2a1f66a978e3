//! D&D 3.5 and Pathfinder 1e: disabled at 0 and dying below. Nonlethal and massive damage hold for monsters too.

use std::cmp::Ordering;

use super::{Dying, Fate, State, Status};
use crate::rules::Death;
use crate::tracker::{Creature, MOST_POINTS, Step};

const MASSIVE_DAMAGE: i32 = 50;
const HOURS_OF_SLEEP: i32 = 8;

pub fn one_in_ten(one: &mut Creature, face: i32) -> Vec<Step> {
    end_round(one, face <= 10, Step::OneInTen { face })
}

pub fn constitution_check(one: &mut Creature, face: i32) -> Vec<Step> {
    let bonus = one.bonus_to_stabilise();
    end_round(one, face == 20 || face + bonus >= 10, Step::ConstitutionCheck { face, bonus })
}

fn end_round(one: &mut Creature, is_stable: bool, roll: Step) -> Vec<Step> {
    [vec![roll], if is_stable { one.stabilise() } else { one.bleed() }].concat()
}

impl State {
    pub fn owes_fortitude(&self) -> bool {
        self.dying == Dying::Third { owes_fortitude: true } && !matches!(self.status, Status::Dead | Status::Down)
    }
}

impl Creature {
    /// In Pathfinder, against DC 10.
    pub fn bonus_to_stabilise(&self) -> i32 {
        self.nature.modifier() + self.pools.hp
    }

    /// Nonlethal damage past it is lethal.
    pub(in crate::tracker) fn most_nonlethal(&self) -> i32 {
        match self.rules().wounds.death {
            Death::Third => MOST_POINTS,
            Death::Pathfinder1 if self.is_undying() => MOST_POINTS,
            Death::Pathfinder1 => self.maximum(),
            _ => 0,
        }
    }

    pub(super) fn status_by_nonlethal(&self) -> Status {
        match self.pools.nonlethal.cmp(&(self.pools.hp + self.pools.temporary)) {
            Ordering::Less => Status::Up,
            Ordering::Equal => Status::Staggered,
            Ordering::Greater => Status::Unconscious,
        }
    }

    pub(super) fn status_when_disabled(&self) -> Status {
        if self.status_by_nonlethal() == Status::Unconscious { Status::Unconscious } else { Status::Disabled }
    }

    pub(in crate::tracker) fn note_massive_damage(&mut self, taken: i32) {
        let is_enough = self.rules().wounds.death != Death::Pathfinder1 || 2 * taken >= self.maximum();
        if let Dying::Third { owes_fortitude } = &mut self.dying {
            *owes_fortitude |= taken >= MASSIVE_DAMAGE && is_enough;
        }
    }

    pub(in crate::tracker) fn answer_massive_damage(&mut self, has_passed: bool) -> Vec<Step> {
        self.dying = Dying::Third { owes_fortitude: false };
        if !has_passed {
            self.fate = Fate::Slain;
        }
        vec![Step::FortitudeSave, Step::State(self.state())]
    }

    pub(super) fn sleep_off_nonlethal(&mut self) {
        if let Dying::Third { owes_fortitude } = &mut self.dying {
            *owes_fortitude = false;
            self.pools.nonlethal = (self.pools.nonlethal - HOURS_OF_SLEEP * self.nature.level()).max(0);
        }
    }
}

//! What a roll of damage may do to a creature, found by hitting copies of it.

use super::{Creature, Hit, MOST_AMOUNT};
use crate::dice::Distribution;
use crate::tracker::Status;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Risk {
    /// `None` for one who is down already.
    pub drops: Option<f64>,
    pub dies: f64,
}

impl Creature {
    /// `None` for one who has nothing left to lose. The hit's own points do not count.
    pub fn risk(&self, damage: &Distribution, hit: Hit) -> Option<Risk> {
        // More damage never does less harm, so halving finds the least that has an outcome.
        let chance = |has_come: fn(&Creature) -> bool| {
            let beyond = damage.max().clamp(0.0, MOST_AMOUNT.into()) as i32 + 1;
            let (mut least, mut most) = (1, beyond);
            while least < most {
                let (points, mut victim) = (least.midpoint(most), self.clone());
                victim.damage(Hit { points, ..hit });
                if has_come(&victim) { most = points } else { least = points + 1 }
            }
            if least == beyond { 0.0 } else { damage.at_least(least.into()) }
        };
        (!self.has_fallen()).then(|| Risk {
            drops: (!self.is_out()).then(|| chance(Creature::is_out)),
            dies: chance(|victim| victim.status() == Status::Dead),
        })
    }
}

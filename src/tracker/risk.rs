//! What a roll of damage may do to a creature.

use super::{Creature, Hit, MOST_AMOUNT, Status};
use crate::dice::Distribution;
use crate::text::{Chance, Phrase};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Risk {
    /// `None` for one who is down already.
    pub drops: Option<f64>,
    pub dies: f64,
}

impl Risk {
    pub fn words(self) -> Phrase {
        let mut words = Phrase::of(&self.drops.map(|drops| phrase!("упадёт {0}", "drops {0}", Chance(drops))));
        if self.dies > 0.0 || self.drops.is_none() {
            words.append(", ", &phrase!("погибнет {0}", "dies {0}", Chance(self.dies)));
        }
        words
    }
}

impl Creature {
    /// `None` for one who has nothing left to lose.
    pub fn risk(&self, damage: &Distribution, hit: Hit) -> Option<Risk> {
        // More damage never does less harm, so halving finds the least that has an outcome.
        let chance = |has_come: fn(&Creature) -> bool| {
            let (mut least, mut most, mut victim) = (1, MOST_AMOUNT + 1, self.clone());
            while least < most {
                let amount = least.midpoint(most);
                victim.condition = self.condition;
                victim.take(self.points_of(Hit { amount, ..hit }, &mut |_, _, _| {}), hit);
                if has_come(&victim) { most = amount } else { least = amount + 1 }
            }
            if least > MOST_AMOUNT { 0.0 } else { damage.at_least(least.into()) }
        };
        (!self.has_fallen()).then(|| Risk {
            drops: (!self.is_out()).then(|| chance(Creature::is_out)),
            dies: chance(|victim| victim.status() == Status::Dead),
        })
    }
}

//! Compounding and penetrating dice. Each stays one die, with more faces.

use super::explode::NEGLIGIBLE;
use super::pool::{Group, Solver, split};
use super::{Budget, Distribution, NoOdds, Odds};
use crate::dice::pool::{Faces, Modifier};

impl Solver<'_> {
    pub fn compounded(&mut self, mut groups: Vec<Group>, faces: Faces, penalty: i32, rest: &[Modifier]) -> Odds {
        if !rest.iter().all(|modifier| matches!(modifier, Modifier::Keep(_) | Modifier::Clamp(_) | Modifier::Count(_)))
        {
            return Err(NoOdds::TooTangled);
        }
        // In a plain sum it does not matter which die a throw belongs to, and explosions cost less.
        if penalty == 0 && rest.is_empty() {
            return self.total(groups, &[Modifier::Explode { faces, once: false }]);
        }
        for Group { faces: shown, .. } in &mut groups {
            self.budget.spend(Budget::TABLE + 80.0 * (shown.chances.len() + self.fresh.chances.len()) as f64)?;
            let [(misses, first_miss), (mut chance, mut chain)] = split(shown, faces);
            let [(ends, mut miss), (goes_on, mut again)] = split(&self.fresh, faces);
            miss.first -= i64::from(penalty);
            again.first -= i64::from(penalty);
            *shown = Distribution::empty();
            if misses > 0.0 {
                shown.mix(&first_miss, misses);
            }
            if chance > 0.0 && goes_on > 0.0 {
                shown.tails.are_cut = true;
                (shown.tails.endless_below, shown.tails.endless_above) = (again.first < 0, again.last() > 0);
            }
            while chance > NEGLIGIBLE {
                self.budget.spend_on_table(
                    (4 * chain.chances.len() + shown.chances.len()) as f64 + 10.0 * self.fresh.chances.len() as f64,
                )?;
                shown.mix(&chain.clone().plus(&miss, 1, self.budget)?, chance * ends);
                chance *= goes_on;
                if chance > 0.0 {
                    chain = chain.plus(&again, 1, self.budget)?;
                }
            }
        }
        self.total(groups, rest)
    }
}

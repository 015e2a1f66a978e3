//! What a target's defences leave of an attack's damage.

use super::Criticals;
use crate::damage::{Amount, Guard, Terms};
use crate::dice::{Budget, Formula, FormulaError, NoOdds, Odds, Roller};

/// How far apart the totals of one hit may lie.
const WIDEST_DAMAGE: i64 = 10_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Defender {
    pub guard: Guard,
    pub terms: Terms,
}

impl Defender {
    /// Of a hit, and of a critical one. `own` are the formula's odds, which show whether doubling it would take too long.
    pub fn odds(&self, formula: &Formula, own: &Odds, criticals: Criticals) -> [Odds; 2] {
        let usual = Amount::of(formula.clone(), None);
        let critical = || {
            let (lowest, highest) = own.as_ref().map_err(|why| *why)?.middle(0.0);
            criticals.damage(&usual).ok().filter(|_| highest - lowest <= WIDEST_DAMAGE).ok_or(NoOdds::TooLarge)
        };
        let through = |amount: &Amount| self.guard.odds(&amount.odds()?, &self.terms, &mut Budget::default());
        match critical() {
            Ok(critical) => [through(&usual), through(&critical)],
            Err(why) => [Err(why), Err(why)],
        }
    }

    pub(super) fn roll(&self, amount: &Amount, dice: &mut dyn Roller) -> Result<i32, FormulaError> {
        let parts = amount.roll(dice)?;
        Ok(parts.into_iter().map(|part| self.guard.meet(part, &self.terms).points()).sum())
    }
}

//! What a target's defences leave of an attack's damage.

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
    pub fn odds(&self, formula: &Formula, own: &Odds) -> [Odds; 2] {
        let doubled = || {
            let (lowest, highest) = own.as_ref().map_err(|why| *why)?.middle(0.0);
            Formula::read(&formula.doubled()).ok().filter(|_| highest - lowest <= WIDEST_DAMAGE).ok_or(NoOdds::TooLarge)
        };
        let through =
            |formula| self.guard.odds(&Amount::of(formula, None).odds()?, &self.terms, &mut Budget::default());
        match doubled() {
            Ok(doubled) => [through(formula.clone()), through(doubled)],
            Err(why) => [Err(why), Err(why)],
        }
    }

    pub(super) fn roll(&self, formula: &Formula, dice: &mut dyn Roller) -> Result<i32, FormulaError> {
        let parts = Amount::of(formula.clone(), None).roll(dice)?;
        Ok(parts.into_iter().map(|part| self.guard.meet(part, &self.terms).points()).sum())
    }
}

//! What the total could be if every die that is not maximised were rolled.

use super::{Die, Face, Ledger, Op, Points, Step};
use crate::dice::{Budget, Distribution, Odds, Roller};

impl Ledger {
    /// The same fold as the total's, over distributions.
    pub fn odds(&self) -> Odds {
        let budget = &mut Budget::default();
        let mut sum = Distribution::constant(0);
        for rows in self.with_faces(|die| die.lowest).rows.chunk_by(|one, other| one.steps == other.steps) {
            let row = fold(Distribution::constant(0), &rows[0].steps, budget)?;
            sum = sum.plus(&row, rows.len() as i32, budget)?;
        }
        fold(sum, &self.closing, budget)
    }

    /// No step ever turns a higher die into a lower total.
    pub fn range(&self) -> (i32, i32) {
        (self.with_faces(|die| die.lowest).total(), self.with_faces(|die| die.sides).total())
    }

    pub fn roll(&self, roller: &mut dyn Roller) -> i32 {
        self.with_faces(|die| die.roll(roller)).total()
    }

    fn with_faces(&self, mut face: impl FnMut(&Die) -> i32) -> Ledger {
        let mut ledger = self.clone();
        ledger.change_steps(&mut |step| match &mut step.op {
            Op::Roll(die) | Op::BestOf(die) if die.face != Face::Maximised => {
                (die.face, die.slot) = (Face::Rolled(face(die)), None);
            }
            _ => {}
        });
        ledger
    }
}

fn fold(mut odds: Distribution, steps: &[Step], budget: &mut Budget) -> Odds {
    for step in steps {
        let faces = match step.op.die() {
            Some(die) if die.face != Face::Maximised => Distribution::uniform(die.lowest, die.sides),
            _ => Distribution::constant(0),
        };
        let apply = |value: f64, face: f64| {
            let mut op = step.op;
            if let Op::Roll(die) | Op::BestOf(die) = &mut op
                && die.face != Face::Maximised
            {
                die.face = Face::Rolled(face as i32);
            }
            op.apply(Points::whole(value as i32)).to_f64()
        };
        odds = odds.combine(&faces, &apply, budget)?;
    }
    Ok(odds)
}

//! Exact odds. Chances are only ever added and multiplied, so the smallest keep their relative precision.

mod budget;
mod compound;
mod distribution;
mod explode;
mod figures;
mod group;
mod histogram;
mod keep;
mod pool;
mod sum;

pub use budget::{Budget, NoOdds};
pub use distribution::Distribution;
pub use histogram::{Bar, Histogram};
pub use sum::add_scaled;

use super::expr::{Expr, Function, Kind, Operator};

pub type Odds = Result<Distribution, NoOdds>;

pub fn of(expr: &Expr, budget: &mut Budget) -> Odds {
    match &expr.kind {
        Kind::Number(number) => Ok(Distribution::constant(*number)),
        Kind::Dice(pool) => pool::odds(pool, pool.count, budget),
        Kind::Counted(count, pool) => {
            let (counts, mut odds) = (of(count, budget)?, Distribution::empty());
            // The dearest case comes first, so what is too large is refused early.
            for (index, &chance) in counts.chances.iter().enumerate().rev() {
                let total = pool::odds(pool, counts.value(index) as i32, budget)?;
                budget.spend_on_table((total.chances.len() + odds.chances.len()) as f64)?;
                odds.mix(&total, chance);
            }
            odds.tails.are_cut |= counts.tails.are_cut;
            Ok(odds)
        }
        Kind::Group(all, keep) => {
            let mut each: Vec<Distribution> = all.iter().map(|one| of(one, budget)).collect::<Result<_, _>>()?;
            if keep.count != 1 {
                return group::odds(&each, *keep, budget);
            }
            // One is kept pair by pair, which copes with wide and endless totals.
            let (first, better) = (each.remove(0), if keep.highest { Operator::Max } else { Operator::Min });
            each.iter().try_fold(first, |best, next| best.combine(next, &|one, other| better.apply(one, other), budget))
        }
        Kind::Unary(Function::Brackets | Function::Rounded, inner) => of(inner, budget),
        Kind::Unary(function, inner) => of(inner, budget)?.map(&|value| function.apply(value), budget),
        Kind::Binary(operator @ (Operator::Add | Operator::Subtract), left, right) => {
            // Plain dice join the sum one at a time, which costs far less than joining two wide tables.
            let (term, times) = match &right.kind {
                Kind::Dice(pool) if pool.modifiers.is_empty() => (Distribution::of_faces(pool.die), pool.count),
                _ => (of(right, budget)?, 1),
            };
            let term = if *operator == Operator::Add { term } else { term.negated() };
            of(left, budget)?.plus(&term, times, budget)
        }
        Kind::Binary(operator, left, right) => {
            of(left, budget)?.combine(&of(right, budget)?, &|left, right| operator.apply(left, right), budget)
        }
    }
}

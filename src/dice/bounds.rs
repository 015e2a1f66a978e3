//! The lowest and highest totals, found without the odds. They refuse a formula that can overflow or divide by zero.

use super::error::{ErrorKind, FormulaError};
use super::expr::{Expr, Kind, LARGEST_VALUE, Operator};
use super::odds::{self, Budget};
use super::pool::{Faces, MOST_DICE, Modifier, Pool};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub min: f64,
    pub max: f64,
    /// Otherwise they hold every total, but may be wider.
    pub are_tight: bool,
}

impl Bounds {
    fn new(min: i32, max: i32) -> Bounds {
        Bounds { min: min.into(), max: max.into(), are_tight: true }
    }

    pub fn of(expr: &Expr, budget: &mut Budget) -> Result<Bounds, FormulaError> {
        let bounds = match &expr.kind {
            Kind::Number(number) => Bounds::new(*number, *number),
            Kind::Dice(pool) => Bounds::of_pool(pool, pool.count),
            Kind::Counted(count, pool) => {
                let counts = Bounds::of(count, budget)?;
                if counts.min < 0.0 || counts.max > MOST_DICE.into() {
                    let kind = if counts.min < 0.0 { ErrorKind::NegativeCount } else { ErrorKind::TooManyDice };
                    return Err(kind.at(count.span.clone()));
                }
                let [few, many] = [counts.min, counts.max].map(|count| Bounds::of_pool(pool, count as i32));
                Bounds {
                    min: few.min.min(many.min),
                    max: few.max.max(many.max),
                    are_tight: counts.are_tight && many.are_tight,
                }
            }
            Kind::Group(all, keep) => {
                let each: Vec<Bounds> = all.iter().map(|one| Bounds::of(one, budget)).collect::<Result<_, _>>()?;
                let sum = |end: fn(&Bounds) -> f64| keep.sum_of(&each.iter().map(end).collect::<Vec<_>>());
                Bounds {
                    min: sum(|one| one.min),
                    max: sum(|one| one.max),
                    are_tight: each.iter().all(|one| one.are_tight),
                }
            }
            Kind::Unary(function, inner) => {
                Bounds::of(inner, budget)?.combine(Bounds::new(1, 1), |value, _| function.apply(value))
            }
            Kind::Binary(operator, left, right) => {
                let (one, other) = (Bounds::of(left, budget)?, Bounds::of(right, budget)?);
                let spans_zero = other.min <= 0.0 && 0.0 <= other.max;
                if operator.divides() && spans_zero && !odds::of(right, budget).is_ok_and(|odds| odds.skips_zero()) {
                    return Err(ErrorKind::DivisionByZero.at(right.span.clone()));
                }
                one.combine(other, |left, right| operator.apply(left, right))
            }
        };
        let is_too_large = |bound: f64| bound.is_finite() && bound.abs() > LARGEST_VALUE.into();
        if is_too_large(bounds.min) || is_too_large(bounds.max) {
            return Err(ErrorKind::TooLarge.at(expr.span.clone()));
        }
        Ok(bounds)
    }

    /// Every operation is at its extremes where its operands are, or where one passes through zero.
    fn combine(self, other: Bounds, apply: impl Fn(f64, f64) -> f64) -> Bounds {
        let mut bounds =
            Bounds { min: f64::INFINITY, max: -f64::INFINITY, are_tight: self.are_tight && other.are_tight };
        for left in [self.min, self.max] {
            for right in [other.min, other.max] {
                bounds.widen(apply(left, right));
            }
        }
        let at_ends = bounds;
        for left in [self.min, self.max, self.nearest(0.0)] {
            for right in [other.nearest(-1.0), other.nearest(1.0)] {
                bounds.widen(apply(left, right));
            }
        }
        Bounds { are_tight: at_ends.are_tight && bounds == at_ends, ..bounds }
    }

    fn nearest(self, value: f64) -> f64 {
        value.max(self.min).min(self.max)
    }

    fn widen(&mut self, value: f64) {
        (self.min, self.max) = (self.min.min(value), self.max.max(value));
    }

    fn of_pool(pool: &Pool, count: i32) -> Bounds {
        /// More dice than any roll may throw.
        const ENDLESS: i32 = i32::MAX;
        let (mut counts, mut shown, mut are_tight) = ([count; 2], pool.die, true);
        let with_new_dice = |shown: Faces| Faces {
            lowest: shown.lowest.min(pool.die.lowest),
            highest: shown.highest.max(pool.die.highest),
        };
        for modifier in &pool.modifiers {
            match *modifier {
                Modifier::Keep(keep) => {
                    counts = counts.map(|dice| match keep.dropped(dice) {
                        _ if dice == ENDLESS && keep.drops => ENDLESS,
                        (low, high) => dice - low - high,
                    });
                }
                Modifier::Clamp(to) => {
                    shown = Faces { lowest: to.nearest(shown.lowest), highest: to.nearest(shown.highest) }
                }
                Modifier::Reroll { once, .. } => {
                    are_tight &= once && shown == pool.die;
                    shown = with_new_dice(shown);
                }
                Modifier::Explode { once, .. } => {
                    counts[1] = counts[1].saturating_mul(if once { 2 } else { ENDLESS });
                    (shown, are_tight) = (with_new_dice(shown), false);
                }
                Modifier::Compound { .. } => {
                    let lowest = if pool.die.lowest < 0 { -ENDLESS } else { shown.lowest };
                    (shown, are_tight) = (Faces { lowest, highest: ENDLESS }, false);
                }
                Modifier::Count(_) => (shown, are_tight) = (Faces { lowest: 0, highest: 1 }, false),
            }
        }
        let most = if counts[1] > LARGEST_VALUE / super::MOST_SIDES { f64::INFINITY } else { counts[1].into() };
        let counts = Bounds { min: counts[0].into(), max: most, are_tight };
        let face = |face: i32| f64::from(face) * if face.abs() == ENDLESS { f64::INFINITY } else { 1.0 };
        counts.combine(Bounds { min: face(shown.lowest), max: face(shown.highest), are_tight }, |dice, face| {
            Operator::Multiply.apply(dice, face)
        })
    }
}

//! Rolling a formula. Every die remembers what became of it.

use std::collections::BinaryHeap;
use std::ops::Range;

use super::error::{ErrorKind, FormulaError};
use super::expr::{Expr, Function, Kind, LARGEST_VALUE, Operator};
use super::pool::{Faces, Keep, Modifier, Pool};
use super::roller::Roller;

pub const MOST_THROWS: i32 = 10_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Roll {
    pub total: i32,
    /// One for each dice term, from left to right.
    pub throws: Vec<Throw>,
    /// Each label once, and an empty one for the rest. There are none if no term has a label.
    pub subtotals: Vec<(String, i32)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Throw {
    pub dice: Vec<Thrown>,
    /// −1 if it is subtracted, and 0 if it only says how many other dice there are.
    sign: i32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Thrown {
    /// What came up.
    pub natural: i32,
    /// What it counts as, after any clamp or compounding.
    pub face: i32,
    pub fate: Fate,
    pub exploded: bool,
    /// 0 for a Fudge die.
    pub sides: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Kept,
    /// Kept, and worth 1 in a count.
    Counted,
    /// Kept, and worth nothing in a count.
    Missed,
    Dropped,
    Rerolled,
}

impl Thrown {
    pub fn is_kept(&self) -> bool {
        !matches!(self.fate, Fate::Dropped | Fate::Rerolled)
    }

    /// A natural 20 or 1.
    pub fn is_critical(&self) -> bool {
        self.sides == 20 && self.is_kept() && matches!(self.natural, 1 | 20)
    }

    fn worth(&self) -> i32 {
        match self.fate {
            Fate::Kept => self.face,
            fate => (fate == Fate::Counted).into(),
        }
    }
}

impl Roll {
    pub(super) fn of(expr: &Expr, roller: &mut dyn Roller) -> Result<Roll, FormulaError> {
        let mut hand = Hand { roller, thrown: 0, throws: Vec::new(), terms: Vec::new(), open: None };
        let total = hand.value(expr, 1.0)? as i32;
        Ok(Roll { total, throws: hand.throws, subtotals: subtotals(&hand.terms) })
    }

    /// The dice of several rolls as one heap, with no total.
    pub fn together(rolls: &[Roll]) -> Roll {
        let mut throws = Vec::new();
        for roll in rolls {
            throws.extend_from_slice(&roll.throws);
        }
        Roll { total: 0, throws, subtotals: Vec::new() }
    }

    pub fn kept(&self) -> Vec<Thrown> {
        let mut kept = Vec::new();
        for throw in self.throws.iter().filter(|throw| throw.sign != 0) {
            kept.extend(throw.dice.iter().filter(|die| die.is_kept()));
        }
        kept
    }

    /// The kept dice alone, each added or subtracted, without the other arithmetic.
    pub fn dice_sum(&self) -> i32 {
        let sum = |throw: &Throw| throw.dice.iter().filter(|die| die.is_kept()).map(|die| die.face).sum::<i32>();
        self.throws.iter().map(|throw| throw.sign * sum(throw)).sum()
    }

    pub fn per_die(&self) -> Option<f64> {
        let kept = self.kept();
        (!kept.is_empty()).then(|| kept.iter().map(|die| f64::from(die.face)).sum::<f64>() / kept.len() as f64)
    }

    /// The 20 or the 1, if the roll rests on one d20 and that came up.
    pub fn natural(&self) -> Option<i32> {
        let mut kept = self.kept();
        kept.retain(|die| die.sides == 20);
        if let [die] = kept[..] { die.is_critical().then_some(die.natural) } else { None }
    }
}

struct Hand<'a> {
    roller: &'a mut dyn Roller,
    thrown: i32,
    throws: Vec<Throw>,
    /// What is added up to the total, with its label.
    terms: Vec<(String, i32)>,
    /// Where the last unlabelled dice are among the terms.
    open: Option<usize>,
}

impl Hand<'_> {
    /// `sign` is how it counts toward the total, or 0 inside a term.
    fn value(&mut self, expr: &Expr, sign: f64) -> Result<f64, FormulaError> {
        let is_sum = expr.label.is_empty()
            && matches!(
                expr.kind,
                Kind::Unary(Function::Brackets | Function::Negate, _)
                    | Kind::Binary(Operator::Add | Operator::Subtract, ..)
            );
        let (inner_sign, first_throw) = (if is_sum { sign } else { 0.0 }, self.throws.len());
        let too_many = ErrorKind::TooManyThrows.at(expr.span.clone());
        let value = match &expr.kind {
            Kind::Number(number) => f64::from(*number),
            Kind::Dice(pool) => self.throw(pool, pool.count).ok_or(too_many)?,
            Kind::Counted(count, pool) => {
                let count = self.value(count, 0.0)? as i32;
                self.sign_from(first_throw, 0);
                self.throw(pool, count).ok_or(too_many)?
            }
            Kind::Group(all, keep) => {
                let (mut totals, mut throws) = (Vec::new(), Vec::new());
                for one in all {
                    let first = self.throws.len();
                    totals.push(self.value(one, 0.0)?);
                    throws.push(first..self.throws.len());
                }
                let kept = keep.among(&totals);
                for (_, lost) in throws.into_iter().enumerate().filter(|(at, _)| !kept.contains(at)) {
                    self.drop_all(lost);
                }
                keep.sum_of(&totals)
            }
            Kind::Unary(function, inner) => {
                let value = self.value(inner, function.apply(inner_sign))?;
                self.sign_from(first_throw, if *function == Function::Negate { -1 } else { 1 });
                function.apply(value)
            }
            Kind::Binary(operator, left, right) => {
                let (left, middle) = (self.value(left, inner_sign)?, self.throws.len());
                let right_sign = if *operator == Operator::Subtract { -inner_sign } else { inner_sign };
                let value = operator.apply(left, self.value(right, right_sign)?);
                // `max(1, 1d4 - 3)` sets a floor, and drops no die.
                let are_rivals = first_throw < middle && middle < self.throws.len();
                if are_rivals && matches!(operator, Operator::Max | Operator::Min) {
                    self.drop_all(if value == left { middle..self.throws.len() } else { first_throw..middle });
                }
                self.sign_from(middle, if *operator == Operator::Subtract { -1 } else { 1 });
                value
            }
        };
        if !is_sum && sign != 0.0 {
            self.add_term(expr.shared_label(), (sign * value) as i32, self.throws.len() > first_throw);
        }
        // Only exploding dice get here: other formulas are refused when they are read.
        if value.abs() > LARGEST_VALUE.into() { Err(ErrorKind::TooLarge.at(expr.span.clone())) } else { Ok(value) }
    }

    /// Multiplies the sign of the latest throws.
    fn sign_from(&mut self, first: usize, sign: i32) {
        for throw in &mut self.throws[first..] {
            throw.sign *= sign;
        }
    }

    fn drop_all(&mut self, throws: Range<usize>) {
        for throw in &mut self.throws[throws] {
            drop_dice(&mut throw.dice, Keep { count: 0, highest: true, drops: false });
        }
    }

    /// A label on a bonus also covers the unlabelled dice that it is added to: `2d6 + 3[slashing]`.
    fn add_term(&mut self, label: &str, value: i32, has_dice: bool) {
        if has_dice {
            self.open = label.is_empty().then_some(self.terms.len());
        } else if let Some(open) = self.open.take_if(|_| !label.is_empty()) {
            for term in &mut self.terms[open..] {
                term.0 = label.to_owned();
            }
        }
        self.terms.push((label.to_owned(), value));
    }

    /// `None` once too many have been thrown.
    fn die(&mut self, die: Faces) -> Option<Thrown> {
        self.thrown += 1;
        let face = die.lowest - 1 + self.roller.roll(die.highest - die.lowest + 1);
        let thrown = Thrown {
            natural: face,
            face,
            fate: Fate::Kept,
            exploded: false,
            sides: if die == Faces::FATE { 0 } else { die.highest },
        };
        (self.thrown <= MOST_THROWS).then_some(thrown)
    }

    fn throw(&mut self, pool: &Pool, count: i32) -> Option<f64> {
        let mut dice = Vec::new();
        for _ in 0..count {
            dice.push(self.die(pool.die)?);
        }
        for &modifier in &pool.modifiers {
            match modifier {
                Modifier::Keep(keep) => drop_dice(&mut dice, keep),
                _ => dice = self.modified(&dice, modifier, pool.die)?,
            }
        }
        let value: i32 = dice.iter().map(Thrown::worth).sum();
        self.throws.push(Throw { dice, sign: 1 });
        Some(value.into())
    }

    /// A new die lies right after the one that called for it.
    fn modified(&mut self, dice: &[Thrown], modifier: Modifier, kind: Faces) -> Option<Vec<Thrown>> {
        let mut after = Vec::new();
        for &(mut die) in dice {
            match modifier {
                _ if !die.is_kept() => {}
                Modifier::Reroll { faces, once } | Modifier::Explode { faces, once } => {
                    while faces.has(die.face) {
                        after.push(match modifier {
                            Modifier::Reroll { .. } => Thrown { fate: Fate::Rerolled, ..die },
                            _ => Thrown { exploded: true, ..die },
                        });
                        die = self.die(kind)?;
                        if once {
                            break;
                        }
                    }
                }
                Modifier::Compound { faces, penalty } => {
                    let mut last = die.face;
                    while faces.has(last) {
                        last = self.die(kind)?.face;
                        (die.face, die.exploded) = (die.face + last - penalty, true);
                    }
                }
                Modifier::Clamp(faces) => die.face = faces.nearest(die.face),
                Modifier::Count(faces) => die.fate = if faces.has(die.face) { Fate::Counted } else { Fate::Missed },
                Modifier::Keep(_) => {}
            }
            after.push(die);
        }
        Some(after)
    }
}

fn subtotals(terms: &[(String, i32)]) -> Vec<(String, i32)> {
    let mut sums: Vec<(String, i32)> = Vec::new();
    for (label, value) in terms {
        match sums.iter_mut().find(|(other, _)| other == label) {
            Some((_, sum)) => *sum = sum.saturating_add(*value),
            None => sums.push((label.clone(), *value)),
        }
    }
    if sums.iter().all(|(label, _)| label.is_empty()) { Vec::new() } else { sums }
}

fn drop_dice(dice: &mut [Thrown], keep: Keep) {
    let (low, high) = keep.dropped(dice.iter().filter(|die| die.is_kept()).count() as i32);
    let mut first_to_go = BinaryHeap::new();
    for (index, die) in dice.iter().enumerate().filter(|(_, die)| die.is_kept()) {
        first_to_go.push((if low > 0 { -die.face } else { die.face }, index));
    }
    for _ in 0..low + high {
        if let Some((_, index)) = first_to_go.pop() {
            dice[index].fate = Fate::Dropped;
        }
    }
}

//! Rolling a formula. Every die remembers what became of it.

use std::collections::BinaryHeap;

use super::error::{ErrorKind, FormulaError};
use super::expr::{Expr, Kind, LARGEST_VALUE};
use super::pool::{Faces, Keep, Modifier, Pool};
use super::roller::Roller;

pub const MOST_THROWS: i32 = 10_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Roll {
    pub total: i32,
    /// One for each dice term, from left to right.
    pub throws: Vec<Throw>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Throw {
    pub dice: Vec<Thrown>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Thrown {
    /// What came up.
    pub natural: i32,
    /// What it counts as, after any clamp.
    pub face: i32,
    pub fate: Fate,
    pub exploded: bool,
    is_d20: bool,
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
        self.is_d20 && self.is_kept() && matches!(self.natural, 1 | 20)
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
        let mut hand = Hand { roller, thrown: 0, throws: Vec::new() };
        let total = hand.value(expr)? as i32;
        Ok(Roll { total, throws: hand.throws })
    }

    /// The dice of several rolls as one heap, with no total.
    pub fn together(rolls: &[Roll]) -> Roll {
        let mut throws = Vec::new();
        rolls.iter().for_each(|roll| throws.extend_from_slice(&roll.throws));
        Roll { total: 0, throws }
    }

    pub fn kept(&self) -> Vec<Thrown> {
        let mut kept = Vec::new();
        self.throws.iter().for_each(|throw| kept.extend(throw.dice.iter().filter(|die| die.is_kept())));
        kept
    }

    /// The kept dice alone, without the arithmetic around them.
    pub fn dice_sum(&self) -> i32 {
        self.kept().iter().map(|die| die.face).sum()
    }

    pub fn per_die(&self) -> Option<f64> {
        let count = self.kept().len();
        (count > 0).then(|| f64::from(self.dice_sum()) / count as f64)
    }

    /// The 20 or the 1, if the roll rests on one d20 and that came up.
    pub fn natural(&self) -> Option<i32> {
        let mut kept = self.kept();
        kept.retain(|die| die.is_d20);
        if let [die] = kept[..] { die.is_critical().then_some(die.natural) } else { None }
    }
}

struct Hand<'a> {
    roller: &'a mut dyn Roller,
    thrown: i32,
    throws: Vec<Throw>,
}

impl Hand<'_> {
    fn value(&mut self, expr: &Expr) -> Result<f64, FormulaError> {
        let value = match &expr.kind {
            Kind::Number(number) => f64::from(*number),
            Kind::Dice(pool) => self.throw(pool).ok_or(ErrorKind::TooManyThrows.at(expr.span.clone()))?.into(),
            Kind::Unary(function, inner) => function.apply(self.value(inner)?),
            Kind::Binary(operator, left, right) => operator.apply(self.value(left)?, self.value(right)?),
        };
        // Only exploding dice get here: other formulas are refused when they are read.
        if value.abs() > LARGEST_VALUE.into() { Err(ErrorKind::TooLarge.at(expr.span.clone())) } else { Ok(value) }
    }

    /// `None` once too many have been thrown.
    fn die(&mut self, die: Faces) -> Option<Thrown> {
        self.thrown += 1;
        let face = die.lowest - 1 + self.roller.roll(die.highest - die.lowest + 1);
        let thrown =
            Thrown { natural: face, face, fate: Fate::Kept, exploded: false, is_d20: die == Faces::of_die(20) };
        (self.thrown <= MOST_THROWS).then_some(thrown)
    }

    fn throw(&mut self, pool: &Pool) -> Option<i32> {
        let mut dice = Vec::new();
        for _ in 0..pool.count {
            dice.push(self.die(pool.die)?);
        }
        for &modifier in &pool.modifiers {
            match modifier {
                Modifier::Keep(keep) => drop_dice(&mut dice, keep),
                _ => dice = self.modified(&dice, modifier, pool.die)?,
            }
        }
        let value = dice.iter().map(Thrown::worth).sum();
        self.throws.push(Throw { dice });
        Some(value)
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
                Modifier::Clamp(faces) => die.face = faces.nearest(die.face),
                Modifier::Count(faces) => die.fate = if faces.has(die.face) { Fate::Counted } else { Fate::Missed },
                Modifier::Keep(_) => {}
            }
            after.push(die);
        }
        Some(after)
    }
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

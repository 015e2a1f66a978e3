use super::{Budget, NoOdds, Odds};
use crate::dice::pool::{Faces, Modifier};

/// Beyond this the tails of exploding dice would no longer be exact whole numbers.
const FARTHEST: i64 = 1_000_000_000_000_000;

/// The chance of each total: `chances[i]` is that of `first + i * step`.
///
/// Both ends of the table can come up, even where their chance is too small for an `f64`.
#[derive(Clone, Debug, PartialEq)]
pub struct Distribution {
    pub(super) first: i64,
    pub(super) step: i64,
    pub(super) chances: Vec<f64>,
    pub(super) tails: Tails,
}

/// What exploding dice leave out of a table.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Tails {
    pub are_cut: bool,
    pub endless_below: bool,
    pub endless_above: bool,
}

impl Tails {
    /// Those of a compounded die after a clamp or a count.
    pub fn after(mut self, modifier: Modifier) -> Tails {
        let range = match modifier {
            Modifier::Clamp(faces) => faces,
            Modifier::Count(_) => Faces::only(0),
            _ => return self,
        };
        self.endless_below &= range.has(i32::MIN);
        self.endless_above &= range.has(i32::MAX);
        self
    }

    pub fn include(&mut self, other: Tails) {
        self.are_cut |= other.are_cut;
        self.endless_below |= other.endless_below;
        self.endless_above |= other.endless_above;
    }
}

/// What a table must span. The totals of `3d6 * 1000` lie a step apart, so their table is as short as that of `3d6`.
#[derive(Clone, Copy)]
struct Reach {
    first: i64,
    last: i64,
    step: i64,
    tails: Tails,
}

impl Reach {
    fn include(&mut self, total: f64) {
        match total {
            _ if self.step == 1 && self.first as f64 <= total && total <= self.last as f64 => {}
            f64::INFINITY => self.tails.endless_above = true,
            f64::NEG_INFINITY => self.tails.endless_below = true,
            _ => {
                let total = if total.abs() < FARTHEST as f64 { total as i64 } else { FARTHEST };
                if self.first <= self.last {
                    self.step = gcd(self.step, total - self.first);
                }
                (self.first, self.last) = (self.first.min(total), self.last.max(total));
            }
        }
    }
}

pub(super) fn gcd(one: i64, other: i64) -> i64 {
    if other == 0 { one.abs() } else { gcd(other, one % other) }
}

impl Distribution {
    fn new(first: i64, chances: Vec<f64>) -> Distribution {
        Distribution { first, step: 1, chances, tails: Tails::default() }
    }

    /// To be filled by [`Distribution::mix`] or [`Distribution::add`].
    pub(super) fn empty() -> Distribution {
        Distribution::new(0, Vec::new())
    }

    pub fn constant(value: i32) -> Distribution {
        Distribution::uniform(value, value)
    }

    pub fn uniform(lowest: i32, highest: i32) -> Distribution {
        let count = highest - lowest + 1;
        Distribution::new(lowest.into(), vec![1.0 / f64::from(count); count as usize])
    }

    pub(super) fn of_faces(die: Faces) -> Distribution {
        Distribution::uniform(die.lowest, die.highest)
    }

    pub(super) fn value(&self, index: usize) -> i64 {
        self.first + index as i64 * self.step
    }

    pub(super) fn last(&self) -> i64 {
        self.value(self.chances.len() - 1)
    }

    /// Calls back with each total that has a chance, from the lowest up.
    pub fn each(&self, visit: &mut dyn FnMut(i64, f64)) {
        for (index, &chance) in self.chances.iter().enumerate() {
            if chance > 0.0 {
                visit(self.value(index), chance);
            }
        }
    }

    /// Each total that has a chance, with that chance.
    pub fn totals(&self) -> Vec<(i64, f64)> {
        let mut totals = Vec::new();
        self.each(&mut |total, chance| totals.push((total, chance)));
        totals
    }

    pub(super) fn negated(mut self) -> Distribution {
        self.first = -self.last();
        self.chances.reverse();
        std::mem::swap(&mut self.tails.endless_below, &mut self.tails.endless_above);
        self
    }

    pub fn map(&self, apply: &dyn Fn(f64) -> f64, budget: &mut Budget) -> Odds {
        self.combine(&Distribution::constant(0), &|value, _| apply(value), budget)
    }

    /// Any function of two independent totals, pair by pair.
    pub fn combine(&self, other: &Distribution, apply: &dyn Fn(f64, f64) -> f64, budget: &mut Budget) -> Odds {
        const STEPS_A_PAIR: f64 = 25.0;
        budget.spend(STEPS_A_PAIR * self.chances.len() as f64 * other.chances.len() as f64)?;
        let mut reach = Reach { first: i64::MAX, last: i64::MIN, step: 0, tails: Tails::default() };
        reach.tails.are_cut = self.tails.are_cut || other.tails.are_cut;
        for left in [self.min(), self.max()] {
            for right in [other.min(), other.max()] {
                reach.include(apply(left, right));
            }
        }
        let rights = other.totals();
        self.each(&mut |left, _| {
            for &(right, _) in &rights[..] {
                reach.include(apply(left as f64, right as f64));
            }
        });
        let (Reach { first, last, tails, .. }, step) = (reach, reach.step.max(1));
        if last >= FARTHEST {
            return Err(NoOdds::TooLarge);
        }
        budget.spend_on_table(((last - first) / step) as f64)?;
        let mut chances = vec![0.0; ((last - first) / step) as usize + 1];
        let table = &mut chances[..];
        self.each(&mut |left, one| {
            for &(right, chance) in &rights[..] {
                let offset = apply(left as f64, right as f64) as i64 - first;
                table[if step == 1 { offset } else { offset / step } as usize] += one * chance;
            }
        });
        Ok(Distribution { first, step, chances, tails })
    }

    /// Adds to the chance of one total. This and `mix` are for tables whose step is 1.
    pub(super) fn add(&mut self, value: i32, chance: f64) {
        self.room_for(value.into(), 1)[0] += chance;
    }

    /// Adds the chances of a case that happens `weight` of the time.
    pub(super) fn mix(&mut self, case: &Distribution, weight: f64) {
        self.tails.include(case.tails);
        super::sum::add_scaled(self.room_for(case.first, case.chances.len()), &case.chances, weight);
    }

    fn room_for(&mut self, first: i64, count: usize) -> &mut [f64] {
        if self.chances.is_empty() {
            self.first = first;
        }
        if first < self.first {
            let (length, gap) = (self.chances.len(), (self.first - first) as usize);
            self.chances.resize(length + gap, 0.0);
            self.chances.copy_within(..length, gap);
            self.chances[..gap].fill(0.0);
            self.first = first;
        }
        let start = (first - self.first) as usize;
        self.chances.resize(self.chances.len().max(start + count), 0.0);
        &mut self.chances[start..start + count]
    }
}

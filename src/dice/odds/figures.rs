//! What is read off a distribution.

use super::Distribution;
use super::explode::SMALLEST_EXACT;

impl Distribution {
    /// Infinite where there is no limit, as is `max`.
    pub fn min(&self) -> f64 {
        if self.tails.endless_below { f64::NEG_INFINITY } else { self.first as f64 }
    }

    pub fn max(&self) -> f64 {
        if self.tails.endless_above { f64::INFINITY } else { self.last() as f64 }
    }

    /// The mean of a function of the total.
    pub fn expect(&self, of: &dyn Fn(i64) -> f64) -> f64 {
        let mut sum = 0.0;
        self.each(&mut |value, chance| sum += chance * of(value));
        sum
    }

    pub fn mean(&self) -> f64 {
        self.first as f64 + self.step as f64 * self.moments(0.0).0
    }

    pub fn standard_deviation(&self) -> f64 {
        self.step as f64 * self.moments(self.moments(0.0).0).1.sqrt()
    }

    /// The mean distance of a place in the table from `origin`, and the mean of its square.
    fn moments(&self, origin: f64) -> (f64, f64) {
        let (mut first, mut second, mut at, chances) = (0.0, 0.0, 0, &self.chances[..]);
        while at < chances.len() {
            let distance = at as f64 - origin;
            first += chances[at] * distance;
            second += chances[at] * distance * distance;
            at += 1;
        }
        (first, second)
    }

    /// The chances in the table from one total to another, both included.
    pub(super) fn between(&self, lowest: i64, highest: i64) -> f64 {
        let up_to = |value: i64| {
            (value.saturating_sub(self.first).div_euclid(self.step).saturating_add(1))
                .clamp(0, self.chances.len() as i64)
        };
        let (start, end) = (up_to(lowest.saturating_sub(1)), up_to(highest));
        self.chances[start as usize..end.max(start) as usize].iter().sum::<f64>() + 0.0
    }

    pub fn exactly(&self, total: i64) -> f64 {
        self.between(total, total)
    }

    pub fn at_least(&self, total: i64) -> f64 {
        self.clamp_chance(self.between(total, i64::MAX), total as f64 <= self.max(), total as f64 <= self.min())
    }

    pub fn at_most(&self, total: i64) -> f64 {
        self.clamp_chance(self.between(i64::MIN, total), total as f64 >= self.min(), total as f64 >= self.max())
    }

    /// The chance that this total is above an independent one.
    pub fn beats(&self, other: &Distribution) -> f64 {
        let (mut wins, mut below, mut next) = (0.0, 0.0, 0);
        self.each(&mut |value, chance| {
            while next < other.chances.len() && other.value(next) < value {
                below += other.chances[next];
                next += 1;
            }
            wins += chance * below;
        });
        self.clamp_chance(wins, self.max() > other.min(), self.min() > other.max())
    }

    pub fn ties(&self, other: &Distribution) -> f64 {
        self.expect(&|value| other.exactly(value))
    }

    /// Gives 0 for the impossible alone and 1 for the certain alone. A chance too small to know is the smallest `f64`.
    pub(super) fn clamp_chance(&self, chance: f64, is_possible: bool, is_certain: bool) -> f64 {
        match chance {
            _ if is_certain => 1.0,
            _ if !is_possible => 0.0,
            ..SMALLEST_EXACT if self.tails.are_cut => f64::MIN_POSITIVE,
            _ => chance.clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON),
        }
    }

    /// The totals that are left when each tail loses no more than `tail`.
    pub fn middle(&self, tail: f64) -> (i64, i64) {
        let passed = |chances: &mut dyn Iterator<Item = &f64>| {
            let mut sum = 0.0;
            // The margin keeps rounding from deciding a tail of exactly that size.
            chances
                .take_while(|&chance| {
                    sum += chance;
                    sum <= tail * (1.0 + 1e-9)
                })
                .count()
        };
        let (below, above) = (passed(&mut self.chances.iter()), passed(&mut self.chances.iter().rev()));
        (self.value(below), self.last() - above as i64 * self.step)
    }

    /// Whether zero certainly cannot come up. A zero in the table may be a chance too small to hold, if it is in a tail.
    pub(in crate::dice) fn skips_zero(&self) -> bool {
        let is_inside = self.between(i64::MIN, -1) > SMALLEST_EXACT && self.between(1, i64::MAX) > SMALLEST_EXACT;
        self.min() > 0.0 || self.max() < 0.0 || (is_inside && self.exactly(0) == 0.0)
    }
}

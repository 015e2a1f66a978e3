//! Sums of independent totals.

use super::{Budget, Distribution, Odds};

/// A run of equal chances longer than this is cheaper as a moving window.
const WINDOW_COST: usize = 3;

impl Distribution {
    /// The sum of this and so many independent copies of `term`.
    pub fn plus(mut self, term: &Distribution, times: i32, budget: &mut Budget) -> Odds {
        if times == 0 {
            return Ok(self);
        }
        if term.chances.len() == 1 {
            self.first += term.first * i64::from(times);
            self.tails.include(term.tails);
            return Ok(self);
        }
        if self.chances.len() == 1 {
            self.step = term.step;
        }
        if self.step != term.step {
            let terms = Distribution::constant(0).plus(term, times, budget)?;
            return self.combine(&terms, &|left, right| left + right, budget);
        }
        self.tails.include(term.tails);
        self.first += term.first * i64::from(times);
        let mut short = term.chances.clone();
        if times == 1 && short.len() > self.chances.len() {
            std::mem::swap(&mut short, &mut self.chances);
        }
        let runs: Vec<&[f64]> = short.chunk_by(|one, other| one == other).collect();
        let passes: usize = runs.iter().filter(|run| run[0] > 0.0).map(|run| run.len().min(WINDOW_COST)).sum();
        let (length, growth) = (self.chances.len() as f64, f64::from(times) * (short.len() - 1) as f64);
        budget.spend_on_table(length + growth)?;
        budget.spend(f64::from(times) * (Budget::TABLE + (length + growth / 2.0) * passes as f64))?;
        let mut sum = Vec::new();
        for _ in 0..times {
            sum.clear();
            sum.resize(self.chances.len() + short.len() - 1, 0.0);
            convolve(&mut sum, &self.chances, &runs);
            std::mem::swap(&mut sum, &mut self.chances);
        }
        Ok(self)
    }
}

fn convolve(sum: &mut [f64], chances: &[f64], runs: &[&[f64]]) {
    let mut at = 0;
    for run in runs {
        match run.len() {
            _ if run[0] == 0.0 => {}
            width if width > WINDOW_COST => add_windows(&mut sum[at..], chances, width, run[0]),
            width => {
                for at in at..at + width {
                    add_scaled(&mut sum[at..], chances, run[0]);
                }
            }
        }
        at += run.len();
    }
}

/// Adds the chances to the sum, each times the weight. The hot loops count by hand: a build for size does not inline
/// iterators.
pub fn add_scaled(sum: &mut [f64], chances: &[f64], weight: f64) {
    let sum = &mut sum[..chances.len()];
    let mut at = 0;
    while at < chances.len() {
        sum[at] += chances[at] * weight;
        at += 1;
    }
}

/// Adds the sum of every `width` neighbouring chances.
///
/// A window is the end of one block and the start of the next. A running sum would have to subtract, and so would
/// lose the tails.
fn add_windows(sum: &mut [f64], chances: &[f64], width: usize, weight: f64) {
    for (index, block) in chances.chunks(width).enumerate() {
        let (starts, ends) = sum[index * width..][..block.len() + width - 1].split_at_mut(width - 1);
        let (mut start, mut end, mut at) = (0.0, 0.0, 0);
        while at < block.len() {
            let mirror = block.len() - 1 - at;
            start += block[at];
            end += block[mirror];
            ends[mirror] += end * weight;
            if at < starts.len() {
                starts[at] += start * weight;
            }
            at += 1;
        }
        // A short last block lies whole in several windows.
        for window in starts.iter_mut().skip(block.len()) {
            *window += start * weight;
        }
    }
}

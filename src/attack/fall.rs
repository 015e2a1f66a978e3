use super::Harm;
use crate::text::{Chance, Phrase};

/// Multiplications for one target.
const MOST_STEPS: usize = 12_000_000;
const MOST_ROUNDS: usize = 200;
/// A chance this near to 0 or to 1 tells a player nothing new.
const SLIGHT: f64 = 0.01;

/// How soon a target drops.
#[derive(Clone, Debug, PartialEq)]
pub struct Fall {
    /// Infinite if the damage is never above 0.
    pub mean_rounds: f64,
    /// The chance that it has dropped by the end of each round, from the first, until that is all but certain or the
    /// work runs out.
    pub by_round: Vec<f64>,
}

impl Fall {
    /// `None` if it would take too long.
    pub(super) fn of(attack: &Harm, count: i32, hit_points: usize) -> Option<Fall> {
        let mut left = MOST_STEPS;
        let mut spend = |one: usize, other: usize| left.checked_sub(one.checked_mul(other)?).map(|rest| left = rest);
        let mut round = attack.clone();
        for _ in 1..count {
            spend(round.width(), attack.width())?;
            round = round.and(attack);
        }
        spend(round.width(), hit_points)?;
        let mut so_far = round.clone();
        let mut by_round = Vec::new();
        loop {
            // A natural 1 always misses, so nothing is certain.
            by_round.push(so_far.drops().min(1.0 - f64::EPSILON));
            let is_told = so_far.drops() >= 1.0 - SLIGHT || by_round.len() == MOST_ROUNDS;
            if is_told || spend(so_far.width(), round.width()).is_none() {
                return Some(Fall { mean_rounds: round.mean_times()[hit_points], by_round });
            }
            so_far = so_far.and(&round);
        }
    }

    /// A few rounds, evenly spaced over those in which the target is likely to drop. The first row holds the headings.
    pub fn table(&self) -> Vec<Vec<Phrase>> {
        const MOST_ROWS: usize = 12;
        if self.mean_rounds.is_infinite() {
            return Vec::new();
        }
        let last = self.by_round.len() - 1;
        let first = self.by_round.iter().position(|chance| *chance >= SLIGHT).unwrap_or(last);
        let every = (last - first + 1).div_ceil(MOST_ROWS);
        let mut rows = vec![vec![phrase!("Раунд", "Round"), phrase!("Цель уже повержена", "Dropped by then")]];
        for at in (first..=last).filter(|at| (last - at).is_multiple_of(every)) {
            rows.push(vec![Phrase::of(&(at + 1)), Phrase::of(&Chance(self.by_round[at]))]);
        }
        rows
    }
}

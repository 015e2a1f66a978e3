//! Exploding dice. Once it is known how many matched, the pool is plain groups of dice again.

use super::pool::{Group, Solver, binomial, split};
use super::{Budget, Distribution, NoOdds, Odds};
use crate::dice::pool::{Faces, Modifier};

/// Chains of explosions less likely than this are left out.
pub const NEGLIGIBLE: f64 = 1e-32;
/// So a chance above this is still right to nine digits.
pub const SMALLEST_EXACT: f64 = 1e-20;
/// A binomial coefficient of more would overflow.
const MOST_DICE: i32 = 1000;

/// How likely a case is, and its numbers of first dice that missed and matched, and of new dice that did.
type Case = (f64, [i32; 4]);

impl Solver<'_> {
    pub fn exploded(&mut self, groups: &[Group], faces: Faces, once: bool, rest: &[Modifier]) -> Odds {
        let [Group { count, faces: shown }] = groups else { return Err(NoOdds::TooTangled) };
        self.budget.spend(Budget::TABLE + 80.0 * (shown.chances.len() + self.fresh.chances.len()) as f64)?;
        let [(misses, first_miss), (matches, first_match)] = split(shown, faces);
        let [(ends, new_miss), (goes_on, new_match)] = split(&self.fresh, faces);
        let is_endless = !once && matches > 0.0 && goes_on > 0.0;
        let kinds = [first_miss, first_match, if once { self.fresh.clone() } else { new_miss }, new_match];
        let alike = [0, 1, 2, 3].map(|kind| kinds.iter().position(|other| *other == kinds[kind]).unwrap_or(kind));
        let dice = |matched: i32, later: i32| {
            let mut counts = [0; 4];
            for (&kind, dice) in alike.iter().zip([count - matched, matched, matched, later]) {
                counts[kind] += dice;
            }
            if later <= MOST_DICE - 2 * count { Ok(counts) } else { Err(NoOdds::TooLarge) }
        };

        let mut cases: Vec<Case> = Vec::new();
        for (matched, chance) in (0..).zip(binomial(*count, matches, misses)) {
            if (matched > 0 && matches == 0.0) || (matched < *count && misses == 0.0) {
                continue;
            }
            // Each chain ends in one miss, so the later matches follow a negative binomial.
            let mut chance = if is_endless { chance * ends.powi(matched) } else { chance };
            for later in 0.. {
                self.budget.spend(Budget::TABLE + 5.0 * cases.len() as f64)?;
                let counts = dice(matched, later)?;
                match cases.iter_mut().find(|(_, other)| *other == counts) {
                    Some((sum, _)) => *sum += chance,
                    None => cases.push((chance, counts)),
                }
                let ratio = goes_on * f64::from(later + matched) / f64::from(later + 1);
                chance *= ratio;
                if !is_endless || (chance < NEGLIGIBLE && ratio < 1.0) {
                    break;
                }
            }
        }
        if is_endless {
            // Two chains longer than any keep can hide show whether the total has a limit.
            let hidden = rest.iter().filter_map(Modifier::keep).fold(1, |sum, keep| sum + keep.count.min(MOST_DICE));
            cases.extend([(0.0, dice(*count, hidden)?), (0.0, dice(*count, hidden + 1)?)]);
        }
        self.mixture(&kinds, &cases, is_endless, rest)
    }

    fn mixture(&mut self, kinds: &[Distribution; 4], cases: &[Case], is_endless: bool, rest: &[Modifier]) -> Odds {
        let mut odds = Distribution::empty();
        let mut ends = [(0, 0); 2];
        for (index, (chance, counts)) in cases.iter().enumerate() {
            let left = self.budget.left();
            let groups = (0..4).map(|kind| Group { count: counts[kind], faces: kinds[kind].clone() }).collect();
            let total = self.total(groups, rest)?;
            self.budget.spend(8.0 * Budget::TABLE + 4.0 * self.fresh.chances.len() as f64)?;
            self.budget.spend_on_table(2.0 * total.chances.len() as f64 + (total.first - odds.first).abs() as f64)?;
            // Later cases have more dice, and cost no less than the first.
            if index == 0 {
                self.budget.foresee((left - self.budget.left()) * cases.len() as f64)?;
            }
            odds.mix(&total, *chance);
            ends = [ends[1], (total.first, total.last())];
        }
        let [shorter, longer] = ends;
        odds.tails.are_cut |= is_endless;
        odds.tails.endless_below |= is_endless && longer.0 < shorter.0;
        odds.tails.endless_above |= is_endless && longer.1 > shorter.1;
        Ok(odds)
    }
}

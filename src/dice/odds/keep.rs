//! Keeping and dropping. The faces are gone through from one end, deciding how many dice show each.
//!
//! A state is how many dice of each group have been placed, and it holds the odds of what the kept ones add up to.
//! Once the last kept die is placed the others no longer matter, so the state is done.

use std::ops::Range;

use super::pool::{Group, Solver, binomial};
use super::{Budget, Distribution, NoOdds, Odds};
use crate::dice::pool::Modifier;

impl Solver<'_> {
    pub fn kept(&mut self, mut groups: Vec<Group>, mut modifiers: &[Modifier]) -> Odds {
        let count: i32 = groups.iter().map(|group| group.count).sum();
        let (mut low, mut high) = (0, 0);
        // A clamp leaves the dice in their order, so it may as well come first.
        while let [modifier @ (Modifier::Keep(_) | Modifier::Clamp(_)), rest @ ..] = modifiers {
            match modifier.keep().map(|keep| keep.dropped(count - low - high)) {
                Some(dropped) => (low, high) = (low + dropped.0, high + dropped.1),
                None => self.change_faces(&mut groups, *modifier)?,
            }
            modifiers = rest;
        }
        match low + high {
            0 => self.total(groups, modifiers),
            dropped if dropped == count => Ok(Distribution::constant(0)),
            _ if modifiers.iter().any(|modifier| modifier.keep().is_some()) => Err(NoOdds::TooTangled),
            _ => self.place(&groups, high <= low, low.min(high)..count - low.max(high), modifiers),
        }
    }

    /// `kept` are the places of the kept dice, counted from the end that is gone through first.
    fn place(&mut self, groups: &[Group], from_top: bool, kept: Range<i32>, rest: &[Modifier]) -> Odds {
        let lowest = groups.iter().fold(i64::MAX, |lowest, group| lowest.min(group.faces.first)) as i32;
        let highest = groups.iter().fold(i64::MIN, |highest, group| highest.max(group.faces.last())) as i32;
        let sizes: Vec<i32> = groups.iter().map(|group| (group.count + 1).min(kept.end)).collect();
        let state_count = sizes.iter().fold(1.0, |product, &size| product * f64::from(size));
        let (faces, most) = (f64::from(highest - lowest + 1), f64::from(kept.end - kept.start));
        self.budget.spend(20.0 * state_count * faces * groups.len() as f64)?;
        if groups.len() == 1 {
            self.budget.foresee(faces * state_count * most * faces * most / 12.0)?;
        }

        let mut placing = Placing { states: Vec::new(), done: Distribution::empty(), sizes, kept };
        placing.states.resize(state_count as usize, Distribution::empty());
        placing.states[0] = Distribution::constant(0);
        for passed in 0..=highest - lowest {
            let face = if from_top { highest - passed } else { lowest + passed };
            let worth = self.total(vec![Group { count: 1, faces: Distribution::constant(face) }], rest)?;
            for (index, Group { count, faces }) in groups.iter().enumerate() {
                self.budget.spend(2.0 * Budget::TABLE + faces.chances.len() as f64)?;
                let (face, beyond) = (i64::from(face), if from_top { (i64::MIN, -1) } else { (i64::MAX, 1) });
                let here = faces.between(face, face);
                let later = faces.between(beyond.0.min(face + beyond.1), beyond.0.max(face + beyond.1));
                if here > 0.0 {
                    placing.show(
                        index,
                        *count,
                        [here, later].map(|chance| chance / (here + later)),
                        &worth,
                        self.budget,
                    )?;
                }
            }
        }
        for group in groups {
            placing.done.tails.include(rest.iter().fold(group.faces.tails, |tails, modifier| tails.after(*modifier)));
        }
        Ok(placing.done)
    }
}

struct Placing {
    /// Numbered with a digit for each group. One that cannot be reached is empty.
    states: Vec<Distribution>,
    /// How many values each digit has.
    sizes: Vec<i32>,
    kept: Range<i32>,
    done: Distribution,
}

impl Placing {
    /// Lets any of a group's unplaced dice show one face. `here` and `later` are a die's chances of that or a later one.
    fn show(
        &mut self,
        group: usize,
        count: i32,
        [here, later]: [f64; 2],
        worth: &Distribution,
        budget: &mut Budget,
    ) -> Result<(), NoOdds> {
        let stride = self.sizes[..group].iter().product::<i32>() as usize;
        // From the last state back, so that no die is placed twice.
        for state in (0..self.states.len()).rev() {
            if self.states[state].chances.is_empty() {
                continue;
            }
            let mut sum = std::mem::replace(&mut self.states[state], Distribution::empty());
            let unplaced = count - (state / stride) as i32 % self.sizes[group];
            let placed = self.placed(state);
            let chances = binomial(unplaced, here, later);
            budget.spend(Budget::TABLE + 20.0 * f64::from(unplaced))?;
            for more in 0..=unplaced {
                if more > 0 && self.kept.contains(&(placed + more - 1)) {
                    sum = sum.plus(worth, 1, budget)?;
                }
                budget.spend(50.0 + sum.chances.len() as f64)?;
                if placed + more == self.kept.end {
                    self.done.mix(&sum, chances[more as usize..].iter().sum());
                    break;
                }
                if later > 0.0 || more == unplaced {
                    self.states[state + more as usize * stride].mix(&sum, chances[more as usize]);
                }
            }
        }
        Ok(())
    }

    fn placed(&self, state: usize) -> i32 {
        self.sizes.iter().fold((0, state as i32), |(sum, digits), size| (sum + digits % size, digits / size)).0
    }
}

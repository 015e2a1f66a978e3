//! The odds of one dice term. Its dice are held as groups of like dice, and each modifier changes the groups.

use super::{Budget, Distribution, Odds};
use crate::dice::pool::{Faces, Modifier, Pool};

/// Independent dice with the same chances of each face.
#[derive(Clone)]
pub struct Group {
    pub count: i32,
    pub faces: Distribution,
}

pub struct Solver<'a> {
    /// A die as it is first thrown.
    pub fresh: Distribution,
    pub budget: &'a mut Budget,
}

pub fn odds(pool: &Pool, count: i32, budget: &mut Budget) -> Odds {
    let fresh = Distribution::of_faces(pool.die);
    let dice = Group { count, faces: fresh.clone() };
    Solver { fresh, budget }.total(vec![dice], &pool.modifiers)
}

impl Solver<'_> {
    pub fn total(&mut self, mut groups: Vec<Group>, modifiers: &[Modifier]) -> Odds {
        groups.retain(|group| group.count > 0);
        // With no keep to come, the groups never meet.
        let are_apart = modifiers.iter().all(|modifier| modifier.keep().is_none());
        match (modifiers, &groups[..]) {
            ([], _) | (_, []) => groups
                .iter()
                .try_fold(Distribution::constant(0), |sum, group| sum.plus(&group.faces, group.count, self.budget)),
            ([Modifier::Explode { .. }, ..], [_, _, ..]) if are_apart => {
                groups.into_iter().try_fold(Distribution::constant(0), |sum, group| {
                    sum.plus(&self.total(vec![group], modifiers)?, 1, self.budget)
                })
            }
            ([Modifier::Explode { faces, once }, rest @ ..], _) => self.exploded(&groups, *faces, *once, rest),
            ([Modifier::Compound { faces, penalty }, rest @ ..], _) => self.compounded(groups, *faces, *penalty, rest),
            ([Modifier::Keep(_), ..], _) => self.kept(groups, modifiers),
            ([modifier, rest @ ..], _) => {
                self.change_faces(&mut groups, *modifier)?;
                self.total(groups, rest)
            }
        }
    }

    /// For the modifiers that treat each die by itself and add none.
    pub fn change_faces(&mut self, groups: &mut [Group], modifier: Modifier) -> Result<(), super::NoOdds> {
        for Group { faces: shown, .. } in groups {
            self.budget.spend(Budget::TABLE + 40.0 * (shown.chances.len() + self.fresh.chances.len()) as f64)?;
            let (mut changed, mut rerolled) = (Distribution::empty(), 0.0);
            shown.each(&mut |face, chance| match (modifier, face as i32) {
                (Modifier::Reroll { faces, .. }, face) if faces.has(face) => rerolled += chance,
                (Modifier::Clamp(faces), face) => changed.add(faces.nearest(face), chance),
                (Modifier::Count(faces), face) => changed.add(faces.has(face).into(), chance),
                (_, face) => changed.add(face, chance),
            });
            match modifier {
                _ if rerolled == 0.0 => {}
                Modifier::Reroll { faces, once: false } => changed.mix(&split(&self.fresh, faces)[0].1, rerolled),
                _ => changed.mix(&self.fresh, rerolled),
            }
            changed.tails = shown.tails.after(modifier);
            *shown = changed;
        }
        Ok(())
    }
}

/// For a die that misses the faces, and then for one that matches: how likely that is, and what it then shows.
pub fn split(shown: &Distribution, faces: Faces) -> [(f64, Distribution); 2] {
    let mut parts = [(0.0, Distribution::empty()), (0.0, Distribution::empty())];
    shown.each(&mut |face, chance| {
        let (likelihood, part) = &mut parts[usize::from(faces.has(face as i32))];
        *likelihood += chance;
        part.add(face as i32, chance);
    });
    // Dividing keeps a lone face at exactly 1, so that like groups are seen to be alike.
    for (likelihood, part) in &mut parts {
        for chance in &mut part.chances {
            *chance /= *likelihood;
        }
    }
    parts
}

/// The chance of each number of successes in so many tries. The chance of failure is given, to spare a subtraction.
pub fn binomial(tries: i32, success: f64, failure: f64) -> Vec<f64> {
    let mut chances = vec![0.0; tries as usize + 1];
    let (mut ways_to_succeed, mut to_fail) = (1.0, 1.0);
    for (successes, chance) in chances.iter_mut().enumerate() {
        *chance = ways_to_succeed;
        ways_to_succeed *= success * (f64::from(tries) - successes as f64) / (successes + 1) as f64;
    }
    for chance in chances.iter_mut().rev() {
        *chance *= to_fail;
        to_fail *= failure;
    }
    chances
}

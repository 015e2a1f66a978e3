use super::Cases;
use crate::dice::{Budget, Distribution, NoOdds, add_scaled};

/// The chance of losing each number of hit points, from 0 up to all that the target has.
#[derive(Clone, Debug, PartialEq)]
pub struct Harm {
    chances: Vec<f64>,
    hit_points: usize,
}

impl Harm {
    /// A mix of damage rolls, each with how often it is made. Damage below 0 counts as none.
    pub fn of(rolls: &[(f64, &Distribution)], hit_points: usize) -> Harm {
        let mut chances = Vec::new();
        for (weight, damage) in rolls {
            damage.each(&mut |points, chance| {
                let lost = points.clamp(0, hit_points as i64) as usize;
                chances.resize(chances.len().max(lost + 1), 0.0);
                chances[lost] += weight * chance;
            });
        }
        Harm { chances, hit_points }
    }

    pub fn none(hit_points: usize) -> Harm {
        Harm { chances: vec![1.0], hit_points }
    }

    /// Of several things in turn, and their mean damage.
    pub(super) fn of_all(each: &[Cases], hit_points: usize, budget: &mut Budget) -> Result<(Harm, f64), NoOdds> {
        let (mut all, mut mean) = (Harm::none(hit_points), 0.0);
        for cases in each {
            let harm = Harm::of(&cases.iter().map(|(chance, odds)| (*chance, odds)).collect::<Vec<_>>(), hit_points);
            budget.spend(all.width() as f64 * harm.width() as f64)?;
            all = all.and(&harm);
            mean += cases.iter().map(|(chance, odds)| chance * odds.mean()).sum::<f64>();
        }
        Ok((all, mean))
    }

    pub fn width(&self) -> usize {
        self.chances.len()
    }

    /// This harm and then another.
    pub fn and(&self, other: &Harm) -> Harm {
        let mut chances = vec![0.0; self.width() + other.width() - 1];
        for (lost, &chance) in other.chances.iter().enumerate().filter(|(_, chance)| **chance > 0.0) {
            add_scaled(&mut chances[lost..], &self.chances, chance);
        }
        if chances.len() > self.hit_points {
            chances[self.hit_points] = chances[self.hit_points..].iter().sum();
            chances.truncate(self.hit_points + 1);
        }
        Harm { chances, hit_points: self.hit_points }
    }

    pub fn at_least(&self, points: usize) -> f64 {
        self.chances.iter().skip(points).fold(0.0, |sum, chance| sum + chance)
    }

    /// The chance that no hit points are left.
    pub fn drops(&self) -> f64 {
        self.at_least(self.hit_points)
    }

    /// For each number of hit points, how many times this harm is dealt on average until they are gone: once, and then
    /// as many times as what it leaves will take. Infinite if it never hurts.
    pub fn mean_times(&self) -> Vec<f64> {
        let hurts: f64 = self.chances[1..].iter().sum();
        let mut times = vec![f64::INFINITY; self.hit_points + 1];
        times[0] = 0.0;
        if hurts > 0.0 {
            let (chances, times) = (&self.chances[..], &mut times[..]);
            for points in 1..=self.hit_points {
                let (mut sum, mut lost, end) = (1.0, 1, points.min(chances.len()));
                while lost < end {
                    sum += chances[lost] * times[points - lost];
                    lost += 1;
                }
                times[points] = sum / hurts;
            }
        }
        times
    }
}

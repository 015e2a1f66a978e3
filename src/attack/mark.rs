//! The exact odds of a monster's powers against someone.

use super::{Attack, Criticals, Edge, Harm, Power, routine};
use crate::damage::{Ability, Amount, Degree, Guard, Saves, Terms};
use crate::dice::{Budget, Distribution, NoOdds};

/// Whom a power is aimed at.
#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    /// The total that hits.
    pub armour_class: Option<i32>,
    pub saves: Saves,
    pub guard: Guard,
}

/// Why there is no figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Gap {
    ArmourClass,
    Save(Ability),
    TooLarge,
}

impl From<NoOdds> for Gap {
    fn from(_: NoOdds) -> Gap {
        Gap::TooLarge
    }
}

/// The ways that something can go, each with its chance and the odds of its damage.
pub type Cases = Vec<(f64, Distribution)>;

impl Power {
    /// After so many `earlier` attacks in the same turn. `None` if it needs no roll to hit.
    pub fn attack(&self, criticals: Criticals, earlier: i32, armour_class: i32, edge: Edge) -> Option<Attack> {
        let step = if self.is_agile { 4 } else { 5 };
        let penalty = if criticals == Criticals::Degrees { step * earlier.min(2) } else { 0 };
        Some(Attack { bonus: self.bonus? - penalty, armour_class, count: 1, edge, criticals })
    }
}

impl Mark {
    /// What one ordinary turn takes from so many hit points, and its mean damage.
    pub fn under_turn(
        &self,
        powers: &[Power],
        criticals: Criticals,
        hit_points: usize,
        budget: &mut Budget,
    ) -> Result<(Harm, f64), Gap> {
        let mut earlier = 0;
        let each = routine(powers).into_iter().map(|at| {
            let cases = self.under(&powers[at], criticals, earlier, budget);
            earlier += i32::from(powers[at].bonus.is_some());
            cases
        });
        Ok(Harm::of_all(&each.collect::<Result<Vec<_>, _>>()?, hit_points, budget)?)
    }

    fn under(&self, power: &Power, criticals: Criticals, earlier: i32, budget: &mut Budget) -> Result<Cases, Gap> {
        let [misses, hits, crits] = match (power.bonus, self.armour_class) {
            (Some(_), None) => return Err(Gap::ArmourClass),
            (_, class) => {
                let attack = power.attack(criticals, earlier, class.unwrap_or(0), Edge::None);
                attack.map_or([0.0, 1.0, 0.0], |attack| attack.chances())
            }
        };
        let [usual, saved] = power.amounts();
        let critical = usual.as_ref().map(|usual| criticals.damage(usual)).transpose().map_err(|_| Gap::TooLarge)?;
        let mut cases = vec![(misses, Distribution::constant(0))];
        for (of_save, terms) in self.saving(power)? {
            let after_save = self.through(saved.as_ref(), &terms, budget)?;
            for (of_hit, amount) in [(hits, &usual), (crits, &critical)] {
                let damage = self.through(amount.as_ref(), &Terms::default(), budget)?;
                cases.push((of_save * of_hit, damage.plus(&after_save, 1, budget)?));
            }
        }
        cases.retain(|(chance, _)| *chance > 0.0);
        Ok(cases)
    }

    /// Each result that its save against a power can have, with its chance.
    pub fn saving(&self, power: &Power) -> Result<Vec<(f64, Terms)>, Gap> {
        let Some(save) = power.save else { return Ok(vec![(1.0, Terms::default())]) };
        let bonus = self.saves.of(save.ability).ok_or(Gap::Save(save.ability))?;
        let result = |face| Degree::of(face, bonus, save.difficulty_class, self.guard.style.has_four_degrees);
        let each = Degree::ALL.into_iter().map(|degree| {
            let faces = (1..=20).filter(|face| result(*face) == degree).count();
            (faces as f64 / 20.0, Terms { save: Some(degree), success_negates: save.negates, ..Terms::default() })
        });
        Ok(each.filter(|(chance, _)| *chance > 0.0).collect())
    }

    fn through(&self, amount: Option<&Amount>, terms: &Terms, budget: &mut Budget) -> Result<Distribution, NoOdds> {
        let parts = amount.map(|amount| amount.odds_within(budget)).transpose()?.unwrap_or_default();
        self.guard.odds(&parts, terms, budget)
    }
}

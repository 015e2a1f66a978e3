use crate::attack::{Criticals, Gap, Harm, Mark, Power};
use crate::dice::{Budget, Distribution};
use crate::ledger::Face;
use crate::rules::Character;

/// How a character stands up to hits that each deal one roll of damage, or to a monster's turns.
#[derive(Clone, Debug, PartialEq)]
pub struct Fragility {
    /// The chance that the first hit brings it to 0.
    pub one_hit: f64,
    /// Infinite if the damage is never above 0.
    pub mean_hits: f64,
    /// The range of its hit points, where they are still to be rolled.
    pub rolled_between: Option<(i32, i32)>,
}

impl Fragility {
    /// Damage below 0 counts as none.
    pub fn of(character: &Character, damage: &Distribution) -> Result<Fragility, Gap> {
        Fragility::under(character, |points| Ok(Harm::of(&[(1.0, damage)], points)))
    }

    pub fn against(
        character: &Character,
        mark: &Mark,
        powers: &[Power],
        criticals: Criticals,
    ) -> Result<Fragility, Gap> {
        Fragility::under(character, |points| Ok(mark.under_turn(powers, criticals, points, &mut Budget::default())?.0))
    }

    fn under(character: &Character, harm: impl Fn(usize) -> Result<Harm, Gap>) -> Result<Fragility, Gap> {
        let ledger = character.ledger();
        let is_a_roll =
            character.level() == 1 && ledger.dice().any(|die| matches!(die.face, Face::Average | Face::Typical(_)));
        let odds = is_a_roll.then(|| ledger.odds().ok()).flatten();
        let rolled_between = odds.as_ref().map(|_| ledger.range());
        let hit_points = odds.unwrap_or_else(|| Distribution::constant(ledger.total()));
        let harm = harm(hit_points.max() as usize)?;
        let hits = harm.mean_times();
        Ok(Fragility {
            one_hit: hit_points.expect(&|points| harm.at_least(points as usize)).min(1.0),
            mean_hits: hit_points.expect(&|points| hits[points as usize]),
            rolled_between,
        })
    }
}

use crate::dice::{Distribution, NoOdds};
use crate::rules::{Character, Method};

/// Rolling for hit points, against taking the value that needs no roll.
#[derive(Clone, Debug, PartialEq)]
pub struct RollingOdds {
    pub odds: Distribution,
    /// The maximum by the rule set's default method.
    pub sure: i32,
    /// The chances of ending below, at and above it.
    pub chances: [f64; 3],
    pub middle_90: (i64, i64),
    /// If the character has rolls: its maximum, and the chances of less and of more.
    pub own: Option<(i32, f64, f64)>,
}

impl RollingOdds {
    pub fn of(character: &Character) -> Result<RollingOdds, NoOdds> {
        let ledger = character.ledger();
        let odds = ledger.odds()?;
        let sure = Character { method: character.rules.default_method(), ..character.clone() }.ledger().total();
        let around = |total: i32| {
            [odds.at_most(i64::from(total) - 1), odds.exactly(total.into()), odds.at_least(i64::from(total) + 1)]
        };
        let has_rolls = character.method == Method::Rolled && ledger.dice().any(|die| die.is_rolled());
        let [below, _, above] = around(ledger.total());
        Ok(RollingOdds {
            sure,
            chances: around(sure),
            middle_90: odds.middle(0.05),
            own: has_rolls.then_some((ledger.total(), below, above)),
            odds,
        })
    }
}

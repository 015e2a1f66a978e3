use crate::dice::{Distribution, NoOdds};
use crate::rules::{Character, Method};
use crate::text::{Chance, Decimal, Lang, Say};

/// A smaller difference of the means, in hit points, is not worth advice.
const NOTICEABLE: f64 = 0.25;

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

/// `gain` and `loss` are by how much rolling is above or below the sure value on average.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Advice {
    NothingToRoll,
    /// No roll gives less than the sure value.
    RollFreely {
        gain: f64,
    },
    Roll {
        gain: f64,
        chance_of_less: f64,
    },
    Either,
    DoNotRoll {
        loss: f64,
        chance_of_more: f64,
    },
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

    pub fn advice(&self) -> Advice {
        let (gain, [chance_of_less, _, chance_of_more]) = (self.odds.mean() - f64::from(self.sure), self.chances);
        match gain {
            _ if self.odds.min() == self.odds.max() => Advice::NothingToRoll,
            _ if chance_of_less == 0.0 => Advice::RollFreely { gain },
            NOTICEABLE.. => Advice::Roll { gain, chance_of_less },
            _ if gain > -NOTICEABLE => Advice::Either,
            _ => Advice::DoNotRoll { loss: -gain, chance_of_more },
        }
    }
}

impl Say for Advice {
    fn say(&self, lang: Lang) -> String {
        match *self {
            Advice::NothingToRoll => phrase!(
                "Выбирать не из чего: от бросков здесь ничего не зависит.",
                "There is nothing to choose: no roll makes a difference here."
            ),
            Advice::RollFreely { gain } => phrase!(
                "Бросайте: меньше не выйдет, а в среднем будет на {0} больше.",
                "Roll: you cannot get less, and on average you get {0} more.",
                Decimal(gain, 2)
            ),
            Advice::Roll { gain, chance_of_less } => phrase!(
                "Бросать выгоднее: в среднем выйдет на {0} больше, хотя шанс остаться в минусе — {1}.",
                "Rolling pays: on average it gives {0} more, though the chance of less is {1}.",
                Decimal(gain, 2),
                Chance(chance_of_less)
            ),
            Advice::Either => phrase!(
                "В среднем выходит одинаково: бросайте, если любите риск.",
                "On average it comes to the same, so roll if you like the risk."
            ),
            Advice::DoNotRoll { loss, chance_of_more } => phrase!(
                "Выгоднее не бросать: броски в среднем дают на {0} меньше, а шанс остаться в плюсе — {1}.",
                "Better not to roll: on average it gives {0} less, and the chance of more is {1}.",
                Decimal(loss, 2),
                Chance(chance_of_more)
            ),
        }
        .say(lang)
    }
}

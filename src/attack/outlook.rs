use std::ops::RangeInclusive;

use super::{Attack, Fall, Harm};
use crate::dice::{Distribution, Odds};
use crate::text::{Chance, Decimal, Phrase, Text};

pub const CHARTED_CLASSES: RangeInclusive<i32> = 5..=30;

const HARD_FORMULA: Text = text!(
    "Формула слишком велика или сложна, чтобы точно посчитать урон. Бросить всё равно можно.",
    "The formula is too large or tangled for exact damage. It still rolls."
);
const MANY_POINTS: Text = text!(
    "Хитов слишком много, чтобы точно посчитать раунды при таком уроне.",
    "These are too many hit points to count the rounds exactly with this damage."
);

/// What to expect of an attack.
#[derive(Clone, Debug, PartialEq)]
pub struct Outlook {
    /// Criticals included.
    pub hit_chance: f64,
    pub round_damage: Option<f64>,
    /// The mean damage a round against each of [`CHARTED_CLASSES`].
    pub by_class: Vec<f64>,
    pub fall: Option<Fall>,
    /// Why some figures are missing.
    pub limit: Option<Text>,
}

impl Outlook {
    /// `hit` and `critical` are the odds of the damage.
    pub fn of(attack: &Attack, [hit, critical]: &[Odds; 2], hit_points: Option<i32>) -> Outlook {
        let [misses, hits, crits] = attack.chances();
        let hit_chance = hits + crits;
        let (Ok(hit), Ok(critical)) = (hit, critical) else {
            let limit = Some(HARD_FORMULA);
            return Outlook { hit_chance, round_damage: None, by_class: Vec::new(), fall: None, limit };
        };
        let [mean_hit, mean_critical] = [hit, critical].map(|damage| damage.expect(&|points| points.max(0) as f64));
        let against = |armour_class| {
            let [_, hits, crits] = Attack { armour_class, ..*attack }.chances();
            f64::from(attack.count) * (hits * mean_hit + crits * mean_critical)
        };
        let fall = hit_points.and_then(|points| {
            let rolls = [(misses, &Distribution::constant(0)), (hits, hit), (crits, critical)];
            Fall::of(&Harm::of(&rolls, points as usize), attack.count, points as usize)
        });
        Outlook {
            hit_chance,
            round_damage: Some(against(attack.armour_class)),
            by_class: CHARTED_CLASSES.map(against).collect(),
            limit: (hit_points.is_some() && fall.is_none()).then_some(MANY_POINTS),
            fall,
        }
    }

    pub fn words(&self) -> Phrase {
        let mut words = phrase!("шанс попасть {0}", "{0} to hit", Chance(self.hit_chance));
        if let Some(damage) = self.round_damage {
            words.append("; ", &phrase!("урон за раунд {0}", "{0} damage a round", Decimal(damage, 2)));
        }
        if let Some(Fall { mean_rounds, by_round }) = &self.fall {
            let fall = phrase!(
                "шанс свалить за первый раунд: {0}; раундов в среднем: {1}",
                "drops it in the first round: {0}; rounds on average: {1}",
                Chance(by_round[0]),
                Decimal(*mean_rounds, 2)
            );
            words.append("; ", &fall);
        }
        words
    }
}

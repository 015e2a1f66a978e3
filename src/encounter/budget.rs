//! The books' verdicts: a group's experience against a party's budget.

use super::Encounter;
use crate::monster::Challenge;
use crate::rules::Budget;
use crate::tracker::Creature;

/// By challenge, from 1.
const EXPERIENCE: [i32; 30] = [
    200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400, 10_000, 11_500, 13_000, 15_000, 18_000,
    20_000, 22_000, 25_000, 33_000, 41_000, 50_000, 62_000, 75_000, 90_000, 105_000, 120_000, 135_000, 155_000,
];
/// In Pathfinder 2e, from four levels under the party to four over it.
const BY_LEVEL: [i32; 9] = [10, 15, 20, 30, 40, 60, 80, 120, 160];
/// In 2014, each with the fewest monsters that call for it. The two at the ends are for large and small parties.
const MULTIPLIERS: [(f64, usize); 8] =
    [(0.5, 0), (1.0, 1), (1.5, 2), (2.0, 3), (2.5, 7), (3.0, 11), (4.0, 15), (5.0, usize::MAX)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Trivial,
    Easy,
    Medium,
    Hard,
    Deadly,
    Low,
    Moderate,
    High,
    Severe,
    Extreme,
    Beyond,
}

/// The book's verdict.
#[derive(Clone, Debug, PartialEq)]
pub struct Weight {
    /// Each rated kind's name, how many there are, and the experience for one.
    pub kinds: Vec<(String, usize, i32)>,
    pub multiplier: f64,
    /// Those of the party that are known.
    pub levels: Vec<i32>,
    /// Ascending.
    pub marks: Vec<(Difficulty, i32)>,
    pub difficulty: Difficulty,
    /// The monsters with no challenge that these rules know, and the characters with no level.
    pub left_out: Vec<String>,
}

impl Weight {
    pub fn experience(&self) -> i32 {
        self.kinds.iter().map(|(_, count, each)| *count as i32 * each).sum()
    }

    /// What is set against the marks.
    pub fn counted(&self) -> f64 {
        f64::from(self.experience()) * self.multiplier
    }
}

/// In the fifth editions, where it does not depend on the party.
pub fn experience(monster: &Creature) -> Option<i32> {
    let is_fifth = matches!(monster.rules().monsters.budget?, Budget::Of2014 | Budget::Of2024);
    let challenge = monster.profile.challenge.filter(|_| is_fifth)?;
    match (challenge.as_whole(), challenge.divisor()) {
        (Some(0), _) => Some(if monster.powers().is_empty() { 0 } else { 10 }),
        (Some(whole), _) => EXPERIENCE.get(usize::try_from(whole - 1).ok()?).copied(),
        (_, divisor) => divisor.filter(|divisor| divisor.count_ones() == 1).map(|divisor| EXPERIENCE[0] / divisor),
    }
}

impl Encounter<'_> {
    /// `None` under rules with no budget, and for a party with no levels.
    pub fn weight(&self) -> Option<Weight> {
        use Difficulty::*;
        let budget = self.campaign.edition().monsters.budget?;
        let (levelled, unlevelled): (Vec<&Creature>, Vec<_>) = self.party.iter().partition(|one| one.build().is_some());
        let levels: Vec<i32> = levelled.iter().map(|one| one.nature.level()).collect();
        let size = Some(levels.len() as i32).filter(|size| *size > 0)?;
        let level = (2 * levels.iter().sum::<i32>() + size) / (2 * size);
        let over_party = |one: &Creature| {
            let own = one.profile.challenge.and_then(Challenge::as_whole);
            own.filter(|_| one.rules().monsters.budget == Some(budget)).map(|own| own - level)
        };
        let worth = |one| match budget {
            Budget::Pathfinder2 => {
                over_party(one).map(|over| usize::try_from(over + 4).map_or(0, |at| BY_LEVEL[at.min(8)]))
            }
            Budget::Of2014 | Budget::Of2024 => experience(one),
        };
        let rated =
            self.kinds.iter().filter_map(|kind| Some((kind.name().to_owned(), kind.0.len(), worth(kind.first())?)));
        let unrated = self.kinds.iter().filter(|kind| worth(kind.first()).is_none()).map(|kind| kind.name());
        let left_out = unrated.chain(unlevelled.iter().map(|one| one.name.as_str())).map(str::to_owned).collect();
        let of_party = |column| levels.iter().map(|level| share(*level, column)).sum();
        let marks = match budget {
            Budget::Of2024 => [Low, Moderate, High].into_iter().zip((1..).map(of_party)).collect(),
            Budget::Of2014 => [Easy, Medium, Hard, Deadly].into_iter().zip((4..).map(of_party)).collect(),
            Budget::Pathfinder2 => [Trivial, Low, Moderate, Severe, Extreme]
                .into_iter()
                .zip([10, 15, 20, 30, 40].map(|each| each * size))
                .collect(),
        };
        let mut weight =
            Weight { kinds: rated.collect(), multiplier: 1.0, levels, marks, difficulty: Beyond, left_out };
        if budget == Budget::Of2014 {
            weight.multiplier = multiplier(weight.kinds.iter().map(|(_, count, _)| count).sum(), size);
        }
        let (counted, mut marks) = (weight.counted(), weight.marks.iter());
        weight.difficulty = match budget {
            Budget::Of2014 => marks.rfind(|(_, mark)| counted >= f64::from(*mark)).map_or(Trivial, |(own, _)| *own),
            Budget::Pathfinder2 if self.kinds.iter().any(|kind| over_party(kind.first()) > Some(4)) => Beyond,
            _ => marks.find(|(_, mark)| counted <= f64::from(*mark)).map_or(Beyond, |(own, _)| *own),
        };
        Some(weight)
    }
}

/// A character's part of a budget. The file's rows are the levels.
fn share(level: i32, column: usize) -> i32 {
    let row = include_str!("../../data/budgets.tsv").lines().skip(1).take(level as usize).last();
    row.and_then(|row| row.split('\t').nth(column)?.parse().ok()).unwrap_or(0)
}

fn multiplier(monsters: usize, characters: i32) -> f64 {
    let usual = MULTIPLIERS.iter().rposition(|(_, fewest)| monsters.max(1) >= *fewest).unwrap_or(1);
    MULTIPLIERS[usual + usize::from(characters < 3) - usize::from(characters > 5)].0
}

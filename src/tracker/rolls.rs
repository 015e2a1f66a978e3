//! Named rolls, and the history of rolls.

use super::{Change, Tracker};
use crate::text::Quoted;

pub const MOST_TIMES: i32 = 20;
const MOST_HISTORY: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct NamedRoll {
    pub name: String,
    pub formula: String,
    pub times: i32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PastRoll {
    pub formula: String,
    /// One for each time that it was rolled.
    pub totals: Vec<i32>,
}

impl NamedRoll {
    /// With no name, it goes by its formula.
    pub fn title(&self) -> &str {
        if self.name.is_empty() { &self.formula } else { &self.name }
    }
}

impl Tracker {
    /// A roll with no name adds nothing to the same roll with one.
    pub fn save_roll(&mut self, roll: &NamedRoll) {
        let covers = |own: &NamedRoll| {
            (&own.formula, own.times) == (&roll.formula, roll.times) && (own.name == roll.name || roll.name.is_empty())
        };
        if !self.rolls.iter().any(covers) {
            self.rolls.push(roll.clone());
        }
    }

    pub fn delete_roll(&mut self, roll: &NamedRoll) {
        if let Some(place) = self.rolls.iter().position(|other| other == roll) {
            let removed = Change::RollRemoved(place, self.rolls.remove(place));
            self.log(phrase!("Бросок {0} удалён.", "{0} is deleted.", Quoted(roll.title())), vec![removed]);
        }
    }

    pub fn clear_history(&mut self) {
        let cleared = Change::HistoryCleared(std::mem::take(&mut self.history));
        self.log(phrase!("История бросков очищена.", "The history of rolls is cleared."), vec![cleared]);
    }

    pub fn add_to_history(&mut self, roll: PastRoll) {
        self.history.insert(0, roll);
        self.history.truncate(MOST_HISTORY);
    }
}

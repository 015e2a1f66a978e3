//! The journal as it is stored, and the rolls that it and the document hold.

use serde::{Deserialize, Serialize};

use super::ReadError;
use super::creature::StoredCreature;
use super::json::{stored, within};
use super::table::StoredTable;
use crate::text::{Lang, Phrase};
use crate::tracker::{Change, Entry, MOST_TIMES, NamedRoll, PastRoll, Table};

stored! {
    struct StoredEntry { id: i32, table: i32, ru: String, en: String, changes: Vec<StoredChange> }
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum StoredChange {
    Added(i32),
    Condition(Box<StoredCreature>),
    Replaced(usize, Box<StoredCreature>),
    Tables(Vec<StoredTable>),
    RollAdded(StoredRoll),
    RollRemoved(usize, StoredRoll),
    HistoryCleared(Vec<StoredRoll>),
    Calculator(String, String),
}

stored! {
    /// A named roll has `name` and `times`, and a past one `totals`.
    struct StoredRoll { name: String, formula: String, times: i32, totals: Vec<i32> }
}

impl StoredEntry {
    pub fn of(entry: &Entry) -> StoredEntry {
        let change = |change: &Change| match change {
            Change::Added(id) => StoredChange::Added(*id),
            Change::Condition(id, condition) => {
                StoredChange::Condition(Box::new(StoredCreature::of_condition(*id, condition)))
            }
            Change::Replaced(place, creature) => StoredChange::Replaced(*place, Box::new(StoredCreature::of(creature))),
            Change::Tables(tables) => StoredChange::Tables(StoredTable::all_of(tables)),
            Change::RollAdded(roll) => StoredChange::RollAdded(StoredRoll::of_named(roll)),
            Change::RollRemoved(place, roll) => StoredChange::RollRemoved(*place, StoredRoll::of_named(roll)),
            Change::HistoryCleared(history) => {
                StoredChange::HistoryCleared(history.iter().map(StoredRoll::of_past).collect())
            }
            Change::Calculator([before, after]) => StoredChange::Calculator(before.clone(), after.clone()),
        };
        let [ru, en] = Lang::ALL.map(|lang| entry.words.get(lang).to_owned());
        StoredEntry { id: entry.id, table: entry.table, ru, en, changes: entry.changes.iter().map(change).collect() }
    }

    pub fn into_entry(self) -> Result<Entry, ReadError> {
        let change = |change| {
            Ok(match change {
                StoredChange::Added(id) => Change::Added(id),
                StoredChange::Condition(creature) => {
                    creature.condition().map(|(id, condition)| Change::Condition(id, condition))?
                }
                StoredChange::Replaced(place, creature) => Change::Replaced(place, Box::new(creature.into_creature()?)),
                StoredChange::Tables(tables) => Change::Tables(StoredTable::read_all(tables)?),
                StoredChange::RollAdded(roll) => Change::RollAdded(roll.into_named()?),
                StoredChange::RollRemoved(place, roll) => Change::RollRemoved(place, roll.into_named()?),
                StoredChange::HistoryCleared(history) => {
                    Change::HistoryCleared(history.into_iter().map(StoredRoll::into_past).collect())
                }
                StoredChange::Calculator(before, after) => Change::Calculator([before, after]),
            })
        };
        Ok(Entry {
            id: self.id,
            table: if self.table == 0 { Table::default().id } else { self.table },
            words: Phrase::from_fn(&|lang| lang.pick(&self.ru, &self.en).clone()),
            changes: self.changes.into_iter().map(change).collect::<Result<_, ReadError>>()?,
        })
    }
}

impl StoredRoll {
    pub fn of_named(roll: &NamedRoll) -> StoredRoll {
        StoredRoll { name: roll.name.clone(), formula: roll.formula.clone(), times: roll.times, totals: Vec::new() }
    }

    pub fn of_past(roll: &PastRoll) -> StoredRoll {
        StoredRoll { formula: roll.formula.clone(), totals: roll.totals.clone(), ..StoredRoll::default() }
    }

    pub fn into_named(self) -> Result<NamedRoll, ReadError> {
        Ok(NamedRoll { name: self.name, formula: self.formula, times: within("times", self.times, 1..=MOST_TIMES)? })
    }

    pub fn into_past(self) -> PastRoll {
        PastRoll { formula: self.formula, totals: self.totals }
    }
}

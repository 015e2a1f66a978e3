//! The one list of actions that Undo walks back. Each entry holds just what it takes to undo it.

use super::{Condition, Creature, NamedRoll, PastRoll, Table, Tracker};
use crate::text::Phrase;

const MOST_ENTRIES: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub id: i32,
    /// The id of the table that was on show.
    pub table: i32,
    pub words: Phrase,
    pub changes: Vec<Change>,
}

/// Each holds the state from before the action.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Added(i32),
    Condition(i32, Condition),
    /// A creature that was removed or rebuilt, and its place.
    Replaced(usize, Box<Creature>),
    Tables(Vec<Table>),
    RollAdded(NamedRoll),
    RollRemoved(usize, NamedRoll),
    HistoryCleared(Vec<PastRoll>),
    /// The calculator's links, before and after.
    Calculator([String; 2]),
}

/// What an undo took back.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Undone {
    pub words: Phrase,
    /// The ids of those whom it brought back to the table.
    pub returned: Vec<i32>,
    /// What is left for the calculator to undo.
    pub calculator: Option<[String; 2]>,
}

impl Tracker {
    /// Makes an action on the creatures undoable. It gives its words for the log, or none if it did nothing worth a line.
    pub fn record(&mut self, action: &mut dyn FnMut(&mut Tracker) -> Phrase) {
        let (before, rolls) = (self.creatures.clone(), self.rolls.len());
        let (tables, shown) = (self.tables.clone(), self.current);
        let words = action(self);
        self.settle();
        // The turn passes on from one who has left the fight.
        if self.whose_turn().is_none_or(|creature| !self.table().fields(creature)) && self.table().fight.is_some() {
            let order = tables.iter().filter(|table| table.id == self.current).flat_map(|table| table.order(&before));
            self.pass_turn(&order.map(|creature| creature.id).collect::<Vec<_>>());
        }
        let mut changes: Vec<Change> = (tables != self.tables).then_some(Change::Tables(tables)).into_iter().collect();
        for (place, new) in self.creatures.iter().enumerate() {
            if find_near(&before, place, new.id).is_none() {
                changes.push(Change::Added(new.id));
            }
        }
        for (place, old) in before.into_iter().enumerate() {
            match find_near(&self.creatures, place, old.id) {
                Some(new) if *new == old => {}
                Some(new) if *new == (Creature { condition: new.condition, ..old.clone() }) => {
                    changes.push(Change::Condition(old.id, old.condition));
                }
                _ => changes.push(Change::Replaced(place, Box::new(old))),
            }
        }
        changes.extend(self.rolls.iter().skip(rolls).cloned().map(Change::RollAdded));
        if !words.is_empty() || !changes.is_empty() {
            self.log(words, changes);
            self.journal[0].table = shown;
        }
    }

    pub fn log(&mut self, words: Phrase, changes: Vec<Change>) {
        let id = self.take_id();
        self.journal.insert(0, Entry { id, table: self.current, words, changes });
        self.journal.truncate(MOST_ENTRIES);
    }

    pub fn add_to_last_action(&mut self, change: Change) {
        self.journal.iter_mut().take(1).for_each(|entry| entry.changes.push(change.clone()));
    }

    /// The id of the entry that Undo would take back.
    pub fn last_action(&self) -> Option<i32> {
        self.journal.first().map(|entry| entry.id)
    }

    /// Does nothing unless that entry is still the last, as another tab may have acted since.
    pub fn undo(&mut self, entry: i32) -> Undone {
        if self.last_action() != Some(entry) {
            return Undone::default();
        }
        let Entry { words, changes, table, .. } = self.journal.remove(0);
        self.current = table;
        let mut undone = Undone { words, ..Undone::default() };
        for change in changes {
            match change {
                Change::Added(id) => self.creatures.retain(|creature| creature.id != id),
                Change::Condition(id, condition) => {
                    self.creatures
                        .iter_mut()
                        .filter(|creature| creature.id == id)
                        .for_each(|creature| creature.condition = condition);
                }
                Change::Replaced(place, old) => {
                    undone.returned.extend(self.creature(old.id).is_none().then_some(old.id));
                    self.creatures.retain(|creature| creature.id != old.id);
                    self.creatures.insert(place.min(self.creatures.len()), *old);
                }
                Change::Tables(tables) => self.tables = tables,
                Change::RollAdded(added) => self.rolls.retain(|roll| *roll != added),
                Change::RollRemoved(_, roll) if self.rolls.contains(&roll) => {}
                Change::RollRemoved(place, roll) => self.rolls.insert(place.min(self.rolls.len()), roll),
                Change::HistoryCleared(history) => self.history.extend(history),
                Change::Calculator(links) => undone.calculator = Some(links),
            }
        }
        self.settle();
        undone
    }
}

/// Most actions move nobody, so the same place is tried first.
fn find_near(creatures: &[Creature], place: usize, id: i32) -> Option<&Creature> {
    creatures.get(place).into_iter().chain(creatures).find(|creature| creature.id == id)
}

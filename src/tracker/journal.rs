//! The log of actions at the table. Each entry holds just what it takes to undo it.

use super::{Condition, Creature, NamedRoll, Tracker};
use crate::text::Phrase;

const MOST_ENTRIES: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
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
    RollAdded(NamedRoll),
}

/// What an undo took back.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Undone {
    pub words: Phrase,
    /// The ids of those whom it brought back to the table.
    pub returned: Vec<i32>,
}

impl Tracker {
    /// Makes an action undoable. It gives its words for the log, or none if it did nothing worth a line.
    pub fn record(&mut self, action: &mut dyn FnMut(&mut Tracker) -> Phrase) {
        let (before, rolls) = (self.creatures.clone(), self.rolls.len());
        let words = action(self);
        let mut changes = Vec::new();
        for new in self.creatures.iter().filter(|new| before.iter().all(|old| old.id != new.id)) {
            changes.push(Change::Added(new.id));
        }
        for (place, old) in before.into_iter().enumerate() {
            match self.creature(old.id) {
                Some(new) if *new == old => {}
                Some(new) if (&new.name, &new.stats, &new.adjustments) == (&old.name, &old.stats, &old.adjustments) => {
                    changes.push(Change::Condition(old.id, old.condition));
                }
                _ => changes.push(Change::Replaced(place, Box::new(old))),
            }
        }
        self.rolls.iter().skip(rolls).for_each(|roll| changes.push(Change::RollAdded(roll.clone())));
        if !words.is_empty() || !changes.is_empty() {
            self.journal.insert(0, Entry { words, changes });
            self.journal.truncate(MOST_ENTRIES);
        }
    }

    pub fn undo(&mut self) -> Undone {
        if self.journal.is_empty() {
            return Undone::default();
        }
        let mut returned = Vec::new();
        let Entry { words, changes } = self.journal.remove(0);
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
                    if self.creature(old.id).is_none() {
                        returned.push(old.id);
                    }
                    self.creatures.retain(|creature| creature.id != old.id);
                    self.creatures.insert(place.min(self.creatures.len()), *old);
                }
                Change::RollAdded(added) => self.rolls.retain(|roll| *roll != added),
            }
        }
        Undone { words, returned }
    }
}

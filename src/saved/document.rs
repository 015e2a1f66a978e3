//! Format 2.

use serde_json::Value;

use super::creature::StoredCreature;
use super::journal::{StoredEntry, StoredRoll};
use super::json::{self, Fields, Part, from_unknown, stored, to_unknown, typed};
use super::monster::StoredMonster;
use super::table::StoredTable;
use super::{APP, ReadError, VERSION};
use crate::text::{Phrase, clipped};
use crate::tracker::{LONGEST_NAME, MOST_CREATURES, Tracker, UnreadableCreature};

stored! {
    struct Document {
        app: String,
        version: i64,
        tables: Vec<StoredTable>,
        current: i32,
        rolls: Vec<StoredRoll>,
        history: Vec<StoredRoll>,
        monsters: Vec<StoredMonster>,
        creatures: Option<Vec<Part<StoredCreature>>>,
        /// Each reading tries these again, as a later release may understand them.
        unreadable: Vec<Part<StoredCreature>>,
        journal: Vec<Part<StoredEntry>>,
        #[serde(flatten)]
        unknown: Fields,
    }
}

impl Document {
    /// With so many of the journal's latest entries.
    pub fn of(tracker: &Tracker, entries: usize) -> Document {
        Document {
            app: APP.to_owned(),
            version: VERSION,
            tables: StoredTable::all_of(&tracker.tables),
            current: tracker.current,
            rolls: tracker.rolls.iter().map(StoredRoll::of_named).collect(),
            history: tracker.history.iter().map(StoredRoll::of_past).collect(),
            monsters: tracker.monsters.iter().map(StoredMonster::of).collect(),
            creatures: Some(
                tracker.creatures.iter().map(|creature| Part::Ours(StoredCreature::of(creature))).collect(),
            ),
            unreadable: tracker
                .unreadable
                .iter()
                .map(|creature| Part::Raw(json::parse(&creature.json).unwrap_or_default()))
                .collect(),
            journal: tracker.journal.iter().take(entries).map(|entry| Part::Ours(StoredEntry::of(entry))).collect(),
            unknown: from_unknown(&tracker.unknown),
        }
    }

    pub fn without_history(self) -> Document {
        Document { history: Vec::new(), ..self }
    }

    /// Fails if any of its creatures would be lost.
    pub fn check_whole(&self) -> Result<(), ReadError> {
        match (&self.creatures, self.unknown.keys().next()) {
            (None, Some(key)) => Err(ReadError::NoCreatures { unknown_key: key.clone() }),
            (None, None) => Ok(()),
            (Some(creatures), _) if creatures.len() > MOST_CREATURES => Err(ReadError::TooManyCreatures),
            (Some(creatures), _) => creatures.iter().try_for_each(|creature| {
                let named = |error| ReadError::Creature(name_of(creature.raw()), Box::new(error));
                StoredCreature::read(creature.raw()).map(drop).map_err(named)
            }),
        }
    }

    pub fn into_tracker(self) -> Result<Tracker, ReadError> {
        let mut tracker = Tracker {
            tables: StoredTable::read_all(self.tables)?,
            current: self.current,
            rolls: self.rolls.into_iter().map(StoredRoll::into_named).collect::<Result<_, _>>()?,
            history: self.history.into_iter().map(StoredRoll::into_past).collect(),
            monsters: self.monsters.into_iter().map(StoredMonster::into_known).collect::<Result<_, _>>()?,
            // Undo cannot get past an entry that it does not understand.
            journal: self
                .journal
                .iter()
                .map_while(|entry| typed::<StoredEntry>(entry.raw()).ok()?.into_entry().ok())
                .collect(),
            unknown: to_unknown(&self.unknown),
            ..Tracker::default()
        };
        for json in self.creatures.iter().flatten().chain(&self.unreadable).map(Part::raw) {
            let reading = StoredCreature::read(json).and_then(|creature| match () {
                _ if tracker.creatures.len() == MOST_CREATURES => Err(ReadError::TooManyCreatures),
                _ if tracker.creature(creature.id).is_some() => Err(ReadError::field("id")),
                _ => Ok(creature),
            });
            match reading {
                Ok(creature) => tracker.creatures.push(creature),
                Err(error) => tracker.unreadable.push(UnreadableCreature {
                    name: name_of(json),
                    reason: Phrase::of(&error),
                    json: json::write(json),
                }),
            }
        }
        tracker.settle();
        Ok(tracker)
    }
}

fn name_of(creature: &Value) -> String {
    clipped(creature["name"].as_str().unwrap_or("?"), LONGEST_NAME)
}

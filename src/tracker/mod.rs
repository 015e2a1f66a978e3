//! What the player keeps: creatures and their wounds, named rolls, and the journal that undoes any action.
//!
//! A hit, a save or a rest is a pure change to a creature that returns its log line, with the arithmetic.

mod control;
mod creature;
mod dying;
mod fight;
mod hit;
mod import;
mod journal;
mod maximum;
mod rest;
mod restore;
mod risk;
mod rolls;
mod roster;
mod selection;
mod table;
mod ways;

pub use control::{Control, Shape, Spot};
pub use creature::{Condition, Creature, HitDicePool, LONGEST_NAME, LONGEST_NOTE, MOST_POINTS, Stats};
pub use dying::Status;
pub use fight::Fight;
pub use hit::{Effect, Hit, MOST_AMOUNT};
pub use journal::{Change, Entry, Undone};
pub use maximum::{Adjustment, MOST_ADJUSTMENTS, MOST_EXHAUSTION};
pub use rest::SONGS;
pub use risk::Risk;
pub use rolls::{MOST_TIMES, NamedRoll, PastRoll};
pub use roster::{MOST_CREATURES, split_number};
pub use selection::Selection;
pub use table::{Destination, Group, MOST_TABLES, Table};
pub use ways::Way;

#[derive(Clone, Debug, PartialEq)]
pub struct Tracker {
    /// There is always one.
    pub tables: Vec<Table>,
    /// The id of the table on show.
    pub current: i32,
    pub rolls: Vec<NamedRoll>,
    /// The latest comes first, here and in the journal.
    pub history: Vec<PastRoll>,
    /// Of all the tables.
    pub creatures: Vec<Creature>,
    /// The player's own monsters, to be found by name.
    pub monsters: Vec<crate::monster::Known>,
    pub journal: Vec<Entry>,
    /// Where the next ids are taken from. It is set at random for each action, so two tabs do not give out the same.
    pub next_id: i32,
    /// Creatures that this release cannot read. They are written back as they were.
    pub unreadable: Vec<UnreadableCreature>,
    pub unknown: Unknown,
}

impl Default for Tracker {
    fn default() -> Tracker {
        Tracker {
            tables: vec![Table::default()],
            current: Table::default().id,
            rolls: Vec::new(),
            history: Vec::new(),
            creatures: Vec::new(),
            monsters: Vec::new(),
            journal: Vec::new(),
            next_id: 0,
            unreadable: Vec::new(),
            unknown: Unknown::default(),
        }
    }
}

/// Saved fields that this release does not know, as JSON to be written back.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Unknown(pub String);

#[derive(Clone, Debug, PartialEq)]
pub struct UnreadableCreature {
    pub name: String,
    pub reason: crate::text::Phrase,
    pub json: String,
}

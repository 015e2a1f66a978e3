//! A campaign: its creatures, its fight, and the journal that undoes any action in it.
//!
//! An [`Action`] is data, and so are the [`Event`]s that [`Campaign::apply`] answers with. `wording` turns those into
//! sentences, when they are shown.

mod action;
mod audience;
mod campaign;
mod control;
mod creature;
mod dying;
mod effect;
mod event;
mod fight;
mod id;
mod initiative;
mod journal;
mod pending_hit;
mod preparing;
mod rest;
mod roster;
mod selection;
mod timing;
mod volley;

mod wording;

pub use action::{Action, Deed, Detail, Purpose, Refusal, Target};
pub use audience::{OpenFigures, Scene, Seen};
pub use campaign::{Campaign, Group, UnreadableCreature};
pub use control::{Button, Control, HitSwitch, Spot, Switch};
pub use creature::{
    Answer, Build, Charge, Creature, Due, FLAT_CHECK, Figures, Health, Hit, HitOptions, LONGEST_NAME, LONGEST_NOTE,
    MOST_POINTS, MOST_REMEDIES, MOST_USES, Nature, Place, Pools, Refill, Remedy, RemedyName, Reserve, RestBar, Risk,
    SURGE, Uses,
};
pub use dying::{Counter, DeathRoll, Dying, Fate, State, Status, Tally};
pub use effect::{Consequence, Edge, Effect, EffectName, End, MOST_EFFECTS, MOST_ROUNDS, Usual};
pub use event::{Event, Pool, Step, Who};
pub use fight::{Fight, INITIATIVES, Turn};
pub use id::{CampaignId, CreatureId, EntryId, GroupId, ID_SIDES};
pub use initiative::{Initiative, Lineup, Sharing};
pub use journal::{Change, Entry, MOST_ENTRIES, Stamp, Undone};
pub use pending_hit::{Concerns, Forecast, Outcome, PendingHit, SaveResult, Source};
pub use rest::{SONGS, ShortRest, Song};
pub use roster::{Arrival, Destination, MOST_CREATURES, split_number};
pub use selection::Selection;
pub use volley::{Landing, Ruling, Strike, Volley};
pub use wording::{log_entry, log_line};

/// Saved fields that this release does not know. They are written back as they were.
pub type Unknown = serde_json::Map<String, serde_json::Value>;

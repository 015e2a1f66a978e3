//! The little that pages share, besides the kit's language, open panels, sheet and message line.

mod bestiary;
mod calculator;
mod home;
mod pad;
mod parts;
mod preferences;
mod preparing;
mod reports;
mod roll_history;
mod route;
mod saved;
mod selected;
mod store;
mod undo;

pub use bestiary::Bestiary;
pub use calculator::{Calculator, Draft, read_recent};
pub use pad::{Amount, Pad};
pub use parts::{Part, Parts, Slot, Stage};
pub use preferences::Preferences;
pub use preparing::Preparing;
pub use reports::Reports;
pub use roll_history::RollHistory;
pub use route::{PageInputs, Route};
pub use saved::Saved;
pub use selected::Selected;
pub use undo::Undo;

use leptos::prelude::*;

use super::kit::{Language, Messages, OpenPanels, OpenSheet};

/// What the first answer needs.
pub fn provide() {
    provide_context(Parts::default());
    provide_context(OpenPanels::default());
    provide_context(OpenSheet::default());
    provide_context(Messages::default());
    provide_context(Reports::default());
    provide_context(Bestiary::default());
    provide_context(Amount::default());
    provide_context(Route::connect_to_address());
    let preferences = Preferences::restore();
    provide_context(preferences);
    provide_context(Language(preferences.lang.into()));
    provide_context(Calculator::connect());
}

/// What rests on saved data. It comes with the table's part.
pub fn provide_saved_data() {
    RollHistory::provide();
    let saved = Saved::connect();
    provide_context(saved);
    expect_context::<Bestiary>().follow(saved);
    provide_context(Selected::restore());
    provide_context(Preparing::restore());
    provide_context(Undo::new());
    provide_context(Pad::connect());
    expect_context::<Calculator>().connect_to_library();
}

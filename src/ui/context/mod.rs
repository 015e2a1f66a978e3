//! The little that pages share, besides the kit's language, open panels, sheet and message line.

mod history;
mod home;
mod preferences;
mod roll_history;
mod route;
mod saved;
mod selected;
mod store;
mod undo;

pub use preferences::Preferences;
pub use roll_history::RollHistory;
pub use route::{PageInputs, Route};
pub use saved::Saved;
pub use selected::Selected;
pub use undo::Undo;

use leptos::prelude::*;

use super::kit::{Language, Messages, OpenPanels, OpenSheet};

pub fn provide() {
    provide_context(OpenPanels::default());
    provide_context(OpenSheet::default());
    provide_context(Messages::default());
    provide_context(Route::default());
    let preferences = Preferences::default();
    provide_context(preferences);
    provide_context(Language(preferences.lang.into()));
    provide_context(RollHistory::connect());
    provide_context(Saved::connect());
    provide_context(Selected::restore());
    provide_context(Undo::new());
    provide_context(super::import::Imports::default());
}

//! The little that pages share, besides the kit's language, open panels, sheet and message line.

mod history;
mod preferences;
mod route;
mod saved;
mod selected;
mod undo;

pub use preferences::Preferences;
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
    provide_context(Saved::default());
    provide_context(Selected::default());
    provide_context(Undo::default());
    provide_context(super::import::Imports::default());
}

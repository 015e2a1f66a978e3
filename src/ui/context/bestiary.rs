//! What the library adds to a search for a monster. An embed never loads the library, and searches the index alone.

use leptos::prelude::*;

use super::Saved;
use crate::monster::Known;
use crate::rules::RuleSet;
use crate::ui::kit::*;

#[derive(Clone, Copy, Default)]
pub struct Bestiary {
    pub is_loaded: RwSignal<bool>,
    /// The player's own monsters.
    pub own: RwSignal<Vec<Known>>,
    /// The open campaign's, if it has anyone.
    pub edition: RwSignal<Option<&'static RuleSet>>,
}

impl Bestiary {
    pub(super) fn follow(self, saved: Saved) {
        Effect::new(move || {
            saved.with(|library| {
                if *self.own.read_untracked() != library.monsters {
                    self.own.set(library.monsters.clone());
                }
            });
            self.edition.set_if_changed(saved.campaign(|campaign| campaign.edition_if_any()));
            self.is_loaded.set_if_changed(saved.is_loaded());
        });
    }
}

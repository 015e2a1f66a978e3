//! The dice page's past rolls, in a small key of their own, so that rolling never touches the library.

use leptos::prelude::*;

use crate::browser::events;
use crate::browser::storage::{self, Storage};
use crate::dice::{History, PastRoll};
use crate::ui::kit::*;

const KEY: &str = "history";

#[derive(Clone, Copy)]
pub struct RollHistory(RwSignal<History>);

fn stored() -> History {
    Storage::Device.get(KEY).and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default()
}

impl RollHistory {
    /// The dice and saved data both need it, and either may come first.
    pub fn provide() {
        if use_context::<RollHistory>().is_some() {
            return;
        }
        let history = RwSignal::new(stored());
        let follow = move |event| {
            if storage::concerns(&event, KEY) {
                history.try_set(stored());
            }
        };
        events::listen(&window(), "storage", follow);
        provide_context(RollHistory(history));
    }

    pub fn get(self) -> History {
        self.0.get()
    }

    pub fn add(self, roll: PastRoll) {
        self.change(|history| history.add(roll));
    }

    pub fn clear(self) {
        self.change(|history| *history = History::default());
    }

    pub(super) fn put_back(self, earlier: History) {
        self.change(|history| history.put_back(earlier));
    }

    fn change(self, change: impl FnOnce(&mut History)) {
        let mut history = self.0.get_untracked();
        change(&mut history);
        Storage::Device.set(KEY, &serde_json::to_string(&history).unwrap_or_default());
        self.0.set_if_changed(history);
    }
}

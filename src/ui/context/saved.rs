//! The tracker as a signal, kept in step with the device's storage.

use leptos::prelude::*;

use super::Route;
use crate::browser::storage::{self, Storage};
use crate::browser::{device, entropy, events, lock};
use crate::form::Offer;
use crate::link::Page;
use crate::saved::{Found, SaveError, WorkingCopy};
use crate::tracker::Tracker;
use crate::ui::kit::*;

const KEY: &str = "saved";

#[derive(Clone, Copy)]
pub struct Saved {
    copy: RwSignal<WorkingCopy>,
    pub error: RwSignal<Option<SaveError>>,
    messages: Messages,
    is_scratch: bool,
}

impl Default for Saved {
    fn default() -> Saved {
        let link = Route::opened_link();
        let is_scratch = link.settings().embed && (link.page != Page::Table || link.params.has_any(Offer::KEYS));
        let saved =
            Saved { copy: RwSignal::default(), error: RwSignal::new(None), messages: expect_context(), is_scratch };
        if is_scratch {
            return saved;
        }
        saved.load();
        let load_if_ours = move |event| _ = storage::concerns(&event, KEY).then(|| saved.load());
        // Another tab has saved, or may have while this one slept.
        events::listen(&window(), "storage", Box::new(load_if_ours));
        events::listen(&window(), "pageshow", Box::new(load_if_ours));
        lock::on_turn(move || saved.save());
        // A page that is going away cannot wait for its turn.
        events::listen(&window(), "pagehide", Box::new(move |_| saved.save()));
        events::listen(&window(), "visibilitychange", Box::new(move |_| saved.save()));
        effect(move || {
            if saved.copy.read().has_unsaved() {
                events::after_paint(Box::new(lock::ask_for_turn));
            }
        });
        saved
    }
}

impl Saved {
    /// Of the embedded pages only the plain table touches what is saved. The others keep all in memory.
    pub fn is_scratch(self) -> bool {
        self.is_scratch
    }

    pub fn with<T>(self, read: impl FnOnce(&Tracker) -> T) -> T {
        read(self.copy.read().tracker())
    }

    /// The action may run again, on top of another tab's change; see [`WorkingCopy`].
    pub fn change<T: 'static>(self, action: impl Fn(&mut Tracker) -> T + Send + Sync + 'static) -> T {
        self.copy.write().change(entropy::seed(), Box::new(action))
    }

    /// The text in storage, whether or not it can be read.
    pub fn stored(self) -> String {
        self.copy.read_untracked().stored().to_owned()
    }

    pub fn set_aside(self) {
        self.copy.write().set_aside(&|text| {
            let mut keys = (1..).map(|number: u32| format!("set-aside.{number}"));
            keys.find(|key| Storage::Device.get(key).is_none()).is_some_and(|key| Storage::Device.set(&key, text))
        });
    }

    fn load(self) {
        self.copy.try_maybe_update(|copy| {
            let found = copy.load(Storage::Device.get(KEY));
            if found == Found::Cleared {
                self.messages.tell(phrase!(
                    "Память браузера была очищена. Эта страница ничего не потеряла и сохраняет всё заново.",
                    "The browser’s storage was cleared. This page has lost nothing, and is saving it all again."
                ));
            }
            put(self.error, copy.error().cloned());
            (found != Found::Same, ())
        });
    }

    /// For a page that is about to go. Says whether nothing is left unsaved.
    pub fn save_now(self) -> bool {
        self.save();
        !self.copy.read_untracked().has_unsaved()
    }

    fn save(self) {
        self.load();
        self.copy.try_update_untracked(|copy| {
            if copy.has_unsaved() && !copy.tracker().creatures.is_empty() {
                device::ask_to_persist();
            }
            copy.save(&|text| Storage::Device.set(KEY, text));
            put(self.error, copy.error().cloned());
        });
    }
}

//! The tracker as a signal, kept in step with the device's storage.

use leptos::prelude::*;

use crate::browser::storage::{self, Storage};
use crate::browser::{device, page};
use crate::saved::{SaveError, WorkingCopy};
use crate::tracker::Tracker;
use crate::ui::kit::*;

const KEY: &str = "saved";

#[derive(Clone, Copy)]
pub struct Saved {
    copy: RwSignal<WorkingCopy>,
    pub error: RwSignal<Option<SaveError>>,
}

impl Default for Saved {
    fn default() -> Saved {
        let saved = Saved { copy: RwSignal::default(), error: RwSignal::new(None) };
        saved.sync();
        let sync_if_ours = move |event| _ = storage::concerns(&event, KEY).then(|| saved.sync());
        // Another tab has saved, or may have while this one slept; or this one is about to.
        for event in ["storage", "pageshow", "pagehide", "visibilitychange"] {
            page::listen(&window(), event, Box::new(sync_if_ours));
        }
        saved
    }
}

impl Saved {
    pub fn with<T>(self, read: impl FnOnce(&Tracker) -> T) -> T {
        read(self.copy.read().tracker())
    }

    /// The action may run again, on top of another tab's change; see [`WorkingCopy`].
    pub fn change<T: 'static>(self, action: impl Fn(&mut Tracker) -> T + Send + Sync + 'static) -> T {
        let outcome = self.copy.write().change(Box::new(action));
        page::after_paint(Box::new(move || self.sync()));
        outcome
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
        self.sync();
    }

    fn sync(self) {
        self.copy.try_maybe_update(|copy| {
            let is_news = copy.load(Storage::Device.get(KEY));
            if copy.has_unsaved() && !copy.tracker().creatures.is_empty() {
                device::ask_to_persist();
            }
            copy.save(&|text| Storage::Device.set(KEY, text));
            put(self.error, copy.error().cloned());
            (is_news, ())
        });
    }
}

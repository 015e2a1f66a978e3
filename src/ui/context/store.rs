//! Keeps the library in memory in step with the database.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::RollHistory;
use super::home::Home;
use crate::browser::database::{self, Failure};
use crate::browser::storage::Storage;
use crate::browser::{device, entropy, events};
use crate::library::{Command, Outcome, Refusal};
use crate::saved::{self, Found, MOVED_ON, SaveError, WorkingCopy};
use crate::text::Phrase;
use crate::ui::kit::*;

/// Where formats 1 and 2 were kept, in `localStorage`.
const OLD_KEY: &str = "saved";

#[derive(Clone, Copy)]
pub struct Store {
    pub copy: RwSignal<WorkingCopy>,
    /// Until then the library is an empty one.
    pub is_loaded: RwSignal<bool>,
    pub error: RwSignal<Option<SaveError>>,
    pub(super) home: StoredValue<Home>,
    /// While a transaction is on its way, whether another is to follow it.
    again: StoredValue<Option<bool>>,
    may_leave: StoredValue<bool>,
    messages: Messages,
    history: RollHistory,
}

impl Store {
    pub(super) fn open(home: Home, copy: WorkingCopy) -> Store {
        let key = home.key();
        let store = Store {
            copy: RwSignal::new(copy),
            is_loaded: RwSignal::new(key.is_none()),
            error: RwSignal::new(None),
            home: StoredValue::new(home),
            again: StoredValue::new(None),
            may_leave: StoredValue::new(false),
            messages: expect_context(),
            history: expect_context(),
        };
        if let Some(key) = key {
            store.sync();
            database::on_write(move |written| _ = (written == key).then(|| store.sync()));
            // A tab that slept may have missed a write, and one that is going cannot wait for its next frame.
            for event in ["pageshow", "visibilitychange", "pagehide", database::CLOSED] {
                events::listen(&window(), event, Box::new(move |_| store.sync()));
            }
            events::ask_before_leaving(move || {
                store.sync();
                store.has_unsaved() && !store.may_leave.get_value()
            });
        }
        store
    }

    pub(super) fn apply(self, command: Command) -> Result<Outcome, Refusal> {
        events::after_paint(Box::new(move || self.sync()));
        self.copy.write().apply(command, entropy::seed())
    }

    pub fn has_unsaved(self) -> bool {
        self.copy.try_with(WorkingCopy::has_unsaved) == Some(true)
    }

    /// The player has been asked, and leaves all the same.
    pub fn let_go(self) {
        self.may_leave.set_value(true);
    }

    /// Puts what cannot be read under another key, so that saving can go on.
    pub fn set_aside(self) {
        let text = self.copy.read_untracked().stored().unwrap_or_default().to_owned();
        spawn_local(async move {
            if put_aside(&text).await {
                self.copy.write().give_up_stored();
                self.sync();
            }
        });
    }

    /// Takes in what other tabs have written, and writes what this one has done.
    fn sync(self) {
        let Some(key) = self.home.try_with_value(Home::key).flatten() else { return };
        if self.again.get_value().is_some() {
            return self.again.set_value(Some(true));
        }
        self.again.set_value(Some(true));
        spawn_local(async move {
            while self.again.try_update_value(|again| again.replace(false)) == Some(Some(true)) {
                self.exchange(&key).await;
            }
            self.again.try_set_value(None);
        });
    }

    /// Where there is no room, the older half of the journals goes, again and again, until the rest fits.
    async fn exchange(self, key: &str) -> Option<()> {
        let (mut entries, mut migrated) = (None, None);
        let outcome = loop {
            let (mut draft, mut is_there) = (None, false);
            let mut change = |stored: Option<String>| {
                is_there = stored.is_some();
                migrated = if is_there { None } else { self.old_text() };
                self.take_in(stored.or(migrated.clone()));
                draft = self.copy.try_with_untracked(|copy| copy.draft(entries))?;
                draft.as_ref().map(|draft| draft.text.clone())
            };
            let outcome = database::update(key, &mut change).await;
            match (outcome, draft, self.copy.try_with_untracked(|copy| copy.fewer_entries(entries))?) {
                (Err(Failure::Rejected), _, fewer @ Some(_)) => entries = fewer,
                (Ok(()), Some(draft), _) => {
                    self.written(draft);
                    break Ok(true);
                }
                (outcome, ..) => break outcome.map(|()| is_there),
            }
        };
        if outcome == Err(Failure::Unavailable) && !self.is_loaded.get_untracked() {
            self.take_in(self.old_text());
        }
        let unreadable = self.copy.read_untracked().unreadable().cloned().map(SaveError::Unreadable);
        put(self.error, unreadable.or(outcome.is_err().then_some(SaveError::Refused)));
        if outcome == Ok(true) && *self.home.read_value() == Home::Device {
            self.retire_old_text(migrated).await;
        }
        Some(())
    }

    fn take_in(self, stored: Option<String>) {
        let found = self.copy.try_maybe_update(|copy| {
            let found = copy.load(stored);
            (found != Found::Same, found)
        });
        match found {
            Some(Found::Cleared) => self.messages.tell(phrase!(
                "Память браузера была очищена. Эта страница ничего не потеряла и сохраняет всё заново.",
                "The browser’s storage was cleared. This page has lost nothing, and is saving it all again."
            )),
            Some(Found::Changed(refusals)) => {
                refusals.iter().for_each(|refusal| self.messages.tell(Phrase::of(refusal)))
            }
            Some(Found::Same) | None => {}
        }
        self.is_loaded.try_maybe_update(|is_loaded| (!std::mem::replace(is_loaded, true), ()));
    }

    fn written(self, draft: saved::Draft) {
        let entries = draft.entries;
        self.copy.try_maybe_update(|copy| (entries.is_some(), copy.written(draft)));
        if let Some(count) = entries {
            self.messages.tell(phrase!(
                "В памяти браузера мало места. Стол сохранён, но журнал сокращён: отменить можно не больше {0} {0:действия|действий|действий}.",
                "The browser’s storage is nearly full. The table is saved, but its log is cut to the last {0} {0:action|actions}.",
                count
            ));
        }
        if *self.home.read_value() == Home::Device && self.copy.read_untracked().library().has_creatures() {
            device::ask_to_persist();
        }
    }

    /// What a release before format 3 has saved.
    fn old_text(self) -> Option<String> {
        let is_device = self.home.try_with_value(|home| *home == Home::Device)?;
        Storage::Device.get(OLD_KEY).filter(|text| is_device && text != MOVED_ON)
    }

    /// Once the database holds the library, a tab on an older release must stop saving. What such a tab has written
    /// since the migration is set aside, not lost.
    async fn retire_old_text(self, migrated: Option<String>) {
        match self.old_text() {
            Some(text) if Some(&text) == migrated.as_ref() => {
                self.history.put_back(saved::old_history(&text).unwrap_or_default())
            }
            Some(text) if !put_aside(&text).await => return,
            _ => {}
        }
        Storage::Device.set(OLD_KEY, MOVED_ON);
    }
}

async fn put_aside(text: &str) -> bool {
    let key = format!("set-aside.{}", entropy::seed());
    database::update(&key, &mut |_| Some(text.to_owned())).await.is_ok()
}

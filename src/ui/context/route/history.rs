//! Keeps the browser's history in step with what is on show.

use std::time::Duration;

use leptos::prelude::*;

use crate::browser::storage::Storage;
use crate::browser::{events, location};
use crate::link::{Page, Panels};

/// Safari throws when the address changes more than a hundred times in thirty seconds. So many changes in that time
/// are written at once, and further ones after a pause in typing.
const PROMPT_WRITES: u32 = 40;
const WINDOW: Duration = Duration::from_secs(30);
const PAUSE: Duration = Duration::from_millis(300);

/// What a history entry stands for.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub page: Page,
    pub fragment: String,
    pub panels: Panels,
}

#[derive(Clone, Copy, Default)]
pub struct History(StoredValue<Position>);

#[derive(Default)]
struct Position {
    /// What the current entry stands for, or will once it is written.
    entry: Option<Entry>,
    is_unwritten: bool,
    recent_writes: u32,
    /// The fragment as the browser has it.
    address: Option<String>,
    /// An open sheet has an entry of its own, so that Back closes it. This is the address under that entry.
    under_sheet: Option<String>,
    is_going_back: bool,
}

/// Why the browser has moved in its history.
#[derive(PartialEq)]
pub enum Move {
    /// It is where we left it.
    None,
    OutOfSheet,
    ToLink,
}

/// Those that were unfolded when the current entry was written, if we wrote it.
pub fn noted_panels() -> Option<Panels> {
    location::note().map(|note| Panels::read(&note))
}

impl History {
    /// A reload opens the address as it stands, so an entry that is not yet written goes through the tab's storage.
    pub fn outlast_reloads(self) {
        const KEY: &str = "unwritten";
        if let Some((stale, fresh)) = Storage::Tab.get(KEY).unwrap_or_default().split_once('\n') {
            Storage::Tab.set(KEY, "");
            if stale == location::fragment() {
                location::replace(fresh, &location::note().unwrap_or_default());
            }
        }
        let hand_over = move |_| {
            if let Position { entry: Some(entry), is_unwritten: true, .. } = &*self.0.read_value() {
                Storage::Tab.set(KEY, &[location::fragment(), entry.fragment.clone()].join("\n"));
            }
        };
        events::listen(&window(), "pagehide", hand_over);
    }

    /// Call it when the browser says that it has moved.
    pub fn moved(self) -> Move {
        let (position, address) = (&mut *self.0.write_value(), Some(location::fragment()));
        let (before, under_sheet) = (std::mem::replace(&mut position.address, address), position.under_sheet.take());
        position.is_going_back = false;
        position.is_unwritten = under_sheet.is_some() && under_sheet == position.address;
        match position.is_unwritten {
            true => Move::OutOfSheet,
            false if before == position.address => Move::None,
            false => Move::ToLink,
        }
    }

    pub fn is_current(self) -> bool {
        self.0.read_value().address == Some(location::fragment())
    }

    pub fn has_arrived(self) -> bool {
        self.0.read_value().entry.is_some()
    }

    /// A link stays as it was written until something changes.
    pub fn arrived_at(self, entry: Entry) {
        self.0.write_value().entry = Some(entry);
    }

    pub fn keep(self, entry: Entry, has_sheet: bool) {
        let position = &mut *self.0.write_value();
        if position.is_going_back {
            return;
        }
        if position.under_sheet.is_some() && !has_sheet {
            position.is_going_back = true;
            return location::back();
        }
        if position.entry.as_ref().is_some_and(|old| old.page != entry.page) {
            position.write();
            position.push(entry);
        } else if position.entry.as_ref() != Some(&entry) || position.is_unwritten {
            (position.entry, position.is_unwritten) = (Some(entry), true);
            self.write_soon(position);
        }
        if has_sheet && position.under_sheet.is_none() {
            position.write();
            let address = location::fragment();
            let panels = position.entry.as_ref().map(|entry| entry.panels.to_string()).unwrap_or_default();
            position.under_sheet = location::push(&address, &panels).then_some(address);
        }
    }

    fn write_soon(self, position: &mut Position) {
        if position.recent_writes < PROMPT_WRITES {
            position.recent_writes += 1;
            events::after(WINDOW, move || _ = self.0.try_update_value(|position| position.recent_writes -= 1));
            return position.write();
        }
        let entry = position.entry.clone();
        let write = move |position: &mut Position| {
            if position.entry == entry && !position.is_going_back {
                position.write();
            }
        };
        events::after(PAUSE, move || _ = self.0.try_update_value(write));
    }
}

impl Position {
    fn write(&mut self) {
        if let (true, Some(entry)) = (std::mem::take(&mut self.is_unwritten), &self.entry) {
            location::replace(&entry.fragment, &entry.panels.to_string());
            self.address = Some(location::fragment());
        }
    }

    fn push(&mut self, entry: Entry) {
        location::push(&entry.fragment, &entry.panels.to_string());
        (self.entry, self.address) = (Some(entry), Some(location::fragment()));
    }
}

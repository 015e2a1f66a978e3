//! The one Undo of the whole app. It takes back the journal's last entry, on whichever page that was made.

use leptos::prelude::*;

use super::{Saved, Selected};
use crate::text::Phrase;
use crate::tracker::Tracker;
use crate::ui::kit::*;

#[derive(Clone, Copy)]
pub struct Undo {
    /// The calculator's links before and after the change that was last undone; the calculator follows it.
    pub calculator: RwSignal<Option<[String; 2]>>,
    saved: Saved,
    selected: Selected,
    messages: Messages,
}

impl Default for Undo {
    fn default() -> Undo {
        Undo {
            calculator: RwSignal::new(None),
            saved: expect_context(),
            selected: expect_context(),
            messages: expect_context(),
        }
    }
}

impl Undo {
    /// The words of what Undo would take back.
    pub fn next(self) -> Option<Phrase> {
        self.saved.with(|tracker| Some(tracker.journal.first()?.words.clone()))
    }

    /// Says what was undone.
    pub fn run(self) -> Phrase {
        self.messages.clear();
        self.saved.with(Tracker::last_action).map(|entry| self.take_back(entry)).unwrap_or_default()
    }

    /// Puts the last action on the message line, with the offer to take it back.
    pub fn offer(self) {
        if let Some((entry, words)) = self.saved.with(Tracker::last_action).zip(self.next()) {
            self.messages.offer_undo(words, move || self.messages.tell(self.take_back(entry)));
        }
    }

    fn take_back(self, entry: i32) -> Phrase {
        let undone = self.saved.change(move |tracker| tracker.undo(entry));
        if !undone.returned.is_empty() {
            self.selected.set(undone.returned);
        }
        if undone.calculator.is_some() {
            self.calculator.set(undone.calculator);
        }
        match undone.words.is_empty() {
            true => phrase!(
                "После этого были другие действия. Отмените их по порядку, из меню.",
                "Other actions have come since. Undo them in turn, from the menu."
            ),
            false => phrase!("Отменено. {0}", "Undone. {0}", undone.words),
        }
    }
}

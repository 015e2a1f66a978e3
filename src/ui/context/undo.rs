//! The tab's one Undo. It takes back the open campaign's last action, or a later one that belongs to no campaign.

use leptos::prelude::*;

use super::{RollHistory, Saved, Selected};
use crate::library::{Command, PageEdit, Undone};
use crate::text::Phrase;
use crate::tracker::{CampaignId, EntryId};
use crate::ui::kit::*;

#[derive(Clone, Copy)]
pub struct Undo {
    /// What was last undone, for the calculator to follow.
    pub undone: RwSignal<Undone>,
    saved: Saved,
    selected: Selected,
    history: RollHistory,
    messages: Messages,
}

impl Undo {
    pub(super) fn new() -> Undo {
        Undo {
            undone: RwSignal::default(),
            saved: expect_context(),
            selected: expect_context(),
            history: expect_context(),
            messages: expect_context(),
        }
    }

    /// The entry that it would take back.
    pub fn next(self) -> Option<EntryId> {
        self.saved.with(|library| Some(library.latest(self.saved.campaign_id())?.stamp().id))
    }

    /// That entry in words.
    pub fn next_in_words(self) -> Phrase {
        self.saved.with(|library| Phrase::of(&library.latest(self.saved.campaign_id())))
    }

    /// Says what was undone.
    pub fn run(self) -> Phrase {
        self.messages.clear();
        self.next().map(|entry| self.take_back(self.saved.campaign_id(), entry)).unwrap_or_default()
    }

    /// Puts the last action on the message line, with the offer to take it back.
    pub fn offer(self) {
        self.offer_in(self.saved.campaign_id());
    }

    /// For an action in a campaign that need not be the open one.
    pub fn offer_in(self, campaign: CampaignId) {
        let latest = self.saved.with(|library| library.latest(campaign).map(|one| (one.stamp().id, Phrase::of(&one))));
        if let Some((entry, words)) = latest {
            self.messages.offer_undo(words, move || self.messages.tell(self.take_back(campaign, entry)));
        }
    }

    fn take_back(self, campaign: CampaignId, entry: EntryId) -> Phrase {
        let words = self.saved.with(|library| Phrase::of(&library.latest(campaign)));
        let undone = match self.saved.try_run(Command::Undo(campaign, entry)) {
            Ok(outcome) => outcome.undone.unwrap_or_default(),
            Err(refusal) => return Phrase::of(&refusal),
        };
        if !undone.returned.is_empty() {
            self.selected.set(undone.returned.clone());
        }
        if let Some(PageEdit::HistoryCleared(history)) = &undone.edit {
            self.history.put_back(history.clone());
        }
        self.undone.set(undone);
        phrase!("Отменено. {0}", "Undone. {0}", words)
    }
}

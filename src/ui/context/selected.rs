//! Who is selected at the table. Each tab has its own selection, which outlives a reload.

use leptos::prelude::*;

use super::{Route, Saved};
use crate::browser::storage::Storage;
use crate::library::Outcome;
use crate::link::{Page, items};
use crate::tracker::{Action, CreatureId, Deed, Selection};
use crate::ui::kit::*;

const KEY: &str = "selected";

#[derive(Clone, Copy)]
pub struct Selected {
    /// Only those who are at the table.
    pub now: Memo<Selection>,
    picked: RwSignal<Selection>,
    saved: Saved,
    route: Route,
}

impl Selected {
    pub(super) fn restore() -> Selected {
        let saved = expect_context::<Saved>();
        let ids = Storage::Tab.get(KEY).unwrap_or_default();
        let picked = RwSignal::new(Selection(items(&ids).filter_map(|id| id.parse().ok()).collect()));
        Selected {
            now: Memo::new(move |_| saved.campaign(|campaign| picked.read().within(campaign))),
            picked,
            saved,
            route: expect_context(),
        }
    }

    pub fn ids(self) -> Vec<CreatureId> {
        self.now.get().0
    }

    pub fn set(self, ids: Vec<CreatureId>) {
        Storage::Tab.set(KEY, &ids.iter().map(CreatureId::to_string).collect::<Vec<_>>().join(","));
        self.picked.set_if_changed(Selection(ids));
    }

    pub fn toggle(self, id: CreatureId) {
        let mut selection = self.now.get();
        selection.toggle(id);
        self.set(selection.0);
    }

    pub fn toggle_all(self, ids: &[CreatureId]) {
        let mut selection = self.now.get();
        selection.toggle_all(ids);
        self.set(selection.0);
    }

    /// One undoable action on all who are selected.
    pub fn do_to_all(self, deed: Deed) {
        self.saved.act(Action::On(self.ids(), deed));
    }

    /// On the one whose figures are on show.
    pub fn do_to_chosen(self, deed: Deed) {
        self.saved.act(Action::On(Vec::from_iter(self.now.get().chosen()), deed));
    }

    /// For an action that adds creatures. Says whether there was room.
    pub fn bring(self, action: Action) -> bool {
        self.saved.act(action).inspect(|outcome| self.welcome(outcome)).is_some()
    }

    /// Selects one of those who have arrived, and shows the table.
    pub fn welcome(self, outcome: &Outcome) {
        if let Some(Selection(ids)) = self.saved.campaign(|now| Selection::welcoming(&outcome.arrived(), now)) {
            self.set(ids);
        }
        self.route.go_to(Page::Table);
    }
}

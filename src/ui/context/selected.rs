//! Who is selected at the table. Each tab has its own selection, which outlives a reload.

use leptos::prelude::*;

use super::{Route, Saved};
use crate::browser::entropy;
use crate::browser::storage::Storage;
use crate::link::{Page, items};
use crate::text::Phrase;
use crate::tracker::{Creature, Destination, Selection};
use crate::ui::kit::*;

const KEY: &str = "selected";

#[derive(Clone, Copy)]
pub struct Selected {
    /// Only those who are at the table.
    pub now: Memo<Selection>,
    picked: RwSignal<Selection>,
    /// Ticking a group adds to a selection that was made by ticking, and replaces any other.
    is_ticked: StoredValue<bool>,
    saved: Saved,
    route: Route,
    messages: Messages,
}

impl Default for Selected {
    fn default() -> Selected {
        let saved = expect_context::<Saved>();
        let ids = Storage::Tab.get(KEY).unwrap_or_default();
        let picked = RwSignal::new(Selection(items(&ids).filter_map(|id| id.parse().ok()).collect()));
        Selected {
            now: memo(move || saved.with(|tracker| picked.read().among(&tracker.present()))),
            picked,
            is_ticked: StoredValue::new(false),
            saved,
            route: expect_context(),
            messages: expect_context(),
        }
    }
}

impl Selected {
    pub fn ids(self) -> Vec<i32> {
        self.now.get().0
    }

    pub fn set(self, ids: Vec<i32>) {
        // A frame shares the tab's storage with the page around it.
        if !self.saved.is_scratch() {
            Storage::Tab.set(KEY, &ids.iter().map(i32::to_string).collect::<Vec<_>>().join(","));
        }
        put(self.picked, Selection(ids));
        self.is_ticked.set_value(false);
    }

    pub fn toggle(self, id: i32) {
        let mut selection = self.now.get();
        selection.toggle(id);
        self.set(selection.0);
        self.is_ticked.set_value(true);
    }

    pub fn toggle_all(self, ids: &[i32]) {
        let mut selection = self.now.get();
        selection.0.retain(|id| self.is_ticked.get_value() || ids.contains(id));
        selection.toggle_all(ids);
        self.set(selection.0);
        self.is_ticked.set_value(true);
    }

    /// One undoable action on all who are selected.
    pub fn act(
        self,
        heading: Phrase,
        action: impl Fn(&mut Creature, &mut fastrand::Rng) -> Phrase + Send + Sync + 'static,
    ) {
        self.act_on(self.ids(), heading, Box::new(action));
    }

    /// One undoable action on the one whose figures are on show.
    pub fn act_on_chosen(self, action: impl Fn(&mut Creature, &mut fastrand::Rng) -> Phrase + Send + Sync + 'static) {
        self.act_on(self.now.read().chosen().into_iter().collect(), Phrase::default(), Box::new(action));
    }

    pub fn act_on(self, ids: Vec<i32>, heading: Phrase, action: Box<Action>) {
        let seed = entropy::seed();
        self.saved.change(move |tracker| {
            let roller = &mut fastrand::Rng::with_seed(seed);
            tracker.act_on(&ids, &heading, &mut |creature| action(creature, roller));
        });
    }

    pub fn bring(self, newcomers: Vec<Creature>) -> bool {
        self.bring_to(Destination::Usual, newcomers)
    }

    pub fn bring_to(self, destination: Destination, newcomers: Vec<Creature>) -> bool {
        self.welcome(self.saved.change(move |tracker| tracker.add_to(&destination, &newcomers)))
    }

    /// Selects the first of those who were added, and shows the table. Says whether there was room.
    pub fn welcome(self, added: Result<Vec<i32>, Phrase>) -> bool {
        let has_room = added.is_ok();
        match added {
            Ok(ids) => {
                self.set(ids.into_iter().take(1).collect());
                self.route.go_to(Page::Table);
            }
            Err(error) => self.messages.tell(error),
        }
        has_room
    }
}

type Action = dyn Fn(&mut Creature, &mut fastrand::Rng) -> Phrase + Send + Sync;

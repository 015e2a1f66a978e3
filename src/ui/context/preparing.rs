//! The group that is being prepared, to which both the table and the Monsters page add. It belongs to a tab.

use leptos::prelude::*;

use super::Saved;
use crate::browser::storage::Storage;
use crate::monster::Known;
use crate::tracker::{Action, Creature, Destination, Group, GroupId};
use crate::ui::kit::*;

const KEY: &str = "preparing";

#[derive(Clone, Copy)]
pub struct Preparing {
    /// `None` until a new one has its first monster.
    pub group: Memo<Option<Group>>,
    pub sheet: SheetHandle,
    /// What a new one is to be called, if that has been typed.
    pub name: RwSignal<String>,
    id: RwSignal<Option<GroupId>>,
    saved: Saved,
}

impl Preparing {
    pub(super) fn restore() -> Preparing {
        let (saved, id) =
            (expect_context::<Saved>(), RwSignal::new(Storage::Tab.get(KEY).and_then(|id| id.parse().ok())));
        let group = Memo::new(move |_| saved.campaign(|campaign| campaign.group(id.get()?).cloned()));
        Preparing { group, sheet: SheetHandle::new(), name: RwSignal::default(), id, saved }
    }

    /// With no group, a new one.
    pub fn open(self, id: Option<GroupId>) {
        self.turn_to(id);
        self.name.set(String::new());
        self.sheet.open();
    }

    fn turn_to(self, id: Option<GroupId>) {
        Storage::Tab.set(KEY, &id.map(|id| id.to_string()).unwrap_or_default());
        self.id.set(id);
    }

    pub fn new_name(self) -> String {
        let typed = self.name.get();
        self.saved.campaign(|campaign| match campaign.group_named(&typed) {
            _ if typed.is_empty() => campaign.free_group_name(&say(&text!("Бой 1", "Fight 1"))),
            Some(_) => campaign.free_group_name(&typed),
            None => typed.clone(),
        })
    }

    /// Says whether there was room.
    pub fn enlist(self, creatures: Vec<Creature>) -> bool {
        let name = self.group.get().map_or_else(|| self.new_name(), |group| group.name);
        self.make(Action::add(&Destination::Waiting(name.clone()), creatures), &name)
    }

    pub fn add_one(self, known: &Known) -> bool {
        let points = Vec::from_iter(known.hit_points());
        self.enlist(Creature::monsters(&say(&known.name), known.rules, &known.profile, &points))
    }

    /// For an action that makes the group of that name, or adds to it. That group is then the one being prepared.
    pub fn make(self, action: Action, name: &str) -> bool {
        let is_done = self.saved.act(action).is_some();
        if let Some(id) = self.saved.campaign(|campaign| campaign.group_named(name).map(|group| group.id)) {
            self.turn_to(Some(id));
        }
        is_done
    }
}

//! Which groups are folded. Each tab has its own way, which outlives a reload and which Undo leaves alone.

use leptos::prelude::*;

use crate::browser::storage::Storage;
use crate::link::items;
use crate::tracker::GroupId;

const KEY: &str = "folded";

#[derive(Clone, Copy)]
pub struct Folded(RwSignal<Vec<GroupId>>);

impl Folded {
    pub fn restore() -> Folded {
        let ids = Storage::Tab.get(KEY).unwrap_or_default();
        Folded(RwSignal::new(items(&ids).filter_map(|id| id.parse().ok()).collect()))
    }

    pub fn has(self, id: GroupId) -> bool {
        self.0.read().contains(&id)
    }

    pub fn set(self, id: GroupId, is_folded: bool) {
        let mut ids = self.0.write();
        ids.retain(|other| *other != id);
        ids.extend(is_folded.then_some(id));
        Storage::Tab.set(KEY, &ids.iter().map(GroupId::to_string).collect::<Vec<_>>().join(","));
    }
}

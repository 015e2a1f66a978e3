use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::dice::NamedRoll;
use crate::monster::Known;
use crate::tracker::{Campaign, CampaignId};

/// An item of a list in which no two have the same key.
pub trait Keyed: Clone + PartialEq {
    type Key: Eq + Hash + Serialize + DeserializeOwned;

    fn key(&self) -> Self::Key;
}

impl Keyed for Campaign {
    type Key = CampaignId;

    fn key(&self) -> CampaignId {
        self.id
    }
}

impl Keyed for Known {
    type Key = String;

    /// Each edition may have its own monster of a name.
    fn key(&self) -> String {
        format!("{}/{}", self.rules.id, self.id())
    }
}

impl Keyed for NamedRoll {
    type Key = NamedRoll;

    fn key(&self) -> NamedRoll {
        self.clone()
    }
}

/// What it takes to get a list back as it was. An item that was changed is in both parts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Difference<T: Keyed> {
    pub added: Vec<T::Key>,
    /// With their positions, in order.
    pub removed: Vec<(usize, T)>,
}

impl<T: Keyed> Difference<T> {
    pub fn removal(position: usize, item: T) -> Difference<T> {
        Difference { added: Vec::new(), removed: vec![(position, item)] }
    }

    /// Puts `new` in the list's place.
    pub fn of_replacing(list: &mut Vec<T>, new: Vec<T>) -> Difference<T> {
        let old = std::mem::replace(list, new);
        let mut changed: HashMap<T::Key, &T> = list.iter().map(|item| (item.key(), item)).collect();
        let is_gone = |(_, item): &(usize, T)| {
            let stays = changed.get(&item.key()) == Some(&item);
            if stays {
                changed.remove(&item.key());
            }
            !stays
        };
        let removed = old.into_iter().enumerate().filter(is_gone).collect();
        Difference { added: list.iter().map(Keyed::key).filter(|key| changed.contains_key(key)).collect(), removed }
    }

    pub fn undo(self, list: &mut Vec<T>) {
        let displaced: HashSet<T::Key> =
            self.added.into_iter().chain(self.removed.iter().map(|(_, item)| item.key())).collect();
        list.retain(|item| !displaced.contains(&item.key()));
        for (position, item) in self.removed {
            list.insert(position.min(list.len()), item);
        }
    }
}

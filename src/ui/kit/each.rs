use std::any::Any;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use leptos::prelude::*;

use super::reactive::Boxed;

/// `<For>`, compiled once: only these few lines are compiled for each list.
#[component]
pub fn Each<T, K, V>(
    each: impl Fn() -> Vec<T> + Send + Sync + 'static,
    key: fn(&T) -> K,
    children: impl Fn(T) -> V + Send + Sync + 'static,
) -> impl IntoView
where
    T: Send + 'static,
    K: Eq + Hash + Send + Sync + 'static,
    V: IntoView + 'static,
{
    let children = Arc::new(children);
    list(Box::new(move || {
        let item = |value| {
            let children = children.clone();
            Item { key: Key::new(key(&value)), draw: Box::new(move || children(value).into_any()) }
        };
        each().into_iter().map(item).collect()
    }))
}

fn list(items: Boxed<Vec<Item>>) -> AnyView {
    view! { <For each=move || items.run() key=|item| item.key.clone() children=|item| (item.draw)() /> }.into_any()
}

struct Item {
    key: Key,
    draw: Box<dyn FnOnce() -> AnyView + Send>,
}

/// A key of any type.
#[derive(Clone)]
struct Key {
    value: Arc<dyn Any + Send + Sync>,
    hash: u64,
    equals: fn(&dyn Any, &dyn Any) -> bool,
}

impl Key {
    fn new<K: Eq + Hash + Send + Sync + 'static>(value: K) -> Key {
        Key {
            hash: BuildHasherDefault::<DefaultHasher>::new().hash_one(&value),
            value: Arc::new(value),
            equals: |one, other| one.downcast_ref::<K>() == other.downcast_ref::<K>(),
        }
    }
}

impl PartialEq for Key {
    fn eq(&self, other: &Key) -> bool {
        (self.equals)(&*self.value, &*other.value)
    }
}

impl Eq for Key {}

impl Hash for Key {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.hash.hash(hasher);
    }
}

use leptos::prelude::*;

pub trait SetIfChanged<T> {
    /// Unlike `set`, it wakes nobody if the signal has that value already.
    fn set_if_changed(self, value: T);
}

impl<T: PartialEq + Send + Sync + 'static> SetIfChanged<T> for RwSignal<T> {
    fn set_if_changed(self, value: T) {
        if *self.read_untracked() != value {
            self.set(value);
        }
    }
}

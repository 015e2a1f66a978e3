use leptos::prelude::*;

pub trait SetIfChanged<T> {
    /// Unlike `set`, it wakes nobody if the signal has that value already. Like `set`, it does nothing to a disposed
    /// one: a field that is being removed still tells its handlers that it has lost the focus.
    fn set_if_changed(self, value: T);
}

impl<T: PartialEq + Send + Sync + 'static> SetIfChanged<T> for RwSignal<T> {
    fn set_if_changed(self, value: T) {
        if self.try_with_untracked(|old| *old != value) == Some(true) {
            self.set(value);
        }
    }
}

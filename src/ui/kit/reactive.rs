//! Leptos's own constructors, with the closure boxed first: otherwise each call would compile a copy of them.

use leptos::prelude::*;

type Boxed<T> = Box<dyn Fn() -> T + Send + Sync>;

pub fn derive<T: Send + Sync + 'static>(compute: impl Fn() -> T + Send + Sync + 'static) -> Signal<T> {
    Signal::derive(Box::new(compute) as Boxed<T>)
}

pub fn memo<T: PartialEq + Send + Sync + 'static>(compute: impl Fn() -> T + Send + Sync + 'static) -> Memo<T> {
    fn boxed<T: PartialEq + Send + Sync + 'static>(compute: Boxed<T>) -> Memo<T> {
        Memo::new(move |_| compute())
    }
    boxed(Box::new(compute))
}

pub fn press(action: impl Fn() + Send + Sync + 'static) -> Callback<()> {
    fn boxed(action: Boxed<()>) -> Callback<()> {
        Callback::new(move |()| action())
    }
    boxed(Box::new(action))
}

pub fn typing(action: impl Fn(String) + Send + Sync + 'static) -> Callback<String> {
    Callback::new(Box::new(action) as Box<dyn Fn(String) + Send + Sync>)
}

/// Sets a signal, unless it has that value already.
pub fn put<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if *signal.read_untracked() != value {
        signal.set(value);
    }
}

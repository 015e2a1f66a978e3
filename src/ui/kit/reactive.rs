//! Leptos's own constructors, with the closure boxed first: otherwise each call would compile a copy of them.

use leptos::prelude::*;

/// A closure with one way to call it. `dyn Fn` has three, and each is compiled for every closure.
pub(super) trait Compute<T>: Send + Sync {
    fn run(&self) -> T;
}

impl<T, F: Fn() -> T + Send + Sync> Compute<T> for F {
    fn run(&self) -> T {
        self()
    }
}

pub(super) type Boxed<T> = Box<dyn Compute<T>>;

pub fn derive<T: Send + Sync + 'static>(compute: impl Fn() -> T + Send + Sync + 'static) -> Signal<T> {
    #[inline(never)]
    fn boxed<T: Send + Sync + 'static>(compute: Boxed<T>) -> Signal<T> {
        Signal::derive(move || compute.run())
    }
    boxed(Box::new(compute))
}

pub fn memo<T: PartialEq + Send + Sync + 'static>(compute: impl Fn() -> T + Send + Sync + 'static) -> Memo<T> {
    fn boxed<T: PartialEq + Send + Sync + 'static>(compute: Boxed<T>) -> Memo<T> {
        Memo::new(move |_| compute.run())
    }
    boxed(Box::new(compute))
}

pub fn effect(action: impl Fn() + Send + Sync + 'static) {
    fn boxed(action: Boxed<()>) {
        Effect::new(move || action.run());
    }
    boxed(Box::new(action))
}

/// A part of a view that is redrawn when a signal that it reads changes.
pub fn live<V: IntoView + 'static>(draw: impl Fn() -> V + Send + Sync + 'static) -> AnyView {
    fn boxed(draw: Boxed<AnyView>) -> AnyView {
        (move || draw.run()).into_any()
    }
    boxed(Box::new(move || draw().into_any()))
}

pub fn press(action: impl Fn() + Send + Sync + 'static) -> Callback<()> {
    fn boxed(action: Boxed<()>) -> Callback<()> {
        Callback::new(move |()| action.run())
    }
    boxed(Box::new(action))
}

pub fn toggle(flag: RwSignal<bool>) -> Callback<()> {
    press(move || flag.set(!flag.get()))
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

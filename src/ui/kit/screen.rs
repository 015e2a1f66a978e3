use leptos::prelude::*;

use crate::browser::page::set_root_attribute;

/// Tells the styles of what surrounds a view that it is on show. With `:has()` on the body instead, the browser would
/// restyle the whole document at every change in it.
pub fn name_screen(name: impl Fn() -> &'static str + 'static) {
    const ATTRIBUTE: &str = "data-screen";
    Effect::new(move || set_root_attribute(ATTRIBUTE, name()));
    on_cleanup(|| set_root_attribute(ATTRIBUTE, ""));
}

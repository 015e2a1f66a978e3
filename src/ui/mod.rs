//! The views: each page has a folder, and `shell` frames them. Pages build on `kit`, `context` and `shared`, and
//! import neither each other nor the shell. No view holds a rule.

/// Words that follow the language, and any signal that their arguments read.
macro_rules! t {
    ($ru:literal, $en:literal $(,)?) => {
        $crate::ui::kit::fixed(text!($ru, $en))
    };
    ($ru:literal, $en:literal $(, $argument:expr)+ $(,)?) => {
        $crate::ui::kit::words(move || phrase!($ru, $en, $($argument),+))
    };
}

/// A signal of one field of a page's form. Each page holds its whole form in one `RwSignal`.
macro_rules! field {
    ($form:ident . $field:ident) => {
        MappedSignal::new($form, |form| &form.$field, |form| &mut form.$field)
    };
}

pub mod context;
mod dice;
pub mod hp;
pub mod kit;
mod monster;
mod shared;
mod shell;
mod table;

use crate::browser::page;

pub fn start() {
    page::show_crashes();
    page::remove_splash();
    leptos::mount::mount_to_body(shell::App);
}

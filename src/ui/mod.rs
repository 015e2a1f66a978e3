//! The views: `kit` has the parts, `shell` the frame, and each page a folder with its signals. None holds a rule.

/// Words that follow the language, and any signal that their arguments read.
macro_rules! t {
    ($ru:literal, $en:literal $(,)?) => {
        $crate::ui::kit::fixed(text!($ru, $en))
    };
    ($ru:literal, $en:literal $(, $argument:expr)+ $(,)?) => {
        $crate::ui::kit::words(move || phrase!($ru, $en, $($argument),+))
    };
}

/// Declares a struct with a signal for each field of a form, and the two ways between them.
macro_rules! signals {
    ($(#[$doc:meta])* $name:ident for $form:ident { $($field:ident: $type:ty),* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        pub struct $name {
            $(pub $field: RwSignal<$type>),*
        }

        impl $name {
            pub fn new(form: $form) -> $name {
                $name { $($field: RwSignal::new(form.$field)),* }
            }

            pub fn get(&self) -> $form {
                $form { $($field: self.$field.get()),* }
            }

            /// Only the fields that differ are set.
            pub fn set(&self, form: $form) {
                $(put(self.$field, form.$field);)*
            }
        }
    };
}

mod chart;
pub mod context;
mod copy_link;
mod dice;
pub mod hp;
mod import;
pub mod kit;
mod ledger;
mod monster;
mod shell;
mod table;

use crate::browser::page;

pub fn start() {
    page::show_crashes();
    page::remove_splash();
    leptos::mount::mount_to_body(shell::App);
}

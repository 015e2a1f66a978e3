//! Taking turns with other tabs to write, through `public/page/lock.js`.

use leptos::prelude::window;

use super::events::listen;
use super::page::ask;

pub fn ask_for_turn() {
    ask("hitdice:lock");
}

/// `write` must be done by the time that it returns.
pub fn on_turn(write: impl Fn() + 'static) {
    listen(&window(), "hitdice:write", Box::new(move |_| write()));
}

//! What the visitor's device prefers, and what `public/page/device.js` asks of it.

use leptos::prelude::window;

use super::page::{ask, root_attribute};

pub fn languages() -> Vec<String> {
    window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect()
}

pub fn prefers_dark() -> bool {
    matches("(prefers-color-scheme: dark)")
}

/// Whether the style sheet lays the page out in two columns.
pub fn is_wide() -> bool {
    matches("(min-width: 48rem)")
}

fn matches(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|query| query.matches())
}

pub fn is_kept_awake() -> bool {
    root_attribute("data-awake") == "on"
}

pub fn refused_to_keep_awake() -> bool {
    root_attribute("data-awake") == "refused"
}

pub fn toggle_awake() {
    ask("hitdice:awake");
}

/// Asks the browser not to clear our storage when it runs short of room.
pub fn ask_to_persist() {
    ask("hitdice:persist");
}

//! What `public/page/device.js` reports and does.

use super::page::{ask, root_attribute};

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

//! When the control that has the focus goes away, the focus moves to the nearest part of the page that stays.

use leptos::prelude::{document, window};
use web_sys::Element;

use crate::browser::events::{after_paint, listen};
use crate::browser::screen::focus_in_place;

pub fn keep_focus() {
    for name in ["click", "keydown", "change", "popstate"] {
        listen(&window(), name, |_| watch_focus());
    }
}

/// For a change that comes later than its event.
pub fn watch_focus() {
    let Some(focused) = focused() else { return };
    let around: Vec<Element> = std::iter::successors(focused.parent_element(), |part| part.parent_element()).collect();
    after_paint(move || {
        let is_shown = |part: &&Element| part.is_connected() && part.client_height() > 0;
        if let Some(part) = around.iter().find(is_shown).filter(|_| self::focused().is_none() && !is_shown(&&focused)) {
            let _ = part.set_attribute("tabindex", "-1");
            focus_in_place(part);
        }
    });
}

fn focused() -> Option<Element> {
    document().active_element().filter(|element| element.tag_name() != "BODY")
}

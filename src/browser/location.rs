use leptos::prelude::window;
use wasm_bindgen::JsValue;

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// The page's address without its query and fragment.
pub fn address() -> String {
    let href = window().location().href().unwrap_or_default();
    href.split(['?', '#']).next().unwrap_or_default().to_owned()
}

/// The text that was left with this history entry, if we wrote it.
pub fn note() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

/// Rewrites this history entry, with no `hashchange`.
pub fn replace(fragment: &str, note: &str) {
    let _ = window().history().map(|history| history.replace_state_with_url(&JsValue::from(note), "", Some(fragment)));
}

/// Adds a history entry, with no `hashchange`, and says whether the browser allowed it.
pub fn push(fragment: &str, note: &str) -> bool {
    window().history().and_then(|history| history.push_state_with_url(&JsValue::from(note), "", Some(fragment))).is_ok()
}

pub fn back() {
    let _ = window().history().map(|history| history.back());
}

/// Says whether the browser allowed it.
pub fn open_in_new_tab(address: &str) -> bool {
    window().open_with_url_and_target(address, "_blank").is_ok_and(|tab| tab.is_some())
}

/// One that can be dragged to another screen. Says whether the browser allowed it.
pub fn open_in_new_window(address: &str) -> bool {
    let opened = window().open_with_url_and_target_and_features(address, "_blank", "popup,width=960,height=600");
    opened.is_ok_and(|window| window.is_some())
}

pub fn reload() {
    let _ = window().location().reload();
}

/// The query of the page in the Share panel's frame.
pub const PREVIEW: &str = "?preview";

pub fn is_preview() -> bool {
    window().location().search().is_ok_and(|query| query == PREVIEW)
}

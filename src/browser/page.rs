//! The document around the app. The scripts in `public/` report through its root's attributes, and are asked by events.

use js_sys::{Object, Reflect};
use leptos::prelude::{document, window};
use wasm_bindgen::JsValue;
use web_sys::Event;

use super::events::listen;

pub(super) fn root_attribute(name: &str) -> String {
    document().document_element().and_then(|root| root.get_attribute(name)).unwrap_or_default()
}

/// Whether the page was loaded as one.
pub(super) fn is_embed() -> bool {
    document().document_element().is_some_and(|root| root.has_attribute("data-embed"))
}

/// Setting `lang`, even to the same value, would restyle the whole page.
pub fn set_root_attribute(name: &str, value: &str) {
    if let Some(root) = document().document_element().filter(|_| root_attribute(name) != value) {
        let _ = root.set_attribute(name, value);
    }
}

/// They follow the page's own styles. A `<style>` element would need its hash in the security policy.
pub fn add_styles(css: &str) {
    if let Ok(sheet) = web_sys::CssStyleSheet::new()
        && sheet.replace_sync(css).is_ok()
    {
        document().adopted_style_sheets().push(&sheet);
    }
}

pub fn remove_splash() {
    if let Some(splash) = document().get_element_by_id("splash") {
        splash.remove();
    }
}

/// After a panic nothing in the app can be trusted, so the message is part of `index.html`.
pub fn show_crashes() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        if let Some(message) = document().get_element_by_id("crash") {
            let _ = message.remove_attribute("hidden");
        }
    }));
}

/// Hears the scripts in `public/` report something new.
pub fn on_status(listener: impl Fn(Event) + 'static) {
    listen(&window(), "hitdice:status", listener);
}

/// The last that the Share panel's frame has told, and the address of the page that it had then.
pub fn preview_height() -> Option<(i32, String)> {
    let told = root_attribute("data-preview-height");
    told.split_once(' ').and_then(|(height, address)| Some((height.parse().ok()?, address.to_owned())))
}

/// For `embed.js`. It holds nothing but what the host's own link asked for, so any host may hear it.
pub fn answer_host(ask: u32, total: Option<i64>, words: &str) {
    let (answer, message) = (Object::new(), Object::new());
    let total = total.map_or(JsValue::UNDEFINED, |total| (total as f64).into());
    for (key, value) in [("ask", ask.into()), ("total", total), ("words", words.into())] {
        let _ = Reflect::set(&answer, &key.into(), &value);
    }
    if let (Ok(Some(host)), Ok(_)) = (window().parent(), Reflect::set(&message, &"hitdiceAnswer".into(), &answer)) {
        let _ = host.post_message(&message, "*");
    }
}

/// Sends a request to the scripts in `public/`.
pub(super) fn ask(request: &str) {
    if let Ok(event) = Event::new(request) {
        let _ = window().dispatch_event(&event);
    }
}

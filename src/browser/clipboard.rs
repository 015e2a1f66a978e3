use js_sys::Promise;
use leptos::prelude::window;
use wasm_bindgen::prelude::{Closure, JsValue};

/// `then` learns, later, whether the browser took the text. There is no clipboard on plain HTTP.
pub fn copy(text: &str, then: impl Fn(bool) + 'static) {
    let clipboard = window().navigator().clipboard();
    let written = if clipboard.is_undefined() { Promise::reject(&JsValue::NULL) } else { clipboard.write_text(text) };
    // Only a write that went through gives `undefined`.
    let settle = Closure::new(move |outcome: JsValue| then(outcome.is_undefined()));
    let _ = written.then2(&settle, &settle);
    settle.forget();
}

pub fn pasted_text(event: &web_sys::ClipboardEvent) -> Option<String> {
    event.clipboard_data()?.get_data("text/plain").ok()
}

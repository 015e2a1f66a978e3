//! Running code when something happens, or later.

use std::time::Duration;

use leptos::prelude::{request_animation_frame, set_timeout};
use wasm_bindgen::prelude::{Closure, JsCast};
use web_sys::{Event, EventTarget};

/// Listens for as long as the page lives, and hears an event before its target does.
pub fn listen(target: &EventTarget, event: &str, listener: Box<dyn Fn(Event)>) {
    let listener = Closure::wrap(listener).into_js_value();
    let _ = target.add_event_listener_with_callback_and_bool(event, listener.unchecked_ref(), true);
}

pub fn after(delay: Duration, then: Box<dyn FnOnce()>) {
    set_timeout(then, delay);
}

/// For slow work that must not hold up the next frame.
pub fn after_paint(then: Box<dyn FnOnce()>) {
    request_animation_frame(move || after(Duration::ZERO, then));
}

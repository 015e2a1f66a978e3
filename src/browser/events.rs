//! Running code when something happens, or later.

use std::time::Duration;

use leptos::prelude::window;
use wasm_bindgen::prelude::{Closure, JsCast};
use web_sys::{BeforeUnloadEvent, Event, EventTarget};

/// Listens for as long as the page lives, and hears an event before its target does.
pub fn listen(target: &EventTarget, event: &str, listener: impl Fn(Event) + 'static) {
    let listener = Closure::<dyn Fn(Event)>::new(listener).into_js_value();
    let _ = target.add_event_listener_with_callback_and_bool(event, listener.unchecked_ref(), true);
}

/// The browser asks, in its own words, whenever `is_needed` says so.
pub fn ask_before_leaving(is_needed: impl Fn() -> bool + 'static) {
    let ask = move |event: Event| {
        if is_needed() {
            event.prevent_default();
            // Chromium before 119 heeds only this.
            event.unchecked_ref::<BeforeUnloadEvent>().set_return_value("?");
        }
    };
    listen(&window(), "beforeunload", ask);
}

/// Unlike Leptos's timers, this outlives the view that starts it: a write must follow the tap that closed its sheet.
pub fn after(delay: Duration, then: impl FnOnce() + 'static) {
    let (then, delay) = (Closure::once_into_js(then), delay.as_millis() as i32);
    let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(then.unchecked_ref(), delay);
}

/// For slow work that must not hold up the next frame.
pub fn after_paint(then: impl FnOnce() + 'static) {
    let next_frame = Closure::once_into_js(move || after(Duration::ZERO, then));
    let _ = window().request_animation_frame(next_frame.unchecked_ref());
}

//! The document around the app, and what the visitor's system prefers.

use std::time::Duration;

use leptos::prelude::{document, request_animation_frame, set_timeout, window};
use wasm_bindgen::prelude::{Closure, JsCast};
use web_sys::{Element, Event, EventTarget, ResizeObserver};

pub fn languages() -> Vec<String> {
    window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect()
}

pub fn prefers_dark() -> bool {
    window().match_media("(prefers-color-scheme: dark)").ok().flatten().is_some_and(|query| query.matches())
}

pub fn root_attribute(name: &str) -> String {
    document().document_element().and_then(|root| root.get_attribute(name)).unwrap_or_default()
}

/// Setting `lang`, even to the same value, would restyle the whole page.
pub fn set_root_attribute(name: &str, value: &str) {
    if let Some(root) = document().document_element().filter(|_| root_attribute(name) != value) {
        let _ = root.set_attribute(name, value);
    }
}

pub fn remove_splash() {
    if let Some(splash) = document().get_element_by_id("splash") {
        splash.remove();
    }
}

/// The shortest text that reads back as the same number, by the browser's own formatter.
pub fn exact_number(value: f64) -> String {
    if value.is_infinite() {
        return (if value < 0.0 { "-inf" } else { "inf" }).to_owned();
    }
    js_sys::JSON::stringify(&value.into()).map(String::from).unwrap_or_default()
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Reports an element's height after each layout, until the result is disconnected.
pub fn watch_height(element: &Element, report: Box<dyn Fn(i32)>) -> Option<ResizeObserver> {
    let watched = element.clone();
    let measure = Closure::<dyn Fn()>::new(move || report(watched.client_height())).into_js_value();
    ResizeObserver::new(measure.unchecked_ref()).ok().inspect(|observer| observer.observe(element))
}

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
pub fn on_status(listener: Box<dyn Fn(Event)>) {
    listen(&window(), "hitdice:status", listener);
}

/// Of the page in the Share panel's frame, once it has told it.
pub fn preview_height() -> Option<i32> {
    root_attribute("data-preview-height").parse().ok()
}

/// Sends a request to the scripts in `public/`.
pub(super) fn ask(request: &str) {
    if let Ok(event) = Event::new(request) {
        let _ = window().dispatch_event(&event);
    }
}

pub fn is_wide() -> bool {
    window().match_media("(min-width: 48rem)").ok().flatten().is_some_and(|query| query.matches())
}

/// Moves the focus to a field, unless it is in another one or in a sheet.
pub fn focus_unless_typing(selector: &str) {
    let is_typing = |focused: Element| focused.matches("input[type=text], textarea, select, dialog *") == Ok(true);
    if let Some(field) = document().query_selector(selector).ok().flatten()
        && !document().active_element().is_some_and(is_typing)
    {
        let _ = field.unchecked_ref::<web_sys::HtmlElement>().focus();
    }
}

/// Once it is drawn, scrolls to a part no further than it takes.
pub fn reveal_soon(selector: String) {
    once_drawn(selector, |part| {
        let options = web_sys::ScrollIntoViewOptions::new();
        options.set_block(web_sys::ScrollLogicalPosition::Nearest);
        part.scroll_into_view_with_scroll_into_view_options(&options);
    });
}

pub fn focus_soon(selector: String) {
    once_drawn(selector, |field| _ = field.unchecked_ref::<web_sys::HtmlElement>().focus());
}

fn once_drawn(selector: String, then: fn(Element)) {
    after_paint(Box::new(move || document().query_selector(&selector).into_iter().flatten().for_each(then)));
}

/// Moves the focus down a list of fields. Says whether there was one more.
pub fn focus_next_field() -> bool {
    let own = document().active_element().and_then(|focused| focused.closest(".field").ok()?);
    let mut later = std::iter::successors(own, |part| part.next_element_sibling()).skip(1);
    let next = later.find_map(|part| part.query_selector("input").ok()?);
    next.is_some_and(|field| field.unchecked_ref::<web_sys::HtmlElement>().focus().is_ok())
}

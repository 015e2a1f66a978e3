//! Scrolling, the focus and sizes.

use leptos::prelude::{document, window};
use wasm_bindgen::prelude::{Closure, JsCast};
use web_sys::{Element, HtmlElement, ResizeObserver};

use super::events::after_paint;

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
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
    once_drawn(selector, |field| _ = field.unchecked_ref::<HtmlElement>().focus());
}

fn once_drawn(selector: String, then: fn(Element)) {
    after_paint(move || {
        if let Ok(Some(part)) = document().query_selector(&selector) {
            then(part);
        }
    });
}

/// Moves the focus to a field, unless it is in another one or in a sheet.
pub fn focus_unless_typing(selector: &str) {
    let is_typing = |focused: Element| focused.matches("input[type=text], textarea, select, dialog *") == Ok(true);
    if let Some(field) = document().query_selector(selector).ok().flatten()
        && !document().active_element().is_some_and(is_typing)
    {
        let _ = field.unchecked_ref::<HtmlElement>().focus();
    }
}

/// Moves the focus down a list of fields. Says whether there was one more.
pub fn focus_next_field() -> bool {
    let own = document().active_element().and_then(|focused| focused.closest(".field").ok()?);
    let mut later = std::iter::successors(own, |part| part.next_element_sibling()).skip(1);
    let next = later.find_map(|part| part.query_selector("input").ok()?);
    next.is_some_and(|field| field.unchecked_ref::<HtmlElement>().focus().is_ok())
}

/// Reports an element's height after each layout, until it is dropped.
pub struct HeightWatch {
    observer: ResizeObserver,
    _measure: Closure<dyn Fn()>,
}

impl HeightWatch {
    pub fn start(element: &Element, report: impl Fn(i32) + 'static) -> Option<HeightWatch> {
        let watched = element.clone();
        let measure = Closure::new(move || report(watched.client_height()));
        let observer = ResizeObserver::new(measure.as_ref().unchecked_ref()).ok()?;
        observer.observe(element);
        Some(HeightWatch { observer, _measure: measure })
    }
}

impl Drop for HeightWatch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

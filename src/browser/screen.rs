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

/// Likewise, until it is clear of what sticks to the top and to the bottom of the window.
pub fn uncover_soon(selector: String, top: &'static str, bottom: &'static str) {
    const MARGIN: f64 = 6.0;
    once_drawn(selector, move |part| {
        let own = part.get_bounding_client_rect();
        let in_line = |selector| {
            let other = find(selector)?.get_bounding_client_rect();
            (other.left() < own.right() && own.left() < other.right()).then_some(other)
        };
        let height = window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or_default();
        let ceiling = in_line(top).map_or(0.0, |top| top.bottom().max(0.0)) + MARGIN;
        let floor = in_line(bottom).map_or(height, |bottom| bottom.top().min(height)) - MARGIN;
        window().scroll_by_with_x_and_y(0.0, (own.bottom() - floor).max(0.0).min(own.top() - ceiling));
    });
}

pub fn focus_soon(selector: String) {
    once_drawn(selector, |field| _ = field.unchecked_ref::<HtmlElement>().focus());
}

fn once_drawn(selector: String, then: impl FnOnce(Element) + 'static) {
    after_paint(move || {
        if let Some(part) = find(&selector) {
            then(part);
        }
    });
}

fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

pub fn focus(selector: &str) {
    if let Some(part) = find(selector) {
        focus_in_place(&part);
    }
}

pub fn focus_in_place(part: &Element) {
    let options = web_sys::FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = part.unchecked_ref::<HtmlElement>().focus_with_options(&options);
}

/// A phone's keyboard changes only when its field is focused anew.
pub fn blur() {
    if let Some(focused) = document().active_element() {
        let _ = focused.unchecked_ref::<HtmlElement>().blur();
    }
}

/// Moves the focus one step among `all`, round the ends, from the one that has it or else from `start`.
pub fn focus_neighbour(all: &str, start: &str, is_back: bool) -> Option<Element> {
    let all = document().query_selector_all(all).ok()?;
    let mut all: Vec<Element> = (0..all.length()).filter_map(|at| all.get(at)?.dyn_into().ok()).collect();
    if is_back {
        all.reverse();
    }
    let position = |part: Option<Element>| all.iter().position(|one| Some(one) == part.as_ref());
    let from = position(document().active_element()).or_else(|| position(find(start)));
    let next = from.and_then(|at| all.get(at + 1)).or(all.first())?;
    focus_in_place(next);
    Some(next.clone())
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

//! The second tap of a double tap does nothing, whatever has come under the finger by then. Nor does a held Enter.
//!
//! Controls with `data-repeats` are exempt, as long as both taps land on the same one or its neighbours, as on digits.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::{event_target, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, PointerEvent};

use crate::browser::events::listen;

const DOUBLE_TAP_MILLISECONDS: f64 = 350.0;
const DOUBLE_TAP_PIXELS: i32 = 24;

#[derive(Default)]
struct Taps {
    is_touch: bool,
    last: Option<Tap>,
}

struct Tap {
    event: MouseEvent,
    control: Option<Element>,
}

impl Tap {
    /// A label passes its click on to its control at the same instant. The time alone may be too coarse to tell.
    fn is_passed_on_as(&self, event: &MouseEvent) -> bool {
        self.control.as_ref().is_some_and(|control| control.tag_name() == "LABEL")
            && self.event.time_stamp() == event.time_stamp()
    }
}

impl Taps {
    /// A mouse counts its own clicks; a finger's are told by their time and place.
    fn is_second(&self, event: &MouseEvent) -> bool {
        let Some(Tap { event: first, control }) = &self.last else { return false };
        let is_near = (event.x() - first.x()).abs().max((event.y() - first.y()).abs()) < DOUBLE_TAP_PIXELS;
        let is_soon = event.time_stamp() - first.time_stamp() < DOUBLE_TAP_MILLISECONDS;
        let is_exempt = match (control, control_under(event)) {
            (Some(first), Some(now)) if first.has_attribute("data-repeats") => {
                now.has_attribute("data-repeats") && first.parent_element() == now.parent_element()
            }
            (Some(first), Some(now)) => *first == now && now.matches("input[type=text], textarea") == Ok(true),
            (first, now) => first.is_none() && now.is_none(),
        };
        !is_exempt && if self.is_touch { is_near && is_soon } else { event.detail() > 1 }
    }
}

fn control_under(event: &Event) -> Option<Element> {
    event_target::<Element>(event).closest("button, a, summary, input, select, textarea, label, dialog").ok()?
}

fn swallow(event: &Event) {
    event.prevent_default();
    event.stop_propagation();
}

pub fn guard_against_double_taps() {
    let taps = Rc::new(RefCell::new(Taps::default()));
    let on = |name, hear: fn(&mut Taps, &Event)| {
        let taps = taps.clone();
        listen(&window(), name, move |event| hear(&mut taps.borrow_mut(), &event));
    };
    on("pointerdown", |taps, event| {
        let is_touch = event.unchecked_ref::<PointerEvent>().pointer_type() != "mouse";
        // A click and a tap make no pair.
        if is_touch != taps.is_touch {
            *taps = Taps { is_touch, last: None };
        }
    });
    // Pressing is enough to focus a field, open a list or close a sheet.
    on("mousedown", |taps, event| {
        if taps.is_second(event.unchecked_ref()) {
            swallow(event);
        }
    });
    on("click", |taps, event| {
        let event = event.unchecked_ref::<MouseEvent>();
        // A key has no click count.
        let is_passed_on = taps.last.as_ref().is_some_and(|last| last.is_passed_on_as(event));
        match event.detail() == 0 || is_passed_on {
            true => {}
            false if taps.is_second(event) => swallow(event),
            false => taps.last = Some(Tap { event: event.clone(), control: control_under(event) }),
        }
    });
    on("keydown", |taps, event| {
        taps.last = None;
        let is_held_enter = event.dyn_ref::<KeyboardEvent>().is_some_and(|key| key.repeat() && key.key() == "Enter");
        if is_held_enter && event_target::<Element>(event).matches("[data-repeats], textarea") != Ok(true) {
            swallow(event);
        }
    });
    on("beforeinput", |taps, _| taps.last = None);
}

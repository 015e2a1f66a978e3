//! Mounting a component, and using it as a visitor does.

use std::any::Any;

use hitdice::text::Lang;
use hitdice::ui::context::{self, Route};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement};

pub async fn wait(milliseconds: i32) {
    let timer = js_sys::Promise::new(&mut |resume, _| {
        window().set_timeout_with_callback_and_timeout_and_arguments_0(&resume, milliseconds).unwrap();
    });
    wasm_bindgen_futures::JsFuture::from(timer).await.unwrap();
}

/// Leptos draws in a microtask, so any later task sees the result.
pub async fn drawn() {
    wait(0).await;
}

/// In English, with the shared contexts and nothing saved. It stays until the result is dropped.
pub async fn mount(component: impl FnOnce() -> AnyView + 'static) -> impl Any {
    window().local_storage().unwrap().unwrap().clear().unwrap();
    let mounted = leptos::mount::mount_to(document().body().unwrap(), move || {
        context::provide();
        expect_context::<Route>().lang.set(Some(Lang::En));
        component()
    });
    drawn().await;
    mounted
}

pub fn is_there(selector: &str) -> bool {
    document().query_selector(selector).unwrap().is_some()
}

pub fn find(selector: &str) -> HtmlElement {
    document().query_selector(selector).unwrap().unwrap_or_else(|| panic!("no {selector}")).unchecked_into()
}

pub fn by_id(test_id: &str) -> HtmlElement {
    find(&format!("[data-testid={test_id}]"))
}

pub fn result(test_id: &str) -> Option<String> {
    by_id(test_id).get_attribute("data-value")
}

pub fn typed(test_id: &str) -> String {
    js_sys::Reflect::get(&by_id(test_id), &"value".into()).unwrap().as_string().unwrap()
}

pub fn alerts() -> String {
    let alert = document().query_selector("[role=alert]:not(:empty)").unwrap();
    alert.and_then(|alert| alert.text_content()).unwrap_or_default()
}

pub async fn enter(test_id: &str, value: &str) {
    let control = by_id(test_id);
    js_sys::Reflect::set(&control, &"value".into(), &value.into()).unwrap();
    let event = if control.tag_name() == "SELECT" { "change" } else { "input" };
    control.dispatch_event(&Event::new(event).unwrap()).unwrap();
    drawn().await;
}

pub async fn click(selector: &str) {
    find(selector).click();
    drawn().await;
}

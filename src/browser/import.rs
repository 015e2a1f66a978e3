//! Character files that are picked, dropped or pasted, as `public/page/import.js` reports them.

use js_sys::Reflect;
use leptos::prelude::window;
use wasm_bindgen::JsValue;

use super::{events, page};

pub const MOST_FILES: usize = 50;
pub const MOST_MEGABYTES: usize = 20;

pub enum News {
    /// This many files have come. Each will get a `Read`, in order, after those that came before.
    Started(usize),
    TooMany,
    /// `file` is empty for pasted text.
    Read {
        file: String,
        answer: Result<String, Failure>,
    },
}

pub enum Failure {
    TooLarge,
    /// The browser would not give the bytes, as with a folder.
    Unread,
    /// The readers trapped, or took too long.
    Crashed,
    /// The readers could not be loaded.
    NoReaders,
}

/// Files that came earlier have been waiting for this.
pub fn listen(listener: impl Fn(News) + 'static) {
    page::set_root_attribute("data-most-files", &MOST_FILES.to_string());
    page::set_root_attribute("data-most-megabytes", &MOST_MEGABYTES.to_string());
    events::listen(&window(), "hitdice:import", move |event| listener(news(&field(&event, "detail"))));
}

fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

fn news(detail: &JsValue) -> News {
    let text = |name| field(detail, name).as_string().unwrap_or_default();
    let answer = match text("kind").as_str() {
        "started" => return News::Started(field(detail, "count").as_f64().unwrap_or_default() as usize),
        "too-many" => return News::TooMany,
        "answered" => Ok(text("answer")),
        "too-large" => Err(Failure::TooLarge),
        "unread" => Err(Failure::Unread),
        "no-readers" => Err(Failure::NoReaders),
        _ => Err(Failure::Crashed),
    };
    News::Read { file: text("file"), answer }
}

//! Files that the player takes away or brings.

use js_sys::Array;
use leptos::prelude::{document, event_target};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, Event, FileReader, HtmlElement, HtmlInputElement, Url};

use super::events::listen;

pub fn download(name: &str, text: &str) {
    let offer = || -> Result<(), JsValue> {
        let link = document().create_element("a")?;
        let blob = Blob::new_with_str_sequence(&Array::of1(&text.into()))?;
        link.set_attribute("href", &Url::create_object_url_with_blob(&blob)?)?;
        link.set_attribute("download", name)?;
        link.unchecked_ref::<HtmlElement>().click();
        Ok(())
    };
    let _ = offer();
}

pub enum Unread {
    TooLarge,
    Refused,
}

/// Reads the file that a field has just been given. A byte-order mark picks the encoding.
pub fn read_chosen(event: &Event, largest: usize, then: impl Fn(Result<String, Unread>) + 'static) {
    let field = event_target::<HtmlInputElement>(event);
    let (Some(file), Ok(reader)) = (field.files().and_then(|files| files.get(0)), FileReader::new()) else { return };
    // Otherwise the same file could not be chosen twice.
    field.set_value("");
    if file.size() > largest as f64 {
        return then(Err(Unread::TooLarge));
    }
    let _ = reader.read_as_text(&file);
    let text = |event: &Event| event_target::<FileReader>(event).result().ok()?.as_string();
    listen(&reader, "loadend", move |event| then(text(&event).ok_or(Unread::Refused)));
}

//! `serde_json`, with its errors in our words.

use std::ops::RangeInclusive;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value};

use super::ReadError;
use crate::tracker::Unknown;

pub fn parse(text: &str) -> Result<Value, ReadError> {
    let mut json = serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|error| match error.is_eof() {
        true => ReadError::CutOff,
        false => ReadError::NotJson { line: error.line() },
    })?;
    make_whole(&mut json);
    Ok(json)
}

/// Some formatters write 44 as 44.0.
fn make_whole(json: &mut Value) {
    match json {
        Value::Array(items) => items.iter_mut().for_each(make_whole),
        Value::Object(fields) => fields.values_mut().for_each(make_whole),
        _ => {
            if let Some(number) = json.as_f64().filter(|number| json.is_f64() && f64::from(*number as i32) == *number) {
                *json = (number as i32).into();
            }
        }
    }
}

/// Every field of our types has a default, so the bad one is found by reading each alone.
pub fn typed<T: DeserializeOwned>(json: &Value) -> Result<T, ReadError> {
    T::deserialize(json).map_err(|_| {
        let is_bad = |(key, value): &(&String, &Value)| {
            T::deserialize(&Value::Object(Map::from_iter([((*key).clone(), (*value).clone())]))).is_err()
        };
        ReadError::field(json.as_object().and_then(|fields| fields.iter().find(is_bad)).map_or("", |(key, _)| key))
    })
}

pub fn write(document: &impl Serialize) -> String {
    serde_json::to_string(document).unwrap_or_else(|_| unreachable!("every key of ours is a string"))
}

pub fn within(key: &str, number: i32, range: RangeInclusive<i32>) -> Result<i32, ReadError> {
    if range.contains(&number) { Ok(number) } else { Err(ReadError::field(key)) }
}

/// Declares a stored type. A field that is missing has its default, and one that has its default is not written.
macro_rules! stored {
    ($(#[$doc:meta])* struct $name:ident { $($(#[$attribute:meta])* $field:ident: $type:ty),* $(,)? }) => {
        $(#[$doc])*
        #[derive(Default, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(default, rename_all = "camelCase")]
        pub struct $name {
            $($(#[$attribute])* #[serde(skip_serializing_if = "super::json::is_blank")] $field: $type),*
        }
    };
}
pub(super) use stored;

pub fn is_blank<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

pub type Fields = Map<String, Value>;

pub fn to_unknown(fields: &Fields) -> Unknown {
    Unknown(if fields.is_empty() { String::new() } else { write(fields) })
}

pub fn from_unknown(unknown: &Unknown) -> Fields {
    if let Ok(Value::Object(fields)) = parse(&unknown.0) { fields } else { Fields::new() }
}

/// A part that is written from our own types, but read by itself, so that a bad one spoils nothing else.
#[derive(PartialEq, Serialize)]
#[serde(untagged)]
pub enum Part<T> {
    Ours(T),
    Raw(Value),
}

impl<'de, T> Deserialize<'de> for Part<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Part<T>, D::Error> {
        Value::deserialize(deserializer).map(Part::Raw)
    }
}

impl<T> Part<T> {
    pub fn raw(&self) -> &Value {
        match self {
            Part::Raw(json) => json,
            Part::Ours(_) => &Value::Null,
        }
    }
}

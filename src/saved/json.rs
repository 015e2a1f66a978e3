//! `serde_json`, with its errors in our words.

use std::ops::RangeInclusive;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_path_to_error::Segment;

use super::ReadError;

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

pub fn typed<T: DeserializeOwned>(json: &Value) -> Result<T, ReadError> {
    serde_path_to_error::deserialize(json).map_err(|error| {
        let key = error.path().iter().rev().find_map(|segment| match segment {
            Segment::Map { key } => Some(key.clone()),
            _ => None,
        });
        ReadError::Field(key.unwrap_or_default())
    })
}

pub fn write(document: &impl Serialize) -> String {
    serde_json::to_string(document).unwrap_or_else(|_| unreachable!("every key of ours is a string"))
}

pub fn within(key: &str, number: i32, range: RangeInclusive<i32>) -> Result<i32, ReadError> {
    if range.contains(&number) { Ok(number) } else { Err(ReadError::Field(key.to_owned())) }
}

/// What reads back the same without being written.
pub fn is_blank<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

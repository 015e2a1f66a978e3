//! `serde_json`, with its errors in our words.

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
        Value::Array(items) => {
            for item in items {
                make_whole(item);
            }
        }
        Value::Object(fields) => {
            for field in fields.values_mut() {
                make_whole(field);
            }
        }
        _ => {
            if let Some(number) = json.as_f64().filter(|number| json.is_f64() && f64::from(*number as i32) == *number) {
                *json = (number as i32).into();
            }
        }
    }
}

/// An error names the innermost field that is wrong or missing.
pub fn typed<T: DeserializeOwned>(json: &Value) -> Result<T, ReadError> {
    serde_path_to_error::deserialize(json).map_err(|error| {
        let message = error.inner().to_string();
        let missing = message.strip_prefix("missing field `").and_then(|rest| rest.strip_suffix('`'));
        let wrong = error.path().iter().rev().find_map(|segment| match segment {
            Segment::Map { key } | Segment::Enum { variant: key } => Some(key.as_str()),
            Segment::Seq { .. } | Segment::Unknown => None,
        });
        missing.map_or_else(|| ReadError::field(wrong.unwrap_or("?")), |key| ReadError::Missing(key.to_owned()))
    })
}

pub fn write(document: &impl Serialize) -> String {
    serde_json::to_string(document).unwrap_or_else(|_| unreachable!("every key of ours is a string"))
}

pub fn items<'a>(json: &'a mut Value, key: &str) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    json.get_mut(key).and_then(Value::as_array_mut).into_iter().flatten()
}

/// Leaves the list empty. A value that is no list stays, for the reader to name.
pub fn take_items(json: &mut Value, key: &str) -> Vec<Value> {
    json.get_mut(key).and_then(Value::as_array_mut).map(std::mem::take).unwrap_or_default()
}

pub fn remove(json: &mut Value, keys: &[&str]) {
    if let Some(fields) = json.as_object_mut() {
        fields.retain(|key, _| !keys.contains(&key.as_str()));
    }
}

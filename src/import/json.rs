//! Lenient accessors: in these files any key may be missing or null, and any number a string.

use serde_json::Value;

use crate::text::is_minus;

/// No number that is read lies further from zero.
pub(super) const LIMIT: i32 = 1_000_000;

/// `2`, `2.5`, `"2"` or `"+ 2"`, without its fraction.
pub(super) fn number(value: &Value) -> Option<i32> {
    match value {
        Value::Number(number) => Some((number.as_f64()? as i32).clamp(-LIMIT, LIMIT)),
        Value::String(text) => written_number(text),
        _ => None,
    }
}

pub(super) fn written_number(text: &str) -> Option<i32> {
    let text = text.trim();
    let sign = if text.starts_with(is_minus) { -1 } else { 1 };
    let unsigned = text.strip_prefix(|c| c == '+' || is_minus(c)).unwrap_or(text).trim_start();
    let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    let is_number = !whole.is_empty() && whole.bytes().chain(fraction.bytes()).all(|byte| byte.is_ascii_digit());
    is_number.then(|| sign * whole.parse().unwrap_or(LIMIT).min(LIMIT))
}

/// Trimmed; empty for anything but a string.
pub(super) fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default().trim()
}

/// An array's items, or an object's values.
pub(super) fn list(value: &Value) -> Vec<&Value> {
    match value {
        Value::Array(items) => items.iter().collect(),
        Value::Object(entries) => entries.values().collect(),
        _ => Vec::new(),
    }
}

/// `true`, `"true"` or a number other than zero.
pub(super) fn flag(value: &Value) -> bool {
    *value == true || text(value) == "true" || number(value).is_some_and(|number| number != 0)
}

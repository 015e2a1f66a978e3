/// The shortest text that reads back as the same number, by the browser's own formatter.
pub fn exact_number(value: f64) -> String {
    if value.is_infinite() {
        return (if value < 0.0 { "-inf" } else { "inf" }).to_owned();
    }
    js_sys::JSON::stringify(&value.into()).map(String::from).unwrap_or_default()
}

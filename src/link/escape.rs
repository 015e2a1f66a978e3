//! Percent escapes. A plus is a plus, and letters of any alphabet stay readable.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

/// Escapes whatever could end a link in a chat, a wiki or an attribute.
/// It goes by character, as an `AsciiSet` can spare neither Cyrillic nor a mark by its position.
pub fn encode(value: &str) -> String {
    let mut encoded = String::new();
    for (at, c) in value.char_indices() {
        // Chats take a closing mark for the end of the sentence.
        let is_inner_mark = matches!(c, '.' | ',' | ':' | '!') && at + 1 < value.len();
        if is_inner_mark || matches!(c, 'А'..='я' | 'Ё' | 'ё' | '+' | '-' | '/' | '=') {
            encoded.push(c);
        } else {
            encoded.extend(utf8_percent_encode(c.encode_utf8(&mut [0; 4]), NON_ALPHANUMERIC));
        }
    }
    encoded
}

/// A percent sign that starts no escape stands for itself, as in `d%`.
pub fn decode(value: &str) -> String {
    percent_decode_str(value).decode_utf8_lossy().into_owned()
}

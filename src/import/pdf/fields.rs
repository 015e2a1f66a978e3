//! A form's fields, as text.

use std::collections::BTreeMap;

use hayro_syntax::Pdf;
use hayro_syntax::object::{self, Dict, Object};

use crate::text::trim;

/// By name, in lower case and without spaces.
pub type Fields = BTreeMap<String, String>;

/// Every object is looked at, as D&D Beyond's files have no list of their fields.
pub fn read_fields(pdf: &Pdf) -> Fields {
    let mut fields = Fields::new();
    for dict in pdf.objects().into_iter().filter_map(Object::into_dict) {
        let is_field = ["FT", "V", "Parent"].iter().any(|key| dict.contains_key(key));
        if let Some(name) = string(&dict, "T").filter(|_| is_field) {
            let known = fields.entry(name.split_whitespace().collect::<String>().to_lowercase()).or_default();
            if known.is_empty() {
                *known = trim(&string(&dict, "V").unwrap_or_default()).to_owned();
            }
        }
    }
    fields
}

fn string(dict: &Dict, key: &str) -> Option<String> {
    let string = dict.get::<object::String>(key)?;
    // The three kinds of text string in ISO 32000.
    Some(match string.as_bytes() {
        [0xfe, 0xff, units @ ..] => {
            String::from_utf16_lossy(&units.as_chunks().0.iter().copied().map(u16::from_be_bytes).collect::<Vec<_>>())
        }
        [0xef, 0xbb, 0xbf, bytes @ ..] => String::from_utf8_lossy(bytes).into_owned(),
        bytes => bytes.iter().copied().map(pdf_doc_char).collect(),
    })
}

/// PDFDocEncoding is Latin-1 but for two runs (ISO 32000, annex D). hayro keeps its own table private.
fn pdf_doc_char(byte: u8) -> char {
    let (run, first) = match byte {
        0x18..=0x1f => ("˘ˇˆ˙˝˛˚˜", 0x18),
        0x80..=0xa0 => ("•†‡…—–ƒ⁄‹›−‰„“”‘’‚™ﬁﬂŁŒŠŸŽıłœšž\u{fffd}€", 0x80),
        _ => return byte.into(),
    };
    run.chars().nth(usize::from(byte - first)).unwrap_or(char::REPLACEMENT_CHARACTER)
}

//! The tracker as one versioned JSON document; see `docs/saved-data.md`.

mod error;
mod json;
mod v1;
mod working_copy;

pub use error::{ReadError, SaveError};
pub use working_copy::WorkingCopy;

use crate::tracker::Tracker;

const APP: &str = "hitdice";
pub const LARGEST_BACKUP: usize = 1_000_000;

pub fn read(text: &str) -> Result<Tracker, ReadError> {
    let json = json::parse(text)?;
    if json["app"] != APP {
        return Err(ReadError::NotOurs);
    }
    match json["version"].as_i64() {
        Some(1) => json::typed::<v1::Document>(&json)?.try_into(),
        Some(version @ 2..) => Err(ReadError::Newer { version }),
        _ => Err(ReadError::Field("version".to_owned())),
    }
}

pub fn write(tracker: &Tracker) -> String {
    json::write(&v1::Document::from(tracker))
}

/// Without the log and the history, which would soon take it over the limit.
pub fn backup(tracker: &Tracker) -> String {
    let text =
        write(&Tracker { rolls: tracker.rolls.clone(), creatures: tracker.creatures.clone(), ..Tracker::default() });
    text.replace(char::REPLACEMENT_CHARACTER, "\\uFFFD")
}

pub fn read_backup(text: &str) -> Result<Tracker, ReadError> {
    match text {
        _ if text.len() > LARGEST_BACKUP => Err(ReadError::TooLarge),
        // What a browser makes of bytes that are not UTF-8. A backup has that character as an escape.
        _ if text.contains(char::REPLACEMENT_CHARACTER) => Err(ReadError::Encoding),
        _ => read(text),
    }
}

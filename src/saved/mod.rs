//! The tracker as one versioned JSON document; see `docs/saved-data.md`.

mod character;
mod creature;
mod document;
mod error;
mod journal;
mod json;
mod monster;
mod table;
mod v1;
mod working_copy;

pub use error::{ReadError, SaveError};
pub use working_copy::{Found, WorkingCopy};

use crate::tracker::Tracker;
use document::Document;

pub const APP: &str = "hitdice";
const VERSION: i64 = 2;
/// More than any browser's storage can hold, so that every backup of ours is under it.
pub const LARGEST_BACKUP: usize = 20_000_000;

fn document(text: &str) -> Result<Document, ReadError> {
    let mut json = json::parse(text)?;
    if json["app"] != APP {
        return Err(ReadError::NotOurs);
    }
    match json["version"].as_i64() {
        Some(1) => v1::migrate(&mut json),
        Some(VERSION) => {}
        Some(version @ 1..) => return Err(ReadError::Newer { version }),
        _ => return Err(ReadError::field("version")),
    }
    json::typed(&json)
}

/// A creature that cannot be read is kept aside, and the rest is read.
pub fn read(text: &str) -> Result<Tracker, ReadError> {
    document(text)?.into_tracker()
}

/// With at most so many of the journal's latest entries.
pub fn write(tracker: &Tracker, entries: usize) -> String {
    json::write(&Document::of(tracker, entries))
}

/// Without the log and the history.
pub fn backup(tracker: &Tracker) -> String {
    json::write(&Document::of(tracker, 0).without_history()).replace(char::REPLACEMENT_CHARACTER, "\\uFFFD")
}

/// Restoring replaces the table, so a file that is wrong in any part is refused whole.
pub fn read_backup(text: &str) -> Result<Tracker, ReadError> {
    if text.len() > LARGEST_BACKUP {
        return Err(ReadError::TooLarge);
    }
    // What a browser makes of bytes that are not UTF-8. A backup has that character as an escape.
    if text.contains(char::REPLACEMENT_CHARACTER) {
        return Err(ReadError::Encoding);
    }
    let document = document(text)?;
    document.check_whole()?;
    document.into_tracker()
}

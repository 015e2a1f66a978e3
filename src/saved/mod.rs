//! The library as one versioned JSON document; see `docs/saved-data.md`.

mod document;
mod error;
mod json;
mod v1;
mod v2;
mod working_copy;

pub use error::{ReadError, SaveError};
pub use working_copy::{Draft, Found, WorkingCopy};

use serde::Serialize;
use serde_json::Value;

use crate::dice::History;
use crate::library::{Library, MOST_CAMPAIGNS, MOST_KEPT};
use crate::tracker::MOST_CREATURES;
use document::Strictness;

pub const APP: &str = "hitdice";
const VERSION: i64 = 3;
pub const LARGEST_BACKUP: usize = 20_000_000;
/// Left where formats 1 and 2 were kept. A release that knows only those takes it for newer data, and stops saving.
pub const MOVED_ON: &str = r#"{"app":"hitdice","version":3,"movedTo":"IndexedDB"}"#;

/// As it would be written today, without its label.
fn current(text: &str, strictness: Strictness) -> Result<Value, ReadError> {
    let mut json = json::parse(text)?;
    if json["app"] != APP {
        return Err(ReadError::NotOurs);
    }
    let version = json["version"].as_i64().filter(|version| *version > 0).ok_or_else(|| ReadError::field("version"))?;
    json::remove(&mut json, &["app", "version"]);
    match version {
        1 => v2::migrate(v1::migrate(json), strictness),
        2 => v2::migrate(json, strictness),
        VERSION => Ok(json),
        _ => Err(ReadError::Newer { version }),
    }
}

/// A creature that cannot be read is kept aside, and the rest is read.
pub fn read(text: &str) -> Result<Library, ReadError> {
    document::read(current(text, Strictness::Lenient)?, Strictness::Lenient)
}

/// The past rolls in a document of format 1 or 2.
pub fn old_history(text: &str) -> Option<History> {
    v2::history(&json::parse(text).ok()?)
}

pub fn write(library: &Library) -> String {
    #[derive(Serialize)]
    struct Labelled<'a> {
        app: &'static str,
        version: i64,
        #[serde(flatten)]
        library: &'a Library,
    }
    json::write(&Labelled { app: APP, version: VERSION, library })
}

/// Without the journals.
pub fn backup(library: &Library) -> String {
    let mut library = library.clone();
    library.keep_latest_entries(0);
    write(&library).replace(char::REPLACEMENT_CHARACTER, "\\uFFFD")
}

/// Restoring replaces the campaigns, so a file that is wrong in any part is refused whole.
pub fn read_backup(text: &str) -> Result<Library, ReadError> {
    if text.len() > LARGEST_BACKUP {
        return Err(ReadError::TooLarge);
    }
    let backup = match current(text, Strictness::Whole) {
        // A cut may fall inside a letter, which is no fault of the encoding.
        Err(ReadError::CutOff) => Err(ReadError::CutOff),
        // What a browser makes of bytes that are not UTF-8, and of UTF-16 without its mark. A backup escapes both.
        _ if text.contains([char::REPLACEMENT_CHARACTER, '\0']) => Err(ReadError::Encoding),
        json => document::read(json?, Strictness::Whole),
    }?;
    let is_empty = !backup.has_creatures() && backup.monsters.is_empty() && backup.rolls.is_empty();
    if is_empty { Err(ReadError::Empty) } else { Ok(backup) }
}

/// What a backup has a limit for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listed {
    Campaigns,
    Creatures,
    Monsters,
    Rolls,
}

impl Listed {
    fn most(self) -> usize {
        match self {
            Listed::Campaigns => MOST_CAMPAIGNS,
            Listed::Creatures => MOST_CREATURES,
            Listed::Monsters | Listed::Rolls => MOST_KEPT,
        }
    }

    fn require_few_enough(self, list: &Value) -> Result<(), ReadError> {
        if list.as_array().is_some_and(|list| list.len() > self.most()) {
            Err(ReadError::TooMany(self))
        } else {
            Ok(())
        }
    }
}

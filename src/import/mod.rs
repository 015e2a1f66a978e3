//! Character files from other apps; see `docs/import.md`. One reader a format, each giving a [`Sheet`].

mod sheet;

pub use sheet::{Guess, Sheet, SheetClass};

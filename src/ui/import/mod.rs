//! Character files: a card for each, in a sheet that opens over any page.

mod card;
mod panel;
mod sheet;

pub use panel::ImportPanel;
pub use sheet::ImportSheet;

use leptos::prelude::*;

use super::kit::*;
use crate::browser::import::{self, Failure, MOST_FILES, MOST_MEGABYTES, News};
use crate::form::Imported;
use crate::text::Phrase;

/// The context that holds the files that have been read and not yet put on the table.
#[derive(Clone, Copy)]
pub struct Imports {
    /// Each with a number of its own.
    files: RwSignal<Vec<(usize, Imported)>>,
    /// How many are still being read.
    pending: RwSignal<i32>,
    error: RwSignal<Phrase>,
    sheet: SheetHandle,
}

impl Default for Imports {
    fn default() -> Imports {
        let imports = Imports {
            files: RwSignal::default(),
            pending: RwSignal::new(0),
            error: RwSignal::default(),
            sheet: SheetHandle::default(),
        };
        import::listen(Box::new(move |news| untrack(|| imports.hear(news))));
        imports
    }
}

impl Imports {
    fn hear(self, news: News) {
        match news {
            News::Started(count) => {
                self.pending.set(self.pending.get() + count as i32);
                self.error.set(Phrase::default());
                self.sheet.open();
            }
            News::TooMany => {
                self.error.set(phrase!(
                    "За один раз можно открыть не больше {0} файлов.",
                    "At most {0} files can be read at once.",
                    MOST_FILES
                ));
                self.sheet.open();
            }
            News::Read { file, answer } => {
                self.pending.set((self.pending.get() - 1).max(0));
                let imported = Imported::new(file, answer.map_err(in_words));
                let mut files = self.files.write();
                let number = files.last().map_or(0, |(number, _)| number + 1);
                // The same file a second time is the same card.
                if !files.iter().any(|(_, other)| other.is_same_file(&imported)) {
                    files.push((number, imported));
                }
            }
        }
    }
}

fn in_words(failure: Failure) -> Phrase {
    match failure {
        Failure::TooLarge => phrase!("Файл больше {0} МБ.", "The file is over {0} MB.", MOST_MEGABYTES),
        Failure::Unread => phrase!("Браузер не смог его открыть.", "The browser could not open it."),
        Failure::Crashed => phrase!(
            "Его не удалось разобрать: он повреждён или слишком сложен.",
            "It could not be taken apart: it is damaged, or too intricate."
        ),
        Failure::NoReaders => phrase!(
            "Часть программы, которая читает файлы, не загрузилась. Проверьте связь и попробуйте ещё раз.",
            "The part of the app that reads files did not load. Check the connection and try again."
        ),
    }
}

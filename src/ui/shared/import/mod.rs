//! Character files: a card for each, in a sheet that opens over any page.

mod card;
mod findings;
mod guesses;
mod panel;
mod sheet;
mod update;

pub use panel::{FilePicker, ImportPanel, ReadFiles};
pub use sheet::ImportSheet;

use leptos::prelude::*;

use crate::browser::import::{self, Failure, MOST_FILES, MOST_MEGABYTES, News};
use crate::form::import::{Answer, Cards};
use crate::text::Phrase;
use crate::ui::kit::*;

/// The context that holds the files that have been read and not yet put on the table.
#[derive(Clone, Copy)]
pub struct Imports {
    cards: RwSignal<Cards>,
    error: RwSignal<Phrase>,
    sheet: SheetHandle,
}

impl Imports {
    pub fn listen() -> Imports {
        let imports = Imports { cards: RwSignal::default(), error: RwSignal::default(), sheet: SheetHandle::new() };
        import::listen(move |news| untrack(|| imports.hear(news)));
        imports
    }

    fn hear(self, news: News) {
        match news {
            News::Started(count) => {
                self.show(Phrase::default());
                self.cards.write().expect(count);
            }
            News::TooMany => self.show(phrase!(
                "За один раз можно открыть не больше {0} файлов.",
                "At most {0} files can be read at once.",
                MOST_FILES
            )),
            News::Read { file, answer } => {
                let answer = answer.and_then(|json| Answer::from_json(&json).ok_or(Failure::Crashed));
                self.cards.write().receive(file, answer.unwrap_or_else(|failure| Answer::Refusal(in_words(failure))));
            }
        }
    }

    /// Files that come while the sheet is closed begin a new import.
    fn show(self, error: Phrase) {
        if !self.sheet.is_open() {
            self.cards.write().clear();
        }
        self.error.set(error);
        self.sheet.open();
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
            "Часть приложения, которая читает файлы, не загрузилась. Проверьте связь и попробуйте ещё раз.",
            "The part of the app that reads files did not load. Check the connection and try again."
        ),
    }
}

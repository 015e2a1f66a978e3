use crate::text::{Lang, Say};

/// Why saved data cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadError {
    CutOff,
    NotJson {
        line: usize,
    },
    NotOurs,
    Newer {
        version: i64,
    },
    Field(String),
    TooLarge,
    TooManyCreatures,
    Encoding,
    /// The browser would not hand the file over.
    Unread,
}

impl Say for ReadError {
    fn say(&self, lang: Lang) -> String {
        match self {
            ReadError::CutOff => phrase!("данные обрываются, не дойдя до конца", "the data is cut off before its end"),
            ReadError::NotJson { line } => phrase!("это не JSON (строка {0})", "it is not JSON (line {0})", line),
            ReadError::NotOurs => phrase!("это не данные «Кости хитов»", "it is not Hit Dice data"),
            ReadError::Newer { version } => phrase!(
                "данные записаны более новой версией (формат {0}), обновите приложение",
                "a newer version wrote it (format {0}), so update the app",
                version
            ),
            ReadError::TooLarge => phrase!("файл больше 1 МБ", "the file is over 1 MB"),
            ReadError::TooManyCreatures => {
                phrase!("существ больше {0}", "it has more than {0} creatures", crate::tracker::MOST_CREATURES)
            }
            ReadError::Encoding => phrase!("файл сохранён не в кодировке UTF-8", "the file is not saved as UTF-8"),
            ReadError::Unread => phrase!("браузер не смог его прочитать", "the browser could not read it"),
            ReadError::Field(key) => phrase!("неверное значение в поле {0}", "the field {0} has a bad value", key),
        }
        .say(lang)
    }
}

/// Why changes are not being saved. The app goes on from memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveError {
    Unreadable(ReadError),
    /// Storage is full or blocked.
    Refused,
}

impl Say for SaveError {
    fn say(&self, lang: Lang) -> String {
        match self {
            SaveError::Unreadable(error) => phrase!(
                "Сохранённое не читается: {0}. Мы его не трогаем, а новые изменения живут, пока открыта страница.",
                "The saved data cannot be read: {0}. It is left untouched, and new changes last while this page is open.",
                error
            ),
            SaveError::Refused => phrase!(
                "Не удаётся сохранить: память браузера заполнена или закрыта. Изменения живут, пока открыта страница.",
                "Saving failed: the browser’s storage is full or blocked. Changes last while this page is open."
            ),
        }
        .say(lang)
    }
}

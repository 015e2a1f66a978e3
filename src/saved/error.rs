use serde_json::Value;

use super::Listed;
use crate::text::{Lang, Phrase, Quoted, Say};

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
    Missing(String),
    /// Why the choices make no character.
    Character(Phrase),
    /// What is wrong with the creature of that name.
    Creature(String, Box<ReadError>),
    /// A key that is most likely `creatures`, misspelt.
    NoCreatures {
        unknown_key: String,
    },
    TooLarge,
    TooMany(Listed),
    Empty,
    Encoding,
    /// The browser would not hand the file over.
    Unread,
}

impl ReadError {
    pub(super) fn field(key: &str) -> ReadError {
        ReadError::Field(key.to_owned())
    }

    pub(super) fn in_creature(self, creature: &Value) -> ReadError {
        ReadError::Creature(creature["name"].as_str().unwrap_or("?").to_owned(), Box::new(self))
    }
}

impl Say for ReadError {
    fn say(&self, lang: Lang) -> String {
        match self {
            ReadError::CutOff => phrase!("данные обрываются на середине", "the data is cut off before its end"),
            ReadError::NotJson { line } => phrase!("это не JSON (строка {0})", "it is not JSON (line {0})", line),
            ReadError::NotOurs => phrase!("это не данные «Кости хитов»", "it is not Hit Dice data"),
            ReadError::Newer { version } => phrase!(
                "данные записаны более новой версией (формат {0}), обновите приложение",
                "a newer version wrote it (format {0}), so update the app",
                version
            ),
            ReadError::Character(reason) => {
                phrase!("персонаж не соответствует правилам ({0})", "the character breaks its rules ({0})", reason)
            }
            ReadError::Creature(name, error) => phrase!("{0} — {1}", "in {0}, {1}", Quoted(name), **error),
            ReadError::NoCreatures { unknown_key } => {
                phrase!(
                    "в нём нет поля creatures, зато есть незнакомое {0}",
                    "it has no field creatures, but an unknown {0}",
                    Quoted(unknown_key)
                )
            }
            ReadError::TooLarge => {
                phrase!("файл больше {0} МБ", "the file is over {0} MB", super::LARGEST_BACKUP / 1_000_000)
            }
            ReadError::TooMany(listed) => {
                let template = match listed {
                    Listed::Campaigns => template!("кампаний больше {0}", "it has more than {0} campaigns"),
                    Listed::Creatures => {
                        template!("существ в кампании больше {0}", "a campaign has more than {0} creatures")
                    }
                    Listed::Monsters => template!("своих монстров больше {0}", "it has more than {0} own monsters"),
                    Listed::Rolls => template!("бросков больше {0}", "it has more than {0} saved rolls"),
                };
                template.fill(&[&listed.most()])
            }
            ReadError::Empty => {
                phrase!("в нём нет ни существ, ни монстров, ни бросков", "it holds no creatures, monsters or rolls")
            }
            ReadError::Encoding => phrase!(
                "файл сохранён не в кодировке UTF-8 (возможно, в Windows-1251)",
                "the file is not saved as UTF-8 (its encoding may be Windows-1251)"
            ),
            ReadError::Unread => phrase!("браузер не смог его прочитать", "the browser could not read it"),
            ReadError::Missing(key) => phrase!("нет поля {0}", "the field {0} is missing", key),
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
                "Сохранённые данные не читаются: {0}. Мы их не трогаем, а новые изменения пропадут, когда вы закроете страницу.",
                "The saved data cannot be read: {0}. It is left untouched, and new changes last while this page is open.",
                error
            ),
            SaveError::Refused => phrase!(
                "Не удаётся сохранить: память браузера заполнена или недоступна. Изменения пропадут, когда вы закроете страницу.",
                "Saving failed: the browser’s storage is full or blocked. Changes last while this page is open."
            ),
        }
        .say(lang)
    }
}

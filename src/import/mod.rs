//! Character files from other apps; see `docs/import.md`. One reader a format, each giving a [`Sheet`].

mod answer;
mod arithmetic;
mod beyond;
mod character;
mod classes;
mod fifth;
mod foundry;
mod json;
mod lss;
mod pathbuilder;
mod pdf;
mod points;
mod saves;
mod sheet;
mod written;

pub use sheet::{Sheet, SheetClass};

use serde_json::Value;

use crate::form::import::Answer;
use crate::text::{Phrase, trim};

type Reader = fn(&Value) -> Option<Result<Sheet, Phrase>>;

/// Each gives nothing for a format that is not its own.
const READERS: [Reader; 4] = [lss::read, foundry::read, beyond::read, pathbuilder::read];

/// What the page is told about a file.
pub fn answer(bytes: &[u8], text: &str) -> Answer {
    read(bytes, text).map_or_else(Answer::Refusal, Sheet::answer)
}

/// A file is known by its content alone. `text` is what the browser decodes from it, as it does from a backup.
pub fn read(bytes: &[u8], text: &str) -> Result<Sheet, Phrase> {
    let sheet = if pdf::is_pdf(bytes) { pdf::read(bytes) } else { read_json(&parse(bytes, text)?) };
    sheet.map(Sheet::under_likelier_rules)
}

fn parse(bytes: &[u8], text: &str) -> Result<Value, Phrase> {
    if is_picture(bytes) {
        return Err(phrase!(
            "Это картинка, а картинки мы не распознаём. Нужен файл персонажа: JSON или PDF с полями.",
            "This is a picture, and we do not read pictures. We need the character’s file: JSON, or a PDF with fields."
        ));
    }
    let is_malformed = text.contains(char::REPLACEMENT_CHARACTER) && str::from_utf8(bytes).is_err();
    let text = trim(text);
    if text.is_empty() {
        return Err(phrase!("Файл пуст.", "The file is empty."));
    }
    if !text.trim_start_matches(|c: char| c.is_control() || c == ' ').starts_with(['{', '[']) {
        return Err(unknown_format());
    }
    match serde_json::from_str(text) {
        // A cut may fall inside a letter, which is no fault of the encoding.
        Err(error) if error.is_eof() => Err(cut_off()),
        // UTF-16 without its mark passes for UTF-8 that is full of zeros.
        _ if is_malformed || text.contains('\0') => Err(phrase!(
            "Файл сохранён не в кодировке UTF-8 (возможно, в Windows-1251). Выгрузите его заново или сохраните в UTF-8.",
            "The file is not saved as UTF-8 (its encoding may be Windows-1251). Export it again, or save it as UTF-8."
        )),
        Err(error) => Err(phrase!(
            "Файл повреждён: ошибка в строке {0}. Выгрузите его заново.",
            "The file is damaged at line {0}. Export it again.",
            error.line()
        )),
        Ok(json) => Ok(json),
    }
}

fn read_json(json: &Value) -> Result<Sheet, Phrase> {
    let json = match json.as_array().map(Vec::as_slice) {
        Some([only]) => only,
        Some(many @ [first, ..]) if READERS.iter().any(|read| read(first).is_some()) => {
            return Err(phrase!(
                "В файле несколько персонажей ({0}). Выгрузите каждого отдельно.",
                "The file holds {0} characters. Export each on its own.",
                many.len()
            ));
        }
        _ => json,
    };
    if json["app"] == crate::saved::APP {
        return Err(phrase!(
            "Это наша резервная копия, а не лист персонажа. Загрузите её на странице «Стол».",
            "This is our own backup, not a character sheet. Load it on the Table page."
        ));
    }
    READERS.iter().find_map(|read| read(json)).unwrap_or_else(|| Err(unknown_format()))
}

fn is_picture(bytes: &[u8]) -> bool {
    let marks: [(usize, &[u8]); 7] = [
        (0, b"\x89PNG"),
        (0, b"\xff\xd8\xff"),
        (0, b"GIF8"),
        (8, b"WEBP"),
        (4, b"ftyphei"),
        (4, b"ftypmif1"),
        (4, b"ftypavif"),
    ];
    marks.iter().any(|(start, mark)| bytes.get(*start..).is_some_and(|rest| rest.starts_with(mark)))
}

fn cut_off() -> Phrase {
    phrase!(
        "Файл обрывается на середине. Скачайте или выгрузите его заново.",
        "The file is cut off. Download or export it again."
    )
}

fn unknown_format() -> Phrase {
    phrase!(
        "Такой формат мы не читаем. Подойдёт JSON из Long Story Short, Foundry, D&D Beyond или Pathbuilder 2e либо PDF с полями.",
        "We do not read this format. We read JSON from Long Story Short, Foundry, D&D Beyond and Pathbuilder 2e, and PDFs with fields."
    )
}

fn blank_form() -> Phrase {
    phrase!(
        "Лист не заполнен: в нём нет ни класса, ни максимума хитов.",
        "The sheet is blank: it has neither a class nor a hit point maximum."
    )
}

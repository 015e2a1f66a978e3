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
pub fn answer(bytes: &[u8]) -> Answer {
    read(bytes).map_or_else(Answer::Refusal, Sheet::answer)
}

/// A file is known by its content alone.
pub fn read(bytes: &[u8]) -> Result<Sheet, Phrase> {
    let sheet = if pdf::is_pdf(bytes) { pdf::read(bytes) } else { read_json(&parse(bytes)?) };
    sheet.map(Sheet::under_likelier_rules)
}

fn parse(bytes: &[u8]) -> Result<Value, Phrase> {
    if is_picture(bytes) {
        return Err(phrase!(
            "Это картинка, а картинки мы не распознаём. Нужен файл персонажа: JSON или PDF с полями.",
            "This is a picture, and we do not read pictures. We need the character’s file: JSON, or a PDF with fields."
        ));
    }
    let text = decode(bytes);
    match trim(text.trim_start_matches('\u{feff}')) {
        "" => Err(phrase!("Файл пуст.", "The file is empty.")),
        text if !text.starts_with(['{', '[']) => Err(unknown_format()),
        text => serde_json::from_str(text).map_err(|error| match error.is_eof() {
            true => cut_off(),
            false => phrase!(
                "Файл повреждён: ошибка в строке {0}. Выгрузите его заново.",
                "The file is damaged at line {0}. Export it again.",
                error.line()
            ),
        }),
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

/// JSON starts with an ASCII character, so a zero beside it shows UTF-16 that has no mark.
fn decode(bytes: &[u8]) -> String {
    match bytes {
        [0xff, 0xfe, ..] | [_, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, ..] => utf16(bytes, u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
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

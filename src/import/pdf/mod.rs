//! Form-fillable PDF sheets.

mod fields;

use hayro_syntax::{LoadPdfError, Pdf};

use self::fields::{Fields, read_fields};
use super::Sheet;
use super::classes::{die_in, level_in};
use super::json::written_number;
use super::points::Points;
use super::saves::six;
use super::written::Written;
use crate::form::Guess;
use crate::rules::Modifier;
use crate::text::Phrase;

/// The names that a sheet gives its fields, in lower case and without spaces.
struct Layout {
    rules: &'static str,
    name: &'static [&'static str],
    classes: &'static [&'static str],
    level: &'static [&'static str],
    race: &'static [&'static str],
    /// The score and the modifier.
    constitution: &'static [&'static str],
    maximum: &'static [&'static str],
    current: &'static [&'static str],
    temporary: &'static [&'static str],
    armour_class: &'static [&'static str],
}

const LAYOUTS: [Layout; 2] = [
    Layout {
        rules: "5e",
        name: &["charactername"],
        classes: &["classlevel"],
        level: &[],
        race: &["race"],
        constitution: &["conscore", "con", "conmod"],
        maximum: &["hpmax", "maxhp"],
        current: &["hpcurrent", "currenthp"],
        temporary: &["hptemp", "temphp"],
        armour_class: &["ac"],
    },
    Layout {
        rules: "5e24",
        name: &["text1"],
        classes: &["text7"],
        level: &["text11"],
        race: &["text8"],
        constitution: &["text67", "text24"],
        maximum: &["text16"],
        current: &["text14"],
        temporary: &["text15"],
        armour_class: &[],
    },
];

const SAVES: [&str; 6] = ["ststrength", "stdexterity", "stconstitution", "stintelligence", "stwisdom", "stcharisma"];

/// The standard lets other bytes come before the header.
pub fn is_pdf(bytes: &[u8]) -> bool {
    !bytes.starts_with(b"{") && contains(&bytes[..bytes.len().min(1024)], b"%PDF-")
}

pub fn read(bytes: &[u8]) -> Result<Sheet, Phrase> {
    // What is left of a cut-off form can still be read, but may hold values that were since changed.
    let last_end = bytes.windows(5).rposition(|window| window == b"%%EOF");
    if last_end.is_none_or(|end| contains(&bytes[end..], b" obj")) {
        return Err(super::cut_off());
    }
    let pdf = Pdf::new(bytes.to_vec()).map_err(|error| match error {
        LoadPdfError::Decryption(_) => {
            phrase!("PDF зашифрован. Сохраните его без пароля.", "The PDF is encrypted. Save it without a password.")
        }
        LoadPdfError::Invalid => phrase!("PDF повреждён. Сохраните его заново.", "The PDF is damaged. Save it again."),
    })?;
    let fields = read_fields(&pdf);
    if fields.is_empty() {
        return Err(phrase!(
            "В PDF нет полей: это скан или лист, напечатанный в PDF. Заполненную форму нужно сохранять, а не печатать.",
            "The PDF has no fields: it is a scan, or was printed to PDF. Save the filled form rather than print it."
        ));
    }
    let has = |names: &[&str]| names.iter().any(|name| fields.contains_key(*name));
    match LAYOUTS.iter().find(|layout| has(layout.classes) && has(layout.maximum)) {
        Some(layout) => sheet(layout, &fields),
        None if fields.values().all(String::is_empty) => Err(super::blank_form()),
        None => Err(phrase!(
            "Поля этого PDF нам незнакомы. Мы читаем официальные листы 2014 и 2024 годов и лист D&D Beyond.",
            "We do not know this PDF’s fields. We read the official 2014 and 2024 sheets, and D&D Beyond’s."
        )),
    }
}

fn contains(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}

fn sheet(layout: &Layout, fields: &Fields) -> Result<Sheet, Phrase> {
    let values = |names: &[&str]| -> Vec<&str> {
        names
            .iter()
            .filter_map(|name| fields.get(*name))
            .map(String::as_str)
            .filter(|value| !value.is_empty())
            .collect()
    };
    let value = |names: &[&str]| values(names).first().copied().unwrap_or_default();
    let features = fields.iter().filter(|(name, _)| name.starts_with("feat"));
    let written = Written {
        classes: value(layout.classes).to_owned(),
        subclass: String::new(),
        race: value(layout.race).to_owned(),
        features: features.map(|(_, text)| text.replace('\r', "\n") + "\n").collect(),
        level: level_in(value(layout.level)),
        dice: values(&["hdtotal", "hd", "total"]).into_iter().filter_map(|dice| Some((die_in(dice)?, None))).collect(),
    };
    let save = |ability: &str| {
        let official = SAVES.iter().find(|name| name["st".len()..].starts_with(ability))?;
        written_number(value(&[official, &format!("{ability}save")]))
    };
    let mut notes = Vec::new();
    let mut sheet = Sheet {
        name: value(layout.name).to_owned(),
        rules: layout.rules,
        maximum: Points::Maximum.in_text(value(layout.maximum), &mut notes),
        current: Points::Current.in_text(value(layout.current), &mut notes),
        temporary: Points::Temporary.in_text(value(layout.temporary), &mut notes),
        armour_class: unsigned(value(layout.armour_class)),
        saves: six(save),
        notes,
        guesses: vec![Guess::Rules],
        ..Sheet::default()
    };
    if written.classes.is_empty() && sheet.maximum.is_none() {
        return Err(super::blank_form());
    }
    // Players swap the score and the modifier, so the larger is the score.
    let constitution = values(layout.constitution);
    sheet.constitution = constitution.iter().filter_map(|value| unsigned(value)).max();
    if sheet.constitution.is_none_or(|score| score <= 5) {
        let modifier = constitution.iter().find_map(|value| i8::try_from(written_number(value)?).ok());
        sheet.constitution = modifier.map(|modifier| Modifier::score_for(modifier.into()));
        sheet.guess(Guess::Constitution);
    }
    Ok(written.complete(sheet))
}

/// The number that a value starts with, and any that are added to it: `15+1` is 16.
fn unsigned(value: &str) -> Option<i32> {
    let sum = value.split(|c: char| !c.is_ascii_digit() && !matches!(c, '+' | ' ')).next()?;
    let mut terms = sum.split('+').map(|term| term.split_whitespace().next()?.parse::<i32>().ok());
    let first = terms.next()??;
    Some(terms.flatten().fold(first, i32::saturating_add))
}

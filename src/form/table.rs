//! The table's fields. Only its view belongs to a link.

use super::{NumberField, read_optional_formula};
use crate::damage::MOST_AMOUNT;
use crate::dice::Formula;
use crate::link::Params;
use crate::text::{Phrase, Quoted, is_minus, same_id, trim};
use crate::tracker::{INITIATIVES, LONGEST_NOTE, Purpose};

pub const SHAPE: NumberField = NumberField::new(text!("Хиты облика", "The form’s hit points"), 1..=MOST_AMOUNT);
pub const DIFFICULTY: NumberField = NumberField::new(text!("Сложность", "DC"), crate::damage::Save::DIFFICULTY);
pub const TURN: NumberField = NumberField::new(text!("Инициатива", "Initiative"), INITIATIVES);
pub const ADJUSTMENT: NumberField = NumberField::new(text!("На сколько", "By how much"), 1..=MOST_AMOUNT);
pub const AID_SLOT: NumberField = NumberField::new(text!("Ячейка заклинания", "Spell slot"), 2..=9).blank_means(2);

/// With any of these, the table's link has inputs of its own.
pub const KEYS: &[&str] = &["add", "1-name", "view"];

/// Whether a link asks for the players' view.
pub fn read_view(params: &Params) -> Result<bool, Phrase> {
    match trim(&params.text("view")) {
        "" => Ok(false),
        view if same_id(view, "players") => Ok(true),
        view => Err(phrase!(
            "В ссылке у ключа view неизвестное значение {0}. Допустимое: players.",
            "In the link, view has the unknown value {0}. It can be: players.",
            Quoted(view)
        )),
    }
}

/// For a die that was rolled by hand; left empty, the app rolls.
pub const fn face_field(sides: i32) -> NumberField {
    NumberField::new(text!("Свой бросок", "Your own roll"), 1..=sides)
}

pub fn read_amount(typed: &str) -> Result<Option<Formula>, Phrase> {
    let Some(formula) = read_optional_formula(typed)? else { return Ok(None) };
    match formula.range() {
        _ if trim(typed).starts_with(is_minus) => Err(phrase!(
            "Введите число без минуса и нажмите «Урон».",
            "Enter the number without its minus, and press Damage."
        )),
        Some((_, max)) if max < 0.0 || max > MOST_AMOUNT.into() => {
            Err(phrase!("Нужно число от 0 до {0}.", "It can be 0 to {0}.", MOST_AMOUNT))
        }
        _ => Ok(Some(formula)),
    }
}

/// What Enter does with an amount.
pub fn likely_purpose(typed: &str) -> Purpose {
    if trim(typed).starts_with('+') { Purpose::Heal } else { Purpose::Damage }
}

/// Whether a key, pressed on a row, is the start of an amount. `key` is as a browser names it.
pub fn starts_amount(key: &str) -> bool {
    key.chars().count() == 1 && key != " "
}

/// What the dice key of the digits adds next: the die letter, or a plus once the last term has its die.
pub fn next_dice_key(typed: &str, die_letter: &'static str) -> &'static str {
    let last_term = typed.rsplit(|c| c == '+' || is_minus(c)).next().unwrap_or_default();
    if last_term.contains(crate::dice::is_die_letter) { "+" } else { die_letter }
}

pub fn read_note(typed: &str) -> Result<String, Phrase> {
    match trim(typed) {
        note if note.chars().nth(LONGEST_NOTE).is_none() => Ok(note.to_owned()),
        _ => Err(phrase!(
            "В заметке может быть не больше {0} знаков.",
            "A note has at most {0} characters.",
            LONGEST_NOTE
        )),
    }
}

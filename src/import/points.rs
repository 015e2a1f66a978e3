//! Hit points in a field that takes any text, where players write `-3`, `44-12` or `32/44`.

use serde_json::Value;

use super::arithmetic::Variables;
use super::json::{number, text, written_number};
use crate::text::{Phrase, Quoted, is_minus};

#[derive(Clone, Copy)]
pub(super) enum Points {
    Maximum,
    Current,
    Temporary,
}

impl Points {
    pub fn in_json(self, value: &Value, notes: &mut Vec<Phrase>) -> Option<i32> {
        number(value).or_else(|| self.in_text(text(value), notes))
    }

    /// Anything but a plain number or a blank gets a note, whether or not it could be read.
    pub fn in_text(self, written: &str, notes: &mut Vec<Phrase>) -> Option<i32> {
        let plain = written_number(written);
        if plain.is_some() || written.chars().all(|c| is_minus(c) || matches!(c, '_' | '/' | ' ')) {
            return plain;
        }
        let name = match self {
            Points::Maximum => text!("Максимум хитов", "Hit point maximum"),
            Points::Current => text!("Текущие хиты", "Current hit points"),
            Points::Temporary => text!("Временные хиты", "Temporary hit points"),
        };
        let points = worked_out(written);
        notes.push(match points {
            Some(points) => {
                phrase!(
                    "{0}: в файле {1}, мы взяли {2}.",
                    "{0}: the file has {1}, and we took {2}.",
                    name,
                    Quoted(written),
                    points
                )
            }
            None => phrase!(
                "{0}: запись {1} не удалось прочитать, она не учтена.",
                "{0}: {1} could not be read, and is left out.",
                name,
                Quoted(written)
            ),
        });
        points
    }
}

/// The sum after the last `=`, without a unit, a `/44` or a remark in brackets.
fn worked_out(written: &str) -> Option<i32> {
    let sum = written.rsplit('=').next()?.split(['/', '(']).next()?;
    Variables::default().sum(&sum.trim_end().trim_end_matches(char::is_alphabetic).replace(is_minus, "-"))
}

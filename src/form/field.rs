//! The kinds of field. Each reads its text as a value, or as a message that names the cause.

use std::ops::RangeInclusive;

use crate::dice::Formula;
use crate::link::Params;
use crate::text::{Phrase, Quoted, Say, Text, read_number, trim};
use crate::tracker::LONGEST_NAME;

/// A field for a whole number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NumberField {
    pub name: Text,
    pub least: i32,
    pub most: i32,
    /// What an empty field stands for.
    pub blank: Option<i32>,
}

impl NumberField {
    pub const fn new(name: Text, range: RangeInclusive<i32>) -> NumberField {
        NumberField { name, least: *range.start(), most: *range.end(), blank: None }
    }

    pub const fn blank_means(self, number: i32) -> NumberField {
        NumberField { blank: Some(number), ..self }
    }

    pub fn read(&self, typed: &str) -> Result<i32, Phrase> {
        self.read_as(&self.name, typed)
    }

    /// For one of many like fields, which its message must tell apart.
    pub fn read_as(&self, name: &dyn Say, typed: &str) -> Result<i32, Phrase> {
        let range = self.least..=self.most;
        match self.blank.filter(|_| trim(typed).is_empty()) {
            Some(number) => Ok(number),
            None => read_number(typed, &range).map_err(|error| error.message(name, typed, &range)),
        }
    }

    pub fn read_optional(&self, typed: &str) -> Result<Option<i32>, Phrase> {
        if trim(typed).is_empty() { Ok(None) } else { self.read(typed).map(Some) }
    }

    /// What a stepper makes of the typed text: one step on, or the nearest end of the range.
    pub fn stepped(&self, typed: &str, step: i32) -> String {
        let number = read_number(typed, &(-i32::MAX..=i32::MAX)).ok().or(self.blank).unwrap_or(0);
        number.saturating_add(step).min(self.most).max(self.least).to_string()
    }
}

pub fn read_formula(typed: &str) -> Result<Formula, Phrase> {
    Formula::read(typed).map_err(|error| error.message(typed))
}

pub fn read_optional_formula(typed: &str) -> Result<Option<Formula>, Phrase> {
    if trim(typed).is_empty() { Ok(None) } else { read_formula(typed).map(Some) }
}

pub fn read_name(typed: &str) -> Result<String, Phrase> {
    match trim(typed) {
        name if name.chars().nth(LONGEST_NAME).is_none() => Ok(name.to_owned()),
        _ => {
            Err(phrase!("В имени может быть не больше {0} знаков.", "A name has at most {0} characters.", LONGEST_NAME))
        }
    }
}

pub fn read_flag(params: &Params, key: &str) -> Result<bool, Phrase> {
    match trim(&params.text(key)) {
        "" | "0" => Ok(false),
        "1" => Ok(true),
        other => Err(bad_value(key, other)),
    }
}

pub fn bad_value(key: &str, value: &str) -> Phrase {
    phrase!(
        "В ссылке у ключа {0} неверное значение {1}.",
        "In the link, {0} has the bad value {1}.",
        key,
        Quoted(value)
    )
}

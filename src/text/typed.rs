//! Reading what people type.

use std::ops::RangeInclusive;

use super::{Phrase, Quoted};

/// A space, or one of the invisible characters that come along with pasted text.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{feff}' | '\u{ad}')
}

pub fn trim(typed: &str) -> &str {
    typed.trim_matches(is_blank)
}

/// At most so many characters, and an ellipsis if there were more. No reader takes that for a shorter, good value.
pub fn clipped(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => [&text[..end], "…"].concat(),
        None => text.to_owned(),
    }
}

/// Latin or Cyrillic.
pub fn is_letter(c: char) -> bool {
    matches!(fold_case(c), 'a'..='z' | 'а'..='я')
}

pub fn is_minus(c: char) -> bool {
    matches!(c, '-' | '−' | '\u{2010}'..='\u{2015}')
}

/// Lower case for Latin and Cyrillic, without the weight of the Unicode tables.
pub fn fold_case(c: char) -> char {
    match c {
        'А'..='Я' => char::from_u32(c as u32 + 32).unwrap_or(c),
        'Ё' | 'ё' => 'е',
        _ => c.to_ascii_lowercase(),
    }
}

pub fn same_id(typed: &str, id: &str) -> bool {
    trim(typed).chars().map(fold_case).eq(id.chars().map(fold_case))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberError {
    Empty,
    NotWhole,
    OutOfRange,
}

impl NumberError {
    /// `name` is the field's label.
    pub fn message(self, name: &dyn super::Say, typed: &str, range: &RangeInclusive<i32>) -> Phrase {
        let template = match self {
            NumberError::Empty => {
                template!("{0}: введите число от {1} до {2}.", "{0}: enter a number from {1} to {2}.")
            }
            NumberError::NotWhole => template!(
                "{0}: нужно целое число от {1} до {2}, а не {3}.",
                "{0}: {3} is not a whole number from {1} to {2}."
            ),
            NumberError::OutOfRange => {
                template!("{0}: нужно число от {1} до {2}, а не {3}.", "{0}: {3} is outside the range {1} to {2}.")
            }
        };
        template.fill(&[name, range.start(), range.end(), &Quoted(trim(typed))])
    }
}

/// A whole number with any kind of sign. Spaces around it and leading zeros do not matter.
pub fn read_number(typed: &str, range: &RangeInclusive<i32>) -> Result<i32, NumberError> {
    let typed = trim(typed);
    if typed.is_empty() {
        return Err(NumberError::Empty);
    }
    let digits = trim(typed.strip_prefix(|c| c == '+' || is_minus(c)).unwrap_or(typed));
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(NumberError::NotWhole);
    }
    let size: i32 = digits.parse().map_err(|_| NumberError::OutOfRange)?;
    let number = if typed.starts_with(is_minus) { -size } else { size };
    if range.contains(&number) { Ok(number) } else { Err(NumberError::OutOfRange) }
}

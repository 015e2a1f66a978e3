//! Arithmetic on a file's numbers, which cannot overflow, and its formulas as far as hit points use them: sums of
//! products, such as `2 * @details.level` or `[LVL] + 1`.

use std::collections::BTreeMap;

use serde_json::Value;

use super::json::{LIMIT, number, text, written_number};

/// Keeps a sum or a product as small as the numbers that are read.
fn bounded(number: i64) -> i32 {
    number.clamp((-LIMIT).into(), LIMIT.into()) as i32
}

pub(super) fn total(numbers: impl IntoIterator<Item = i32>) -> i32 {
    bounded(numbers.into_iter().map(i64::from).sum())
}

pub(super) fn times(one: i32, other: i32) -> i32 {
    bounded(i64::from(one) * i64::from(other))
}

/// What a formula can name.
#[derive(Default)]
pub(super) struct Variables(BTreeMap<String, i32>);

impl Variables {
    pub fn set(&mut self, name: &str, value: i32) {
        self.0.insert(name.to_owned(), value);
    }

    /// `None` if any part of it is not understood.
    pub fn evaluate(&self, formula: &Value) -> Option<i32> {
        if formula.is_string() { self.sum(text(formula)) } else { number(formula) }
    }

    pub fn sum(&self, formula: &str) -> Option<i32> {
        let (mut sum, mut sign) = (0, 1);
        let mut rest = formula;
        loop {
            rest = rest.trim_start();
            if let Some(after) = rest.strip_prefix(['+', '-']) {
                sign *= if rest.starts_with('-') { -1 } else { 1 };
                rest = after;
                continue;
            }
            let (term, after) = rest.split_at(term_length(rest));
            sum =
                total([sum, term.split('*').try_fold(sign, |product, name| Some(times(product, self.value(name)?)))?]);
            if after.is_empty() {
                return Some(sum);
            }
            (rest, sign) = (after, 1);
        }
    }

    /// A fraction is not understood: without it, `0.5 * level` would be 0.
    fn value(&self, factor: &str) -> Option<i32> {
        let is_whole = factor.split_once('.').is_none_or(|(_, fraction)| fraction.trim().trim_matches('0').is_empty());
        written_number(factor).filter(|_| is_whole).or_else(|| self.0.get(factor.trim()).copied())
    }
}

/// Up to the next sign. A hyphen before a letter belongs to a name, as in `@classes.blood-hunter.levels`.
fn term_length(formula: &str) -> usize {
    let is_hyphen = |at: usize| formula[at..].starts_with('-') && formula[at + 1..].starts_with(char::is_alphabetic);
    formula.match_indices(['+', '-']).map(|(at, _)| at).find(|at| !is_hyphen(*at)).unwrap_or(formula.len())
}

//! The formulas of bonuses and effects, as far as hit points use them: sums of products, such as `2 * @details.level`.

use std::collections::BTreeMap;

use serde_json::Value;

use super::class::ClassItem;
use crate::import::fifth::{times, total};
use crate::import::json::{number, text, written_number};

/// What a formula can name.
pub(super) struct Variables(BTreeMap<String, i32>);

impl Variables {
    pub fn new(classes: &[ClassItem], level: i32) -> Variables {
        let levels = classes.iter().map(|class| (format!("@classes.{}.levels", class.identifier), class.levels));
        let mut variables = Variables(levels.collect());
        let proficiency = (level + 7) / 4;
        variables.set("@details.level", level);
        variables.set("@attributes.hd.max", level);
        variables.set("@prof", proficiency);
        variables.set("@attributes.prof", proficiency);
        variables
    }

    pub fn set(&mut self, name: &str, value: i32) {
        self.0.insert(name.to_owned(), value);
    }

    /// `None` if any part of it is not understood.
    pub fn evaluate(&self, formula: &Value) -> Option<i32> {
        number(formula).or_else(|| self.sum(text(formula)))
    }

    fn sum(&self, formula: &str) -> Option<i32> {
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

    fn value(&self, factor: &str) -> Option<i32> {
        written_number(factor).or_else(|| self.0.get(factor.trim()).copied())
    }
}

/// Up to the next sign. A hyphen before a letter belongs to a name, as in `@classes.blood-hunter.levels`.
fn term_length(formula: &str) -> usize {
    let is_hyphen = |at: usize| formula[at..].starts_with('-') && formula[at + 1..].starts_with(char::is_alphabetic);
    formula.match_indices(['+', '-']).map(|(at, _)| at).find(|at| !is_hyphen(*at)).unwrap_or(formula.len())
}

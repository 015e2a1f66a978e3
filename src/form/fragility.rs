//! What "How fragile?" is asked about: a formula, or a monster by name.

use super::read_optional_formula;
use crate::dice::Formula;
use crate::monster::{Known, index, is_name, unknown_name};
use crate::rules::RuleSet;
use crate::text::Phrase;

#[derive(Clone, Debug, PartialEq)]
pub enum Threat {
    Hit(Formula),
    Monster(Known),
}

impl Threat {
    pub fn read(typed: &str, rules: &'static RuleSet, own: &[Known]) -> Result<Option<Threat>, Phrase> {
        match (read_optional_formula(typed), index::find_in_any_form(typed, rules, own)) {
            (Ok(formula), _) => Ok(formula.map(Threat::Hit)),
            (_, Some(known)) if known.profile.powers.all().iter().all(|power| power.routine == 0) => {
                Err(phrase!("{0}: атаки неизвестны.", "{0} has no known attacks.", known.name))
            }
            (_, Some(known)) => Ok(Some(Threat::Monster(known))),
            (Err(_), None) if is_name(typed) => Err(unknown_name(typed, rules, own)),
            (Err(error), None) => Err(error),
        }
    }
}

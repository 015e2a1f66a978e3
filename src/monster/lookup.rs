//! What one field makes of its text: a monster's name, a stat line or a whole block.

use super::{Known, LineError, Monster, Profile, StatLine, index, read};
use crate::rules::RuleSet;
use crate::text::{Lang, Phrase, Quoted, Say, is_letter, trim};

#[derive(Clone, Debug, PartialEq)]
pub struct Found {
    /// Empty if the text gave none.
    pub name: Phrase,
    pub line: StatLine,
    /// If it was found by name.
    pub known: Option<Known>,
}

impl Found {
    pub fn of(known: Known) -> Result<Found, Phrase> {
        let line = read(&known.line, known.rules).map_err(LineError::message)?;
        Ok(Found { name: known.name.clone(), line, known: Some(known) })
    }

    pub fn profile(&self, pick: Option<i32>) -> Profile {
        self.known.as_ref().map_or_else(|| self.line.profile(pick), |known| known.profile.clone())
    }
}

/// `own` are the player's monsters.
pub fn look_up(text: &str, rules: &'static RuleSet, own: &[Known]) -> Result<Found, Phrase> {
    if let Some(known) = index::find_in_any_form(text, rules, own) {
        return Found::of(known);
    }
    match read(text, rules) {
        Ok(line) => Ok(Found { name: Phrase::of(&line.name), line, known: None }),
        Err(LineError::NotALine) if is_name(text) => Err(unknown_name(text, rules, own)),
        Err(error) => Err(error.message()),
    }
}

pub fn is_name(text: &str) -> bool {
    text.contains(is_letter) && !trim(text).contains(|c: char| c.is_numeric() || c == '\n')
}

pub fn unknown_name(name: &str, rules: &'static RuleSet, own: &[Known]) -> Phrase {
    let name = Quoted(trim(name));
    match index::suggest(name.0, rules, own).first() {
        Some(nearest) if nearest.rules.id == rules.id => {
            phrase!(
                "{0}: такого монстра нет. Может быть, {1}?",
                "There is no {0}. Did you mean {1}?",
                name,
                nearest.name
            )
        }
        Some(nearest) => phrase!(
            "{0}: в этих правилах такого монстра нет. Допишите его хиты — или, может быть, это {1} из {2}?",
            "These rules have no {0}. Add its hit points, or did you mean {1}, from {2}?",
            name,
            nearest.name,
            nearest.rules.name
        ),
        None => phrase!(
            "{0}: такого монстра в списке нет. Допишите его хиты или кости, например «Хиты 59 (7к10 + 21)».",
            "No monster is listed as {0}. Add its hit points or dice, such as “Hit Points 59 (7d10 + 21)”.",
            name
        ),
    }
}

impl Monster {
    /// As one of the player's own. One with no name, or that is just a number, is not worth finding again.
    pub fn worth_keeping(&self, name: &str, profile: &Profile) -> Option<Known> {
        (!name.is_empty() && (self.has_dice() || *profile != Profile::default())).then(|| self.to_known(name, profile))
    }

    /// A line cannot say that a die is maximised, so such a monster keeps just its total.
    pub fn to_known(&self, name: &str, profile: &Profile) -> Known {
        let total = self.usual_points();
        let line = self.line_with(total).say(Lang::En);
        let figures = |monster: &Monster| (monster.ledger().total(), monster.usual_points());
        let reads_back = read(&line, self.rules).is_ok_and(|line| figures(&line.monster(None)) == figures(self));
        Known {
            name: Phrase::of(&name),
            rules: self.rules,
            line: if reads_back { line } else { format!("{total} hp") },
            profile: profile.clone(),
            is_listed: false,
        }
    }
}

/// Whether a pasted text is a monster by itself, and not a figure for the line that is being corrected.
pub fn stands_alone(pasted: &str) -> bool {
    !trim(pasted).is_empty() && !trim(pasted).chars().all(|c| c.is_ascii_digit() || matches!(c, '+' | '-' | ' '))
}

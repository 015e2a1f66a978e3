//! Reading a stat line, or a whole block as it was pasted.

mod defences;
mod entries;
mod error;
mod heading;
mod line;
mod place;
mod sum;
mod words;

pub use error::LineError;

use super::{Monster, Profile};
use crate::rules::{BareNumber, RULE_SETS, RuleSet};
use crate::text::{Phrase, Quoted, Text, trim};
use line::{Line, TOP_SPELL_LEVEL};

pub const MOST_CHARACTERS: usize = 20_000;

#[derive(Clone, Debug, PartialEq)]
pub struct StatLine {
    /// The part of the text that was read. Alone, it gives the same monster and the same choice.
    pub text: String,
    pub name: String,
    pub profile: Profile,
    /// How many there are, by the list of their hit points, or else by the heading.
    pub count: Option<i32>,
    /// The hit points listed for each of a group.
    pub rolls: Vec<i32>,
    rules: &'static RuleSet,
    line: Line,
}

/// What a line leaves to the game master.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub label: Text,
    /// Ascending. The first is the default.
    pub values: Vec<i32>,
}

impl StatLine {
    pub fn choice(&self) -> Option<Choice> {
        let (label, values) = match self.line.scaling {
            Some(scaling) => {
                (text!("Уровень заклинания", "Spell level"), (scaling.above.max(1)..=TOP_SPELL_LEVEL).collect())
            }
            None => (text!("Костей хитов", "Hit dice"), self.line.sum.counts.clone()),
        };
        Some(Choice { label, values }).filter(|choice| !choice.values.is_empty())
    }

    /// A pick that is not among the choice's values gives the default.
    pub fn monster(&self, pick: Option<i32>) -> Monster {
        let mut groups = self.line.sum.groups.clone();
        match (self.picked(pick), self.line.scaling) {
            (Some(level), Some(scaling)) => groups[0].bonus += scaling.points * (level - scaling.above),
            (Some(count), None) => groups[0].count = count,
            (None, _) => {}
        }
        Monster { rules: self.rules, groups, printed: self.line.printed }
    }

    /// How it was read, and what was passed over.
    pub fn reading(&self, pick: Option<i32>) -> Phrase {
        let monster = self.monster(pick);
        let what = if monster.has_dice() { Phrase::of(&monster) } else { monster.line() };
        let mut words = phrase!("Прочитано как {0}", "Read as {0}", what);
        if let (Some(level), Some(_)) = (self.picked(pick), self.line.scaling) {
            words.append(" ", &phrase!("на {0}-м уровне заклинания", "at spell level {0}", level));
        }
        if let [least, .., most] = self.line.sum.counts[..] {
            words.append("; ", &phrase!("костей на выбор от {0} до {1}", "a choice of {0} to {1} dice", least, most));
        }
        if let Some(printed) = monster.printed {
            words.append("; ", &phrase!("в строке указано {0}", "the line says {0}", printed));
        }
        for remark in &self.line.remarks {
            words.append("; ", &phrase!("не учтено {0}", "passed over {0}", Quoted(remark)));
        }
        words
    }

    fn picked(&self, pick: Option<i32>) -> Option<i32> {
        self.choice().map(|choice| pick.filter(|pick| choice.values.contains(pick)).unwrap_or(choice.values[0]))
    }
}

pub fn read(text: &str, rules: &'static RuleSet) -> Result<StatLine, LineError> {
    if text.chars().nth(MOST_CHARACTERS).is_some() {
        return Err(LineError::TooLong);
    }
    let text = plain(text);
    let text = trim(&text);
    let found = place::best_line(text, usual_die(rules))?;
    let before = &text[..found.start];
    let ((name, count), rolls) = (heading::heading(before), entries::rolls(text));
    // Without the name, some rules would take the number for hit dice.
    let unit = if found.is_named_number && usual_die(rules).is_some() { " hp" } else { "" };
    Ok(StatLine {
        text: plain(&trim(&text[found.start..found.end]).replace('\n', " ")) + unit,
        name: name.to_owned(),
        profile: entries::profile(text, before),
        count: if rolls.is_empty() { count } else { Some(rolls.len() as i32) },
        rolls,
        rules,
        line: found.line,
    })
}

/// The rules that can read a line that these cannot, such as `HD 6+3` under 5e.
pub fn other_rules(text: &str, rules: &'static RuleSet) -> Vec<&'static RuleSet> {
    let mut others: Vec<_> = RULE_SETS.iter().copied().filter(|other| usual_die(other).is_some()).collect();
    // They differ only in the size of the die, so one answers for all.
    if read(text, rules).is_ok() || others.first().is_none_or(|other| read(text, other).is_err()) {
        others.clear();
    }
    others
}

fn usual_die(rules: &RuleSet) -> Option<i32> {
    match rules.monsters.bare_number {
        BareNumber::Dice(sides) => Some(sides),
        BareNumber::Points => None,
    }
}

/// Markdown's emphasis and the asterisks of special abilities mean nothing here, nor do runs of spaces and empty lines.
fn plain(text: &str) -> String {
    let mut plain = String::new();
    for c in text.chars() {
        let c = match c {
            '*' | '_' | '\\' | '`' | '\t' => ' ',
            '\r' => '\n',
            _ => c,
        };
        if !(matches!(c, ' ' | '\n') && plain.ends_with([c, '\n'])) {
            plain.push(c);
        }
    }
    plain
}

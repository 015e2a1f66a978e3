//! Reading a stat line, or a whole block as it was pasted.

mod actions;
mod attack_lines;
mod block;
mod defences;
mod error;
mod figures;
mod heading;
mod label;
mod line;
mod place;
mod powers;
mod routine;
mod structured;
mod sum;
mod words;

pub use error::LineError;

use super::{Monster, Profile};
use crate::rules::{BareNumber, RULE_SETS, RuleSet};
use crate::text::{Phrase, Quoted, Text, trim};
use block::{Block, Entries};
use line::{Line, TOP_SPELL_LEVEL};

pub const MOST_CHARACTERS: usize = 20_000;

#[derive(Clone, Debug, PartialEq)]
pub struct StatLine {
    /// The part of the text that was read. Alone, it gives the same monster and the same choice.
    pub text: String,
    pub name: String,
    /// The actions that gave no power, by their names.
    pub unread: Vec<String>,
    /// How many there are, by the list of their hit points, or else by the heading.
    pub count: Option<i32>,
    /// The hit points listed for each of a group.
    pub rolls: Vec<i32>,
    rules: &'static RuleSet,
    line: Line,
    profile: Profile,
    /// Whether the spell's level is added to its armour class.
    pub armour_scales: bool,
    has_another: bool,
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

    pub fn profile(&self, pick: Option<i32>) -> Profile {
        let level = self.picked(pick).filter(|_| self.armour_scales).unwrap_or(0);
        let armour_class = self.profile.armour_class.map(|class| (class + level).min(*Profile::ARMOUR_CLASS.end()));
        Profile { armour_class, ..self.profile.clone() }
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
        if self.has_another {
            words.append("; ", &text!("следующее описание пропущено", "the next block is left out"));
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
    let block = structured::read(trim(text)).unwrap_or_else(|| Ok(Block::of(trim(&plain(text)))))?;
    let mut line = read_line(trim(&block.statistics), rules)?;
    let entries = Entries::of(&block.statistics);
    let (powers, unread) = powers::read(&block, &entries, line.monster(None).attacks().map(|own| own.thac0));
    let (profile, rolls) = (Profile { powers, ..figures::profile(&block, &entries, rules) }, figures::rolls(&entries));
    let armour_scales = line.line.scaling.is_some() && figures::armour_scales(&entries);
    if let Some(class) = profile.armour_class.filter(|_| armour_scales) {
        line.text = format!("AC {class} + spell level; {}", line.text);
    }
    let count = if rolls.is_empty() { line.count } else { Some(rolls.len() as i32) };
    Ok(StatLine { unread, count, rolls, profile, armour_scales, has_another: block.has_another, ..line })
}

/// The hit points alone, and the heading before them.
pub(super) fn read_line(text: &str, rules: &'static RuleSet) -> Result<StatLine, LineError> {
    let found = place::best_line(text, usual_die(rules))?;
    let (name, count) = heading::heading(&text[..found.start]);
    // Without the name, some rules would take the number for hit dice.
    let unit = if found.is_named_number && usual_die(rules).is_some() { " hp" } else { "" };
    Ok(StatLine {
        text: plain(&trim(&text[found.start..found.end]).replace('\n', " ")) + unit,
        name,
        unread: Vec::new(),
        count,
        rolls: Vec::new(),
        rules,
        line: found.line,
        profile: Profile::default(),
        armour_scales: false,
        has_another: false,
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

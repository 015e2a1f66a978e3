//! The monster page as typed: a stat line, or the choices of the builder.

mod builder;

pub use builder::{BuilderForm, DICE, LEVELS, SCORE, TOUGHNESS};

use super::{Errors, NumberField};
use crate::link::Params;
use crate::monster::{self, LineError, Monster, StatLine};
use crate::rules::{Builder, RuleSet};
use crate::text::{Phrase, Quoted, Text, clipped, same_id, trim};

pub const GROUP: NumberField = NumberField::new(text!("Сколько их", "How many"), 1..=50).blank_means(1);

const EXAMPLE: &str = "59 (7d10 + 21)";
/// Enough for any line; a block that cannot be read is cut to this in a link.
const LONGEST_IN_LINK: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct MonsterForm {
    pub rules: String,
    pub line: String,
    /// A choice from the line's range of dice.
    pub pick: String,
    pub is_built: bool,
    pub builder: BuilderForm,
    pub group: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Rules,
    Line,
    Pick,
    Kind,
    Size,
    Dice,
    Score,
    Toughness,
    Class(usize),
    Levels(usize),
    FirstDie,
}

impl MonsterForm {
    pub const KEYS: &[&str] = &[
        "rules",
        "hd",
        "pick",
        "group",
        "kind",
        "size",
        "dice",
        "con",
        "toughness",
        "class",
        "levels",
        "class2",
        "levels2",
        "first",
    ];

    pub fn from_params(params: &Params) -> MonsterForm {
        let (line, params) = (params.get("hd"), params.within_limits());
        let builder = BuilderForm::from_params(&params);
        MonsterForm {
            rules: params.text("rules"),
            line: clipped(line.unwrap_or(EXAMPLE), monster::MOST_CHARACTERS),
            pick: params.text("pick"),
            is_built: line.is_none() && builder != BuilderForm::default(),
            builder,
            group: params.text("group"),
        }
    }

    /// Of a whole block, only its line.
    pub fn to_params(&self) -> Params {
        let mut params = Params::default();
        if !same_id(&self.rules, RuleSet::standard().id) {
            params.set_unless_empty("rules", &self.rules);
        }
        if let Some(builder) = self.builder_in_use() {
            self.builder.write(builder, &mut params);
        } else {
            params.set("hd", &self.stat_line().map_or_else(|_| clipped(&self.line, LONGEST_IN_LINK), |line| line.text));
            params.set_unless_empty("pick", &self.pick);
        }
        params.set_unless_empty("group", &self.group);
        params.within_limits()
    }

    /// The standard one while the link names none that we know.
    pub fn rule_set(&self) -> &'static RuleSet {
        RuleSet::named(&self.rules).unwrap_or(RuleSet::standard())
    }

    /// `None` while a line is being read.
    pub fn builder_in_use(&self) -> Option<&'static Builder> {
        self.rule_set().monsters.builder.as_ref().filter(|_| self.is_built)
    }

    /// The builder opens on a worked example.
    pub fn set_built(&mut self, is_built: bool) {
        self.is_built = is_built;
        if self.builder == BuilderForm::default() {
            (self.builder.dice, self.builder.score) = ("4".to_owned(), "14".to_owned());
        }
    }

    pub fn set_line(&mut self, typed: String) {
        (self.line, self.pick) = (typed, String::new());
    }

    pub fn set_rules(&mut self, id: String) {
        self.rules = id;
        // Sizes and creature types are different lists.
        if self.builder_in_use().and_then(|builder| self.builder.chosen_kind(builder)).is_none() {
            self.builder.kind.clear();
        }
    }

    pub fn stat_line(&self) -> Result<StatLine, LineError> {
        monster::read(&self.line, self.rule_set())
    }

    pub fn read(&self) -> Result<Monster, Errors<Field>> {
        let mut errors = Errors::default();
        if RuleSet::named(&self.rules).is_none() {
            errors.add(Field::Rules, not_offered(text!("Правила", "Rules"), &self.rules));
        }
        let monster = match self.builder_in_use() {
            Some(builder) => self.builder.read(self.rule_set(), builder, &mut errors),
            None => errors.check(Field::Line, self.stat_line().map_err(LineError::message)).map(|line| {
                line.monster(pick_field(&line).and_then(|pick| errors.check(Field::Pick, pick.read(&self.pick))))
            }),
        };
        monster.filter(|_| errors.is_empty()).ok_or(errors)
    }
}

/// The field for choosing from a line's range of dice, if it gives one.
pub fn pick_field(line: &StatLine) -> Option<NumberField> {
    let choice = line.choice()?;
    Some(NumberField::new(choice.label, choice.values[0]..=*choice.values.last()?).blank_means(choice.values[0]))
}

fn not_offered(field: Text, typed: &str) -> Phrase {
    phrase!("{0}: варианта {1} здесь нет.", "{0}: there is no {1} here.", field, Quoted(trim(typed)))
}

//! The monster page as typed: a name, a stat line or the choices of the builder, and a group of such monsters.

mod builder;
mod details;
mod group;

pub use builder::{BuilderForm, DICE, LEVELS, SCORE, TOUGHNESS};
pub use details::{ARMOUR_CLASS, DetailsForm, INITIATIVE, REGENERATION};
pub use group::{Count, GROUP, Group, GroupForm};

use super::{Errors, NumberField};
use crate::link::Params;
use crate::monster::{self, Choice, Found, Known, Monster, Profile, index};
use crate::rules::{Builder, RuleSet};
use crate::text::{Lang, Phrase, Quoted, Say, Text, clipped, same_id, trim};

/// What an empty field stands for.
pub const EXAMPLE: &str = "59 (7d10 + 21)";
/// Enough for any line; a block that cannot be read is cut to this in a link.
const LONGEST_IN_LINK: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct MonsterForm {
    pub rules: String,
    pub line: String,
    /// One of the line's choices.
    pub pick: String,
    pub is_built: bool,
    pub builder: BuilderForm,
    pub details: DetailsForm,
    pub group: GroupForm,
    /// The player's own monsters, which the line may name. They are in no link.
    pub own: Vec<Known>,
}

/// A monster, and what else is known of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Described {
    pub monster: Monster,
    /// May be empty.
    pub name: Phrase,
    pub profile: Profile,
    /// Whether the index has it under this name.
    pub is_listed: bool,
}

impl Described {
    /// As one of the player's own, if it is worth finding by name next time.
    pub fn worth_keeping(&self, lang: Lang) -> Option<Known> {
        self.monster.worth_keeping(self.name.get(lang), &self.profile).filter(|_| !self.is_listed)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Rules,
    Line,
    Pick,
    Name,
    ArmourClass,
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
    #[rustfmt::skip]
    pub const KEYS: &[&str] = &[
        "rules", "hd", "pick", "group", "method", "rolls",
        "name", "ac", "saves", "initiative", "regeneration", "stops", "undying", "undead",
        "resistant", "immune", "vulnerable",
        "kind", "size", "dice", "con", "toughness", "class", "levels", "class2", "levels2", "first",
    ];

    pub fn from_params(params: &Params) -> MonsterForm {
        let (line, params) = (params.get("hd"), params.within_limits());
        let builder = BuilderForm::from_params(&params);
        let mut form = MonsterForm {
            rules: params.text("rules"),
            line: clipped(line.unwrap_or_default(), monster::MOST_CHARACTERS),
            pick: params.text("pick"),
            is_built: line.is_none() && builder != BuilderForm::default(),
            builder,
            details: DetailsForm::from_params(&params),
            group: GroupForm::from_params(&params),
            own: Vec::new(),
        };
        if form.group == GroupForm::default() {
            form.take_listed_group();
        }
        form
    }

    /// Of a whole block, only its line and what else was taken from it.
    pub fn to_params(&self) -> Params {
        let (mut params, mut details) = (Params::default(), self.details.clone());
        let found = self.found().ok().filter(|_| self.builder_in_use().is_none());
        let unlisted = found.filter(|found| !is_listed(found));
        let rules = unlisted.as_ref().and_then(|found| found.known.as_ref()).map_or(&*self.rules, |own| own.rules.id);
        if !same_id(rules, RuleSet::standard().id) {
            params.set_unless_empty("rules", rules);
        }
        match (self.builder_in_use(), unlisted) {
            (Some(builder), _) => self.builder.write(builder, &mut params),
            (None, Some(found)) if !trim(&self.line).is_empty() => {
                params.set("hd", &found.line.text);
                params.set_unless_empty("pick", &self.pick);
                details = self.shown_details(Lang::En);
            }
            (None, _) => params.set_unless_empty("hd", &clipped(&self.line, LONGEST_IN_LINK)),
        }
        params.nest("", &details.0);
        self.group.write(&mut params);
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

    /// Correcting a line keeps the monster's details; another name is another monster.
    pub fn set_line(&mut self, typed: String) {
        let (was_named, known_before) =
            self.found().map_or((false, None), |found| (!found.name.is_empty(), found.known));
        (self.line, self.pick) = (typed, String::new());
        let is_another = |found: Found| !found.name.is_empty() && (!was_named || found.known != known_before);
        if trim(&self.line).is_empty() || self.found().is_ok_and(is_another) {
            self.details = DetailsForm::default();
        }
        self.take_listed_group();
    }

    /// A whole new monster, as from a paste.
    pub fn replace_line(&mut self, text: String) {
        self.details = DetailsForm::default();
        self.set_line(text);
    }

    fn take_listed_group(&mut self) {
        if let Some(group) = self.found().ok().and_then(|found| GroupForm::of_line(&found.line)) {
            self.group = group;
        }
    }

    /// The monsters that the line may be the start of, or a misprint for.
    pub fn suggestions(&self) -> Vec<Known> {
        let mut all = index::suggest(&self.line, self.rule_set(), &self.own);
        let chosen = self.found().ok().and_then(|found| found.known);
        all.retain(|known| Some(known) != chosen.as_ref());
        all
    }

    pub fn choose(&mut self, known: &Known, lang: Lang) {
        let name = known.name.say(lang);
        if index::find(&name, self.rule_set(), &self.own).as_ref() != Some(known) {
            self.set_rules(known.rules.id.to_owned());
        }
        self.replace_line(name.clone());
        // One of the player's own may have the name of one in the index.
        if self.found().is_ok_and(|found| found.known.as_ref() != Some(known)) {
            (self.line, self.details) = (known.line.clone(), DetailsForm::of(&name, &known.profile));
        }
    }

    pub fn set_rules(&mut self, id: String) {
        self.rules = id;
        if let Some(builder) = &self.rule_set().monsters.builder {
            self.builder.move_to(builder);
        }
    }

    /// Makes a change, and forgets the group's rolls if they were for another monster.
    pub fn edit(&mut self, change: &dyn Fn(&mut MonsterForm)) {
        let monster = |form: &MonsterForm| form.read_monster(&mut Errors::default());
        let (before, rolls) = (monster(self), self.group.rolls.clone());
        change(self);
        if self.group.rolls == rolls && monster(self) != before {
            self.group.rolls.clear();
            self.take_listed_group();
        }
    }

    pub fn found(&self) -> Result<Found, Phrase> {
        monster::look_up(if trim(&self.line).is_empty() { EXAMPLE } else { &self.line }, self.rule_set(), &self.own)
    }

    /// What is typed, over what was read.
    pub fn shown_details(&self, lang: Lang) -> DetailsForm {
        let found = self.found().ok().filter(|_| self.builder_in_use().is_none());
        self.details.over(found.map(|found| DetailsForm::of(found.name.get(lang), &found.profile)).unwrap_or_default())
    }

    pub fn read(&self) -> Result<Described, Errors<Field>> {
        let mut errors = Errors::default();
        let monster = self.read_monster(&mut errors);
        let details = self.shown_details(Lang::En).read(&mut errors);
        let described = monster.zip(details).map(|(monster, (_, profile))| Described {
            monster,
            name: Phrase::from_fn(&|lang| trim(&self.shown_details(lang).0.text("name")).to_owned()),
            profile,
            is_listed: self.builder_in_use().is_none()
                && self.details.0.get("name").is_none()
                && self.found().is_ok_and(|found| is_listed(&found)),
        });
        described.filter(|_| errors.is_empty()).ok_or(errors)
    }

    fn read_monster(&self, errors: &mut Errors<Field>) -> Option<Monster> {
        if RuleSet::named(&self.rules).is_none() {
            errors.add(Field::Rules, not_offered(text!("Правила", "Rules"), &self.rules));
        }
        match self.builder_in_use() {
            Some(builder) => self.builder.read(self.rule_set(), builder, errors),
            None => errors.check(Field::Line, self.found()).map(|Found { line, .. }| {
                line.monster(line.choice().and_then(|choice| errors.check(Field::Pick, read_pick(&choice, &self.pick))))
            }),
        }
    }
}

fn is_listed(found: &Found) -> bool {
    found.known.as_ref().is_some_and(|known| !known.challenge.is_empty())
}

fn read_pick(Choice { label, values }: &Choice, typed: &str) -> Result<i32, Phrase> {
    let pick = NumberField::new(*label, values[0]..=values[values.len() - 1]).blank_means(values[0]).read(typed)?;
    if values.contains(&pick) { Ok(pick) } else { Err(not_offered(*label, typed)) }
}

fn not_offered(field: Text, typed: &str) -> Phrase {
    phrase!("{0}: варианта {1} здесь нет.", "{0}: there is no {1} here.", field, Quoted(trim(typed)))
}

//! The monster page as typed: a name, a stat line or the choices of the builder, and a group of such monsters.

mod builder;
mod details;
mod group;

pub use builder::{BuilderForm, DICE, LEVELS, SCORE, TOUGHNESS};
pub use details::{
    ARMOUR_CLASS, DetailsForm, INITIATIVE, LEGENDARY_ACTIONS, LEGENDARY_RESISTANCES, REGENERATION, SAVE, read_challenge,
};
pub use group::{Count, GROUP, Group, GroupForm};

use std::sync::Arc;

use super::{Errors, Newcomers, NumberField, band};
use crate::link::Params;
use crate::monster::{self, Choice, Found, Known, Monster, Profile, Query, index};
use crate::rules::{Builder, RuleSet};
use crate::text::{Lang, Phrase, Quoted, Say, Text, clipped, same_id, trim};

/// For a link that describes a monster or its group, and gives no line.
const EXAMPLE: &str = "59 (7d10 + 21)";
/// Enough for any line; a block that cannot be read is cut to this in a link.
const LONGEST_IN_LINK: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct MonsterForm {
    rules: String,
    line: String,
    /// One of the line's choices.
    pub pick: String,
    pub is_built: bool,
    pub builder: BuilderForm,
    /// Those that were typed here.
    pub details: DetailsForm,
    /// Those that came in a link with its line, and go when that does.
    carried: DetailsForm,
    pub group: GroupForm,
    /// The player's own monsters, which the line may name. They are in no link.
    own: Vec<Known>,
    /// What the line reads as, under these rules and with these monsters.
    kinds: Arc<Result<Vec<(String, Found)>, Phrase>>,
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
    Challenge,
    Saves,
    Legendary,
    Regeneration,
    Kind,
    Size,
    Dice,
    Score,
    Toughness,
    Class(usize),
    Levels(usize),
    FirstDie,
}

impl Field {
    /// Whether it is one of those that are folded away.
    pub fn is_correction(self) -> bool {
        matches!(self, Field::Challenge | Field::Saves | Field::Legendary | Field::Regeneration)
    }
}

impl MonsterForm {
    #[rustfmt::skip]
    pub const KEYS: &[&str] = &[
        "rules", "hd", "pick", "group", "method", "rolls",
        "name", "ac", "saves", "initiative", "regeneration", "stops", "undying", "undead",
        "resistant", "immune", "vulnerable", "cr", "type", "legendary", "resistances", "actions", "action1-name",
        "kind", "size", "dice", "con", "toughness", "class", "levels", "class2", "levels2", "first",
    ];

    pub fn from_params(params: &Params) -> MonsterForm {
        let (line, params) = (params.get("hd"), params.within_limits());
        let builder = BuilderForm::from_params(&params);
        let (is_built, linked) =
            (line.is_none() && builder != BuilderForm::default(), DetailsForm::from_params(&params));
        let (carried, details) =
            if line.is_some() { (linked, DetailsForm::default()) } else { (DetailsForm::default(), linked) };
        let is_about_example = !is_built && params.has_any(&["name", "ac", "group", "rolls"]);
        let line = line.or(is_about_example.then_some(EXAMPLE));
        let mut form = MonsterForm {
            rules: params.text("rules"),
            line: clipped(line.unwrap_or_default(), monster::MOST_CHARACTERS),
            pick: params.text("pick"),
            is_built,
            builder,
            details,
            carried,
            group: GroupForm::from_params(&params),
            own: Vec::new(),
            kinds: Arc::new(Ok(Vec::new())),
        };
        form.read_line();
        if [&form.group.count, &form.group.method, &form.group.rolls].iter().all(|typed| typed.is_empty()) {
            form.take_listed_group();
        }
        form
    }

    /// Of a whole block, only its line and what else was taken from it.
    pub fn to_params(&self) -> Params {
        let (mut params, mut details) = (Params::default(), self.details.over(self.carried_details()));
        let unlisted = self.found_in_use().filter(|found| !is_listed(found) && self.company().is_empty());
        let rules = unlisted.as_ref().and_then(|found| found.known.as_ref()).map_or(&*self.rules, |own| own.rules.id);
        if !same_id(rules, RuleSet::standard().id) {
            params.set_unless_empty("rules", rules);
        }
        match (self.builder_in_use(), unlisted) {
            (Some(builder), _) => self.builder.write(builder, &mut params),
            (None, Some(found)) => {
                params.set("hd", &found.line.text);
                params.set_unless_empty("pick", &self.pick);
                details = self.shown_details(Lang::En);
                // A summon's armour class stays with its line, to follow the spell's level.
                if found.line.armour_scales && self.details.over(self.carried_details()).0.get("ac").is_none() {
                    details.0.remove("ac");
                }
            }
            (None, _) => params.set_unless_empty("hd", &clipped(&self.line, LONGEST_IN_LINK)),
        }
        params.nest("", &details.0);
        self.group.write(&mut params);
        if self.builder_in_use().is_none() && params.pairs().iter().any(|(key, _)| key != "rules") {
            params.set("hd", &params.text("hd"));
        }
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

    pub fn rules(&self) -> &str {
        &self.rules
    }

    pub fn line(&self) -> &str {
        &self.line
    }

    pub fn set_own(&mut self, own: &[Known]) {
        if self.own != own {
            self.own = own.to_vec();
            self.read_line();
        }
    }

    fn read_line(&mut self) {
        self.kinds = Arc::new(band::read(&self.line, self.rule_set(), &self.own));
    }

    /// Correcting a line keeps the monster's details; another name, or a line written anew, is another monster.
    pub fn set_line(&mut self, typed: String) {
        let is_rewritten = !is_correction(&self.line, &typed);
        let (was_named, known_before) =
            self.found().map_or((false, None), |found| (!found.name.is_empty(), found.known.clone()));
        (self.line, self.pick) = (typed, String::new());
        self.read_line();
        let is_another = |found: &Found| !found.name.is_empty() && (!was_named || found.known != known_before);
        if trim(&self.line).is_empty() || self.found().is_ok_and(is_another) {
            (self.details, self.carried) = Default::default();
        }
        if is_rewritten {
            self.leave_monster();
        }
        self.take_listed_group();
    }

    /// A whole new monster, as from a paste. Hit points alone take a name that was typed, in its field or in their place.
    pub fn replace_line(&mut self, text: String) {
        let is_nameless = monster::read(&text, self.rule_set()).is_ok_and(|line| line.name.is_empty());
        let in_line = Some(trim(&self.line)).filter(|name| self.found().is_err() && monster::is_name(name));
        let name = self.details.0.get("name").or(in_line).filter(|_| is_nameless).map(str::to_owned);
        self.details = DetailsForm::default();
        self.leave_monster();
        self.set_line(text);
        if let Some(name) = name {
            self.details.0.set("name", &name);
        }
    }

    fn leave_monster(&mut self) {
        self.carried = DetailsForm::default();
        if self.group.is_given {
            self.group = GroupForm::default();
        }
    }

    fn take_listed_group(&mut self) {
        if let Some(group) =
            self.kinds.iter().flatten().next().and_then(|(count, found)| GroupForm::of_line(count, &found.line))
        {
            self.group = group;
        }
    }

    /// What the line asks for, where it names no monster. An empty one asks for all.
    pub fn query(&self) -> Option<Query> {
        let asked = Query::read(&self.line).filter(|_| self.found().is_err());
        let query = if trim(&self.line).is_empty() { Some(Query::default()) } else { asked };
        query.filter(|_| self.builder_in_use().is_none())
    }

    /// The monsters that the line may be the start of, or a misprint for.
    pub fn suggestions(&self) -> Vec<Known> {
        let mut all = index::suggest(band::last_name(&self.line), self.rule_set(), &self.own);
        let chosen = self.kinds.iter().flatten().last().and_then(|(_, found)| found.known.as_ref());
        all.retain(|known| Some(known) != chosen && !self.line.contains('\n'));
        all
    }

    /// For the name that is being typed, which keeps its count and its company.
    pub fn complete(&mut self, known: &Known, lang: Lang) {
        let line = band::with_last_name(&self.line, known.name.get(lang));
        self.choose(known, lang);
        if self.found().is_ok_and(|found| found.known.is_some()) {
            self.set_line(line);
        }
    }

    pub fn choose(&mut self, known: &Known, lang: Lang) {
        let name = known.name.say(lang);
        if index::find(&name, self.rule_set(), &self.own).as_ref() != Some(known) {
            self.set_rules(known.rules.id.to_owned());
        }
        self.replace_line(name.clone());
        // One of the player's own may have the name of one in the index.
        if self.found().is_ok_and(|found| found.known.as_ref() != Some(known)) {
            self.set_line(known.line.clone());
            self.carried = DetailsForm::of(&name, &known.profile);
        }
    }

    pub fn set_rules(&mut self, id: String) {
        self.rules = id;
        self.read_line();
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

    /// The first monster of the line.
    pub fn found(&self) -> Result<&Found, Phrase> {
        self.kinds.as_ref().as_ref().map(|kinds| &kinds[0].1).map_err(Phrase::clone)
    }

    fn found_in_use(&self) -> Option<&Found> {
        self.found().ok().filter(|_| self.builder_in_use().is_none())
    }

    /// The block's actions that gave no power.
    pub fn unread(&self) -> &[String] {
        self.found_in_use().map_or(&[], |found| &found.line.unread)
    }

    /// The other kinds that the line lists.
    pub fn company(&self) -> Vec<Result<Newcomers, Phrase>> {
        let others = self.kinds.iter().flatten().skip(1).filter(|_| self.builder_in_use().is_none());
        others.map(|(count, found)| Newcomers::of(found.clone(), count)).collect()
    }

    fn carried_details(&self) -> DetailsForm {
        if self.builder_in_use().is_none() { self.carried.clone() } else { DetailsForm::default() }
    }

    /// What is typed, over what was read.
    pub fn shown_details(&self, lang: Lang) -> DetailsForm {
        let pick = trim(&self.pick).parse().ok();
        let read = self.found_in_use().map(|found| DetailsForm::of(found.name.get(lang), &found.profile(pick)));
        self.details.over(self.carried_details().over(read.unwrap_or_default()))
    }

    pub fn read(&self) -> Result<Described, Errors<Field>> {
        let mut errors = Errors::default();
        let monster = self.read_monster(&mut errors);
        let details = self.shown_details(Lang::En).read(&mut errors);
        let described = monster.zip(details).map(|(monster, (_, profile))| Described {
            monster,
            name: Phrase::from_fn(&|lang| trim(&self.shown_details(lang).0.text("name")).to_owned()),
            profile,
            is_listed: [&self.details, &self.carried].iter().all(|own| own.0.get("name").is_none())
                && self.found_in_use().is_some_and(is_listed),
        });
        for kind in self.company() {
            errors.check(Field::Line, kind);
        }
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

/// Whether at least half of the old text is still there, around one change.
fn is_correction(old: &str, new: &str) -> bool {
    let same = |(one, other): &(char, char)| one == other;
    let kept = old.chars().zip(new.chars()).take_while(same).count()
        + old.chars().rev().zip(new.chars().rev()).take_while(same).count();
    2 * kept >= old.chars().count()
}

fn is_listed(found: &Found) -> bool {
    found.known.as_ref().is_some_and(|known| known.is_listed)
}

fn read_pick(Choice { label, values }: &Choice, typed: &str) -> Result<i32, Phrase> {
    let pick = NumberField::new(*label, values[0]..=values[values.len() - 1]).blank_means(values[0]).read(typed)?;
    if values.contains(&pick) { Ok(pick) } else { Err(not_offered(*label, typed)) }
}

fn not_offered(field: Text, typed: &str) -> Phrase {
    phrase!("{0}: варианта {1} здесь нет.", "{0}: there is no {1} here.", field, Quoted(trim(typed)))
}

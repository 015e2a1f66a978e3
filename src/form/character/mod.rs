//! A character as typed, and its form in a link.

mod edit;
mod field;
mod level_up;
mod read;
mod rolls;
mod switch;

pub use field::{BONUS, BONUS_PER_LEVEL, Field, SIDES, count_field};
pub use level_up::LevelUp;
pub use rolls::RollField;

use crate::link::{Link, Page, Params, items};
use crate::rules::{Method, RuleSet};
use crate::text::{same_id, trim};

#[derive(Clone, Debug, PartialEq)]
pub struct CharacterForm {
    pub rules: String,
    /// Never empty; the starting class comes first.
    pub classes: Vec<ClassForm>,
    /// The score, as the link has it.
    pub constitution: String,
    /// What was typed for it, where the field takes the modifier.
    pub typed_modifier: Option<String>,
    pub ancestry: String,
    /// Empty for whichever the rules and the rolls imply.
    pub method: String,
    pub house_rules: Vec<String>,
    /// Each is an id, or `id:count`.
    pub features: Vec<String>,
    pub bonus: String,
    pub bonus_per_level: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ClassForm {
    pub id: String,
    pub levels: String,
    pub rolls: Vec<String>,
}

/// One more than any rule set allows: enough to refuse a longer list.
const MOST_CLASSES_SHOWN: usize = 21;
const EXAMPLE_CLASS: &str = "fighter:5";
const EXAMPLE_CONSTITUTION: &str = "14";

impl CharacterForm {
    /// What a link leaves out is taken from the worked example.
    pub fn from_params(params: &Params) -> CharacterForm {
        let rolls = params.text("rolls");
        let mut groups = rolls.split('/');
        let classes = params.get("class").filter(|list| items(list).next().is_some()).unwrap_or(EXAMPLE_CLASS);
        let class = |entry: &str| {
            let (id, levels) = entry.split_once(':').unwrap_or((entry, "1"));
            let group = groups.next().filter(|group| !group.is_empty());
            let rolls = group.map(|group| group.split(',').map(str::to_owned).collect()).unwrap_or_default();
            ClassForm { id: trim(id).to_owned(), levels: levels.to_owned(), rolls }
        };
        CharacterForm {
            rules: params.text("rules"),
            classes: items(classes).take(MOST_CLASSES_SHOWN).map(class).collect(),
            constitution: params.get("con").unwrap_or(EXAMPLE_CONSTITUTION).to_owned(),
            typed_modifier: None,
            ancestry: params.text("ancestry"),
            house_rules: items(&params.text("house")).map(str::to_owned).collect(),
            method: params.text("method"),
            features: items(&params.text("with")).map(str::to_owned).collect(),
            bonus: params.text("bonus"),
            bonus_per_level: params.text("perlevel"),
        }
    }

    pub fn to_params(&self) -> Params {
        let mut params = Params::default();
        if !same_id(&self.rules, RuleSet::standard().id) {
            params.set_unless_empty("rules", &self.rules);
        }
        let classes: Vec<String> =
            self.classes.iter().map(|class| [item(&class.id), item(&class.levels)].join(":")).collect();
        params.set("class", &classes.join(","));
        params.set("con", trim(&self.constitution));
        params.set_unless_empty("ancestry", trim(&self.ancestry));
        if !same_id(&self.method, self.implied_method().id()) {
            params.set_unless_empty("method", &self.method);
        }
        let groups: Vec<String> = self.classes.iter().map(ClassForm::roll_group).collect();
        params.set_unless_empty("rolls", groups.join("/").trim_end_matches('/'));
        params.set_unless_empty("house", &self.house_rules.join(","));
        let features: Vec<String> = self.features.iter().map(|feature| feature.replace(',', ".")).collect();
        params.set_unless_empty("with", &features.join(","));
        params.set_unless_empty("bonus", trim(&self.bonus));
        params.set_unless_empty("perlevel", trim(&self.bonus_per_level));
        params
    }

    /// The link of the character alone.
    pub fn link(&self) -> String {
        Link::new(Page::Hp, self.to_params()).fragment()
    }

    /// The rule set whose fields are shown: the standard one while the link names none that we know.
    pub fn rule_set(&self) -> &'static RuleSet {
        self.named_rules().unwrap_or(RuleSet::standard())
    }

    fn named_rules(&self) -> Option<&'static RuleSet> {
        RuleSet::named(&self.rules).filter(|rules| rules.has_characters())
    }

    pub fn has_rolls(&self) -> bool {
        self.classes.iter().any(|class| class.rolls.iter().any(|roll| !trim(roll).is_empty()))
    }

    fn implied_method(&self) -> Method {
        if self.has_rolls() && self.rule_set().has_dice() { Method::Rolled } else { self.rule_set().default_method() }
    }
}

impl ClassForm {
    fn roll_group(&self) -> String {
        let rolls: Vec<String> = self.rolls.iter().map(|roll| item(roll)).collect();
        rolls.join(",").trim_end_matches(',').to_owned()
    }
}

/// A separator typed into a field must not split it: `2,5` stays one bad roll and never becomes two good ones.
fn item(typed: &str) -> String {
    trim(typed).chars().map(|c| if matches!(c, ',' | '/' | ':') { '.' } else { c }).collect()
}

fn feature_id(entry: &str) -> &str {
    entry.split_once(':').map_or(entry, |(id, _)| id)
}

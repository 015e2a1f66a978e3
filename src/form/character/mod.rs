//! A character as typed.

mod edit;
mod field;
mod params;
mod read;
mod rolls;

pub use field::{BONUS, BONUS_PER_LEVEL, Field, SIDES, count_field};
pub use rolls::RollField;

use crate::rules::{ByPlace, Character, ClassLevels, Method, RuleSet};

#[derive(Clone, Debug, PartialEq)]
pub struct CharacterForm {
    pub name: String,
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

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ClassForm {
    pub id: String,
    pub levels: String,
    pub rolls: ByPlace<String>,
}

impl CharacterForm {
    pub fn of(character: &Character) -> CharacterForm {
        let class = |entry: &ClassLevels| ClassForm {
            id: entry.class.id(),
            levels: entry.levels.to_string(),
            rolls: entry.rolls.filter_map(|_, taken| Some(taken.text())),
        };
        let unless_zero = |number: i32| if number == 0 { String::new() } else { number.to_string() };
        let ancestry = character.ancestry.filter(|_| character.ancestry != character.rules.ancestries.first());
        CharacterForm {
            name: character.name.clone(),
            rules: character.rules.id.to_owned(),
            classes: character.classes.iter().map(class).collect(),
            constitution: character.constitution.to_string(),
            typed_modifier: None,
            ancestry: ancestry.map_or("", |ancestry| ancestry.name.id).to_owned(),
            method: character.method.id().to_owned(),
            house_rules: character.house_rules.iter().map(|rule| rule.id().to_owned()).collect(),
            features: character.features.iter().map(|(feature, count)| feature.id_times(*count)).collect(),
            bonus: unless_zero(character.bonus),
            bonus_per_level: unless_zero(character.bonus_per_level),
        }
    }

    /// The rule set whose fields are shown: the standard one while the link names none that we know.
    pub fn rule_set(&self) -> &'static RuleSet {
        self.named_rules().unwrap_or(RuleSet::standard())
    }

    fn named_rules(&self) -> Option<&'static RuleSet> {
        RuleSet::named(&self.rules).filter(|rules| rules.has_characters())
    }

    pub fn has_rolls(&self) -> bool {
        self.classes.iter().any(|class| !class.rolls.entries().is_empty())
    }

    fn implied_method(&self) -> Method {
        if self.has_rolls() && self.rule_set().has_dice() { Method::Rolled } else { self.rule_set().default_method() }
    }
}

fn feature_id(entry: &str) -> &str {
    entry.split_once(':').map_or(entry, |(id, _)| id)
}

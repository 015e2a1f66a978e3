//! A character as it is saved: its choices by their ids, which are checked against its rules on every reading.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{ByPlace, Character, Class, ClassLevels, Feature, Flaw, HouseRule, Method, RuleSet, Taken};
use crate::ledger::Place;
use crate::sparse::is_default;

/// Rolls above a class's level are kept, as far as a link can list them.
const MOST_LEVELS_ROLLED: usize = 600;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Choices {
    #[serde(default, skip_serializing_if = "is_default")]
    name: String,
    rules: &'static RuleSet,
    classes: Vec<ClassChoice>,
    con: i32,
    method: String,
    #[serde(default, skip_serializing_if = "is_default")]
    ancestry: String,
    #[serde(default, skip_serializing_if = "is_default")]
    house: Vec<String>,
    /// Each is an id, or `id:count`.
    #[serde(default, skip_serializing_if = "is_default")]
    with: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    bonus: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    per_level: i32,
}

#[derive(Serialize, Deserialize)]
struct ClassChoice {
    id: String,
    levels: i32,
    /// For each level from the first: its roll, the method that it took, or nothing. Two dice are `3+5`.
    #[serde(default, skip_serializing_if = "is_default")]
    rolls: Vec<String>,
}

impl From<Character> for Choices {
    fn from(character: Character) -> Choices {
        let class = |entry: &ClassLevels| {
            let mut rolls: Vec<String> = Vec::new();
            for (Place { level, die }, taken) in entry.rolls.entries() {
                rolls.resize(*level as usize, String::new());
                rolls[*level as usize - 1].extend([if *die > 0 { "+" } else { "" }, &taken.text()]);
            }
            ClassChoice { id: entry.class.id(), levels: entry.levels, rolls }
        };
        Choices {
            rules: character.rules,
            classes: character.classes.iter().map(class).collect(),
            con: character.constitution,
            method: character.method.id().to_owned(),
            ancestry: character.ancestry.map_or("", |ancestry| ancestry.name.id).to_owned(),
            house: character.house_rules.iter().map(|rule| rule.id().to_owned()).collect(),
            with: character.features.iter().map(|(feature, count)| feature.id_times(*count)).collect(),
            bonus: character.bonus,
            per_level: character.bonus_per_level,
            name: character.name,
        }
    }
}

impl TryFrom<Choices> for Character {
    type Error = Flaw;

    fn try_from(choices: Choices) -> Result<Character, Flaw> {
        let rules = choices.rules;
        if !rules.has_characters() || choices.classes.is_empty() {
            return Err(not_offered("classes", "[]"));
        }
        if choices.classes.len() > rules.most_classes() {
            return Err(Flaw::TooManyClasses { most: rules.most_classes() });
        }
        let classes = choices.classes.iter().map(|class| class.read(rules)).collect::<Result<Vec<_>, _>>()?;
        if let Some(flaw) = Flaw::of_classes(rules, &classes).pop() {
            return Err(flaw);
        }
        let mut character = Character {
            rules,
            classes,
            constitution: within("con", choices.con, &rules.constitution.scores)?,
            method: choices.method()?,
            house_rules: choices.house_rules()?,
            ancestry: match choices.ancestry.as_str() {
                "" => rules.ancestries.first(),
                id => Some(rules.ancestry(id).ok_or_else(|| not_offered("ancestry", id))?),
            },
            features: Vec::new(),
            bonus: within("bonus", choices.bonus, &Character::BONUS)?,
            bonus_per_level: within("perLevel", choices.per_level, &Character::BONUS_PER_LEVEL)?,
            name: choices.name.clone(),
        };
        character.features = choices.features(character.level())?;
        character.impossible_roll().map_or(Ok(character), |face| Err(not_offered("roll", face)))
    }
}

impl Choices {
    fn method(&self) -> Result<Method, Flaw> {
        let mut offered = self.rules.methods.iter().copied().chain([self.rules.default_method()]);
        offered.find(|method| method.id() == self.method).ok_or_else(|| not_offered("method", &self.method))
    }

    fn house_rules(&self) -> Result<Vec<HouseRule>, Flaw> {
        let mut rules = HouseRule::ALL.to_vec();
        rules.retain(|rule| self.house.iter().any(|id| id == rule.id()));
        match rules.len() == self.house.len() && !HouseRule::are_at_odds(&rules) {
            true => Ok(rules),
            false => Err(not_offered("house", self.house.join(","))),
        }
    }

    fn features(&self, level: i32) -> Result<Vec<(&'static Feature, i32)>, Flaw> {
        let mut features: Vec<(&'static Feature, i32)> = Vec::new();
        for entry in &self.with {
            let (id, count) = entry.split_once(':').unwrap_or((entry, "1"));
            let taken = self.rules.feature(id).zip(count.parse().ok()).filter(|(feature, count)| {
                (1..=feature.most(level)).contains(count) && features.iter().all(|(other, _)| other != feature)
            });
            features.push(taken.ok_or_else(|| not_offered("feature", entry))?);
        }
        Ok(features)
    }
}

impl ClassChoice {
    fn read(&self, rules: &RuleSet) -> Result<ClassLevels, Flaw> {
        let sides = self.id.strip_prefix('d').and_then(|sides| sides.parse().ok());
        let custom = sides.filter(|sides| rules.has_dice() && Class::CUSTOM_SIDES.contains(sides)).map(Class::custom);
        let class = rules.class(&self.id).or(custom).ok_or_else(|| not_offered("class", &self.id))?;
        if self.rolls.len() > MOST_LEVELS_ROLLED {
            return Err(not_offered("rolls", self.rolls.join(",")));
        }
        let mut rolls = ByPlace::default();
        for (level, dice) in (1..).zip(&self.rolls) {
            for (die, taken) in (0..).zip(dice.splitn(2, '+')).filter(|(_, taken)| !taken.is_empty()) {
                rolls.set(Place { level, die }, Some(Taken::read(taken).ok_or_else(|| not_offered("roll", taken))?));
            }
        }
        Ok(ClassLevels { class, levels: within("levels", self.levels, &(1..=rules.last_level(class)))?, rolls })
    }
}

impl Character {
    /// A roll that counts, and that its die cannot show.
    pub fn impossible_roll(&self) -> Option<i32> {
        let ledger = (self.method == Method::Rolled).then(|| self.ledger())?;
        ledger.dice().find_map(|die| {
            let slot = die.slot?;
            match self.classes[slot.class].rolls.get(slot.place)? {
                Taken::Roll(face) if !die.can_show(*face) => Some(*face),
                _ => None,
            }
        })
    }
}

fn within(field: &'static str, number: i32, range: &RangeInclusive<i32>) -> Result<i32, Flaw> {
    if range.contains(&number) { Ok(number) } else { Err(not_offered(field, number)) }
}

fn not_offered(field: &'static str, value: impl ToString) -> Flaw {
    Flaw::NotOffered { field, value: value.to_string() }
}

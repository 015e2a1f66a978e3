//! What a creature is, whatever has happened to it.

use std::cmp::Reverse;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::SURGE;
use crate::rules::{Character, RuleSet};
use crate::sparse::is_default;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Nature {
    Character(Arc<Build>),
    Figures(Figures),
    /// Or anything else that has a turn and no hit points.
    Lair(&'static RuleSet),
}

/// A character's choices, with what follows from them. Only the choices are saved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Character", into = "Character")]
pub struct Build {
    /// Its name is the creature's, and is empty here.
    pub character: Character,
    maximum: i32,
    modifier: i32,
    /// The sides and the count of each kind of die that it spends on a short rest, the largest first.
    pub(super) dice: Vec<(i32, i32)>,
}

/// A monster, or anyone else who is just a number.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figures {
    pub rules: &'static RuleSet,
    pub maximum: i32,
    /// If so, it counts as an average character of level 1.
    #[serde(default, rename = "character", skip_serializing_if = "is_default")]
    pub is_character: bool,
}

impl From<Character> for Build {
    fn from(character: Character) -> Build {
        let mut dice: Vec<(i32, i32)> = Vec::new();
        for entry in character.classes.iter().filter(|_| character.rules.wounds.hit_dice.is_some()) {
            match dice.iter_mut().find(|(sides, _)| *sides == entry.class.sides) {
                Some((_, count)) => *count += entry.levels,
                None => dice.push((entry.class.sides, entry.levels)),
            }
        }
        dice.sort_by_key(|(sides, _)| Reverse(*sides));
        dice.extend((character.surges() > 0).then(|| (SURGE, character.surges())));
        Build {
            maximum: character.ledger().total(),
            modifier: character.modifier().value,
            dice,
            character: Character { name: String::new(), ..character },
        }
    }
}

impl From<Build> for Character {
    fn from(build: Build) -> Character {
        build.character
    }
}

impl Nature {
    pub fn of_character(character: &Character) -> Nature {
        Nature::Character(Arc::new(character.clone().into()))
    }

    pub fn monster(rules: &'static RuleSet, maximum: i32) -> Nature {
        Nature::Figures(Figures { rules, maximum, is_character: false })
    }

    pub fn rules(&self) -> &'static RuleSet {
        self.either(|build| build.character.rules, |figures| figures.rules)
    }

    /// Before any condition or effect.
    pub fn maximum(&self) -> i32 {
        self.either(|build| build.maximum, |figures| figures.maximum)
    }

    pub fn level(&self) -> i32 {
        self.either(|build| build.character.level(), |_| 1)
    }

    pub fn constitution(&self) -> i32 {
        self.either(|build| build.character.constitution, |_| 10)
    }

    pub fn modifier(&self) -> i32 {
        self.either(|build| build.modifier, |_| 0)
    }

    pub fn has_feature(&self, id: &str) -> bool {
        self.either(|build| build.character.features.iter().any(|(feature, _)| feature.id == id), |_| false)
    }

    fn either<T>(&self, of_build: impl FnOnce(&Build) -> T, of_figures: impl FnOnce(&Figures) -> T) -> T {
        match self {
            Nature::Character(build) => of_build(build),
            Nature::Figures(figures) => of_figures(figures),
            Nature::Lair(rules) => of_figures(&Figures { rules, maximum: 0, is_character: false }),
        }
    }
}

//! What the readers make of a file. They run in a wasm of their own, so it reaches the page as JSON.

use serde::{Deserialize, Serialize};

use crate::rules::{Character, RuleSet};
use crate::text::Phrase;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Character(Box<CharacterFile>),
    Monster(Box<MonsterFile>),
    /// Why the file was not read.
    Refusal(Phrase),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CharacterFile {
    pub character: Character,
    /// As it reads under the other fifth edition, if the file leaves that open.
    pub in_other_edition: Option<Character>,
    pub dice: Recorded,
    pub guesses: Vec<Guess>,
    pub stated: Stated,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MonsterFile {
    pub name: String,
    pub rules: &'static RuleSet,
    /// Its hit dice, as the file writes them.
    pub formula: String,
    pub stated: Stated,
}

/// What a file records of how its hit dice were taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Recorded {
    Nothing,
    /// They were rolled, but it does not give the rolls.
    Rolling,
    /// What every level took: its own roll, or the value of the character's method.
    EveryLevel,
}

/// A file's own figures, each within its range. What it does not say is left out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stated {
    pub maximum: Option<i32>,
    /// May be below zero.
    pub current: Option<i32>,
    pub temporary: Option<i32>,
    /// The sides of a hit die, and how many of those are spent.
    pub spent: Vec<(i32, i32)>,
    pub armour_class: Option<i32>,
    pub saves: Option<[i32; 6]>,
    /// What the reader noticed, each as a sentence.
    pub notes: Vec<Phrase>,
}

/// What a character file does not say for certain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Guess {
    Rules,
    Tough,
    /// How the levels are split among the classes, or how many there are.
    Levels,
    Class,
    Constitution,
}

impl Answer {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    pub fn from_json(json: &str) -> Option<Answer> {
        serde_json::from_str(json).ok()
    }
}

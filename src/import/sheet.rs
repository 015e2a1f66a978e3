//! What every reader gives: only what the file says.

use crate::form::Guess;
use crate::rules::Method;
use crate::text::Phrase;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sheet {
    pub name: String,
    /// A rule set's id.
    pub rules: &'static str,
    /// The starting class comes first. A monster has none.
    pub classes: Vec<SheetClass>,
    pub constitution: Option<i32>,
    /// Pathfinder 2e: the ancestry as the file names it.
    pub ancestry: String,
    /// Its hit points, which a heritage may have changed.
    pub ancestry_points: Option<i32>,
    /// By their ids in the rule set.
    pub features: Vec<&'static str>,
    /// Whether its race has Dwarven Toughness under the rules of 2024, as every dwarf does.
    pub is_dwarf: bool,
    /// What the file adds besides its features.
    pub bonus: i32,
    pub bonus_per_level: i32,
    /// How the file says that hit dice are taken.
    pub method: Option<Method>,
    /// The file's own.
    pub maximum: Option<i32>,
    /// May be below zero.
    pub current: Option<i32>,
    pub temporary: Option<i32>,
    /// A monster's dice.
    pub formula: String,
    pub armour_class: Option<i32>,
    /// The bonuses to saving throws, from Strength to Charisma.
    pub saves: Option<[i32; 6]>,
    pub guesses: Vec<Guess>,
    /// What a careful game master would notice, each as a sentence.
    pub notes: Vec<Phrase>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SheetClass {
    /// A class's id, or a die such as `d8`.
    pub id: String,
    pub levels: i32,
    /// By class level, from the first; `None` where nothing was rolled.
    pub rolls: Vec<Option<i32>>,
    pub spent_dice: Option<i32>,
}

//! Saving throws.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Style;
use crate::text::{Lang, Phrase, Say, Signed, Text, same_id};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Ability {
    Str,
    Dex,
    Con,
    Int,
    Wis,
    Cha,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Save {
    pub ability: Ability,
    #[serde(rename = "dc")]
    pub difficulty_class: i32,
    /// Whether a success takes nothing, and not half.
    pub negates: bool,
}

/// A creature's bonuses, from Strength to Charisma, as far as they are known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Saves(pub [Option<i32>; 6]);

/// The two at the ends are Pathfinder 2e's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Degree {
    CriticalFailure,
    Failure,
    Success,
    CriticalSuccess,
}

impl Ability {
    pub const ALL: [Ability; 6] = [Ability::Str, Ability::Dex, Ability::Con, Ability::Int, Ability::Wis, Ability::Cha];
    /// Where there are three saves, Fortitude, Reflex and Will stand in the places of these.
    pub const OF_THREE_SAVES: [Ability; 3] = [Ability::Con, Ability::Dex, Ability::Wis];

    pub fn id(self) -> &'static str {
        ["str", "dex", "con", "int", "wis", "cha"][self as usize]
    }

    pub fn find(id: &str) -> Option<Ability> {
        Ability::ALL.into_iter().find(|own| same_id(id, own.id()))
    }

    pub fn save_name(self, has_three: bool) -> Text {
        match (self, has_three) {
            (Ability::Con, true) => text!("Стойкость", "Fortitude"),
            (Ability::Dex, true) => text!("Реакция", "Reflex"),
            (Ability::Wis, true) => text!("Воля", "Will"),
            (Ability::Str, _) => text!("Сил", "Str"),
            (Ability::Dex, _) => text!("Лов", "Dex"),
            (Ability::Con, _) => text!("Тел", "Con"),
            (Ability::Int, _) => text!("Инт", "Int"),
            (Ability::Wis, _) => text!("Мдр", "Wis"),
            (Ability::Cha, _) => text!("Хар", "Cha"),
        }
    }
}

impl Save {
    pub const DIFFICULTY: RangeInclusive<i32> = 1..=99;

    /// `dex 17 half` or `con 11 none`, by what a success takes. Half may be left out.
    pub fn read(id: &str) -> Option<Save> {
        let (ability, difficulty_class, negates) = match id.split_whitespace().collect::<Vec<_>>()[..] {
            [ability, class] | [ability, class, "half"] => (ability, class, false),
            [ability, class, "none"] => (ability, class, true),
            _ => return None,
        };
        let difficulty_class = difficulty_class.parse().ok().filter(|class| Save::DIFFICULTY.contains(class))?;
        Some(Save { ability: Ability::find(ability)?, difficulty_class, negates })
    }

    pub fn id(self) -> String {
        format!("{} {} {}", self.ability.id(), self.difficulty_class, if self.negates { "none" } else { "half" })
    }

    /// `Dex 17`
    pub fn words(self, style: Style) -> Phrase {
        phrase!("{0}\u{a0}{1}", "{0}\u{a0}{1}", self.ability.save_name(style.has_three_saves), self.difficulty_class)
    }
}

impl Saves {
    pub fn of(self, ability: Ability) -> Option<i32> {
        self.0[ability as usize]
    }

    /// Six with commas between, of which those that are not known are empty; or nothing at all.
    pub fn ids(self) -> String {
        let each = self.0.map(|bonus| bonus.map(|bonus| bonus.to_string()).unwrap_or_default());
        if self == Saves::default() { String::new() } else { each.join(",") }
    }

    pub fn words(self, style: Style) -> Phrase {
        let one = |ability: &Ability| {
            let name = ability.save_name(style.has_three_saves);
            Some(phrase!("{0}\u{a0}{1}", "{0}\u{a0}{1}", name, Signed(self.of(*ability)?)))
        };
        Phrase::joined(", ", style.abilities().iter().filter_map(one))
    }
}

impl Style {
    /// Those that it has saves for.
    pub fn abilities(self) -> &'static [Ability] {
        if self.has_three_saves { &Ability::OF_THREE_SAVES } else { &Ability::ALL }
    }
}

impl Degree {
    pub const ALL: [Degree; 4] = [Degree::CriticalFailure, Degree::Failure, Degree::Success, Degree::CriticalSuccess];

    /// With four degrees, ten over or under is critical, and each end of the die moves the result one step.
    pub fn of(face: i32, bonus: i32, difficulty_class: i32, has_four: bool) -> Degree {
        let margin = face + bonus - difficulty_class;
        if !has_four {
            return if margin >= 0 { Degree::Success } else { Degree::Failure };
        }
        let steps = [margin > -10, margin >= 0, margin >= 10, face == 20].into_iter().filter(|holds| *holds).count();
        Degree::ALL[steps.saturating_sub(usize::from(face == 1)).min(3)]
    }
}

impl Say for Degree {
    fn say(&self, lang: Lang) -> String {
        match self {
            Degree::CriticalFailure => text!("критический провал", "a critical failure"),
            Degree::Failure => text!("провал", "a failure"),
            Degree::Success => text!("успех", "a success"),
            Degree::CriticalSuccess => text!("критический успех", "a critical success"),
        }
        .say(lang)
    }
}

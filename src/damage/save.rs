//! Saving throws.

use serde::{Deserialize, Serialize};

use crate::text::{Lang, Say, Text};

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

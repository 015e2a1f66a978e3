//! What is known of a creature besides its hit points.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::damage::{Ability, DamageTypes, Defences, Guard, Stance};
use crate::rules::RuleSet;
use crate::sparse::is_default;
use crate::text::{Phrase, Signed};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    #[serde(rename = "ac", skip_serializing_if = "is_default")]
    pub armour_class: Option<i32>,
    /// The bonuses to its saving throws, from Strength to Charisma.
    #[serde(skip_serializing_if = "is_default")]
    pub saves: Option<[i32; 6]>,
    /// The bonus to its roll.
    #[serde(skip_serializing_if = "is_default")]
    pub initiative: Option<i32>,
    #[serde(skip_serializing_if = "is_default")]
    pub resistant: Defences,
    #[serde(skip_serializing_if = "is_default")]
    pub immune: Defences,
    #[serde(skip_serializing_if = "is_default")]
    pub vulnerable: Defences,
    /// Hit points a round.
    #[serde(skip_serializing_if = "is_default")]
    pub regeneration: i32,
    /// What stops it for a turn or, in 3.5, gets past it.
    #[serde(rename = "stops", skip_serializing_if = "is_default")]
    pub regeneration_stops: DamageTypes,
    /// Whether it works at 0 hit points too, as a troll's does and fast healing does not.
    #[serde(rename = "undying", skip_serializing_if = "is_default")]
    pub is_undying: bool,
    /// A zombie's save to stay at 1.
    #[serde(rename = "undead", skip_serializing_if = "is_default")]
    pub has_undead_fortitude: bool,
}

impl Profile {
    pub const ARMOUR_CLASS: RangeInclusive<i32> = -20..=99;
    pub const SAVE: RangeInclusive<i32> = -99..=99;
    pub const INITIATIVE: RangeInclusive<i32> = -99..=99;
    pub const REGENERATION: RangeInclusive<i32> = 0..=9999;

    /// The saved name of the first figure that is out of its range.
    pub fn bad_figure(&self) -> Option<&'static str> {
        let figures = [
            ("ac", self.armour_class, Profile::ARMOUR_CLASS),
            ("initiative", self.initiative, Profile::INITIATIVE),
            ("regeneration", Some(self.regeneration), Profile::REGENERATION),
        ];
        figures
            .into_iter()
            .chain(self.saves.into_iter().flatten().map(|bonus| ("saves", Some(bonus), Profile::SAVE)))
            .find(|(_, figure, range)| figure.is_some_and(|figure| !range.contains(&figure)))
            .map(|bad| bad.0)
    }

    pub fn save(&self, ability: Ability) -> Option<i32> {
        Some(self.saves?[ability as usize])
    }

    pub fn defences(&self, stance: Stance) -> &Defences {
        match stance {
            Stance::Resistant => &self.resistant,
            Stance::Immune => &self.immune,
            Stance::Vulnerable => &self.vulnerable,
        }
    }

    pub fn defences_mut(&mut self, stance: Stance) -> &mut Defences {
        match stance {
            Stance::Resistant => &mut self.resistant,
            Stance::Immune => &mut self.immune,
            Stance::Vulnerable => &mut self.vulnerable,
        }
    }

    pub fn guard(&self, rules: &RuleSet) -> Guard {
        let [resistant, immune, vulnerable] = Stance::ALL.map(|(stance, ..)| self.defences(stance).clone());
        Guard { style: rules.wounds.damage, immune, resistant, vulnerable }
    }

    /// All but its armour class and saves.
    pub fn traits(&self) -> Phrase {
        let initiative = self.initiative.map(|bonus| phrase!("инициатива {0}", "initiative {0}", Signed(bonus)));
        let defences = Stance::ALL.map(|(stance, ..)| self.defences(stance).words(stance));
        let undead = self.has_undead_fortitude.then(|| phrase!("стойкость нежити", "undead fortitude"));
        Phrase::joined("; ", initiative.into_iter().chain(defences).chain(self.regeneration_in_words()).chain(undead))
    }

    fn regeneration_in_words(&self) -> Option<Phrase> {
        let mut words = phrase!("регенерация {0}", "regenerates {0}", self.regeneration);
        if self.is_undying {
            words.append(" ", &text!("даже с нуля", "even from 0"));
        }
        if !self.regeneration_stops.0.is_empty() {
            words.append(" ", &phrase!("(мешает: {0})", "(stopped by {0})", self.regeneration_stops));
        }
        (self.regeneration > 0).then_some(words)
    }
}

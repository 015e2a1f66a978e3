//! What is known of a creature besides its hit points.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Challenge, Family, Powers};
use crate::damage::{DamageTypes, Defence, Defences, Guard, Saves, Stance};
use crate::rules::RuleSet;
use crate::sparse::is_default;
use crate::text::{Phrase, Signed};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    #[serde(rename = "ac", skip_serializing_if = "is_default")]
    pub armour_class: Option<i32>,
    #[serde(skip_serializing_if = "is_default")]
    pub saves: Saves,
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
    #[serde(skip_serializing_if = "is_default")]
    pub challenge: Option<Challenge>,
    #[serde(rename = "type", skip_serializing_if = "is_default")]
    pub family: Option<Family>,
    #[serde(rename = "actions", skip_serializing_if = "is_default")]
    pub powers: Powers,
    /// A round.
    #[serde(rename = "legendary", skip_serializing_if = "is_default")]
    pub legendary_actions: i32,
    /// A day.
    #[serde(rename = "resistances", skip_serializing_if = "is_default")]
    pub legendary_resistances: i32,
}

impl Profile {
    pub const ARMOUR_CLASS: RangeInclusive<i32> = -20..=99;
    pub const SAVE: RangeInclusive<i32> = -99..=99;
    pub const INITIATIVE: RangeInclusive<i32> = -99..=99;
    pub const REGENERATION: RangeInclusive<i32> = 0..=9999;
    pub const LEGENDARY: RangeInclusive<i32> = 0..=9;

    /// The saved name of the first figure that is out of its range.
    pub fn bad_figure(&self) -> Option<&'static str> {
        let figures = [
            ("ac", self.armour_class, Profile::ARMOUR_CLASS),
            ("initiative", self.initiative, Profile::INITIATIVE),
            ("regeneration", Some(self.regeneration), Profile::REGENERATION),
            ("legendary", Some(self.legendary_actions), Profile::LEGENDARY),
            ("resistances", Some(self.legendary_resistances), Profile::LEGENDARY),
        ];
        figures
            .into_iter()
            .chain(self.saves.0.map(|bonus| ("saves", bonus, Profile::SAVE)))
            .find(|(_, figure, range)| figure.is_some_and(|figure| !range.contains(&figure)))
            .map(|bad| bad.0)
            .or((!self.powers.are_sound()).then_some("actions"))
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

    pub fn all_defences(&self) -> Vec<(Stance, Defence)> {
        let of_stance = |stance| self.defences(stance).0.iter().map(move |own| (stance, own.clone()));
        Stance::ALL.into_iter().flat_map(|(stance, ..)| of_stance(stance)).collect()
    }

    pub fn guard(&self, rules: &RuleSet) -> Guard {
        let [resistant, immune, vulnerable] = Stance::ALL.map(|(stance, ..)| self.defences(stance).clone());
        Guard { style: rules.wounds.damage, immune, resistant, vulnerable }
    }

    /// Its initiative, its defences and how it heals.
    pub fn traits(&self) -> Phrase {
        let initiative = self.initiative.map(|bonus| phrase!("инициатива {0}", "initiative {0}", Signed(bonus)));
        let defences = Stance::ALL.map(|(stance, ..)| self.defences(stance).words(stance));
        let undead = self.has_undead_fortitude.then(|| phrase!("стойкость нежити", "undead fortitude"));
        Phrase::joined("; ", initiative.into_iter().chain(defences).chain(self.regeneration_in_words()).chain(undead))
    }

    pub fn legends(&self) -> Phrase {
        let actions = phrase!("легендарных действий: {0}", "legendary actions: {0}", self.legendary_actions);
        let resistances =
            phrase!("легендарных сопротивлений: {0}", "legendary resistances: {0}", self.legendary_resistances);
        let all = [(self.legendary_actions, actions), (self.legendary_resistances, resistances)];
        Phrase::joined("; ", all.into_iter().filter(|(count, _)| *count > 0).map(|(_, words)| words))
    }

    /// `challenge 5 · 84 hp · AC 15`
    pub fn in_brief(&self, rules: &RuleSet, hit_points: Option<i32>) -> Phrase {
        let armour_class = self.armour_class.map(|class| rules.terms.ac_of(class));
        let all = [
            self.challenge.map(|own| own.words(rules)),
            hit_points.map(|points| rules.terms.points(points)),
            armour_class,
        ];
        Phrase::joined(" · ", all.into_iter().flatten())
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

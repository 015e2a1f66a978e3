//! Healing that a creature keeps at hand: a fighter's Second Wind, potions, and whatever else its player adds.

use serde::{Deserialize, Serialize};

use super::{Creature, Hit, LONGEST_NAME};
use crate::damage::MOST_AMOUNT;
use crate::dice::{Formula, Roller};
use crate::sparse::is_default;
use crate::text::{Lang, Text, same_id};
use crate::tracker::{Status, Step};

pub const MOST_REMEDIES: usize = 12;
pub const MOST_USES: i32 = 99;

const POTIONS: [(Text, &str); 4] = [
    (text!("Зелье лечения", "Potion of healing"), "2d4+2"),
    (text!("Большое зелье", "Greater potion"), "4d4+4"),
    (text!("Отличное зелье", "Superior potion"), "8d4+8"),
    (text!("Превосходное зелье", "Supreme potion"), "10d4+20"),
];

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Remedy {
    pub name: RemedyName,
    pub formula: String,
    /// `None` if there is no end to them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub uses: Option<Uses>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum RemedyName {
    /// It follows from the character's levels, so only the uses that are spent are kept.
    SecondWind,
    Own(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Uses {
    pub left: i32,
    pub most: i32,
    pub refill: Refill,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Refill {
    /// A long rest does as well.
    ShortRest,
    LongRest,
    Never,
}

impl Refill {
    pub const ALL: [(Refill, &str, Text); 3] = [
        (Refill::Never, "never", text!("никогда", "never")),
        (Refill::ShortRest, "short", text!("после любого отдыха", "with any rest")),
        (Refill::LongRest, "long", text!("после продолжительного", "with a long rest")),
    ];
}

impl Remedy {
    pub(super) fn is_sound(&self) -> bool {
        matches!(&self.name, RemedyName::Own(name) if (1..=LONGEST_NAME).contains(&name.chars().count()))
            && Formula::read(&self.formula).is_ok()
            && self.uses.is_none_or(|Uses { left, most, .. }| (0..=most).contains(&left) && most <= MOST_USES)
    }

    pub fn is_named(&self, name: &str) -> bool {
        match &self.name {
            RemedyName::SecondWind => RemedyName::is_second_wind(name),
            RemedyName::Own(own) => same_id(name, own),
        }
    }
}

impl RemedyName {
    pub const SECOND_WIND: Text = text!("Второе дыхание", "Second Wind");

    pub fn is_second_wind(name: &str) -> bool {
        Lang::ALL.into_iter().any(|lang| same_id(name, RemedyName::SECOND_WIND.get(lang)))
    }
}

impl Creature {
    pub fn all_remedies(&self) -> Vec<Remedy> {
        self.second_wind().into_iter().chain(self.remedies.iter().cloned()).collect()
    }

    pub fn second_wind(&self) -> Option<Remedy> {
        let level = self.build()?.character.classes.iter().find(|entry| entry.class.id() == "fighter")?.levels;
        let most = self.rules().wounds.second_wind?.uses_from.iter().filter(|from| **from <= level).count() as i32;
        let uses = Uses { left: (most - self.pools.winds).max(0), most, refill: Refill::ShortRest };
        Some(Remedy { name: RemedyName::SecondWind, formula: format!("1d10+{level}"), uses: Some(uses) })
    }

    /// Its edition's potions, each as it would have it with one more.
    pub fn potions_on_offer(&self, lang: Lang) -> Vec<Remedy> {
        let one_more = |(name, formula): &(Text, &str)| {
            let own = self.remedies.iter().find(|own| Lang::ALL.iter().any(|lang| own.is_named(name.get(*lang))));
            let left = (own.and_then(|own| own.uses).map_or(0, |uses| uses.left) + 1).min(MOST_USES);
            Remedy {
                name: own.map_or_else(|| RemedyName::Own(name.get(lang).to_owned()), |own| own.name.clone()),
                formula: own.map_or(*formula, |own| &own.formula).to_owned(),
                uses: Some(Uses { left, most: left, refill: Refill::Never }),
            }
        };
        POTIONS.iter().filter(|_| self.rules().wounds.has_potions).map(one_more).collect()
    }

    /// Someone else can give it a potion, but it must be awake for a second wind.
    pub fn can_take(&self, remedy: &Remedy) -> bool {
        let is_able = if remedy.name == RemedyName::SecondWind { !self.is_out() } else { true };
        is_able && self.status() != Status::Dead && self.is_hurt() && remedy.uses.is_none_or(|uses| uses.left > 0)
    }

    pub(super) fn take_remedy(&mut self, name: &RemedyName, dice: &mut dyn Roller) -> Vec<Step> {
        let remedy = self.all_remedies().into_iter().find(|remedy| remedy.name == *name && self.can_take(remedy));
        let Some(Remedy { name, formula, .. }) = remedy else { return Vec::new() };
        let Ok(roll) = Formula::read(&formula).and_then(|formula| formula.roll(dice)) else { return Vec::new() };
        self.pools.winds += i32::from(name == RemedyName::SecondWind);
        if let Some(Remedy { uses: Some(uses), .. }) = self.remedies.iter_mut().find(|own| own.name == name) {
            uses.left -= 1;
        }
        let points = roll.total.clamp(0, MOST_AMOUNT);
        [vec![Step::Remedy { name, formula, points }], self.heal(&Hit::of(points))].concat()
    }

    /// In place of one with the same name.
    pub(super) fn keep_remedy(&mut self, remedy: &Remedy) -> Vec<Step> {
        match self.remedies.iter().position(|own| own.name == remedy.name) {
            _ if !remedy.is_sound() => return Vec::new(),
            Some(at) => self.remedies[at] = remedy.clone(),
            None if self.remedies.len() == MOST_REMEDIES => return vec![Step::TooManyRemedies],
            None => self.remedies.push(remedy.clone()),
        }
        vec![Step::RemedyKept(remedy.clone())]
    }

    pub(super) fn drop_remedy(&mut self, name: &RemedyName) -> Vec<Step> {
        let dropped = self.remedies.extract_if(.., |own| own.name == *name);
        dropped.map(|remedy| Step::RemedyDropped(remedy.name)).collect()
    }

    /// `rest` is one of the two rests. A short one gives back one second wind, which in 2014 is all of them.
    pub(super) fn refill_remedies(&mut self, rest: Refill) -> Vec<Step> {
        let before = self.all_remedies();
        self.pools.winds = if rest == Refill::LongRest { 0 } else { (self.pools.winds - 1).max(0) };
        for uses in self.remedies.iter_mut().filter_map(|remedy| remedy.uses.as_mut()) {
            if uses.refill == Refill::ShortRest || uses.refill == rest {
                uses.left = uses.most;
            }
        }
        let refilled = self.all_remedies().into_iter().filter(|remedy| !before.contains(remedy));
        refilled.map(|remedy| Step::Refilled(remedy.name)).collect()
    }
}

//! What is known of a monster, as it is stored.

use super::ReadError;
use super::json::{stored, within};
use crate::form::NumberField;
use crate::form::monster::{ARMOUR_CLASS, INITIATIVE, REGENERATION};
use crate::monster::{DamageTypes, Known, Profile};
use crate::rules::RuleSet;
use crate::text::{Lang, Phrase};

stored! {
    /// A creature's profile has no `name`, `rules` or `line`.
    struct StoredMonster {
        name: String,
        rules: String,
        line: String,
        ac: Option<i32>,
        initiative: Option<i32>,
        regeneration: i32,
        resistant: String,
        immune: String,
        vulnerable: String,
    }
}

impl StoredMonster {
    pub fn of(known: &Known) -> StoredMonster {
        StoredMonster {
            name: known.name.get(Lang::En).to_owned(),
            rules: known.rules.id.to_owned(),
            line: known.line.clone(),
            ..StoredMonster::of_profile(&known.profile)
        }
    }

    pub fn of_profile(profile: &Profile) -> StoredMonster {
        StoredMonster {
            ac: profile.armour_class,
            initiative: profile.initiative,
            regeneration: profile.regeneration,
            resistant: profile.resistant.ids(),
            immune: profile.immune.ids(),
            vulnerable: profile.vulnerable.ids(),
            ..StoredMonster::default()
        }
    }

    pub fn profile(&self) -> Result<Profile, ReadError> {
        let number = |key, number, field: NumberField| within(key, number, field.least..=field.most);
        let types = |key, list| DamageTypes::read(list).map_err(|_| ReadError::field(key));
        Ok(Profile {
            armour_class: self.ac.map(|ac| number("ac", ac, ARMOUR_CLASS)).transpose()?,
            initiative: self.initiative.map(|bonus| number("initiative", bonus, INITIATIVE)).transpose()?,
            regeneration: number("regeneration", self.regeneration, REGENERATION)?,
            resistant: types("resistant", &self.resistant)?,
            immune: types("immune", &self.immune)?,
            vulnerable: types("vulnerable", &self.vulnerable)?,
        })
    }

    pub fn into_known(self) -> Result<Known, ReadError> {
        Ok(Known {
            profile: self.profile()?,
            name: Phrase::of(&self.name),
            rules: RuleSet::find(&self.rules).ok_or_else(|| ReadError::field("rules"))?,
            line: self.line,
            challenge: "",
        })
    }
}

//! A character's choices as they are stored. They are read through its form, which knows what is allowed.

use super::ReadError;
use super::json::stored;
use crate::form::CharacterForm;
use crate::form::character::ClassForm;
use crate::ledger::Place;
use crate::rules::{ByPlace, Character};

stored! {
    struct StoredCharacter {
        classes: Vec<StoredClass>,
        con: i32,
        ancestry: String,
        method: String,
        house: Vec<String>,
        with: Vec<String>,
        bonus: i32,
        per_level: i32,
    }
}

stored! {
    struct StoredClass {
        id: String,
        levels: i32,
        /// For each level from the first: its roll, the method that it took, or nothing. Two dice are `3+5`.
        rolls: Vec<String>,
    }
}

impl StoredCharacter {
    pub fn of(character: &Character) -> StoredCharacter {
        let form = CharacterForm::of(character);
        let class = |(class, entry): (ClassForm, &crate::rules::ClassLevels)| {
            let mut rolls: Vec<String> = Vec::new();
            for (Place { level, die }, taken) in class.rolls.entries() {
                rolls.resize(*level as usize, String::new());
                rolls[*level as usize - 1].extend([if *die > 0 { "+" } else { "" }, taken]);
            }
            StoredClass { id: class.id, levels: entry.levels, rolls }
        };
        StoredCharacter {
            classes: form.classes.into_iter().zip(&character.classes).map(class).collect(),
            con: character.constitution,
            ancestry: form.ancestry,
            method: form.method,
            house: form.house_rules,
            with: form.features,
            bonus: character.bonus,
            per_level: character.bonus_per_level,
        }
    }

    pub fn read(self, rules: &str) -> Result<Character, ReadError> {
        const MOST_CLASSES: usize = 20;
        const MOST_LEVELS: usize = 600;
        if !(1..=MOST_CLASSES).contains(&self.classes.len())
            || self.classes.iter().any(|class| class.rolls.len() > MOST_LEVELS)
        {
            return Err(ReadError::field("classes"));
        }
        let class = |class: StoredClass| {
            let mut rolls = ByPlace::default();
            for (level, dice) in (1..).zip(&class.rolls) {
                for (die, taken) in (0..2).zip(dice.split('+')).filter(|(_, taken)| !taken.is_empty()) {
                    rolls.set(Place { level, die }, Some(taken.to_owned()));
                }
            }
            ClassForm { id: class.id, levels: class.levels.to_string(), rolls }
        };
        let form = CharacterForm {
            name: String::new(),
            rules: rules.to_owned(),
            classes: self.classes.into_iter().map(class).collect(),
            constitution: self.con.to_string(),
            typed_modifier: None,
            ancestry: self.ancestry,
            method: self.method,
            house_rules: self.house,
            features: self.with,
            bonus: self.bonus.to_string(),
            bonus_per_level: self.per_level.to_string(),
        };
        form.read().map_err(|errors| ReadError::Character(errors.message()))
    }
}

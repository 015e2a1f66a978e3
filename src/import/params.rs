//! A sheet as the keys of a link: the calculator's own, and what else a card needs.

use super::Sheet;
use crate::form::{CharacterForm, Guess};
use crate::link::Params;
use crate::rules::Character;
use crate::text::{Phrase, clipped};

const MOST_NOTES: usize = 12;
const LONGEST_FORMULA: usize = 100;

impl Sheet {
    pub fn to_params(&self) -> Params {
        let mut sheet = self.clone();
        let maximum = sheet.checkable_maximum();
        let character = sheet.character();
        let mut params = match &character {
            Some(character) => sheet.character_params(character),
            None => sheet.monster_params(),
        };
        match (sheet.maximum, maximum, &character) {
            (None, _, Some(_)) => {
                sheet.notes.push(phrase!("Максимум хитов в файле не указан.", "The file gives no hit point maximum."))
            }
            (Some(huge), None, _) => sheet.notes.push(phrase!(
                "Максимум {0} невозможен, поэтому он не учтён.",
                "A maximum of {0} cannot be right, and is left out.",
                huge
            )),
            (_, Some(maximum), Some(character)) => sheet.notes.extend(never_raised(character, maximum)),
            _ => {}
        }
        set_number(&mut params, "sheet", maximum);
        set_number(&mut params, "hp", sheet.current.map(in_range));
        set_number(&mut params, "temp", sheet.temporary.map(in_range).filter(|points| *points > 0));
        let guesses = Guess::ALL.iter().filter(|(guess, _)| sheet.guesses.contains(guess)).map(|(_, id)| *id);
        params.set_unless_empty("guess", &guesses.collect::<Vec<_>>().join(","));
        sheet.notes.dedup();
        let mut notes = Phrase::default();
        sheet.notes.iter().take(MOST_NOTES).for_each(|note| notes.append("\n", note));
        params.set_phrase("note", &notes);
        params
    }

    fn character_params(&self, character: &Character) -> Params {
        let mut spent: Vec<(i32, i32)> = Vec::new();
        for (entry, written) in character.classes.iter().zip(&self.classes) {
            let count = written.spent_dice.unwrap_or(0).clamp(0, entry.levels);
            match spent.iter_mut().find(|(sides, _)| *sides == entry.class.sides) {
                Some((_, earlier)) => *earlier += count,
                None => spent.push((entry.class.sides, count)),
            }
        }
        spent.retain(|(sides, count)| *sides > 0 && *count > 0);
        let spent: Vec<String> = spent.iter().map(|(sides, count)| format!("{sides}:{count}")).collect();
        let mut params = CharacterForm::of(character).to_params();
        params.set_unless_empty("spent", &spent.join(","));
        params
    }

    fn monster_params(&mut self) -> Params {
        // A monster's dice already count its Constitution.
        self.guesses.retain(|guess| *guess != Guess::Constitution);
        let mut params = Params::default();
        params.set_unless_empty("name", &self.short_name());
        params.set_unless_empty("rules", self.rules);
        params.set_unless_empty("hd", &clipped(&self.formula, LONGEST_FORMULA));
        set_number(&mut params, "max", self.checkable_maximum());
        set_number(&mut params, "ac", self.armour_class);
        params
    }
}

fn set_number(params: &mut Params, key: &str, number: Option<i32>) {
    params.set_unless_empty(key, &number.map(|number| number.to_string()).unwrap_or_default());
}

fn in_range(points: i32) -> i32 {
    points.clamp(0, crate::form::hp::SHEET.most)
}

/// A maximum too low for its level, but just right for an earlier one.
fn never_raised(character: &Character, maximum: i32) -> Option<Phrase> {
    let level = (1..character.level()).find(|level| character.at_level(*level).ledger().total() == maximum)?;
    (maximum < character.ledger().range().0).then(|| {
        phrase!(
            "Похоже, максимум не поднимали с {0}-го уровня.",
            "The maximum seems not to have been raised since level {0}.",
            level
        )
    })
}

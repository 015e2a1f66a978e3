//! A sheet as the page takes it: within every range, and with a note on what was not.

use super::Sheet;
use crate::form::hp::SHEET;
use crate::form::import::{Answer, CharacterFile, MonsterFile, Recorded, Stated};
use crate::monster::Profile;
use crate::rules::{Character, Method};
use crate::text::clipped;

const MOST_NOTES: usize = 12;
const LONGEST_FORMULA: usize = 100;

impl Sheet {
    pub fn answer(mut self) -> Answer {
        let in_other_edition = self.other_rules().and_then(|rules| Sheet { rules, ..self.clone() }.character());
        let Some(character) = self.character() else {
            return Answer::Monster(Box::new(MonsterFile {
                name: self.short_name(),
                rules: self.rule_set(),
                formula: clipped(&self.formula, LONGEST_FORMULA),
                stated: self.stated(Vec::new()),
            }));
        };
        if self.maximum.is_none() {
            self.notes.push(phrase!("Максимум хитов в файле не указан.", "The file gives no hit point maximum."));
        }
        let (dice, spent) = (self.recorded(&character), self.spent(&character));
        let guesses = std::mem::take(&mut self.guesses);
        let stated = self.stated(spent);
        Answer::Character(Box::new(CharacterFile { character, in_other_edition, dice, guesses, stated }))
    }

    fn recorded(&self, character: &Character) -> Recorded {
        match self.method {
            _ if character.method == Method::Rolled || self.method == Some(character.method) => Recorded::EveryLevel,
            Some(Method::Rolled) => Recorded::Rolling,
            _ => Recorded::Nothing,
        }
    }

    fn spent(&self, character: &Character) -> Vec<(i32, i32)> {
        let mut spent: Vec<(i32, i32)> = Vec::new();
        for (entry, written) in character.classes.iter().zip(&self.classes) {
            let Some(count) = written.spent_dice.map(|count| count.clamp(0, entry.levels)) else { continue };
            match spent.iter_mut().find(|(sides, _)| *sides == entry.class.sides) {
                Some((_, earlier)) => *earlier += count,
                None => spent.push((entry.class.sides, count)),
            }
        }
        spent
    }

    fn stated(mut self, spent: Vec<(i32, i32)>) -> Stated {
        let maximum = self.checkable_maximum();
        if let (Some(huge), None) = (self.maximum, maximum) {
            self.notes.push(phrase!(
                "Максимум {0} невозможен, поэтому он не учтён.",
                "A maximum of {0} cannot be right, and is left out.",
                huge
            ));
        }
        self.notes.dedup();
        self.notes.truncate(MOST_NOTES);
        Stated {
            maximum,
            current: self.current.map(|points| points.clamp(SHEET.least, SHEET.most)),
            temporary: self.temporary.map(|points| points.clamp(0, SHEET.most)),
            spent,
            armour_class: self.armour_class.filter(|figure| Profile::ARMOUR_CLASS.contains(figure)),
            saves: self.saves.filter(|saves| saves.iter().all(|bonus| Profile::SAVE.contains(bonus))),
            notes: self.notes,
        }
    }
}

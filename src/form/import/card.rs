//! One file, with what the player has set on its card.

use super::{Answer, CharacterFile, Guess, Review};
use crate::form::CharacterForm;
use crate::rules::Character;
use crate::text::{Phrase, Quoted, trim};
use crate::tracker::{Creature, CreatureId, LONGEST_NAME};

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    /// Empty for pasted text.
    pub(super) file: String,
    pub(super) answer: Answer,
    /// A character as typed in the fields of its guesses.
    pub form: Option<CharacterForm>,
    /// Whether our maximum takes the place of the sheet's.
    pub takes_ours: bool,
    pub(super) updates: Whom,
}

/// Whom a character's card updates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whom {
    Namesake,
    Nobody,
    Chosen(CreatureId),
}

impl Card {
    pub fn new(file: String, answer: Answer) -> Card {
        let mut card = Card { file, answer, form: None, takes_ours: false, updates: Whom::Namesake };
        card.form = card.character_file().map(|read| CharacterForm::of(&read.character));
        card
    }

    pub(super) fn character_file(&self) -> Option<&CharacterFile> {
        if let Answer::Character(read) = &self.answer { Some(read) } else { None }
    }

    pub fn guesses(&self) -> &[Guess] {
        self.character_file().map_or(&[], |read| &read.guesses)
    }

    /// `None` unless it is a character's card.
    pub(super) fn character_name(&self) -> Option<String> {
        self.character_file().map(|read| self.name(&read.character.name))
    }

    /// One with no name goes by its file.
    fn name(&self, own: &str) -> String {
        let stem = self.file.rsplit_once('.').map_or(self.file.as_str(), |(stem, _)| stem);
        let name = [own, trim(stem)].into_iter().find(|name| !name.is_empty()).unwrap_or("?");
        trim(&name.chars().take(LONGEST_NAME).collect::<String>()).to_owned()
    }

    /// The features that the file gives under one edition alone come and go with it.
    pub fn switch_edition(&mut self, id: &str) {
        let (Answer::Character(read), Some(form)) = (&self.answer, &mut self.form) else { return };
        form.switch_rules(id);
        let Some(other) = &read.in_other_edition else { return };
        let (own, rules) = (&read.character, form.rule_set());
        let chosen = if other.rules == rules { other } else { own };
        for feature in rules.features.iter().filter(|feature| own.has(feature) != other.has(feature)) {
            form.set_feature(feature, if chosen.has(feature) { "1" } else { "" });
        }
    }

    /// `old` is whom it updates. An error names the file.
    pub fn review(&self, old: Option<&Creature>) -> Result<Review, Phrase> {
        let review = match &self.answer {
            Answer::Character(read) => {
                self.character(read).map(|character| Review::of_character(read, character, old, self.takes_ours))
            }
            Answer::Monster(read) => Review::of_monster(read, &self.name(&read.name), self.takes_ours),
            Answer::Refusal(why) => Err(why.clone()),
        };
        review.map_err(|why| match self.file.as_str() {
            "" => phrase!("Вставленный текст. {0}", "The pasted text. {0}", why),
            file => phrase!("{0}. {1}", "{0}. {1}", Quoted(file), why),
        })
    }

    fn character(&self, read: &CharacterFile) -> Result<Character, Phrase> {
        let typed = self.form.as_ref().map_or_else(|| Ok(read.character.clone()), CharacterForm::read);
        Ok(Character { name: self.name(&read.character.name), ..typed.map_err(|errors| errors.message())? })
    }
}

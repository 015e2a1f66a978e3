//! What a card shows, and who would be at the table.

use super::{CharacterFile, Concern, Findings, MonsterFile, Stated, Update, kept};
use crate::damage::Saves;
use crate::form::HpForm;
use crate::monster::{self, Profile};
use crate::rules::Character;
use crate::text::Phrase;
use crate::tracker::{Arrival, Creature, Destination, Nature};

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// As it would be at the table.
    pub creature: Creature,
    /// The one whom it updates, as that one is now.
    pub old: Option<Creature>,
    /// As the rules make it, under the file's name; `None` for a monster.
    pub character: Option<Character>,
    pub sheet: Option<i32>,
    pub ours: Option<i32>,
    /// Whether the two differ, and either could go to the table.
    pub has_choice: bool,
    pub findings: Findings,
}

impl Review {
    pub(super) fn of_character(
        read: &CharacterFile,
        character: Character,
        old: Option<&Creature>,
        takes_ours: bool,
    ) -> Review {
        let character = match old.and_then(Creature::character) {
            Some(saved) => kept::with_what_is_unsaid(character, read, &saved),
            None => character,
        };
        let (sheet, ours) = (read.stated.maximum, character.ledger().total());
        let mut findings = Findings::of_character(&character, read);
        // The difference becomes a bonus, so the working shows it and later levels keep it.
        let bonus = character.bonus + sheet.map_or(0, |sheet| sheet - ours);
        let can_keep = Character::BONUS.contains(&bonus);
        findings.notes.extend((!can_keep).then(|| {
            phrase!(
                "Разница слишком велика, на стол пойдёт наш максимум.",
                "The difference is too large to keep, so the table gets our maximum."
            )
        }));
        let bonus_taken = if can_keep && !takes_ours { bonus } else { character.bonus };
        let nature = Nature::of_character(&Character { bonus: bonus_taken, ..character.clone() });
        let mut creature = match old.cloned() {
            Some(mut creature) => {
                creature.take_nature(nature);
                creature
            }
            None => Creature::new(&character.name, nature, Profile::default()),
        };
        read.stated.give_to(&mut creature, sheet.filter(|_| can_keep));
        let has_choice = can_keep && bonus != character.bonus;
        Review {
            creature,
            old: old.cloned(),
            character: Some(character),
            sheet,
            ours: Some(ours),
            has_choice,
            findings,
        }
    }

    pub(super) fn of_monster(read: &MonsterFile, name: &str, takes_ours: bool) -> Result<Review, Phrase> {
        let monster = monster::read(&read.formula, read.rules).ok().map(|line| line.monster(None));
        let sheet = read.stated.maximum.map(|points| points.max(1));
        let ours = monster.as_ref().map(|monster| monster.ledger().total());
        let points = if takes_ours { ours.or(sheet) } else { sheet.or(ours) };
        let points =
            points.ok_or_else(|| phrase!("У этого монстра не указаны хиты.", "This monster has no hit points."))?;
        let mut creature = Creature::new(name, Nature::monster(read.rules, points), Profile::default());
        read.stated.give_to(&mut creature, sheet);
        let has_choice = sheet.zip(ours).is_some_and(|(sheet, ours)| sheet != ours);
        let findings = Findings::of_monster(monster.as_ref(), &read.stated);
        Ok(Review { creature, old: None, character: None, sheet, ours, has_choice, findings })
    }

    /// As its file has it, whomever it updates.
    pub fn name(&self) -> &str {
        self.character.as_ref().map_or(&self.creature.name, |character| &character.name)
    }

    pub fn update(&self) -> Option<Update<'_>> {
        self.old.as_ref().map(|from| Update { from, to: &self.creature })
    }

    pub fn arrival(&self) -> Arrival {
        let replaces = self.old.as_ref().map(|old| old.id);
        Arrival { replaces, ..Arrival::new(self.creature.clone(), Destination::Usual) }
    }

    /// The character as the rules make it, with the sheet's maximum to be checked.
    pub fn in_calculator(&self) -> Option<HpForm> {
        let character = Character { name: self.creature.name.clone(), ..self.character.clone()? };
        let sheet = self.sheet.map(|maximum| maximum.to_string()).unwrap_or_default();
        Some(HpForm { sheet, ..HpForm::of(&character, self.old.as_ref().map(|old| old.id)) })
    }

    pub(super) fn concern(review: &Result<Review, Phrase>) -> Concern {
        review.as_ref().map_or(Concern::Unread, |review| review.findings.concern())
    }
}

impl Stated {
    /// It lacks as many hit points as the file does of `maximum`. Whatever the file does not say stays as it is.
    fn give_to(&self, creature: &mut Creature, maximum: Option<i32>) {
        match self.current {
            Some(hp @ ..=0) => creature.set_hit_points(hp),
            Some(hp) => {
                let lost = maximum.unwrap_or(creature.nature.maximum()) - hp;
                creature.set_hit_points((creature.maximum() - lost).max(1));
            }
            None => {}
        }
        for (sides, count) in &self.spent {
            creature.set_spent(*sides, *count);
        }
        let Creature { pools, profile, .. } = creature;
        pools.temporary = self.temporary.unwrap_or(pools.temporary);
        profile.armour_class = self.armour_class.or(profile.armour_class);
        profile.saves = self.saves.map_or(profile.saves, |saves| Saves(saves.map(Some)));
    }
}

//! Taking a form to its next level.

use super::{CharacterForm, ClassForm};
use crate::form::NumberField;
use crate::ledger::{Die, Points, Slot};
use crate::rules::{Character, Class, Method, Modifier, Multiclass};
use crate::text::{Phrase, Signed};

/// The next level in one class, before its die is settled.
#[derive(Clone, PartialEq)]
pub struct LevelUp {
    before: Character,
    after: CharacterForm,
    /// `None` if the level is not rolled.
    pub die: Option<Die>,
}

impl CharacterForm {
    /// Its own classes come first, in their order.
    pub fn classes_to_level(&self) -> Vec<Class> {
        let mut classes: Vec<Class> = self.nearest().classes.iter().map(|entry| entry.class).collect();
        let rules = self.rule_set();
        for class in rules.classes.iter().filter(|_| rules.multiclass == Multiclass::InTurn) {
            if !classes.contains(class) {
                classes.push(*class);
            }
        }
        classes
    }

    /// `choice` is a position in [`Self::classes_to_level`], and `rise` is in the Constitution field's own units.
    pub fn level_up(&self, choice: usize, rise: i32) -> Result<LevelUp, Phrase> {
        let read = |form: &CharacterForm| form.read().map_err(|errors| errors.message());
        let (before, mut after) = (read(self)?, self.clone());
        match after.classes.get_mut(choice) {
            Some(entry) => entry.levels = (before.classes[choice].levels + 1).to_string(),
            None => after
                .classes
                .extend(self.classes_to_level().get(choice).map(|class| ClassForm::first_level(class.id()))),
        }
        let rise = if before.rules.constitution.is_typed_as_modifier {
            Modifier::score_for(rise) - Modifier::score_for(0)
        } else {
            rise
        };
        (after.constitution, after.typed_modifier) = ((before.constitution + rise).to_string(), None);
        after.keep_rolls_at_their_levels(self);
        let class = choice.min(self.classes.len());
        let rolls = |form: &CharacterForm| {
            form.roll_fields()
                .iter()
                .filter(|field| field.slot.class == class)
                .map(|field| field.die)
                .collect::<Vec<_>>()
        };
        let die = rolls(&after).get(rolls(self).len()).copied();
        // A roll that was left beyond the old level is not this level's.
        if let Some(slot) = die.and_then(|die| die.slot) {
            after.classes[class].rolls.iter_mut().skip(slot.roll).take(1).for_each(String::clear);
        }
        read(&after)?;
        Ok(LevelUp { before, after, die })
    }
}

impl LevelUp {
    /// The form at its new level, with the change explained. Without a roll, the level takes what the method gives.
    pub fn take(&self, roll: Option<i32>) -> (CharacterForm, Phrase) {
        let mut form = self.after.clone();
        if let (Some(roll), Some(slot)) = (roll, self.die.and_then(|die| die.slot)) {
            self.keep_earlier_gains(&mut form, slot);
            form.set_roll(slot, &roll.to_string());
        }
        let after = form.nearest();
        let stronger = Character { constitution: after.constitution, ..self.before.clone() };
        let [old, raised, new] = [&self.before, &stronger, &after].map(|character| character.ledger().total());
        let mut words = phrase!("{0}: {1} за уровень", "{0}: {1} for the level", after.title(), Signed(new - raised));
        roll.iter().for_each(|roll| words.append(" ", &phrase!("(выпало {0})", "(rolled {0})", roll)));
        if raised != old {
            words.append(
                ", ",
                &phrase!(
                    "{0} за {1} {1:прошлый уровень|прошлых уровня|прошлых уровней}, потому что выросло Телосложение",
                    "{0} because Constitution rose for the {1} before it",
                    Signed(raised - old),
                    self.before.level()
                ),
            );
        }
        words.append(". ", &phrase!("Было {0}, стало {1}.", "From {0} to {1}.", old, new));
        (form, words)
    }

    /// For the die, if the player rolled it by hand.
    pub fn roll_field(&self) -> Option<NumberField> {
        self.die.map(|die| NumberField::new(text!("Или свой бросок", "Or what you rolled"), die.lowest..=die.sides))
    }

    /// What the level gives without a roll.
    pub fn sure_gain(&self) -> i32 {
        self.after.nearest().ledger().total() - self.before.ledger().total()
    }

    /// A first roll switches the method, so the earlier levels get what the old method gave them as their rolls.
    fn keep_earlier_gains(&self, form: &mut CharacterForm, new_slot: Slot) {
        if self.before.method == Method::Rolled {
            return;
        }
        form.classes.iter_mut().for_each(|class| class.rolls.clear());
        let mut sum = Points::ZERO;
        for field in self.after.roll_fields().iter().filter(|field| field.slot != new_slot) {
            let before = sum.floor();
            sum = sum + field.die.shown();
            form.set_roll(field.slot, &(sum.floor() - before).to_string());
        }
    }
}

//! The rolls of a form, and the house rules that govern them.

use super::{CharacterForm, ClassForm};
use crate::dice::Roller;
use crate::ledger::{Die, Op, Place, Slot};
use crate::rules::{Character, HouseRule, Method, Multiclass, Taken};
use crate::text::{Phrase, same_id, trim};

/// A die that the player can roll.
#[derive(Clone, Debug, PartialEq)]
pub struct RollField {
    pub slot: Slot,
    pub label: Phrase,
    pub die: Die,
}

pub(super) fn roll_fields(character: &Character) -> Vec<RollField> {
    let are_together = character.rules.multiclass == Multiclass::Together && character.classes.len() > 1;
    let mut fields = Vec::new();
    for row in &character.ledger().rows {
        for step in &row.steps {
            let (Some(&die @ Die { slot: Some(slot), .. }), Some(levels)) = (step.op.die(), row.levels) else {
                continue;
            };
            let mut label =
                if are_together { character.classes[slot.class].class.name() } else { phrase!("Ур.", "Level") };
            label.append(" ", &if let Op::BestOf(_) = step.op { levels.1 } else { levels.0 });
            fields.push(RollField { slot, label, die });
        }
    }
    fields
}

impl ClassForm {
    pub(super) fn set_roll(&mut self, place: Place, typed: &str) {
        self.rolls.set(place, (!trim(typed).is_empty()).then(|| typed.to_owned()));
    }
}

impl CharacterForm {
    /// The fields stay while another field is being retyped, so they come from the nearest valid character.
    pub fn roll_fields(&self) -> Vec<RollField> {
        roll_fields(&self.outline())
    }

    fn entered(&self, slot: Slot) -> &str {
        self.classes.get(slot.class).and_then(|class| class.rolls.get(slot.place)).map_or("", String::as_str)
    }

    /// The method whose value a level took in place of a roll.
    pub fn taken_by(&self, slot: Slot) -> Option<Method> {
        if let Some(Taken::By(method)) = Taken::read(self.entered(slot)) { Some(method) } else { None }
    }

    /// The text of its field, which is empty for a level that took a method's value.
    pub(super) fn roll(&self, slot: Slot) -> &str {
        if self.taken_by(slot).is_some() { "" } else { self.entered(slot) }
    }

    pub(super) fn set_roll(&mut self, slot: Slot, typed: &str) {
        // Emptying the last roll must not switch the method back and take the fields away.
        self.method = Method::Rolled.id().to_owned();
        if let Some(class) = self.classes.get_mut(slot.class) {
            class.set_roll(slot.place, typed);
        }
    }

    /// Says what the roll has replaced, if anything.
    pub fn roll_die(&mut self, slot: Slot, roller: &mut dyn Roller) -> Phrase {
        let Some(field) = self.roll_fields().into_iter().find(|field| field.slot == slot) else {
            return Phrase::default();
        };
        let (old, new) = (self.roll(slot).to_owned(), field.die.roll(roller));
        self.set_roll(slot, &new.to_string());
        match old.is_empty() {
            true => Phrase::default(),
            false => phrase!("{0}: выпало {1} вместо {2}.", "{0}: rolled {1} in place of {2}.", field.label, new, old),
        }
    }

    /// Says what the text has replaced, if that was a roll. A digit more is still the same roll being typed.
    pub fn type_roll(&mut self, slot: Slot, typed: &str) -> Phrase {
        let field = self.roll_fields().into_iter().find(|field| field.slot == slot);
        let old = Some(trim(self.roll(slot)).to_owned())
            .filter(|old| Taken::read(old).is_some() && !trim(typed).starts_with(old));
        self.set_roll(slot, typed);
        Phrase::of(&field.zip(old).map(|(field, old)| {
            phrase!("{0}: бросок {1} заменён.", "{0}: the roll of {1} is replaced.", field.label, old)
        }))
    }

    pub fn empty_rolls(&self) -> Vec<Slot> {
        self.roll_fields().iter().map(|field| field.slot).filter(|&slot| self.entered(slot).is_empty()).collect()
    }

    pub fn roll_empty_dice(&mut self, roller: &mut dyn Roller) {
        for slot in self.empty_rolls() {
            self.roll_die(slot, roller);
        }
    }

    /// Whether it is in force, by the book or by the link.
    pub fn plays_by(&self, rule: HouseRule) -> bool {
        match rule {
            HouseRule::MaxFirst => self.outline().maximises_first_die(),
            _ => self.house_rules.iter().any(|id| same_id(id, rule.id())),
        }
    }

    pub fn toggle_house_rule(&mut self, rule: HouseRule) {
        let turns_on = !self.plays_by(rule);
        let opposite = if rule == HouseRule::MaxFirst { HouseRule::RollFirst } else { rule };
        self.house_rules.retain(|id| !same_id(id, rule.id()) && !same_id(id, opposite.id()));
        if self.plays_by(rule) != turns_on {
            self.house_rules.push(if turns_on { rule } else { opposite }.id().to_owned());
        }
    }
}

//! The rolls of a form, and the house rules that govern them.

use super::{CharacterForm, ClassForm};
use crate::dice::Roller;
use crate::ledger::{Die, Op, Slot};
use crate::rules::{Character, HouseRule, Method, Multiclass};
use crate::text::{Phrase, same_id, trim};

/// A die that the player can roll.
#[derive(Clone, Debug, PartialEq)]
pub struct RollField {
    pub slot: Slot,
    pub level: i32,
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
            let level = if let Op::BestOf(_) = step.op { levels.1 } else { levels.0 };
            let mut label =
                if are_together { character.classes[slot.class].class.name() } else { phrase!("Ур.", "Level") };
            label.append(" ", &level);
            fields.push(RollField { slot, level, label, die });
        }
    }
    fields
}

impl CharacterForm {
    /// The fields stay while another field is being retyped, so they come from the nearest valid character.
    pub fn roll_fields(&self) -> Vec<RollField> {
        roll_fields(&self.nearest())
    }

    pub(super) fn roll(&self, slot: Slot) -> &str {
        self.classes.get(slot.class).and_then(|class| class.rolls.get(slot.roll)).map_or("", String::as_str)
    }

    pub(super) fn set_roll(&mut self, slot: Slot, typed: &str) {
        // Emptying the last roll must not switch the method back and take the fields away.
        self.method = Method::Rolled.id().to_owned();
        if let Some(ClassForm { rolls, .. }) = self.classes.get_mut(slot.class) {
            rolls.resize(rolls.len().max(slot.roll + 1), String::new());
            rolls[slot.roll] = typed.to_owned();
        }
    }

    pub fn roll_die(&mut self, slot: Slot, roller: &mut dyn Roller) {
        if let Some(field) = self.roll_fields().iter().find(|field| field.slot == slot) {
            self.set_roll(slot, &field.die.roll(roller).to_string());
        }
    }

    pub fn empty_rolls(&self) -> Vec<Slot> {
        self.roll_fields().iter().map(|field| field.slot).filter(|&slot| trim(self.roll(slot)).is_empty()).collect()
    }

    pub fn roll_empty_dice(&mut self, roller: &mut dyn Roller) {
        for slot in self.empty_rolls() {
            self.roll_die(slot, roller);
        }
    }

    /// Whether it is in force, by the book or by the link.
    pub fn plays_by(&self, rule: HouseRule) -> bool {
        match rule {
            HouseRule::MaxFirst => self.nearest().maximises_first_die(),
            _ => self.house_rules.iter().any(|id| same_id(id, rule.id())),
        }
    }

    /// Says what was dropped.
    pub fn toggle_house_rule(&mut self, rule: HouseRule) -> Phrase {
        let (before, turns_on) = (self.clone(), !self.plays_by(rule));
        let opposite = if rule == HouseRule::MaxFirst { HouseRule::RollFirst } else { rule };
        self.house_rules.retain(|id| !same_id(id, rule.id()) && !same_id(id, opposite.id()));
        if self.plays_by(rule) != turns_on {
            self.house_rules.push(if turns_on { rule } else { opposite }.id().to_owned());
        }
        match self.keep_rolls_at_their_levels(&before) {
            true => Phrase::default(),
            false => phrase!("Бросок за 1-й уровень убран.", "The first level’s roll is dropped."),
        }
    }

    /// A maximised die has no place among the rolls, so the others shift. Says whether every roll is kept.
    pub(super) fn keep_rolls_at_their_levels(&mut self, before: &CharacterForm) -> bool {
        let (old, new, mut are_kept) = (before.roll_fields(), self.roll_fields(), true);
        for (class, ClassForm { rolls, .. }) in self.classes.iter_mut().enumerate() {
            let at_first_level = |fields: &[RollField]| {
                fields.iter().filter(|field| field.slot.class == class && field.level == 1).count()
            };
            if class >= before.classes.len() {
                break;
            }
            let (old, new) = (at_first_level(&old), at_first_level(&new));
            for _ in old..new {
                rolls.insert(0, String::new());
            }
            for _ in new..old.min(new + rolls.len()) {
                are_kept &= trim(&rolls.remove(0)).is_empty();
            }
        }
        are_kept
    }
}

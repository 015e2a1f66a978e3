//! A character's hit dice, each showing what its method or its roll says.

use super::{Character, HouseRule, Method, Multiclass, Taken};
use crate::ledger::{Die, Face, Ledger, Place, Row, Slot, Step, fixed_value};

/// What the book does with a character's first die.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstDie {
    Rolled,
    /// If any of the character's classes is a player class.
    MaximisedWithPlayerClass,
    /// If that die is itself a player class's.
    MaximisedIfPlayerClass,
}

impl Character {
    pub fn maximises_first_die(&self) -> bool {
        self.maximises(0)
    }

    /// Whether the first level of the class at a position takes its dice at their maximum.
    pub fn maximises(&self, class: usize) -> bool {
        self.maximises_under(self.rules.first_die, class)
    }

    pub fn maximises_under(&self, rule: FirstDie, class: usize) -> bool {
        let by_the_book = match rule {
            FirstDie::Rolled => false,
            FirstDie::MaximisedWithPlayerClass => self.classes.iter().any(|entry| !entry.class.is_npc()),
            FirstDie::MaximisedIfPlayerClass => !self.classes[0].class.is_npc(),
        };
        (class == 0 || self.rules.multiclass == Multiclass::Together)
            && (self.house_rules.contains(&HouseRule::MaxFirst)
                || (by_the_book && !self.house_rules.contains(&HouseRule::RollFirst)))
    }

    pub fn die(&self, slot: Slot) -> Die {
        let entry = &self.classes[slot.class];
        let mut die = Die::new(entry.class.sides, Face::Maximised);
        if slot.place.level == 1 && self.maximises(slot.class) {
            return die;
        }
        die.slot = Some(slot);
        if self.house_rules.contains(&HouseRule::RerollOnes) {
            die.lowest = 2;
        }
        if self.house_rules.contains(&HouseRule::AtLeastFixed) {
            die.floor = fixed_value(die.sides);
        }
        die.face = match (self.method, entry.rolls.get(slot.place)) {
            (Method::Rolled, Some(&Taken::Roll(face))) if die.can_show(face) => Face::Rolled(face),
            (Method::Rolled, Some(Taken::By(method))) => method.face(),
            (Method::Rolled, _) => self.rules.default_method().face(),
            (method, _) => method.face(),
        };
        die
    }

    /// The dice that can be rolled, and have neither a roll nor another value yet.
    pub fn unrolled_dice(&self) -> Vec<Slot> {
        let slots: Vec<Slot> = self.ledger().dice().filter_map(|die| die.slot).collect();
        slots.into_iter().filter(|slot| self.classes[slot.class].rolls.get(slot.place).is_none()).collect()
    }
}

/// A level in every edition since the third: a die, the modifier and the minimum of 1.
pub fn level_steps(die: Die, modifier: i32) -> Vec<Step> {
    vec![Step::roll(die), Step::constitution(modifier), Step::AT_LEAST_ONE]
}

/// A row for each level, one class after another.
pub fn levels_in_turn(character: &Character) -> Ledger {
    let modifier = character.modifier().value;
    let mut ledger = Ledger::default();
    for (index, entry) in character.classes.iter().enumerate() {
        for class_level in 1..=entry.levels {
            let level = ledger.rows.len() as i32 + 1;
            let die = character.die(Slot { class: index, place: Place::at(class_level) });
            let steps = level_steps(die, modifier);
            ledger.rows.push(Row::at_level(entry.class.name(), level, steps));
        }
    }
    ledger
}

impl Method {
    /// What a die shows while it has no roll.
    pub fn face(self) -> Face {
        match self {
            Method::Fixed => Face::Fixed,
            Method::Max => Face::Highest,
            Method::Average | Method::Rolled => Face::Average,
        }
    }
}

use std::ops::RangeInclusive;

use super::Group;
use super::names::Name;
use crate::dice::die_name;
use crate::ledger::Step;
use crate::text::{Phrase, Signed};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Class {
    /// A custom class is just a die and has no name.
    pub(super) name: Option<&'static Name>,
    /// 0 if it rolls no dice.
    pub sides: i32,
    pub first_level_dice: i32,
    pub(super) last_rolled_level: i32,
    /// What a level gives when it is not rolled.
    pub gain: i32,
    /// What the first level gives, in a class without dice.
    pub(super) base: i32,
    pub(super) surges: i32,
    pub last_level: i32,
    pub group: Group,
    /// Whether its numbers come from secondary sources rather than the book.
    pub secondary: bool,
}

const UNLIMITED: i32 = 99;

impl Class {
    pub const CUSTOM_SIDES: RangeInclusive<i32> = 2..=100;
    pub const USUAL_SIDES: [i32; 6] = [4, 6, 8, 10, 12, 20];

    pub const fn custom(sides: i32) -> Class {
        Class {
            name: None,
            sides,
            first_level_dice: 1,
            last_rolled_level: UNLIMITED,
            gain: 0,
            base: 0,
            surges: 0,
            last_level: UNLIMITED,
            group: Group::Custom,
            secondary: false,
        }
    }

    pub(super) const fn new(name: &'static Name, sides: i32) -> Class {
        Class { name: Some(name), group: Group::Core, ..Class::custom(sides) }
    }

    pub(super) const fn without_dice(name: &'static Name, base: i32, gain: i32) -> Class {
        Class { base, gain, ..Class::new(name, 0) }
    }

    pub(super) const fn rolled_to(self, last_rolled_level: i32, gain: i32) -> Class {
        Class { last_rolled_level, gain, ..self }
    }

    pub(super) const fn ending_at(self, last_level: i32) -> Class {
        Class { last_level, ..self }
    }

    pub(super) const fn with_two_first_dice(self) -> Class {
        Class { first_level_dice: 2, ..self }
    }

    pub(super) const fn npc(self) -> Class {
        Class { group: Group::Npc, ..self }
    }

    pub(super) const fn extra(self) -> Class {
        Class { group: Group::OtherBooks, ..self }
    }

    pub(super) const fn secondary(self) -> Class {
        Class { secondary: true, ..self }
    }

    /// An NPC class gets no maximum on its first die.
    pub fn is_npc(&self) -> bool {
        self.group == Group::Npc
    }

    pub fn is_custom(&self) -> bool {
        self.name.is_none()
    }

    pub(super) fn is(&self, name: &Name) -> bool {
        self.name == Some(name)
    }

    pub(super) fn unrolled_level(&self) -> Step {
        Step::base(text!("Класс", "Class"), self.gain)
    }

    pub fn id(&self) -> String {
        self.name.map_or_else(|| format!("d{}", self.sides), |name| name.id.to_owned())
    }

    pub fn name(&self) -> Phrase {
        match self.name {
            Some(name) => Phrase::of(&name.text),
            None => phrase!("Свой класс ({0})", "Custom class ({0})", die_name(self.sides)),
        }
    }

    /// The name with what a level gives, for a list to choose from.
    pub fn label(&self) -> Phrase {
        if self.is_custom() {
            return phrase!("{0} (свой)", "{0} (custom)", die_name(self.sides));
        }
        let gives = if self.sides > 0 { die_name(self.sides) } else { Phrase::of(&Signed(self.gain)) };
        phrase!("{0} ({1}){2}", "{0} ({1}){2}", self.name(), gives, super::dagger(self.secondary))
    }
}

use crate::form::NumberField;
use crate::ledger::Slot;
use crate::link::Panel;
use crate::rules::{Character, Class, Feature};

pub const SIDES: NumberField = NumberField::new(text!("Граней у кости", "Sides of the die"), Class::CUSTOM_SIDES);
pub const BONUS: NumberField =
    NumberField::new(text!("Разовый бонус", "One-time bonus"), Character::BONUS).blank_means(0);
pub const BONUS_PER_LEVEL: NumberField =
    NumberField::new(text!("Бонус за уровень", "Bonus per level"), Character::BONUS_PER_LEVEL).blank_means(0);

/// For how many times a feature is taken.
pub fn count_field(feature: &Feature, level: i32) -> NumberField {
    NumberField::new(feature.name, 0..=feature.most(level)).blank_means(0)
}

/// A class and its levels go by their position in the character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Name,
    Rules,
    Class(usize),
    /// Of a custom class's die.
    Sides(usize),
    Levels(usize),
    Constitution,
    Ancestry,
    Method,
    HouseRules,
    Roll(Slot),
    Features,
    /// Of a feature that can be taken several times.
    Count(&'static str),
    Bonus,
    BonusPerLevel,
}

impl Field {
    /// The panel that holds the field; the first screen's fields have none.
    pub fn panel(self) -> Option<Panel> {
        match self {
            Field::Class(0) | Field::Sides(0) | Field::Levels(0) | Field::Constitution => None,
            Field::Name | Field::Rules | Field::Ancestry => None,
            Field::Class(_) | Field::Sides(_) | Field::Levels(_) => Some(Panel::Multiclass),
            Field::Method | Field::HouseRules | Field::Roll(_) => Some(Panel::Method),
            Field::Features | Field::Count(_) | Field::Bonus | Field::BonusPerLevel => Some(Panel::Features),
        }
    }
}

//! What a rule set says about wounds, death, rest and turns. The tracker plays by it.

use crate::attack::{Criticals, PLAIN_THAC0};
use crate::damage::Style;

#[derive(Debug)]
pub struct Wounds {
    pub damage: Style,
    pub criticals: Criticals,
    /// Whether a save is by an ability's modifier, unless a block says more.
    pub has_ability_saves: bool,
    pub death: Death,
    pub night: Night,
    /// Where they are spent on a short rest.
    pub hit_dice: Option<RestDice>,
    /// The level of exhaustion that halves the maximum.
    pub halving_exhaustion: Option<i32>,
    /// Where damage calls for a concentration save.
    pub highest_concentration_dc: Option<i32>,
    /// Whether half the maximum or less has a name.
    pub has_bloodied: bool,
    pub has_aid: bool,
    /// Whether another form has hit points of its own.
    pub has_forms: bool,
    /// Whether those come as temporary hit points.
    pub forms_are_temporary: bool,
    /// Whether coming back to life takes off a level of exhaustion.
    pub revival_eases_exhaustion: bool,
    pub resistance_halves: bool,
    pub temporary_points_add_up: bool,
    /// Whether the end of a raised maximum takes its points from the current ones too.
    pub takes_back_raises: bool,
    pub second_wind: Option<SecondWind>,
    /// Whether we know its potions of healing.
    pub has_potions: bool,
    /// Whether each side rolls a d6 each round, in place of each creature's d20.
    pub has_side_initiative: bool,
    pub rolls_perception_for_initiative: bool,
    /// Whether a lower armour class is better.
    pub has_descending_armour: bool,
}

/// What becomes of a character at 0 hit points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Death {
    /// It is simply down.
    NoRule,
    AtZero,
    AtMinusTen,
    /// As the players choose.
    AtZeroOrMinusTen,
    Third,
    Pathfinder1,
    Fourth,
    Fifth,
    Pathfinder2,
}

/// What a night's rest heals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Night {
    Nothing,
    /// A roll of a die with these sides.
    Die(i32),
    PerLevel,
    /// The Constitution modifier for each level, and at least 1.
    ModifierPerLevel,
    AllAndHalfTheDice,
    /// Hit dice or surges too, and a reduced maximum.
    Everything,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RestDice {
    pub least_healed: i32,
    /// Whether one who is stable at 0 hit points may spend them.
    pub are_spent_at_zero: bool,
    /// Whether Song of Rest and the feat Durable add to what they heal.
    pub has_song_and_durable: bool,
}

/// A fighter's 1d10 plus the fighter level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SecondWind {
    /// The level from which it has each use.
    pub uses_from: &'static [i32],
}

impl Wounds {
    pub(super) const COUNTER: Wounds = Wounds {
        damage: Style::PLAIN,
        criticals: Criticals::None,
        has_ability_saves: false,
        death: Death::NoRule,
        night: Night::Nothing,
        hit_dice: None,
        halving_exhaustion: None,
        highest_concentration_dc: None,
        has_bloodied: false,
        has_aid: false,
        has_forms: false,
        forms_are_temporary: false,
        revival_eases_exhaustion: false,
        resistance_halves: false,
        temporary_points_add_up: false,
        takes_back_raises: false,
        second_wind: None,
        has_potions: false,
        has_side_initiative: false,
        rolls_perception_for_initiative: false,
        has_descending_armour: false,
    };

    pub(super) const OLD_SCHOOL: Wounds =
        Wounds { has_side_initiative: true, has_descending_armour: true, ..Wounds::COUNTER };

    /// What a d20 and its bonus must reach against that armour class.
    pub fn total_to_hit(&self, armour_class: i32) -> i32 {
        if self.has_descending_armour { PLAIN_THAC0 - armour_class } else { armour_class }
    }

    pub fn has_song_and_durable(&self) -> bool {
        self.hit_dice.is_some_and(|dice| dice.has_song_and_durable)
    }
}

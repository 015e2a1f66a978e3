//! What a rule set says about monsters.

use super::names::Name;
use crate::text::Text;

#[derive(Debug)]
pub struct Monsters {
    /// What the number of hit dice stands for.
    pub meaning: Text,
    pub bare_number: BareNumber,
    /// Whether a stat line prints the average before its dice.
    pub average_first: bool,
    /// Whether they have levels in place of challenge ratings.
    pub has_levels: bool,
    /// How its book weighs a fight.
    pub budget: Option<Budget>,
    pub builder: Option<Builder>,
    pub attacks: Option<fn(HitDice) -> Attacks>,
    /// Whether the attack table comes from secondary sources rather than the book.
    pub secondary: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Budget {
    Of2024,
    Of2014,
    Pathfinder2,
}

/// What a number with no die is in a stat line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BareNumber {
    Points,
    /// So many dice with these sides.
    Dice(i32),
}

#[derive(Debug)]
pub struct Builder {
    /// Sizes or creature types: whatever sets the die.
    pub kinds: &'static [Kind],
    pub usual_kind: &'static Name,
    pub kind_label: Text,
    pub has_class_levels: bool,
    /// Whether the first die of a player class is maximised, unless the switch says otherwise.
    pub maximises_class_die: bool,
}

impl Builder {
    /// Racial dice come first, so with them no class die is the first.
    pub fn maximises_by_default(&self, racial_dice: i32) -> bool {
        self.maximises_class_die && racial_dice == 0
    }
}

#[derive(Debug)]
pub struct Kind {
    pub name: &'static Name,
    pub sides: i32,
    /// The ability whose modifier goes with each die.
    pub ability: Option<Text>,
    /// Hit points that its size gives.
    pub sizes: &'static [(&'static Name, i32)],
}

/// Old-school hit dice: `6+3`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HitDice {
    /// 0 for a part of a die.
    pub dice: i32,
    pub plus: i32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attacks {
    pub as_dice: i32,
    pub thac0: i32,
    /// `None` where the monster's own entry says.
    pub saves_as: Option<i32>,
}

impl Monsters {
    /// For rule sets whose monsters just have a number.
    pub(super) const WITHOUT_DICE: Monsters = Monsters {
        meaning: text!(
            "В этих правилах число костей ничего не значит: в описании монстра сразу дано готовое значение.",
            "In these rules the number of dice stands for nothing: a monster’s entry simply gives its hit points."
        ),
        bare_number: BareNumber::Points,
        average_first: true,
        has_levels: false,
        budget: None,
        builder: None,
        attacks: None,
        secondary: false,
    };
}

impl Kind {
    pub(super) const fn new(name: &'static Name, sides: i32) -> Kind {
        Kind { name, sides, ability: Some(super::Constitution::NAME), sizes: &[] }
    }
}

impl HitDice {
    pub(super) fn is_under_one(self) -> bool {
        self.dice == 0 || (self.dice == 1 && self.plus < 0)
    }
}

use super::Points;
use crate::dice::Roller;

/// A hit die, and what it is taken to show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Die {
    pub sides: i32,
    /// 2 where ones are rerolled.
    pub lowest: i32,
    /// A lower face counts as this.
    pub floor: i32,
    pub face: Face,
    /// Where a roll for it is kept, if it can be rolled.
    pub slot: Option<Slot>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Face {
    /// The rules give the highest face: this die is never rolled.
    Maximised,
    Fixed,
    Average,
    /// The fixed value without its 1, as some sheets have it.
    Half,
    /// A whole face that stands for the average, where a later step would make nonsense of a half.
    Typical(i32),
    /// The player takes the highest face.
    Highest,
    Rolled(i32),
}

/// Which of a character's dice it is: the position of its class, and its place in that class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slot {
    pub class: usize,
    pub place: Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    /// In the class, whatever the character's own level.
    pub level: i32,
    /// 1 for the second die of the classes that start with two.
    pub die: i32,
}

/// What a die gives in place of a roll.
pub fn fixed_value(sides: i32) -> i32 {
    sides / 2 + 1
}

impl Place {
    pub const fn at(level: i32) -> Place {
        Place { level, die: 0 }
    }
}

impl Die {
    pub fn new(sides: i32, face: Face) -> Die {
        Die { sides, lowest: 1, floor: 1, face, slot: None }
    }

    pub fn shown(&self) -> Points {
        match self.face {
            Face::Maximised | Face::Highest => Points::whole(self.sides),
            Face::Fixed => Points::whole(fixed_value(self.sides)),
            Face::Half => Points::whole(self.sides / 2),
            Face::Average => Points::halves(self.lowest + self.sides),
            Face::Typical(face) | Face::Rolled(face) => Points::whole(face),
        }
    }

    pub fn value(&self) -> Points {
        self.shown().max(Points::whole(self.floor))
    }

    pub fn can_show(&self, face: i32) -> bool {
        (self.lowest..=self.sides).contains(&face)
    }

    pub fn is_rolled(&self) -> bool {
        matches!(self.face, Face::Rolled(_))
    }

    /// Whether the next die of its kind may show something else.
    pub(super) fn varies(&self) -> bool {
        matches!(self.face, Face::Rolled(_) | Face::Typical(_))
    }

    pub fn roll(&self, roller: &mut dyn Roller) -> i32 {
        self.lowest - 1 + roller.roll(self.sides - self.lowest + 1)
    }
}

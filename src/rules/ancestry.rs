use super::Group;
use super::names::Name;
use crate::ledger::{Row, Step};
use crate::text::Phrase;

/// Where it gives hit points of its own, once.
#[derive(Debug, PartialEq)]
pub struct Ancestry {
    pub name: &'static Name,
    pub points: i32,
    pub group: Group,
}

impl Ancestry {
    pub(super) const fn new(name: &'static Name, points: i32) -> Ancestry {
        Ancestry { name, points, group: Group::Core }
    }

    pub(super) const fn among(self, group: Group) -> Ancestry {
        Ancestry { group, ..self }
    }

    pub fn label(&self) -> Phrase {
        phrase!("{0} ({1})", "{0} ({1})", self.name.text, self.points)
    }

    pub(super) fn row(&self) -> Row {
        Row::apart(Phrase::of(&self.name.text), vec![Step::base(text!("Народ", "Ancestry"), self.points)])
    }
}

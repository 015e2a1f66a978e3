use super::names::Name;
use crate::ledger::{Row, Step};
use crate::text::Phrase;

/// Where it gives hit points of its own, once.
#[derive(Debug, PartialEq)]
pub struct Ancestry {
    pub name: &'static Name,
    pub points: i32,
    /// Whether its numbers come from secondary sources rather than the book.
    pub(super) secondary: bool,
}

impl Ancestry {
    pub(super) const fn new(name: &'static Name, points: i32) -> Ancestry {
        Ancestry { name, points, secondary: false }
    }

    pub fn label(&self) -> Phrase {
        phrase!("{0} ({1}){2}", "{0} ({1}){2}", self.name.text, self.points, super::dagger(self.secondary))
    }

    pub(super) fn row(&self) -> Row {
        Row::apart(Phrase::of(&self.name.text), vec![Step::base(text!("Народ", "Ancestry"), self.points)])
    }
}

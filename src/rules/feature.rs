use crate::ledger::{Ledger, Step};
use crate::text::{Phrase, Text, same_id};

/// A feat, trait or item that changes hit points.
#[derive(Debug)]
pub struct Feature {
    pub id: &'static str,
    pub name: Text,
    /// What it does, in a few words.
    pub hint: Text,
    /// Whether its numbers come from secondary sources rather than the book.
    pub secondary: bool,
    pub(super) bonus: Bonus,
}

#[derive(Debug)]
pub(super) enum Bonus {
    PerLevel(i32),
    /// Points added once, given the level.
    Once(fn(i32) -> i32),
    /// Points for each time that it is taken, and how many times that can be at a level.
    Counted(i32, fn(i32) -> i32),
    /// The rule set's own rows or modifier take care of it.
    BuiltIn,
}

impl Feature {
    pub(super) const fn new(id: &'static str, name: Text, hint: Text, bonus: Bonus) -> Feature {
        Feature { id, name, hint, secondary: false, bonus }
    }

    pub(super) const fn secondary(self) -> Feature {
        Feature { secondary: true, ..self }
    }

    /// A link may spell it the American way.
    pub fn answers_to(&self, typed: &str) -> bool {
        same_id(typed, self.id) || (self.id == "favoured" && same_id(typed, "favored"))
    }

    /// As links and saved data list it: `tough`, or `toughness:2`.
    pub fn id_times(&self, count: i32) -> String {
        if count == 1 { self.id.to_owned() } else { format!("{}:{count}", self.id) }
    }

    pub fn label(&self) -> Phrase {
        phrase!("{0}{1}", "{0}{1}", self.name, super::dagger(self.secondary))
    }

    pub fn is_counted(&self) -> bool {
        matches!(self.bonus, Bonus::Counted(..))
    }

    pub fn most(&self, level: i32) -> i32 {
        if let Bonus::Counted(_, most) = self.bonus { most(level) } else { 1 }
    }

    /// All that it gives at a level, unless it is built in.
    pub fn points(&self, level: i32, count: i32) -> i32 {
        match self.bonus {
            Bonus::PerLevel(points) => points * level,
            Bonus::Once(points) => points(level),
            Bonus::Counted(points, _) => points * count,
            Bonus::BuiltIn => 0,
        }
    }

    pub(super) fn apply(&self, level: i32, count: i32, ledger: &mut Ledger) {
        match self.bonus {
            Bonus::PerLevel(points) => add_per_level(ledger, self.name, points),
            _ => add_once(ledger, self.name, self.points(level, count)),
        }
    }
}

impl PartialEq for Feature {
    fn eq(&self, other: &Feature) -> bool {
        self.id == other.id
    }
}

/// Several rows may stand for one level, and the first of them gets the points.
pub(super) fn add_per_level(ledger: &mut Ledger, name: Text, points: i32) {
    let mut reached = 0;
    for row in &mut ledger.rows {
        if let Some(levels) = row.levels.filter(|levels| points != 0 && levels.1 > reached) {
            row.steps.push(Step::feature(name, points * (levels.1 - reached)));
            reached = levels.1;
        }
    }
}

pub(super) fn add_once(ledger: &mut Ledger, name: Text, points: i32) {
    if points != 0 {
        ledger.closing.push(Step::feature(name, points));
    }
}

//! The one representation of hit points. The total, the working, the level table and the odds are all read from it.
//!
//! A ledger is a list of independent rows, usually one a level. A row is a short list of steps over a running
//! value, and the closing steps apply to the sum of the rows. Nothing here knows of editions.

mod die;
mod formula;
mod level_table;
mod odds;
mod points;
mod step;
mod working;

pub use die::{Die, Face, Place, Slot, fixed_value};
pub use level_table::{LevelTable, Line};
pub use points::Points;
pub use step::{Op, Scale, Source, Step};
pub use working::{Part, Working};

use crate::text::{Phrase, Terms};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ledger {
    pub rows: Vec<Row>,
    pub closing: Vec<Step>,
    /// What the rule set has to say about this ledger.
    pub notes: Vec<Phrase>,
    pub terms: Terms,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// A class, an ancestry or a group of dice.
    pub subject: Phrase,
    pub levels: Option<Levels>,
    pub steps: Vec<Step>,
}

/// The first and last of the levels that a row stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Levels(pub i32, pub i32);

impl Ledger {
    pub fn total(&self) -> i32 {
        self.exact_total().floor()
    }

    /// The total before the half that averages may leave is rounded off.
    fn exact_total(&self) -> Points {
        step::fold(self.sum_of_rows(), &self.closing)
    }

    pub fn sum_of_rows(&self) -> Points {
        self.rows.iter().fold(Points::ZERO, |sum, row| sum + row.value())
    }

    /// The sum of the rows up to a level, with those that belong to none. `None` if one row spans that level and the next.
    pub fn up_to_level(&self, level: i32) -> Option<Points> {
        self.rows.iter().try_fold(Points::ZERO, |sum, row| match row.levels {
            Some(Levels(first, _)) if first > level => Some(sum),
            Some(Levels(_, last)) if last > level => None,
            _ => Some(sum + row.value()),
        })
    }

    /// What the dice give, what Constitution gives, and the rest.
    pub fn by_source(&self) -> [Points; 3] {
        let (mut dice, mut constitution) = (Points::ZERO, Points::ZERO);
        for row in &self.rows {
            for (step, change) in step::contributions(Points::ZERO, &row.steps) {
                match step.source {
                    Source::Die | Source::Base(_) => dice = dice + change,
                    Source::Constitution => constitution = constitution + change,
                    Source::Feature(_) | Source::Rule => {}
                }
            }
        }
        [dice, constitution, Points::whole(self.total()) - dice - constitution]
    }

    /// Changes the steps of every row.
    pub fn change_steps(&mut self, change: &mut dyn FnMut(&mut Step)) {
        for row in &mut self.rows {
            for step in &mut row.steps {
                change(step);
            }
        }
    }

    pub fn dice(&self) -> impl Iterator<Item = &Die> {
        self.rows.iter().flat_map(Row::dice)
    }
}

impl Row {
    pub fn at_level(subject: Phrase, level: i32, steps: Vec<Step>) -> Row {
        Row { subject, levels: Some(Levels(level, level)), steps }
    }

    pub fn apart(subject: Phrase, steps: Vec<Step>) -> Row {
        Row { subject, levels: None, steps }
    }

    pub fn value(&self) -> Points {
        step::fold(Points::ZERO, &self.steps)
    }

    pub fn dice(&self) -> impl Iterator<Item = &Die> {
        self.steps.iter().filter_map(|step| step.op.die())
    }
}

impl crate::text::Say for Levels {
    fn say(&self, _: crate::text::Lang) -> String {
        if self.0 == self.1 { self.0.to_string() } else { format!("{}–{}", self.0, self.1) }
    }
}

//! How many monsters there are, and how they get their hit points.

use super::not_offered;
use crate::damage::MOST_AMOUNT;
use crate::dice::{Formula, Roller};
use crate::form::{NumberField, read_formula};
use crate::link::{Params, items};
use crate::monster::{Monster, Points, StatLine};
use crate::text::{Phrase, same_id, trim};

pub const GROUP: NumberField = NumberField::new(text!("Количество", "How many"), 1..=50).blank_means(1);
const ROLL: NumberField = NumberField::new(text!("Хиты в группе", "The group’s hit points"), 1..=10 * MOST_AMOUNT);

/// A number of monsters, or dice for it.
#[derive(Clone, Debug, PartialEq)]
pub struct Count(Formula);

impl Count {
    pub fn read(typed: &str) -> Result<Count, Phrase> {
        let formula = match GROUP.read(typed) {
            Ok(number) => read_formula(&number.to_string())?,
            Err(error) if !typed.contains(crate::dice::is_die_letter) => return Err(error),
            Err(_) => read_formula(typed)?,
        };
        match formula.range() {
            Some((least, most)) if least >= 1.0 && most <= GROUP.most.into() => Ok(Count(formula)),
            _ => Err(phrase!(
                "{0}: кости должны давать от 1 до {1}.",
                "{0}: the dice must give 1 to {1}.",
                GROUP.name,
                GROUP.most
            )),
        }
    }

    pub fn roll(&self, roller: &mut dyn Roller) -> i32 {
        self.0.roll(roller).map_or(1, |roll| roll.total)
    }

    pub fn text(&self) -> &str {
        self.0.text()
    }

    fn allows(&self, count: usize) -> bool {
        self.0.range().is_some_and(|(least, most)| (least..=most).contains(&(count as f64)))
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct GroupForm {
    pub count: String,
    pub method: String,
    pub rolls: String,
    /// Whether the count came with a monster, from its text or its link, and so goes with it.
    pub(super) is_given: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    pub count: Count,
    pub points: Points,
    /// Empty until they are rolled. How many there are counts whatever the method is.
    pub rolls: Vec<i32>,
}

impl Group {
    /// Each monster's hit points.
    pub fn muster(&self, monster: &Monster, roller: &mut dyn Roller) -> Vec<i32> {
        match self.shown(monster) {
            none if none.is_empty() => monster.group(self.count.roll(roller), self.points, roller),
            each => each,
        }
    }

    /// The same, once nothing is left to roll; empty until then.
    pub fn shown(&self, monster: &Monster) -> Vec<i32> {
        monster.fixed_points(self.points).map_or_else(|| self.rolls.clone(), |points| vec![points; self.rolls.len()])
    }
}

impl GroupForm {
    pub(super) fn from_params(params: &Params) -> GroupForm {
        GroupForm {
            count: params.text("group"),
            method: params.text("method"),
            rolls: params.text("rolls"),
            is_given: params.get("hd").is_some(),
        }
    }

    /// The group that a text counts, or a module's line lists.
    pub(super) fn of_line(count: &str, line: &StatLine) -> Option<GroupForm> {
        let count = if count.is_empty() { line.count?.to_string() } else { count.to_owned() };
        Some(GroupForm { count, method: String::new(), rolls: list(&line.rolls), is_given: true })
    }

    pub(super) fn write(&self, params: &mut Params) {
        params.set_unless_empty("group", &self.count);
        params.set_unless_empty("method", &self.method);
        params.set_unless_empty("rolls", &self.rolls);
    }

    pub fn set_count(&mut self, typed: String) {
        (self.count, self.rolls, self.is_given) = (typed, String::new(), false);
    }

    pub fn roll(&mut self, monster: &Monster, roller: &mut dyn Roller) {
        if let Ok(count) = Count::read(&self.count) {
            self.rolls = list(&monster.group(count.roll(roller), Points::Rolled, roller));
            // Rolls imply the method, but one that was chosen must outlast them.
            if !same_id(&self.method, Points::Rolled.id()) {
                self.method.clear();
            }
        }
    }

    pub fn read(&self) -> Result<Group, Phrase> {
        let rolls: Vec<i32> = items(&self.rolls).map(|roll| ROLL.read(roll)).collect::<Result<_, _>>()?;
        let points = match trim(&self.method) {
            "" if rolls.is_empty() => Points::Printed,
            "" => Points::Rolled,
            typed => {
                let named = Points::ALL.iter().find(|(_, id, _)| same_id(typed, id));
                named.ok_or_else(|| not_offered(text!("Способ", "Method"), typed))?.0
            }
        };
        let count = match trim(&self.count) {
            "" if !rolls.is_empty() => Count::read(&rolls.len().to_string())?,
            typed => Count::read(typed)?,
        };
        match points {
            Points::Rolled if rolls.is_empty() || count.allows(rolls.len()) => Ok(Group { count, points, rolls }),
            Points::Rolled => Err(phrase!(
                "Бросков в ссылке: {0}, а монстров — {1}. Бросьте заново.",
                "The link has {0} {0:roll|rolls} for {1} monsters. Roll again.",
                rolls.len(),
                count.0.text()
            )),
            _ => Ok(Group { rolls: if count.allows(rolls.len()) { rolls } else { Vec::new() }, count, points }),
        }
    }
}

fn list(rolls: &[i32]) -> String {
    rolls.iter().map(i32::to_string).collect::<Vec<_>>().join(",")
}

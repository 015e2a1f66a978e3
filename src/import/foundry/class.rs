//! An item of type `class`, with what its hit die gave at each level.

use serde_json::Value;

use super::{stated_rules, system};
use crate::import::SheetClass;
use crate::import::arithmetic::Variables;
use crate::import::fifth::identify;
use crate::import::json::{list, number, text, written_number};
use crate::ledger::fixed_value;
use crate::rules::{Method, RuleSet};

pub(super) struct ClassItem<'a> {
    pub item_id: &'a str,
    /// What formulas call it.
    pub identifier: String,
    pub id: String,
    pub sides: i32,
    pub levels: i32,
    pub rules: Option<&'static str>,
    spent_dice: Option<i32>,
    /// From a class level to "max", "avg" or a roll.
    record: &'a Value,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Gain {
    Max,
    Fixed,
    Roll(i32),
}

impl<'a> ClassItem<'a> {
    /// `None` if neither its die nor its name tells what it is.
    pub fn read(item: &'a Value) -> Option<ClassItem<'a>> {
        let system = system(item);
        let (identifier, name) = (text(&system["identifier"]), text(&item["name"]));
        let sides = [&system["hd"]["denomination"], &system["hitDice"]]
            .into_iter()
            .find_map(|die| written_number(text(die).split_once('d')?.1));
        let (id, sides) = identify(&[identifier, name], sides)?;
        let advancement = list(&system["advancement"]).into_iter().find(|entry| entry["type"] == "HitPoints");
        Some(ClassItem {
            item_id: text(&item["_id"]),
            identifier: if identifier.is_empty() { name.to_lowercase().replace(' ', "-") } else { identifier.into() },
            id,
            sides,
            levels: number(&system["levels"]).unwrap_or(1),
            rules: stated_rules(system),
            spent_dice: number(&system["hd"]["spent"]).or(number(&system["hitDiceUsed"])),
            record: advancement.map_or(&Value::Null, |entry| &entry["value"]),
        })
    }

    pub fn gain(&self, level: i32) -> Option<Gain> {
        let entry = &self.record[level.to_string()];
        match text(entry) {
            "max" => Some(Gain::Max),
            "avg" => Some(Gain::Fixed),
            _ => number(entry).map(Gain::Roll),
        }
    }

    /// By class level, as far as the rules go.
    fn gains(&self) -> impl Iterator<Item = Option<Gain>> {
        (1..=self.levels.min(RuleSet::standard().max_level)).map(|level| self.gain(level))
    }

    /// The hit points of each level that is recorded.
    pub fn recorded(&self, modifier: i32) -> impl Iterator<Item = i32> {
        let faces = self.gains().flatten().map(|gain| match gain {
            Gain::Max => self.sides,
            Gain::Fixed => fixed_value(self.sides),
            Gain::Roll(face) => face,
        });
        faces.map(move |face| (face + modifier).max(1))
    }

    /// A maximum that the rules do not grant counts as a roll.
    pub fn for_sheet(&self, is_starting: bool) -> SheetClass {
        let roll = |(place, gain)| match gain {
            Some(Gain::Roll(face)) => Some(face),
            Some(Gain::Max) if place > 0 || !is_starting => Some(self.sides),
            _ => None,
        };
        let rolls = self.gains().enumerate().map(roll).collect();
        SheetClass { id: self.id.clone(), levels: self.levels, rolls, spent_dice: self.spent_dice }
    }
}

/// A maximum at a class's first level tells nothing of how the other dice are taken.
pub(super) fn method(classes: &[ClassItem]) -> Option<Method> {
    let gains = classes.iter().flat_map(|class| class.gains().enumerate());
    let telling: Vec<_> = gains.filter(|gain| *gain != (0, Some(Gain::Max))).filter_map(|(_, gain)| gain).collect();
    let is_fixed = telling.iter().all(|gain| *gain == Gain::Fixed);
    (!telling.is_empty()).then_some(if is_fixed { Method::Fixed } else { Method::Rolled })
}

/// What formulas can say of levels.
pub(super) fn variables(classes: &[ClassItem], level: i32, proficiency: i32) -> Variables {
    let mut variables = Variables::default();
    for class in classes {
        variables.set(&format!("@classes.{}.levels", class.identifier), class.levels);
    }
    variables.set("@details.level", level);
    variables.set("@attributes.hd.max", level);
    variables.set("@prof", proficiency);
    variables.set("@attributes.prof", proficiency);
    variables
}

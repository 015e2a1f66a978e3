//! Active effects. An export holds the numbers before them, so they are applied here.

use std::collections::BTreeSet;

use serde_json::Value;

use super::{major_version, system};
use crate::import::arithmetic::{Variables, times, total};
use crate::import::json::{flag, list, number, text};
use crate::text::{Phrase, Quoted};

pub(super) struct Effects<'a> {
    /// In the order in which Foundry applies them.
    changes: Vec<Change<'a>>,
    /// The names of those that made no sense.
    skipped: Vec<&'a str>,
}

struct Change<'a> {
    effect: &'a str,
    path: &'a str,
    mode: Option<Mode>,
    value: &'a Value,
    /// The last phase comes after all others, whatever its priority.
    order: (bool, i32),
}

#[derive(Clone, Copy)]
enum Mode {
    Multiply,
    Add,
    Subtract,
    AtMost,
    AtLeast,
    Set,
}

/// Each with its `type`, and the `mode` that it had before Foundry 14. Ten times that is its usual priority.
const MODES: [(Mode, &str, i32); 6] = [
    (Mode::Multiply, "multiply", 1),
    (Mode::Add, "add", 2),
    (Mode::Subtract, "subtract", 2),
    (Mode::AtMost, "downgrade", 3),
    (Mode::AtLeast, "upgrade", 4),
    (Mode::Set, "override", 5),
];

impl<'a> Change<'a> {
    /// `None` if it is not to the actor's own data.
    fn read(effect: &'a str, change: &'a Value) -> Option<Change<'a>> {
        let key = text(&change["key"]);
        let path = key.strip_prefix("system.").or(key.strip_prefix("data."))?;
        let known = MODES.iter().find(|(_, name, old)| match text(&change["type"]) {
            "" => number(&change["mode"]) == Some(*old),
            kind => kind == *name,
        });
        let priority = number(&change["priority"]).or(known.map(|(_, _, old)| 10 * old)).unwrap_or(0);
        let order = (change["phase"] == "final", priority);
        Some(Change { effect, path, mode: known.map(|(mode, ..)| *mode), value: &change["value"], order })
    }
}

impl<'a> Effects<'a> {
    pub fn of(actor: &'a Value) -> Effects<'a> {
        let mut changes = Vec::new();
        for effect in active(actor) {
            let name = text(&effect[if effect["name"].is_string() { "name" } else { "label" }]);
            // Foundry 14 moved them.
            let listed = effect["system"].get("changes").unwrap_or(&effect["changes"]);
            changes.extend(list(listed).into_iter().filter_map(|change| Change::read(name, change)));
        }
        changes.sort_by_key(|change| change.order);
        Effects { changes, skipped: Vec::new() }
    }

    /// What they make of the number at a path.
    pub fn apply(&mut self, path: &str, mut number: i32, variables: &Variables) -> i32 {
        for change in self.changes.iter().filter(|change| change.path == path) {
            match (change.mode, variables.evaluate(change.value)) {
                (Some(Mode::Multiply), Some(value)) => number = times(number, value),
                (Some(Mode::Add), Some(value)) => number = total([number, value]),
                (Some(Mode::Subtract), Some(value)) => number = total([number, -value]),
                (Some(Mode::AtMost), Some(value)) => number = number.min(value),
                (Some(Mode::AtLeast), Some(value)) => number = number.max(value),
                (Some(Mode::Set), Some(value)) => number = value,
                _ => self.skipped.push(change.effect),
            }
        }
        number
    }

    /// Whether any changes a path that starts so.
    pub fn reach(&self, start: &str) -> bool {
        self.changes.iter().any(|change| change.path.starts_with(start))
    }

    pub fn note(&self) -> Option<Phrase> {
        let first = Quoted(self.skipped.first()?);
        Some(match self.skipped.len() - 1 {
            0 => phrase!(
                "Эффект {0} пропущен: не удалось понять, как он меняет хиты.",
                "The effect {0} is skipped: what it does to hit points could not be read.",
                first
            ),
            more => phrase!(
                "Эффект {0} и ещё {1} пропущены: не удалось понять, как они меняют хиты.",
                "The effect {0} and {1} more are skipped: what they do to hit points could not be read.",
                first,
                more
            ),
        })
    }
}

/// Before 3.0 an item's effects were copied to the actor, and only the copies count.
fn active(actor: &Value) -> Vec<&Value> {
    let (off, on): (Vec<_>, Vec<_>) = list(&actor["items"]).into_iter().partition(|item| is_off(system(item)));
    let off: BTreeSet<_> = off.iter().map(|item| Some(text(&item["_id"]))).collect();
    let mut effects = list(&actor["effects"]);
    let copied: BTreeSet<_> = effects.iter().filter_map(|effect| source_item(effect)).collect();
    effects.retain(|effect| !off.contains(&source_item(effect)));
    let version = major_version(actor);
    for item in on {
        if version.map_or(!copied.contains(text(&item["_id"])), |major| major >= 3) {
            effects.extend(list(&item["effects"]).into_iter().filter(|effect| flag(&effect["transfer"])));
        }
    }
    effects.retain(|effect| !flag(&effect["disabled"]));
    effects
}

/// The id at the end of `Actor.….Item.…`.
fn source_item(effect: &Value) -> Option<&str> {
    Some(text(&effect["origin"]).rsplit_once("Item.")?.1)
}

fn is_off(item: &Value) -> bool {
    let attunement = &item["attunement"];
    item["equipped"] == false
        || number(attunement) == Some(1)
        || (text(attunement) == "required" && !flag(&item["attuned"]))
}

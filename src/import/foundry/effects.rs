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
    mode: Option<i32>,
    value: &'a Value,
}

const MULTIPLY: i32 = 1;
const ADD: i32 = 2;
const AT_MOST: i32 = 3;
const AT_LEAST: i32 = 4;
const SET: i32 = 5;

impl<'a> Effects<'a> {
    pub fn of(actor: &'a Value) -> Effects<'a> {
        let mut changes = Vec::new();
        for effect in active(actor) {
            let name = text(&effect[if effect["name"].is_string() { "name" } else { "label" }]);
            for change in list(&effect["changes"]) {
                let key = text(&change["key"]);
                let Some(path) = key.strip_prefix("system.").or(key.strip_prefix("data.")) else { continue };
                changes.push(Change { effect: name, path, mode: number(&change["mode"]), value: &change["value"] });
            }
        }
        changes.sort_by_key(|change| change.mode);
        Effects { changes, skipped: Vec::new() }
    }

    /// What they make of the number at a path.
    pub fn apply(&mut self, path: &str, mut number: i32, variables: &Variables) -> i32 {
        for change in self.changes.iter().filter(|change| change.path == path) {
            match (change.mode, variables.evaluate(change.value)) {
                (Some(MULTIPLY), Some(value)) => number = times(number, value),
                (Some(ADD), Some(value)) => number = total([number, value]),
                (Some(AT_MOST), Some(value)) => number = number.min(value),
                (Some(AT_LEAST), Some(value)) => number = number.max(value),
                (Some(SET), Some(value)) => number = value,
                _ => self.skipped.push(change.effect),
            }
        }
        number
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

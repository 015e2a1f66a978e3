//! Actors exported from Foundry VTT's dnd5e system, 0.9 to 5.x.

mod character;
mod class;
mod effects;

use serde_json::Value;

use super::Sheet;
use super::json::{flag, list, number, text};
use crate::text::{Phrase, Quoted};

pub(super) fn read(json: &Value) -> Option<Result<Sheet, Phrase>> {
    let kind = text(&json["type"]);
    if !json["items"].is_array() || !matches!(kind, "character" | "npc") {
        return None;
    }
    Some(match refusal(json) {
        Some(cause) => Err(cause),
        None if kind == "npc" => Ok(monster(json)),
        None => character::read(json),
    })
}

fn refusal(actor: &Value) -> Option<Phrase> {
    let game = exported(actor, "systemId", "system");
    if game == "pf2e" || items(actor, "ancestry").next().is_some() {
        Some(phrase!(
            "Это Pathfinder 2e из Foundry, такие файлы не читаются. Подойдёт экспорт из Pathbuilder.",
            "This is Pathfinder 2e from Foundry, which is not read. An export from Pathbuilder will do."
        ))
    } else if !matches!(game, "" | "dnd5e") {
        Some(phrase!(
            "Это файл Foundry для системы {0}, а читается только dnd5e.",
            "This is a Foundry file for the system {0}, and only dnd5e is read.",
            Quoted(game)
        ))
    } else if flag(&actor["flags"]["dnd5e"]["isPolymorphed"]) {
        Some(phrase!(
            "Персонаж превращён, и в файле хиты другого облика. Верните ему прежний облик и выгрузите файл заново.",
            "The character is polymorphed, so the file has the other form’s hit points. Revert it and export again."
        ))
    } else {
        None
    }
}

fn monster(actor: &Value) -> Sheet {
    let system = system(actor);
    let (hp, armour) = (&system["attributes"]["hp"], &system["attributes"]["ac"]);
    // Any other kind of armour class is worked out from equipment, and not stored.
    let is_flat = matches!(text(&armour["calc"]), "flat" | "natural");
    Sheet {
        rules: stated_rules(system).unwrap_or("5e"),
        constitution: number(&system["abilities"]["con"]["value"]),
        maximum: number(&hp["max"]),
        formula: text(&hp["formula"]).to_owned(),
        armour_class: number(&armour[if is_flat { "flat" } else { "value" }]),
        ..name_and_wounds(actor)
    }
}

fn name_and_wounds(actor: &Value) -> Sheet {
    let hp = &system(actor)["attributes"]["hp"];
    Sheet {
        name: text(&actor["name"]).to_owned(),
        current: number(&hp["value"]),
        temporary: number(&hp["temp"]),
        ..Sheet::default()
    }
}

/// An actor's or an item's own data, which was called `data` before 2.0.
fn system(document: &Value) -> &Value {
    &document[if document["system"].is_object() { "system" } else { "data" }]
}

fn items<'a>(actor: &'a Value, kind: &'a str) -> impl Iterator<Item = &'a Value> {
    list(&actor["items"]).into_iter().filter(move |item| text(&item["type"]) == kind)
}

fn stated_rules(system: &Value) -> Option<&'static str> {
    match number(&system["source"]["rules"])? {
        2014 => Some("5e"),
        2024 => Some("5e24"),
        _ => None,
    }
}

fn major_version(actor: &Value) -> Option<i32> {
    exported(actor, "systemVersion", "systemVersion").split('.').next()?.parse().ok()
}

/// A fact about the export, by its newer and its older key.
fn exported<'a>(actor: &'a Value, newer: &str, older: &str) -> &'a str {
    match text(&actor["_stats"][newer]) {
        "" => text(&actor["flags"]["exportSource"][older]),
        fact => fact,
    }
}

//! Actors exported from Foundry VTT's dnd5e system, 0.9 to 6.x.

mod character;
mod class;
mod defences;
mod effects;
mod monster;

use serde_json::Value;

use super::Sheet;
use super::json::{flag, list, number, text};
use super::points::Points;
use crate::text::{Phrase, Quoted};

/// The newest major versions that we know.
const NEWEST_SYSTEM: i32 = 6;
const NEWEST_FOUNDRY: i32 = 14;

pub(super) fn read(json: &Value) -> Option<Result<Sheet, Phrase>> {
    let is_actor = |actor: &&Value| actor["items"].is_array() && matches!(text(&actor["type"]), "character" | "npc");
    // Macros wrap it.
    let actor = [json, &json["actor"]].into_iter().find(is_actor)?;
    Some(match refusal(actor) {
        Some(cause) => Err(cause),
        None if text(&actor["type"]) == "npc" => Ok(monster::read(actor)),
        None => character::read(actor),
    })
}

fn too_new(actor: &Value) -> Option<Phrase> {
    let versions = [("dnd5e", "systemVersion", NEWEST_SYSTEM), ("Foundry", "coreVersion", NEWEST_FOUNDRY)];
    versions.into_iter().find_map(|(name, key, newest)| {
        let major = major(actor, key).filter(|major| *major > newest)?;
        Some(phrase!(
            "Файл выгружен из {0} {1}, а мы знаем версии только до {2}. Сверьте числа с листом.",
            "The file is from {0} {1}, and we know versions only up to {2}. Check the numbers against the sheet.",
            name,
            major,
            newest
        ))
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

fn name_and_wounds(actor: &Value) -> Sheet {
    let hp = &system(actor)["attributes"]["hp"];
    let mut notes = Vec::from_iter(too_new(actor));
    Sheet {
        name: text(&actor["name"]).to_owned(),
        current: Points::Current.in_json(&hp["value"], &mut notes),
        temporary: Points::Temporary.in_json(&hp["temp"], &mut notes),
        notes,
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
    major(actor, "systemVersion")
}

fn major(actor: &Value, key: &str) -> Option<i32> {
    exported(actor, key, key).split('.').next()?.parse().ok()
}

/// A fact about the export, by its newer and its older key.
fn exported<'a>(actor: &'a Value, newer: &str, older: &str) -> &'a str {
    match text(&actor["_stats"][newer]) {
        "" => text(&actor["flags"]["exportSource"][older]),
        fact => fact,
    }
}

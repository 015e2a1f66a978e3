//! Long Story Short.

use std::collections::BTreeSet;

use serde_json::Value;

use super::Sheet;
use super::arithmetic::{Variables, total};
use super::classes::die_in;
use super::json::{flag, list, number, text};
use super::points::Points;
use super::saves::{save, six};
use super::written::{Written, sides_of};
use crate::form::Guess;
use crate::text::{Phrase, Quoted};

pub fn read(json: &Value) -> Option<Result<Sheet, Phrase>> {
    let inner = json["data"].as_str().and_then(|data| serde_json::from_str(data).ok()).unwrap_or(Value::Null);
    let data = [&inner, &json["data"], json].into_iter().find(|data| data["info"].get("charClass").is_some())?;
    let (info, vitality) = (&data["info"], &data["vitality"]);
    let words = |field: &Value| text(&field["value"]).to_owned();
    let vital = |key: &str| number(&vitality[key]["value"]);
    let edition = number(&json["sheetEdition"]).or(number(&json["edition"]));
    let mut notes = Vec::new();
    let mut points = |kind: Points, key: &str| kind.in_json(&vitality[key]["value"], &mut notes);
    let base = points(Points::Maximum, "hp-max").filter(|points| *points > 0);
    let mut sheet = Sheet {
        name: words(&data["name"]),
        rules: if edition == Some(2024) { "5e24" } else { "5e" },
        current: points(Points::Current, "hp-current"),
        temporary: points(Points::Temporary, "hp-temp"),
        armour_class: armour_class(data),
        notes,
        // The app says 2024 unless it is told otherwise.
        guesses: if edition == Some(2014) { Vec::new() } else { vec![Guess::Rules] },
        ..Sheet::default()
    };
    let mut written = Written {
        classes: words(&info["charClass"]),
        subclass: words(&info["charSubclass"]),
        race: words(&info["race"]),
        level: number(&info["level"]["value"]),
        ..Written::default()
    };
    if written.classes.is_empty() && base.is_none() {
        return Some(Err(super::blank_form()));
    }
    for key in ["traits", "features", "feats"] {
        gather_text(&data["text"][key], &mut written.features);
    }

    let mut variables = Variables::default();
    variables.set("[LVL]", written.level.unwrap_or(1));
    // The modifier cannot count toward its own score.
    variables.set("[CON]", 0);
    let score = number(&data["stats"]["con"]["score"]);
    sheet.constitution = score.map(|score| with_bonuses(score, data, "stat.con.score", &variables, &mut sheet.notes));
    variables.set("[CON]", sheet.modifier());
    let with_typed_bonus = base.map(|base| base.saturating_add(vital("hp-max-bonus").unwrap_or(0)));
    sheet.maximum = with_typed_bonus.map(|points| with_bonuses(points, data, "hp.max", &variables, &mut sheet.notes));

    let die = die_in(&words(&vitality["hit-die"]));
    let pools = vitality["hp-dice-multi"].as_object().into_iter().flatten().filter(|_| die.is_none());
    let pools: Vec<(i32, &Value)> = pools.filter_map(|(name, pool)| Some((die_in(name)?, pool))).collect();
    written.dice.extend(die.map(|sides| (sides, None)));
    written.dice.extend(pools.iter().map(|(sides, pool)| (*sides, number(&pool["max"]))));

    sheet = written.complete(sheet);
    sheet.saves = written.level.and_then(|level| saves(data, level));
    // What the file adds to the maximum is most often a feature that we count already.
    let added = sheet.maximum.zip(base).map_or(0, |(maximum, base)| maximum.saturating_sub(base));
    if added != 0 {
        sheet.bonus = added.saturating_sub(sheet.feature_points().clamp(0, added.max(0)));
    }
    let mut left: Vec<_> =
        pools.iter().filter_map(|(sides, pool)| Some((Some(*sides), number(&pool["current"])?))).collect();
    if let ([class], Some(count)) = (&sheet.classes[..], vital("hp-dice-current")) {
        left.push((sides_of(&class.id), count));
    }
    for class in &mut sheet.classes {
        if let Some((_, count)) = left.iter_mut().find(|(sides, _)| *sides == sides_of(&class.id)) {
            let unspent = (*count).clamp(0, class.levels);
            (class.spent_dice, *count) = (Some(class.levels - unspent), *count - unspent);
        }
    }
    Some(Ok(sheet))
}

/// Not with a shield or a bonus, which the stored number leaves out.
fn armour_class(data: &Value) -> Option<i32> {
    let vitality = &data["vitality"];
    number(&vitality["ac"]["value"]).filter(|_| !flag(&vitality["shield"]["value"]) && !has_bonus(data, &["ac"]))
}

/// Only where scores and proficiency are all that there is to them.
fn saves(data: &Value, level: i32) -> Option<[i32; 6]> {
    let plain = six(|ability| {
        let entry = data["saves"].get(ability).filter(|entry| !flag(&entry["bonus"]))?;
        Some(save(number(&data["stats"][ability]["score"])?, flag(&entry["isProf"]), level))
    });
    plain.filter(|_| !has_bonus(data, &["stat", "save", "prof"]))
}

fn has_bonus(data: &Value, stems: &[&str]) -> bool {
    let on = list(&data["bonuses"]).into_iter().filter(|bonus| !flag(&bonus["disabled"]));
    on.flat_map(|bonus| text(&bonus["target"]).split('.')).any(|part| stems.iter().any(|stem| part.starts_with(stem)))
}

/// A line for each piece of text, whether the field holds HTML or a tree of nodes.
fn gather_text(node: &Value, lines: &mut String) {
    match node {
        Value::String(text) => lines.extend([&text.replace("</p>", "\n"), "\n"]),
        Value::Array(nodes) => {
            for node in nodes {
                gather_text(node, lines);
            }
        }
        Value::Object(_) => {
            for key in ["value", "data", "content", "text"] {
                gather_text(&node[key], lines);
            }
        }
        _ => {}
    }
}

fn with_bonuses(mut value: i32, data: &Value, target: &str, variables: &Variables, notes: &mut Vec<Phrase>) -> i32 {
    let unworn = list(&data["attunementsList"]).into_iter().filter(|item| !flag(&item["checked"]));
    let disabled = list(&data["effects"]).into_iter().filter(|effect| flag(&effect["disabled"]));
    let off: BTreeSet<&str> = unworn.chain(disabled).filter_map(|source| source["id"].as_str()).collect();
    for bonus in
        list(&data["bonuses"]).into_iter().filter(|bonus| bonus["target"] == target && !flag(&bonus["disabled"]))
    {
        if bonus["source"]["refId"].as_str().is_some_and(|id| off.contains(id)) {
            continue;
        }
        let formula = text(&bonus["expr"]);
        let amount = if formula.is_empty() { number(&bonus["value"]) } else { variables.evaluate(&bonus["expr"]) };
        match (amount, bonus["mode"].as_str()) {
            (Some(amount), Some("set")) => value = amount,
            (Some(amount), Some("upgrade")) => value = value.max(amount),
            (Some(amount), Some("downgrade")) => value = value.min(amount),
            (Some(amount), _) => value = total([value, amount]),
            (None, _) => notes.push(phrase!(
                "Бонус {0} не удалось прочитать, он не учтён.",
                "The bonus {0} could not be read, and is not counted.",
                Quoted(formula)
            )),
        }
    }
    value
}

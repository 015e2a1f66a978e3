//! An actor of type `npc`.

use serde_json::Value;

use super::class::{ClassItem, variables};
use super::defences::{armour_class, saves};
use super::effects::Effects;
use super::{items, major_version, name_and_wounds, stated_rules, system};
use crate::import::Sheet;
use crate::import::arithmetic::total;
use crate::import::json::{number, text};
use crate::import::saves::proficiency;

pub(super) fn read(actor: &Value) -> Sheet {
    let system = system(actor);
    let hp = &system["attributes"]["hp"];
    let mut sheet = Sheet { rules: stated_rules(system).unwrap_or("5e"), ..name_and_wounds(actor) };
    // Before version 3 its classes gave it nothing.
    let are_counted = major_version(actor).is_none_or(|major| major >= 3);
    let classes: Vec<_> = items(actor, "class").filter(|_| are_counted).filter_map(ClassItem::read).collect();
    let level = total(classes.iter().map(|class| class.levels));
    // Its proficiency follows its challenge rating, unless its level is higher.
    let rank = number(&system["details"]["cr"]).unwrap_or(0).max(level);
    let (mut effects, mut variables) = (Effects::of(actor), variables(&classes, level, proficiency(rank)));

    let score = number(&system["abilities"]["con"]["value"]);
    sheet.constitution = score.map(|score| effects.apply("abilities.con.value", score, &variables));
    let modifier = sheet.modifier();
    variables.set("@abilities.con.mod", modifier);

    // Foundry stores the maximum and the formula without what class levels and effects add.
    let stored = number(&hp["max"]);
    let own = stored.map(|points| effects.apply("attributes.hp.max", points, &variables));
    let from_classes = total(classes.iter().flat_map(|class| class.recorded(modifier)));
    sheet.maximum = (own.is_some() || from_classes > 0).then(|| own.unwrap_or(0) + from_classes);
    sheet.formula = match (text(&hp["formula"]), sheet.maximum.unwrap_or(0) - stored.unwrap_or(0)) {
        (formula @ "", _) | (formula, 0) => formula.to_owned(),
        (formula, added) => format!("{formula} {} {}", if added < 0 { '-' } else { '+' }, added.abs()),
    };

    sheet.armour_class = armour_class(actor, &effects);
    sheet.saves = saves(actor, rank, &effects, &variables);
    sheet.notes.extend(effects.note());
    sheet
}

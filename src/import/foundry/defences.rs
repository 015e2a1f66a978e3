//! Armour class and saving throws, where an actor has them without armour or effects to work out.

use serde_json::Value;

use super::effects::Effects;
use super::{items, system};
use crate::import::arithmetic::{Variables, total};
use crate::import::json::{flag, number, text};
use crate::import::saves::{save, six};

pub(super) fn armour_class(actor: &Value, effects: &Effects) -> Option<i32> {
    let armour = &system(actor)["attributes"]["ac"];
    let flat = number(&armour["flat"]);
    let natural = flat.filter(|_| !effects.reach("attributes.ac.")).map(|flat| flat + shield(actor).unwrap_or(0));
    // Under any other `calc`, `flat` is a leftover.
    number(&armour["override"]).or(match text(&armour["calc"]) {
        "flat" => flat,
        "natural" => natural,
        // The oldest actors have only `value`, and dnd5e 6 has no `calc` either.
        "" => number(&armour["value"]).or(natural.filter(|_| actor["type"] == "npc")),
        _ => None,
    })
}

fn shield(actor: &Value) -> Option<i32> {
    let is_shield = |item: &Value| item["type"]["value"] == "shield" || item["armor"]["type"] == "shield";
    let held = items(actor, "equipment").map(system).find(|item| flag(&item["equipped"]) && is_shield(item))?;
    number(&held["armor"]["value"])
}

/// From scores, proficiency and typed bonuses: the totals that some exports have in `save` are stale.
pub(super) fn saves(actor: &Value, level: i32, effects: &Effects, variables: &Variables) -> Option<[i32; 6]> {
    let system = system(actor);
    let bonus = |formula: &Value| variables.evaluate(formula).or(text(formula).is_empty().then_some(0));
    let to_all = bonus(&system["bonuses"]["abilities"]["save"])?;
    let has_all = flag(&actor["flags"]["dnd5e"]["diamondSoul"]);
    if effects.reach("bonuses.abilities.save") || effects.reach("attributes.prof") {
        return None;
    }
    six(|name| {
        let is_changed = |part: &&str| effects.reach(&format!("abilities.{name}.{part}"));
        if ["value", "proficient", "bonuses.save"].iter().any(is_changed) {
            return None;
        }
        let ability = &system["abilities"][name];
        let own = save(number(&ability["value"])?, has_all || flag(&ability["proficient"]), level);
        Some(total([own, bonus(&ability["bonuses"]["save"])?, to_all]))
    })
}

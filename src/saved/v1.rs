//! Rewrites format 1 as format 2. Whatever is wrong in it stays wrong, for the reader to name.

use serde_json::{Value, json};

use super::json::{items, remove};
use crate::form::HpForm;

pub fn migrate(mut document: Value) -> Value {
    remove(&mut document, &["selected", "lastId"]);
    for creature in items(&mut document, "creatures") {
        migrate_creature(creature);
    }
    for (id, entry) in (1..).zip(items(&mut document, "journal").filter(|entry| entry.is_object())) {
        entry["id"] = json!(id);
        for change in items(entry, "changes") {
            migrate_change(change);
        }
    }
    document
}

/// Format 1 kept a character as its link, beside the figures that the link gives.
fn migrate_creature(creature: &mut Value) {
    if let Some(link) = creature["build"].as_str().filter(|link| !link.is_empty()) {
        let character = Some(link)
            .filter(|link| link.starts_with("#/hp?"))
            .and_then(|link| HpForm::from_link(link).character.read().ok());
        let Some(character) = character.filter(|character| creature["rules"] == character.rules.id) else { return };
        creature["character"] = json!(character);
        remove(&mut creature["character"], &["name", "rules"]);
        let number = |pool: &Value, key| pool.get(key).cloned().unwrap_or(json!(0));
        creature["spent"] =
            items(creature, "pools").map(|pool| json!([number(pool, "sides"), number(pool, "spent")])).collect();
        remove(creature, &["maximum"]);
    }
    remove(creature, &["build", "level", "constitution", "modifier", "pools"]);
}

/// Format 1 told its changes apart by the fields that they had.
fn migrate_change(change: &mut Value) {
    *change = match (change.get("added").cloned(), change["place"].as_u64()) {
        (Some(id), _) => json!({ "added": id }),
        (_, Some(place @ 1..)) => {
            remove(change, &["place"]);
            migrate_creature(change);
            json!({ "replaced": [place - 1, change] })
        }
        _ if change.get("formula").is_some() => json!({ "rollAdded": change }),
        _ => json!({ "condition": change }),
    };
}

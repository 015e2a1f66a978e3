//! Rewrites format 1 as format 2. Whatever is wrong in it stays wrong, for the reader to name.

use serde_json::Value;

use super::character::StoredCharacter;
use super::json;
use crate::form::HpForm;

pub fn migrate(document: &mut Value) {
    remove(document, &["selected", "lastId"]);
    items(document, "creatures").for_each(migrate_creature);
    for (id, entry) in (1..).zip(items(document, "journal").filter(|entry| entry.is_object())) {
        entry["id"] = Value::from(id);
        items(entry, "changes").for_each(migrate_change);
    }
}

/// Format 1 kept a character as its link, beside the figures that the link gives.
fn migrate_creature(creature: &mut Value) {
    let link = creature["build"].as_str().unwrap_or_default();
    if !link.is_empty() {
        let character = Some(link)
            .filter(|link| link.starts_with("#/hp?"))
            .and_then(|link| HpForm::from_link(link).character.read().ok());
        let Some(character) = character.filter(|character| creature["rules"] == character.rules.id) else { return };
        creature["character"] = json::parse(&json::write(&StoredCharacter::of(&character))).unwrap_or_default();
        let number = |pool: &Value, key| pool.get(key).cloned().unwrap_or(Value::from(0));
        creature["spent"] = items(creature, "pools")
            .map(|pool| Value::Array(vec![number(pool, "sides"), number(pool, "spent")]))
            .collect();
        remove(creature, &["maximum"]);
    }
    remove(creature, &["build", "level", "constitution", "modifier", "pools"]);
}

/// Format 1 told its changes apart by the fields that they had.
fn migrate_change(change: &mut Value) {
    let (kind, content) = match (change.get("added").cloned(), change["place"].as_u64()) {
        (Some(id), _) => ("added", id),
        (_, Some(place @ 1..)) => {
            remove(change, &["place"]);
            migrate_creature(change);
            ("replaced", Value::Array(vec![(place - 1).into(), change.take()]))
        }
        _ if change.get("formula").is_some() => ("rollAdded", change.take()),
        _ => ("condition", change.take()),
    };
    *change = Value::Object(json::Fields::from_iter([(kind.to_owned(), content)]));
}

fn items<'a>(json: &'a mut Value, key: &str) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    json.get_mut(key).and_then(Value::as_array_mut).into_iter().flatten()
}

fn remove(json: &mut Value, keys: &[&str]) {
    json.as_object_mut().into_iter().for_each(|fields| keys.iter().for_each(|key| _ = fields.remove(*key)));
}

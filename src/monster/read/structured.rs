//! Blocks that are data: 5etools' JSON, and the YAML of Obsidian's statblocks. Each becomes the block that it would print.

use serde_json::Value;

use super::block::{Block, Feature};
use super::{LineError, plain};
use crate::attack::Timing;
use crate::damage::Ability;

/// Each label with its keys in the two formats.
const ENTRIES: [(&str, [&str; 2]); 7] = [
    ("Initiative", ["initiative", "modifier"]),
    ("Damage Resistances", ["resist", "damage_resistances"]),
    ("Damage Immunities", ["immune", "damage_immunities"]),
    ("Damage Vulnerabilities", ["vulnerable", "damage_vulnerabilities"]),
    ("Challenge", ["cr", "level"]),
    ("Saving Throws", ["save", "saves"]),
    ("Armor Class", ["ac", "armor_class"]),
];
const SECTIONS: [(Option<Timing>, [&str; 2]); 5] = [
    (None, ["trait", "traits"]),
    (Some(Timing::Action), ["action", "actions"]),
    (Some(Timing::Bonus), ["bonus", "bonus_actions"]),
    (Some(Timing::Reaction), ["reaction", "reactions"]),
    (Some(Timing::Legendary), ["legendary", "legendary_actions"]),
];

/// `None` for a text that is neither.
pub fn read(text: &str) -> Option<Result<Block, LineError>> {
    let has_key = |key| text.lines().any(|line| line.starts_with(key));
    let parsed: Option<Value> = if text.trim_start_matches(['[', '{', ' ', '\n', '\r', '\t']).starts_with('"')
        && text.starts_with(['[', '{'])
    {
        serde_json::from_str(text).ok()
    } else if let Some((_, fenced)) = text.split_once("```statblock") {
        serde_yaml_ng::from_str(fenced.split("```").next()?).ok()
    } else if has_key("name:") && has_key("hp:") {
        serde_yaml_ng::from_str(text.trim_start_matches("---").split("\n---").next()?).ok()
    } else {
        return None;
    };
    Some(parsed.ok_or(LineError::Malformed).map(|file| {
        let all = file.get("monster").unwrap_or(&file);
        Block { has_another: all.get(1).is_some(), ..block(all.get(0).unwrap_or(all)) }
    }))
}

fn block(monster: &Value) -> Block {
    let either = |keys: [&str; 2]| keys.into_iter().find_map(|key| monster.get(key)).unwrap_or(&Value::Null);
    let mut lines = vec![
        words(&monster["name"]),
        format!("Medium {}", words(monster["type"].get("type").unwrap_or(&monster["type"]))),
    ];
    let hp = &monster["hp"];
    lines.push(
        match [hp.get("average").or(hp.get("special")).unwrap_or(hp), hp.get("formula").unwrap_or(&monster["hit_dice"])]
            .map(words)
        {
            [points, dice] if points.is_empty() || dice.is_empty() => format!("Hit Points {points}{dice}"),
            [points, dice] => format!("Hit Points {points} ({dice})"),
        },
    );
    for (label, keys) in ENTRIES {
        let value = either(keys);
        let value = match label {
            "Armor Class" => value.get(0).unwrap_or(value),
            _ => value,
        };
        let figure = ["ac", "cr", "special"].into_iter().find_map(|key| value.get(key)).unwrap_or(value);
        lines.extend(
            Some(words(figure))
                .filter(|own| !own.is_empty())
                .map(|own| format!("{label} {}", own.trim_start_matches("Creature"))),
        );
    }
    let scores = Ability::ALL.map(|own| words(monster["stats"].get(own as usize).unwrap_or(&monster[own.id()])));
    lines.extend(scores.iter().all(|score| !score.is_empty()).then(|| format!("STR {}", scores.join(" "))));
    // Pathfinder 2e's layout prints these lists as they are.
    for key in ["armorclass", "health", "attacks"] {
        lines.extend(items(&monster[key]).map(|item| {
            let label =
                if key == "attacks" { words(&item["name"]) } else { "Special Qualities as follows:".to_owned() };
            format!("{label} {}", words(&item["desc"]).replace('\n', " "))
        }));
    }
    let features = SECTIONS.into_iter().flat_map(|(timing, keys)| {
        items(either(keys)).map(move |item| {
            let [title, text] = [&item["name"], item.get("entries").unwrap_or(&item["desc"])]
                .map(|own| plain(&words(own)).replace('\n', " "));
            Feature { timing, title, text }
        })
    });
    Block { statistics: plain(&lines.join("\n")), features: features.collect(), has_another: false }
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

/// Whatever it is, as text: `{"dex": "+4"}` is `dex +4`, and a list with a note is a clause of its own.
fn words(value: &Value) -> String {
    match value {
        Value::String(text) => untagged(text),
        Value::Number(number) => number.to_string(),
        Value::Array(all) => {
            let is_sentence = |own: &String| own.ends_with(['.', ':']);
            all.iter()
                .map(words)
                .reduce(|text, next| [if is_sentence(&text) { text + " " } else { text + ", " }, next].concat())
                .unwrap_or_default()
        }
        Value::Object(fields) => match ["resist", "immune", "vulnerable"].into_iter().find_map(|key| fields.get(key)) {
            Some(types) => format!("; {} {};", words(types), words(&value["note"])),
            None => fields.iter().map(|(key, own)| format!("{key} {}", words(own))).collect::<Vec<_>>().join(", "),
        },
        Value::Null | Value::Bool(_) => String::new(),
    }
}

/// 5etools marks its prose up as `{@hit 7}`.
fn untagged(text: &str) -> String {
    let mut pieces = text.split("{@");
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(start, |text, piece| {
        let (inside, rest) = piece.split_once('}').unwrap_or((piece, ""));
        let (tag, value) = inside.split_once(' ').unwrap_or((inside, ""));
        let value = value.split('|').next().unwrap_or_default();
        let shown = match tag {
            "atk" | "atkr" => "Attack:".to_owned(),
            "hit" if value.starts_with(|c: char| c.is_ascii_digit()) => format!("+{value}"),
            "h" => "Hit: ".to_owned(),
            "dc" => format!("DC {value}"),
            "recharge" => format!("(Recharge {})", if value.is_empty() { "6" } else { value }),
            "actSave" => format!("{value} saving throw:"),
            "actSaveFail" => "Failure:".to_owned(),
            _ => value.to_owned(),
        };
        [&text, &shown, rest].concat()
    })
}

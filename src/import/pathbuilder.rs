//! Pathbuilder 2e's JSON. Its own numbers are used, as it knows more classes and ancestries than we do.

use serde_json::Value;

use super::arithmetic::{times, total};
use super::json::{list, number, text};
use super::{Sheet, SheetClass};
use crate::form::Guess;
use crate::rules::RuleSet;
use crate::text::{Phrase, Quoted, same_id};

/// Our id, and their name.
const FEATS: [(&str, &str); 3] =
    [("toughness", "toughness"), ("stoutness", "mountain's stoutness"), ("diehard", "diehard")];

pub(super) fn read(json: &Value) -> Option<Result<Sheet, Phrase>> {
    let is_build = |build: &&Value| !field(field(build, "attributes"), "ancestryhp").is_null();
    let build = [field(json, "build"), json].into_iter().find(is_build)?;
    Some(sheet(build, RuleSet::find("pf2")?))
}

fn sheet(build: &Value, rules: &RuleSet) -> Result<Sheet, Phrase> {
    let attribute = |key| number(field(field(build, "attributes"), key));
    let level = number(field(build, "level"));
    let mut sheet = Sheet {
        name: text(field(build, "name")).to_owned(),
        rules: rules.id,
        constitution: number(field(field(build, "abilities"), "con")),
        ancestry: text(field(build, "ancestry")).to_owned(),
        ancestry_points: attribute("ancestryhp"),
        bonus: attribute("bonushp").unwrap_or(0),
        armour_class: number(field(field(build, "acTotal"), "acTotal")),
        ..Sheet::default()
    };
    sheet.guesses.extend(level.is_none().then_some(Guess::Levels));
    sheet.guesses.extend(sheet.constitution.is_none().then_some(Guess::Constitution));
    let levels = level.unwrap_or(1);

    let (id, ours) = read_class(text(field(build, "class")), attribute("classhp"), rules, &mut sheet)?;
    sheet.classes.push(SheetClass { id, levels, ..SheetClass::default() });
    let (theirs, extra) = (attribute("classhp").unwrap_or(ours), attribute("bonushpPerLevel").unwrap_or(0));

    // What these feats give is already among the points per level.
    let mut unexplained = extra;
    for (id, name) in FEATS {
        let points = rules.feature(id).map_or(0, |feat| feat.points(1, 1));
        let is_named = |feat: &&Value| same_id(&text(&feat[0]).replace('’', "'"), name);
        if unexplained.max(0) >= points && list(field(build, "feats")).iter().any(is_named) {
            sheet.features.push(id);
            unexplained -= points;
        }
    }
    sheet.bonus_per_level = unexplained + theirs - ours;

    let modifier = sheet.modifier();
    let from_levels = times(levels, theirs + extra + modifier);
    sheet.maximum = Some(total([sheet.ancestry_points.unwrap_or(0), sheet.bonus, from_levels]));
    Ok(sheet)
}

/// An id and its points a level: by the name, as in `Fighter (Warrior of Legend)`, or else by the points alone.
fn read_class(name: &str, points: Option<i32>, rules: &RuleSet, sheet: &mut Sheet) -> Result<(String, i32), Phrase> {
    if let Some(class) = name.split([' ', '(', ')']).find_map(|word| rules.class(word)) {
        return Ok((class.id(), class.gain));
    }
    let points = points.filter(|points| *points > 0).ok_or_else(|| {
        phrase!(
            "У персонажа не выбран класс. Выберите его в Pathbuilder и выгрузите файл заново.",
            "The character has no class. Choose one in Pathbuilder and export the file again."
        )
    })?;
    sheet.notes.push(phrase!(
        "Класса {0} нет в нашем списке. Вместо него взят другой, а ПЗ за уровень — из файла.",
        "The class {0} is not in our list. Another stands in for it, with the file’s hit points a level.",
        Quoted(name)
    ));
    Ok((format!("d{points}"), points))
}

/// Keys come with stray spaces, such as `bonush p`.
fn field<'a>(object: &'a Value, key: &str) -> &'a Value {
    let is_key = |written: &str| written.chars().filter(|c| !c.is_whitespace()).eq(key.chars());
    let mut entries = object.as_object().into_iter().flatten();
    entries.find(|(written, _)| is_key(written)).map_or(&Value::Null, |(_, value)| value)
}

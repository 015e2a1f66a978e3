//! An actor of type `character`.

use serde_json::Value;

use super::class::{ClassItem, Gain, method, variables};
use super::defences::{armour_class, saves};
use super::effects::Effects;
use super::{items, major_version, name_and_wounds, system};
use crate::form::Guess;
use crate::import::Sheet;
use crate::import::arithmetic::{Variables, total};
use crate::import::fifth::{Bonuses, Owned, class_left_out, no_class, typed_maximum};
use crate::import::json::{number, text};
use crate::import::saves::proficiency;
use crate::text::{Phrase, Quoted, same_id};

/// Our id, and the names of its `feat` item.
const FEATS: [(&str, &[&str]); 4] = [
    ("tough", &["tough", "крепкий", "крепкая"]),
    ("dwarf", &["dwarven toughness", "дварфская выдержка", "дварфийская выдержка", "дворфская выдержка"]),
    ("draconic", &["draconic resilience", "драконья устойчивость"]),
    ("boon", &["boon of fortitude", "дар стойкости"]),
];

pub(super) fn read(actor: &Value) -> Result<Sheet, Phrase> {
    let mut sheet = name_and_wounds(actor);
    let classes = read_classes(actor, &mut sheet)?;
    let level = total(classes.iter().map(|class| class.levels));
    let hp = &system(actor)["attributes"]["hp"];
    let (mut effects, mut variables) = (Effects::of(actor), variables(&classes, level, proficiency(level)));

    let score = number(&system(actor)["abilities"]["con"]["value"]);
    sheet.constitution = score.map(|score| effects.apply("abilities.con.value", score, &variables));
    sheet.guesses.extend(score.is_none().then_some(Guess::Constitution));
    let modifier = sheet.modifier();
    variables.set("@abilities.con.mod", modifier);

    let typed = Bonuses {
        per_level: typed_bonus(&hp["bonuses"]["level"], &variables, &mut sheet),
        once: typed_bonus(&hp["bonuses"]["overall"], &variables, &mut sheet),
    };
    let mut bonuses = Bonuses {
        per_level: effects.apply("attributes.hp.bonuses.level", typed.per_level, &variables),
        once: effects.apply("attributes.hp.bonuses.overall", typed.once, &variables),
    };
    let gains: Vec<_> = classes.iter().flat_map(|class| class.recorded(modifier)).collect();
    let unrecorded = level - gains.len() as i32;
    let computed = total(gains.into_iter().chain([bonuses.at(level)]));

    let features = features(actor, &sheet);
    sheet.features = features.iter().map(|feature| feature.id).collect();
    let typed_by_hand = number(&hp["max"]).filter(|maximum| *maximum > 0);
    let before_effects = typed_by_hand.unwrap_or(computed);
    let maximum = effects.apply("attributes.hp.max", before_effects, &variables);
    sheet.maximum = (typed_by_hand.is_some() || unrecorded < level).then_some(maximum);

    if let Some(typed) = typed_by_hand {
        sheet.notes.extend(typed_maximum(typed, (unrecorded == 0).then_some(computed)));
        // Foundry adds no bonus to a typed maximum; only an effect on the maximum itself reaches it.
        bonuses = Bonuses { per_level: 0, once: maximum - typed };
        for feature in &features {
            _ = bonuses.take(feature.points, level);
        }
    } else {
        sheet.notes.extend((unrecorded > 0).then(|| levels_unrecorded(unrecorded)));
        bonuses.once += maximum - computed;
        let has_two_sources = typed != Bonuses::default() && typed != bonuses;
        sheet.notes.extend(account_for(&features, &mut bonuses, level, has_two_sources));
    }
    (sheet.bonus_per_level, sheet.bonus) = (bonuses.per_level, bonuses.once);
    sheet.method = method(&classes);
    sheet.armour_class = armour_class(actor, &effects);
    sheet.saves = saves(actor, level, &effects, &variables);
    sheet.notes.extend(effects.note());
    Ok(sheet)
}

/// Sets the sheet's classes and rules. The list is never empty, and the starting class comes first.
fn read_classes<'a>(actor: &'a Value, sheet: &mut Sheet) -> Result<Vec<ClassItem<'a>>, Phrase> {
    let (mut classes, mut unknown) = (Vec::new(), None);
    for item in items(actor, "class") {
        match ClassItem::read(item) {
            Some(class) => classes.extend((class.levels > 0).then_some(class)),
            None => unknown = Some(text(&item["name"])),
        }
    }
    sheet.notes.extend(unknown.map(class_left_out));

    let original = text(&system(actor)["details"]["originalClass"]);
    let is_original = |class: &ClassItem| !original.is_empty() && class.item_id == original;
    let starts_at_maximum = |class: &ClassItem| class.gain(1) == Some(Gain::Max);
    classes.sort_by_key(|class| (!is_original(class), !starts_at_maximum(class)));
    let (starting, others) = classes.split_first().ok_or_else(no_class)?;
    if !others.is_empty() && !is_original(starting) && !starts_at_maximum(starting) {
        sheet.guesses.push(Guess::Class);
    }
    if others.iter().any(starts_at_maximum) {
        sheet.notes.push(phrase!(
            "За первый уровень второго класса взят максимум кости, а он положен только начальному классу.",
            "A later class takes its die’s maximum at its first level, which only the starting class is granted."
        ));
    }

    let stated = classes.iter().find_map(|class| class.rules);
    sheet.rules = stated.unwrap_or("5e");
    // The 2024 rules came with version 4.
    if stated.is_none() && major_version(actor).is_some_and(|major| major >= 4) {
        sheet.guesses.push(Guess::Rules);
    }
    sheet.classes = classes.iter().enumerate().map(|(place, class)| class.for_sheet(place == 0)).collect();
    Ok(classes)
}

fn typed_bonus(formula: &Value, variables: &Variables, sheet: &mut Sheet) -> i32 {
    let bonus = variables.evaluate(formula);
    if bonus.is_none() && !text(formula).is_empty() {
        sheet.notes.push(phrase!(
            "Бонус к хитам {0} пропущен: эту формулу не удалось посчитать.",
            "The hit point bonus {0} is skipped: that formula could not be worked out.",
            Quoted(text(formula))
        ));
    }
    bonus.unwrap_or(0)
}

fn features(actor: &Value, sheet: &Sheet) -> Vec<Owned> {
    let labels: Vec<_> = items(actor, "feat")
        .flat_map(|feat| [text(&feat["name"]), text(&system(feat)["identifier"])])
        // `Tough (Origin)`, `Крепкий / Tough`, `Dwarven Toughness.`
        .flat_map(|label| label.split(['(', '[', ']', '/', '.', ':']))
        .map(|part| part.trim().replace('-', " "))
        .collect();
    let is_listed = |names: &[&str]| labels.iter().any(|label| names.iter().any(|name| same_id(label, name)));
    let owned = FEATS.iter().filter(|(id, names)| is_listed(names) || (*id == "dwarf" && is_hill_dwarf(actor)));
    owned.filter_map(|(id, _)| Owned::new(id, sheet.rules, &sheet.classes)).collect()
}

/// Old actors have no racial feats, only the race's name.
fn is_hill_dwarf(actor: &Value) -> bool {
    let race = items(actor, "race").next().map_or(&system(actor)["details"]["race"], |race| &race["name"]);
    let race = text(race).to_lowercase();
    let has = |words: &[&str]| words.iter().any(|word| race.contains(word));
    has(&["hill", "холм"]) && has(&["dwarf", "дварф", "дворф"])
}

/// Takes the features' points out of the bonuses, and tells of those that are there twice or not at all.
fn account_for(features: &[Owned], bonuses: &mut Bonuses, level: i32, has_two_sources: bool) -> Vec<Phrase> {
    let (counted, missing): (Vec<_>, Vec<_>) = features.iter().partition(|feature| bonuses.take(feature.points, level));
    let twice = counted.into_iter().filter(|feature| has_two_sources && bonuses.take(feature.points, level));
    let not_counted = |feature: &Owned| {
        phrase!(
            "У персонажа есть «{0}», но в файле этот бонус не учтён: максимум занижен на {1}.",
            "The character has {0}, but the file adds nothing for it: the maximum is {1} too low.",
            feature.name,
            feature.points
        )
    };
    twice.map(Owned::counted_twice).chain(missing.into_iter().map(not_counted)).collect()
}

fn levels_unrecorded(count: i32) -> Phrase {
    phrase!(
        "За {0} {0:уровень|уровня|уровней} хиты не записаны, и Foundry их не прибавляет.",
        "No hit points are recorded for {0} {0:level|levels}, so Foundry adds none.",
        count
    )
}

//! D&D Beyond's character JSON. It stores no maximum and no single rolls, only the parts of the sum.

use std::collections::BTreeMap;

use serde_json::Value;

use super::arithmetic::{times, total};
use super::fifth::{Bonuses, Owned, class_left_out, identify, no_class, typed_maximum};
use super::json::{LIMIT, flag, list, number, text};
use super::{Sheet, SheetClass};
use crate::form::Guess;
use crate::ledger::fixed_value;
use crate::rules::Method;
use crate::text::Phrase;

const CONSTITUTION_ID: i32 = 3;
const USUAL_HIGHEST_SCORE: i32 = 20;
const FIXED_HIT_POINTS: i32 = 1;
const ROLLED_HIT_POINTS: i32 = 2;
const TYPED_ARMOUR_CLASS: i32 = 1;
/// Books are numbered as they come out.
const FIRST_BOOK_OF_2024: i32 = 145;
/// Homebrew is 9999999, which is read as `LIMIT`.
const LATER_BOOKS_OF_2014: [i32; 10] = [150, 151, 152, 154, 155, 156, 158, 159, 162, LIMIT];

pub(super) fn read(json: &Value) -> Option<Result<Sheet, Phrase>> {
    [&json["data"], &json["character"], json].into_iter().find(|root| root.get("baseHitPoints").is_some()).map(sheet)
}

struct Class<'a> {
    entry: SheetClass,
    sides: i32,
    json: &'a Value,
}

/// One of Beyond's modifiers, with where it comes from.
struct Grant<'a> {
    source: &'static str,
    json: &'a Value,
}

impl Grant<'_> {
    /// A potion's is null.
    fn value(&self, kind: &str, of: &str) -> Option<i32> {
        number(&self.json["value"]).filter(|_| self.json["type"] == kind && self.json["subType"] == of)
    }
}

fn sheet(character: &Value) -> Result<Sheet, Phrase> {
    let mut sheet = Sheet { name: text(&character["name"]).to_owned(), ..Sheet::default() };
    let classes = read_classes(character, &mut sheet);
    let first_die = classes.first().ok_or_else(no_class)?.sides;
    let level = total(sheet.classes.iter().map(|class| class.levels));
    let grants = grants(character);

    sheet.constitution = constitution(character, &grants);
    sheet.guesses.extend(sheet.constitution.is_none().then_some(Guess::Constitution));
    let modifier = sheet.modifier();

    sheet.method = match number(&character["preferences"]["hitPointType"]) {
        Some(FIXED_HIT_POINTS) => Some(Method::Fixed),
        Some(ROLLED_HIT_POINTS) => Some(Method::Rolled),
        _ => None,
    };
    // With fixed hit points the stored sum can be stale.
    let dice = if sheet.method == Some(Method::Fixed) {
        let all_fixed = classes.iter().map(|class| times(fixed_value(class.sides), class.entry.levels));
        Some(total(all_fixed.chain([first_die - fixed_value(first_die)])))
    } else {
        number(&character["baseHitPoints"])
    };
    let added = read_bonuses(character, &grants, &classes, level, &mut sheet);
    let computed = dice.map(|dice| total([dice, times(modifier, level), added]).max(1));
    let typed = number(&character["overrideHitPoints"]).filter(|maximum| *maximum > 0);
    sheet.notes.extend(typed.and_then(|typed| typed_maximum(typed, computed)));
    sheet.maximum = typed.or(computed);

    sheet.current = sheet.maximum.zip(number(&character["removedHitPoints"])).map(|(maximum, lost)| maximum - lost);
    sheet.temporary = number(&character["temporaryHitPoints"]);
    sheet.armour_class = typed_armour_class(character);
    Ok(sheet)
}

/// Any other is worked out from items, and not stored.
fn typed_armour_class(character: &Value) -> Option<i32> {
    let typed = list(&character["characterValues"]);
    number(&typed.into_iter().find(|entry| number(&entry["typeId"]) == Some(TYPED_ARMOUR_CLASS))?["value"])
}

/// Sets the sheet's classes and rules. The starting class comes first.
fn read_classes<'a>(character: &'a Value, sheet: &mut Sheet) -> Vec<Class<'a>> {
    let (mut classes, mut unknown) = (Vec::new(), None);
    for json in list(&character["classes"]) {
        let name = text(&json["definition"]["name"]);
        let Some((id, sides)) = identify(&[name], number(&json["definition"]["hitDice"])) else {
            unknown = Some(name);
            continue;
        };
        let (levels, spent_dice) = (number(&json["level"]).unwrap_or(1), number(&json["hitDiceUsed"]));
        let entry = SheetClass { id, levels, rolls: Vec::new(), spent_dice };
        classes.extend((levels > 0).then_some(Class { entry, sides, json }));
    }
    sheet.notes.extend(unknown.map(class_left_out));
    classes.sort_by_key(|class| !flag(&class.json["isStartingClass"]));
    sheet.classes = classes.iter().map(|class| class.entry.clone()).collect();

    let books = classes.iter().flat_map(|class| list(&class.json["definition"]["sources"]));
    let mut ids = books.filter_map(|book| number(&book["sourceId"]));
    let is_2024 = ids.any(|id| id >= FIRST_BOOK_OF_2024 && !LATER_BOOKS_OF_2014.contains(&id));
    sheet.rules = if is_2024 { "5e24" } else { "5e" };
    classes
}

/// `modifiers.item` lists even what lies in the pack, so items are read from the inventory.
fn grants(character: &Value) -> Vec<Grant<'_>> {
    let is_worn = |item: &&Value| {
        let definition = &item["definition"];
        (flag(&item["equipped"]) || definition["canEquip"] == false)
            && !flag(&definition["isConsumable"])
            && (flag(&item["isAttuned"]) || !flag(&definition["canAttune"]))
    };
    let own = ["race", "class", "background", "feat"].map(|source| (source, &character["modifiers"][source]));
    let worn = list(&character["inventory"]).into_iter().filter(is_worn);
    let lists = own.into_iter().chain(worn.map(|item| ("item", &item["definition"]["grantedModifiers"])));
    lists.flat_map(|(source, all)| list(all).into_iter().map(move |json| Grant { source, json })).collect()
}

fn constitution(character: &Value, grants: &[Grant]) -> Option<i32> {
    let stat = |key: &str| {
        let entry = list(&character[key]).into_iter().find(|entry| number(&entry["id"]) == Some(CONSTITUTION_ID))?;
        number(&entry["value"])
    };
    // A 2024 background raises abilities in place of the race.
    let background_feats = list(&character["background"]["definition"]["grantedFeats"]);
    let background_raises = background_feats.iter().any(|feat| text(&feat["name"]).contains("Ability Score"));
    let counted = grants.iter().filter(|grant| !(background_raises && grant.source == "race"));
    let raises = total(counted.filter_map(|grant| grant.value("bonus", "constitution-score")));
    let floors = grants.iter().filter_map(|grant| grant.value("set", "constitution-score"));
    let own = grants.iter().filter(|grant| number(&grant.json["statId"]) == Some(CONSTITUTION_ID));
    let highest = USUAL_HIGHEST_SCORE + total(own.filter_map(|grant| grant.value("bonus", "ability-score-maximum")));
    let natural = |base: i32| (base + raises).min(highest.max(base)) + stat("bonusStats").unwrap_or(0);
    stat("overrideStats").filter(|score| *score > 0).or(stat("stats").map(|base| floors.fold(natural(base), i32::max)))
}

/// Sets the sheet's features and bonuses, and returns all that Beyond adds for them.
fn read_bonuses(character: &Value, grants: &[Grant], classes: &[Class], level: i32, sheet: &mut Sheet) -> i32 {
    let mut levels_by_feature = BTreeMap::new();
    for class in classes {
        let features = list(&class.json["classFeatures"]);
        let ids = features.iter().filter_map(|feature| feature["definition"]["id"].as_i64());
        levels_by_feature.extend(ids.map(|id| (id, class.entry.levels)));
    }
    let once = grants.iter().filter_map(|grant| grant.value("bonus", "hit-points"));
    let typed = number(&character["bonusHitPoints"]).unwrap_or(0);
    let mut rest = Bonuses { per_level: 0, once: total(once.chain([typed])) };
    let mut added = rest.once;
    let known = [("feat", "tough"), ("race", "dwarf"), ("class", "draconic")]
        .map(|(source, id)| (source, Owned::new(id, sheet.rules, &sheet.classes)));
    let mut repeated = None;

    for grant in grants {
        let Some(rate) = grant.value("bonus", "hit-points-per-level") else { continue };
        let component = grant.json["componentId"].as_i64().filter(|_| grant.source == "class");
        let levels = component.and_then(|id| levels_by_feature.get(&id).copied()).unwrap_or(level);
        let points = times(rate, levels);
        added = total([added, points]);
        let from_here = known.iter().find(|(source, _)| *source == grant.source).and_then(|(_, owned)| owned.as_ref());
        match from_here.filter(|feature| feature.points == points) {
            Some(feature) if sheet.features.contains(&feature.id) => repeated = Some(feature),
            Some(feature) => sheet.features.push(feature.id),
            None if levels == level => rest.per_level = total([rest.per_level, rate]),
            None => rest.once = total([rest.once, points]),
        }
    }
    sheet.notes.extend(repeated.map(Owned::counted_twice));
    (sheet.bonus_per_level, sheet.bonus) = (rest.per_level, rest.once);
    added
}

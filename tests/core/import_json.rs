//! Files from Foundry, D&D Beyond and Pathbuilder.

use hitdice::form::Guess;
use hitdice::import::Sheet;
use hitdice::rules::Method;
use serde_json::{Value, json};

use crate::support::{character_in, en, sheet_in};

fn sheet(file: &Value) -> Sheet {
    sheet_in(file.to_string().as_bytes()).unwrap_or_else(|cause| panic!("{cause:?}"))
}

fn refusal(file: &Value) -> String {
    en(&sheet_in(file.to_string().as_bytes()).unwrap_err())
}

fn notes(sheet: &Sheet) -> String {
    sheet.notes.iter().map(|note| en(note)).collect()
}

fn classes(sheet: &Sheet) -> Vec<(&str, i32)> {
    sheet.classes.iter().map(|class| (class.id.as_str(), class.levels)).collect()
}

fn class(name: &str, die: &str, levels: i32, record: Value) -> Value {
    json!({"_id": name, "type": "class", "name": name, "system": {"identifier": "", "levels": levels,
        "hd": {"denomination": die, "spent": 1}, "advancement": {"a": {"type": "HitPoints", "value": record}}}})
}

fn effect(path: &str, mode: i32, value: &str) -> Value {
    json!({"name": "Charm", "transfer": true, "changes": [{"key": format!("system.{path}"), "mode": mode, "value": value}]})
}

fn feat(name: &str, effects: &[Value]) -> Value {
    json!({"_id": "feat", "type": "feat", "name": name, "effects": effects})
}

/// A third-level fighter whose dice and Constitution give 10 + 6 + 3 + 3 × 2 = 25.
fn actor(hp: Value, more_items: &[Value]) -> Value {
    let items = [&[class("Fighter", "d10", 3, json!({"1": "max", "2": "avg", "3": 3}))], more_items].concat();
    json!({"name": "Bram", "type": "character", "_stats": {"systemVersion": "5.3.0"}, "items": items,
        "system": {"abilities": {"con": {"value": 14}}, "attributes": {"hp": hp}}})
}

const PER_LEVEL: &str = "attributes.hp.bonuses.level";

#[test]
fn foundry_sums_the_recorded_levels() {
    let sheet = sheet(&actor(json!({"max": null, "value": "11", "temp": 4, "tempmax": 5}), &[]));
    assert_eq!((sheet.maximum, sheet.current, sheet.temporary), (Some(25), Some(11), Some(4)));
    assert_eq!((&sheet.classes[0].rolls[..], sheet.classes[0].spent_dice), (&[None, None, Some(3)][..], Some(1)));
    assert_eq!(notes(&sheet), "");
}

#[test]
fn foundry_starts_with_the_original_class_and_trusts_the_die() {
    let mut file = actor(json!({}), &[class("Монах", "d10", 2, json!({"1": "max"}))]);
    file["system"]["details"] = json!({"originalClass": "Монах"});
    let sheet = sheet(&file);
    assert_eq!((classes(&sheet), sheet.maximum), (vec![("d10", 2), ("fighter", 3)], Some(37)));
    assert!(notes(&sheet).contains("recorded for 1 level,") && notes(&sheet).contains("only the starting class"));
}

#[test]
fn foundry_uses_no_bonus_under_a_typed_maximum() {
    let sheet = sheet(&actor(json!({"max": 20, "bonuses": {"level": "+1"}}), &[]));
    assert_eq!((sheet.maximum, sheet.bonus_per_level), (Some(20), 0));
    assert!(notes(&sheet).contains("give 28"));
}

#[test]
fn foundry_counts_tough_however_it_comes() {
    let by_effect = [effect(PER_LEVEL, 2, "2")];
    for (typed, effects, maximum, rest, note) in [
        (json!({"level": "2"}), &[][..], 31, 0, ""),
        (json!({"overall": "2 * @details.level"}), &[], 31, 0, ""),
        (json!({"level": "3"}), &[], 34, 1, ""),
        (json!({}), &by_effect, 31, 0, ""),
        (json!({"level": "2"}), &by_effect, 37, 0, "The file counts Tough twice: the maximum is 6 too high."),
        (json!({}), &[], 25, 0, "The character has Tough, but the file adds nothing for it: the maximum is 6 too low."),
    ] {
        let sheet = sheet(&actor(json!({"bonuses": typed}), &[feat("Tough (Origin)", effects)]));
        assert_eq!((sheet.maximum, sheet.bonus_per_level, sheet.bonus), (Some(maximum), rest, 0), "{typed}");
        assert_eq!((notes(&sheet).as_str(), &sheet.features[..]), (note, &["tough"][..]));
    }
}

#[test]
fn foundry_works_out_formulas_and_skips_garbage() {
    let with =
        |formula| sheet(&actor(json!({}), &[feat("Gift", &[effect("attributes.hp.bonuses.overall", 2, formula)])]));
    assert_eq!(with("+@classes.fighter.levels * 2 - 1").maximum, Some(30));
    for garbage in ["1d4", "@nothing", "2 +", "0.5 * @details.level", "", "два"] {
        assert_eq!(with(garbage).maximum, Some(25), "{garbage}");
        assert!(notes(&with(garbage)).contains("“Charm” is skipped"), "{garbage}");
    }
}

#[test]
fn foundry_does_not_take_a_half_for_nothing() {
    let times = |factor| sheet(&actor(json!({}), &[feat("Curse", &[effect("attributes.hp.max", 1, factor)])]));
    assert_eq!([times("0.5").maximum, times("2.0").maximum], [Some(25), Some(50)]);
    assert!(notes(&times("0.5")).contains("“Charm” is skipped"));
}

#[test]
fn foundry_applies_an_item_only_when_it_is_worn_and_attuned() {
    for (state, score) in [
        (json!({"equipped": true, "attunement": "required", "attuned": true}), 19),
        (json!({"equipped": true, "attunement": "required"}), 14),
        (json!({"equipped": true, "attunement": 1}), 14),
        (json!({"equipped": false}), 14),
    ] {
        let amulet = json!({"type": "equipment", "system": state, "effects": [effect("abilities.con.value", 4, "19")]});
        assert_eq!(sheet(&actor(json!({}), &[amulet])).constitution, Some(score), "{state}");
    }
}

#[test]
fn foundry_counts_a_copied_effect_once() {
    for stats in [json!({"systemVersion": "2.4.1"}), Value::Null] {
        let mut file = actor(json!({}), &[feat("Gift", &[effect(PER_LEVEL, 2, "1")])]);
        file["effects"] = json!([effect(PER_LEVEL, 2, "1")]);
        file["effects"][0]["origin"] = json!("Actor.bram.Item.feat");
        file["_stats"] = stats;
        assert_eq!(sheet(&file).maximum, Some(28));
    }
}

#[test]
fn foundry_reads_an_old_actor() {
    let sheet = sheet(&json!({"type": "character",
        "data": {"details": {"race": "Hill Dwarf"}, "attributes": {"hp": {"max": 19}}},
        "items": [{"type": "class", "name": "Cleric", "data": {"levels": 2, "hitDice": "d8"}}]}));
    assert_eq!((classes(&sheet), sheet.maximum), (vec![("cleric", 2)], Some(19)));
    assert_eq!((sheet.features, sheet.guesses), (vec!["dwarf"], vec![Guess::Constitution]));
}

#[test]
fn foundry_reads_a_monster() {
    let sheet = sheet(&json!({"name": "Ogre", "type": "npc", "items": [], "system": {"attributes":
        {"hp": {"max": 59, "value": 40, "formula": "7d10 + 21"}, "ac": {"calc": "natural", "flat": 11}}}}));
    assert_eq!((sheet.maximum, sheet.current, sheet.armour_class), (Some(59), Some(40), Some(11)));
    assert_eq!((sheet.formula.as_str(), sheet.classes.len()), ("7d10 + 21", 0));
}

/// The fighter's Constitution of 14 after these changes, kept where Foundry 14 keeps them.
fn changed_score(mut changes: Value) -> Sheet {
    changes.as_array_mut().unwrap().iter_mut().for_each(|change| change["key"] = json!("system.abilities.con.value"));
    sheet(&actor(
        json!({}),
        &[feat("Gift", &[json!({"name": "Charm", "transfer": true, "system": {"changes": changes}})])],
    ))
}

#[test]
fn foundry_14_names_its_changes() {
    for (kind, score) in
        [("add", 16), ("subtract", 12), ("multiply", 28), ("override", 2), ("upgrade", 14), ("downgrade", 2)]
    {
        let sheet = changed_score(json!([{"type": kind, "value": 2}]));
        assert_eq!((sheet.constitution, notes(&sheet).as_str()), (Some(score), ""), "{kind}");
    }
    assert_eq!(changed_score(json!([{"type": "upgrade", "value": "19"}])).maximum, Some(31));
    assert!(notes(&changed_score(json!([{"type": "custom", "value": 2}]))).contains("“Charm” is skipped"));
}

#[test]
fn foundry_applies_changes_by_priority() {
    for (add, score) in [
        (json!({"mode": 2, "value": 2, "priority": null}), 19),
        (json!({"mode": 2, "value": 2, "priority": 39}), 19),
        (json!({"mode": 2, "value": 2, "priority": 41}), 21),
        (json!({"type": "add", "value": 2, "phase": "final"}), 21),
    ] {
        assert_eq!(changed_score(json!([{"mode": 4, "value": 19}, add])).constitution, Some(score), "{add}");
    }
}

#[test]
fn foundry_reads_an_actor_that_a_macro_wrapped() {
    let file = actor(json!({}), &[]);
    assert_eq!(sheet(&json!({"actor": file})), sheet(&file));
}

#[test]
fn foundry_notes_a_version_that_we_do_not_know() {
    for (system, core, note) in [("6.0.2", "14.364", ""), ("7.0.0", "14.1", "dnd5e 7"), ("6.1", "15.2", "Foundry 15")] {
        for mut file in [actor(json!({}), &[]), npc(json!({}), &[])] {
            file["_stats"] = json!({"systemVersion": system, "coreVersion": core});
            let notes = notes(&sheet(&file));
            assert!(notes.contains(note) && notes.is_empty() == note.is_empty(), "{notes}");
        }
    }
}

#[test]
fn foundry_records_a_method_past_the_first_level() {
    for (record, method) in [
        (json!({"1": "max"}), None),
        (json!({"1": "max", "2": "avg", "3": "avg"}), Some(Method::Fixed)),
        (json!({"1": "max", "2": "avg", "3": 6}), Some(Method::Rolled)),
    ] {
        let mut file = actor(json!({}), &[]);
        file["items"] = json!([class("Fighter", "d10", 3, record)]);
        assert_eq!(sheet(&file).method, method);
    }
}

fn npc(armour: Value, items: &[Value]) -> Value {
    json!({"type": "npc", "items": items, "system": {"abilities": {"con": {"value": 14}},
        "attributes": {"hp": {"max": 13, "formula": "2d8 + 4"}, "ac": armour}}})
}

#[test]
fn foundry_adds_a_monsters_class_levels_and_effects() {
    let warrior = class("Warrior", "d8", 2, json!({"1": "avg", "2": "avg"}));
    let mut old = npc(json!({}), std::slice::from_ref(&warrior));
    old["_stats"] = json!({"systemVersion": "2.4.1"});
    assert_eq!(sheet(&old).maximum, Some(13));
    let curse = feat("Curse", &[effect("attributes.hp.max", 2, "-3")]);
    for (item, maximum, formula) in [(warrior, 27, "2d8 + 4 + 14"), (curse, 10, "2d8 + 4 - 3")] {
        let sheet = sheet(&npc(json!({}), &[item]));
        assert_eq!((sheet.maximum, sheet.formula.as_str(), sheet.classes.len()), (Some(maximum), formula, 0));
    }
}

#[test]
fn foundry_gives_the_armour_class_that_it_stores() {
    for (armour, of_monster, of_character) in [
        (json!({"calc": "flat", "flat": 16}), Some(16), Some(16)),
        (json!({"calc": "default", "flat": 18}), None, None),
        (json!({"value": 12}), Some(12), Some(12)),
        (json!({"flat": 15, "override": null}), Some(15), None),
        (json!({"flat": 15, "override": 19}), Some(19), Some(19)),
    ] {
        let mut character = actor(json!({}), &[]);
        character["system"]["attributes"]["ac"] = armour.clone();
        let read = [npc(armour, &[]), character].map(|file| sheet(&file).armour_class);
        assert_eq!(read, [of_monster, of_character]);
    }
    let shield =
        json!({"type": "equipment", "system": {"equipped": true, "type": {"value": "shield"}, "armor": {"value": 2}}});
    let natural = |item| sheet(&npc(json!({"calc": "natural", "flat": 13}), &[item])).armour_class;
    assert_eq!([natural(shield), natural(feat("Ward", &[effect("attributes.ac.bonus", 2, "1")]))], [Some(15), None]);
}

#[test]
fn foundry_gives_saves_that_no_effect_changes() {
    let saves = |mut file: Value| {
        for (ability, score) in [("str", 16), ("dex", 12), ("con", 14), ("int", 9), ("wis", 10), ("cha", 7)] {
            file["system"]["abilities"][ability] =
                json!({"value": score, "proficient": i32::from(score > 12), "save": 0});
        }
        file["system"]["abilities"]["wis"]["bonuses"] = json!({"save": "+1"});
        file["system"]["details"] = json!({"cr": 9});
        sheet(&file).saves
    };
    assert_eq!(saves(actor(json!({}), &[])), Some([5, 1, 4, -1, 1, -2]));
    assert_eq!(saves(npc(json!({}), &[])), Some([7, 1, 6, -1, 1, -2]));
    for path in ["bonuses.abilities.save", "abilities.dex.value"] {
        assert_eq!(saves(actor(json!({}), &[feat("Cloak", &[effect(path, 2, "1")])])), None);
    }
}

#[test]
fn foundry_names_what_it_refuses() {
    let changed = |key: &str, value| {
        let mut file = actor(json!({}), &[]);
        file[key] = value;
        refusal(&file)
    };
    assert!(changed("items", json!([])).contains("no class"));
    assert!(changed("items", json!([{"type": "ancestry"}])).contains("Pathfinder 2e"));
    assert!(changed("_stats", json!({"systemId": "swade"})).contains("“swade”"));
    assert!(changed("flags", json!({"dnd5e": {"isPolymorphed": true}})).contains("polymorphed"));
}

fn bonus(of: &str, value: i32) -> Value {
    json!({"type": "bonus", "subType": of, "value": value, "componentId": 7})
}

/// Fighter 2 / sorcerer 3, with Constitution 14: fixed dice give 10 + 6 + 3 × 4 = 28, and Constitution 10 more.
fn beyond() -> Value {
    json!({"name": "Ila", "baseHitPoints": 20, "removedHitPoints": 5, "preferences": {"hitPointType": 1},
        "stats": [{"id": 3, "value": 12}], "modifiers": {"race": [bonus("constitution-score", 2)]},
        "classes": [
            {"level": 3, "definition": {"name": "Sorcerer", "hitDice": 6}, "classFeatures": [{"definition": {"id": 7}}]},
            {"level": 2, "isStartingClass": true, "definition": {"name": "Fighter", "hitDice": 10}}]})
}

#[test]
fn beyond_trusts_the_stored_sum_only_when_it_was_rolled() {
    let mut file = beyond();
    let fixed = sheet(&json!({"data": file}));
    assert_eq!(classes(&fixed), [("fighter", 2), ("sorcerer", 3)]);
    assert_eq!((fixed.maximum, fixed.current, fixed.constitution), (Some(38), Some(33), Some(14)));
    file["preferences"]["hitPointType"] = json!(2);
    assert_eq!(sheet(&file).maximum, Some(30));
    file["overrideHitPoints"] = json!(44);
    assert_eq!(sheet(&file).maximum, Some(44));
    assert!(notes(&sheet(&file)).contains("give 30"));
}

#[test]
fn beyond_tells_features_by_where_they_come_from() {
    let mut file = beyond();
    file["modifiers"]["class"] = json!([bonus("hit-points-per-level", 1)]);
    file["modifiers"]["feat"] = json!([bonus("hit-points-per-level", 2), bonus("hit-points-per-level", 2)]);
    let sheet = sheet(&file);
    assert_eq!((sheet.maximum, sheet.bonus_per_level), (Some(38 + 3 + 10 + 10), 0));
    assert_eq!(sheet.features, ["draconic", "tough"]);
    assert!(notes(&sheet).contains("Tough twice"));
}

#[test]
fn beyond_counts_only_what_is_worn() {
    for (is_attuned, score) in [(true, 19), (false, 14)] {
        let mut file = beyond();
        let grants = json!([{"type": "set", "subType": "constitution-score", "value": 19}]);
        file["modifiers"]["item"] = grants.clone();
        file["inventory"] = json!([{"equipped": true, "isAttuned": is_attuned,
            "definition": {"canAttune": true, "grantedModifiers": grants}}]);
        assert_eq!(sheet(&file).constitution, Some(score));
    }
}

#[test]
fn beyond_counts_an_item_that_cannot_be_equipped() {
    for (definition, maximum) in [
        (json!({"canEquip": false}), 43),
        (json!({"canEquip": true}), 38),
        (json!({"canEquip": false, "canAttune": true}), 38),
        (json!({"canEquip": false, "isConsumable": true}), 38),
    ] {
        let mut file = beyond();
        file["inventory"] = json!([{"equipped": false, "definition": definition}]);
        file["inventory"][0]["definition"]["grantedModifiers"] = json!([bonus("hit-points", 5)]);
        assert_eq!(sheet(&file).maximum, Some(maximum), "{definition}");
    }
}

#[test]
fn beyond_lets_constitution_past_20_where_its_maximum_is_raised() {
    for (ability, score, maximum) in [(3, 24, 285), (1, 20, 245)] {
        let higher = json!({"type": "bonus", "subType": "ability-score-maximum", "value": 4, "statId": ability});
        let sheet = sheet(&json!({"baseHitPoints": 0, "preferences": {"hitPointType": 1},
            "stats": [{"id": 3, "value": 20}], "modifiers": {"class": [bonus("constitution-score", 6), higher]},
            "classes": [{"level": 20, "definition": {"name": "Barbarian", "hitDice": 12}}]}));
        assert_eq!((sheet.constitution, sheet.maximum), (Some(score), Some(maximum)));
    }
}

#[test]
fn beyond_tells_the_edition_by_the_book() {
    for (book, rules) in [(1, "5e"), (145, "5e24"), (150, "5e"), (162, "5e"), (196, "5e24"), (9_999_999, "5e")] {
        let mut file = beyond();
        file["classes"][0]["definition"]["sources"] = json!([{"sourceId": book}]);
        assert_eq!(sheet(&file).rules, rules, "{book}");
    }
}

#[test]
fn beyond_gives_its_method_and_a_typed_armour_class() {
    let mut file = beyond();
    for (kind, method) in [(json!(1), Some(Method::Fixed)), (json!(2), Some(Method::Rolled)), (Value::Null, None)] {
        file["preferences"]["hitPointType"] = kind;
        assert_eq!((sheet(&file).method, sheet(&file).armour_class), (method, None));
    }
    file["characterValues"] = json!([{"typeId": 3, "value": 1}, {"typeId": 1, "value": 17}]);
    assert_eq!(sheet(&file).armour_class, Some(17));
}

fn pathbuilder(class: &str) -> Value {
    json!({"build": {"name": " Oru ", "class": class, "level": 3, "abilities": {"con": 14}, "feats": [["Toughness"]],
        "attributes": {"ancestryhp": 12, "classhp": 10, "bonush p": 1, "bonushpPerLevel": 1}}})
}

#[test]
fn pathbuilder_has_toughness_in_its_bonus() {
    let sheet = sheet(&pathbuilder("Fighter (Warrior of Legend)"));
    assert_eq!((sheet.name.as_str(), classes(&sheet), sheet.maximum), ("Oru", vec![("fighter", 3)], Some(52)));
    assert_eq!((sheet.features, sheet.bonus_per_level, sheet.bonus), (vec!["toughness"], 0, 1));
}

#[test]
fn pathbuilder_has_armour_class_and_no_wounds() {
    let mut file = pathbuilder("Monk");
    file["build"]["acTotal"] = json!({"acItemBonus": 2, "acTotal": 18});
    let sheet = sheet(&file);
    assert_eq!((sheet.armour_class, sheet.current, sheet.temporary), (Some(18), None, None));
    assert_eq!((sheet.classes[0].spent_dice, sheet.method), (None, None));
}

#[test]
fn pathbuilder_needs_no_bonus_for_what_the_rules_have() {
    for (ancestry, points, id) in [("Minotaur", 10, "minotaur"), ("Minotaur", 12, "12"), ("Sprite", 6, "6")] {
        let sheet = sheet(&json!({"build": {"class": "Runesmith", "ancestry": ancestry, "level": 3,
            "abilities": {"con": 14}, "feats": [["Diehard"], ["Mountain's Stoutness"], ["Toughness"]],
            "attributes": {"ancestryhp": points, "classhp": 8, "bonushp": 0, "bonushpPerLevel": 2}}}));
        let build = format!("rules=pf2&class=runesmith:3&con=14&ancestry={id}&with=toughness,stoutness,diehard");
        assert_eq!(character_in(sheet.answer()).character, crate::support::character(&build));
    }
}

#[test]
fn pathbuilder_finds_a_stand_in_for_an_unknown_class() {
    let sheet = sheet(&pathbuilder("Beekeeper"));
    assert_eq!((sheet.maximum, character_in(sheet.clone().answer()).guesses), (Some(52), vec![Guess::Class]));
    assert!(notes(&sheet).contains("“Beekeeper”"));
}

#[test]
fn an_odd_number_does_not_cost_the_file() {
    fn with_numbers(file: &Value, odd: &Value) -> Value {
        match file {
            Value::Number(_) => odd.clone(),
            Value::Array(items) => items.iter().map(|item| with_numbers(item, odd)).collect(),
            Value::Object(entries) => entries.iter().map(|(key, item)| (key, with_numbers(item, odd))).collect(),
            _ => file.clone(),
        }
    }
    let foundry = actor(json!({"bonuses": {"level": 1, "overall": 1}}), &[feat("Tough", &[])]);
    for (file, name) in [(foundry, "Bram"), (beyond(), "Ila"), (pathbuilder("Monk"), "Oru")] {
        for odd in [json!(1e300), json!("99999999999"), json!("many"), json!([])] {
            assert_eq!(character_in(sheet(&with_numbers(&file, &odd)).answer()).character.name, name, "{odd}");
        }
    }
}

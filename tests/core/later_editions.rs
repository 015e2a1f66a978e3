//! D&D 3.5 and 4e, and both Pathfinders.

use hitdice::character::{Comparison, SheetCheck};
use hitdice::export::Report;
use hitdice::ledger::{Face, Points};
use hitdice::rules::{Character, Class, RULE_SETS, RuleSet};
use hitdice::text::Lang;
use serde_json::{Value, json};

use crate::support::*;

const MANUAL: &str = include_str!("../../docs/rules.md");

fn rules(id: &str) -> &'static RuleSet {
    RuleSet::find(id).unwrap()
}

#[test]
fn further_classes_ancestries_and_features_count() {
    for (query, maximum) in [
        ("rules=3.5&class=psychic-warrior:3&con=10&with=toad", 20),
        ("rules=3.5&class=soulknife:4&con=12&with=improved-toughness", 34),
        ("rules=pf1&class=medium:3&con=12&with=toad", 23),
        ("rules=pf2&class=necromancer:2&con=12&ancestry=minotaur&with=diehard", 28),
        ("rules=pf2&class=wizard:4&con=10&ancestry=12&with=resiliency:2", 42),
        ("rules=pf2&class=monk:3&con=10&ancestry=dwarf&with=toughness,stoutness", 46),
        ("rules=4e&class=sha'ir:2&con=12", 26),
    ] {
        assert_eq!(max_hp(query), maximum, "{query}");
    }
}

#[test]
fn durable_and_dragonborn_change_the_surges() {
    let figures = character("rules=4e&class=knight:3&con=16&with=durable,dragonborn").summary().figures;
    assert_eq!(figures.iter().map(|figure| figure.value).collect::<Vec<_>>(), [21, 14, 13]);
}

#[test]
fn pathfinder_maximises_the_first_die_of_a_player_class_alone() {
    for (query, maximum, first_level) in [
        ("rules=pf1&class=warrior:2,fighter:1&con=10", 16, Points::halves(11)),
        ("rules=pf1&class=fighter:1,warrior:2&con=10", 21, Points::whole(10)),
        ("rules=3.5&class=warrior:2,fighter:1&con=10", 18, Points::whole(8)),
    ] {
        assert_eq!((max_hp(query), character(query).summary().first_level), (maximum, first_level), "{query}");
    }
}

#[test]
fn rolls_from_when_an_npc_die_was_maximised_stay_at_their_levels() {
    const RELEASED: &str = "rules=pf1&class=warrior:3,fighter:1&con=10&rolls=2,9/4";
    let faces = |character: &Character| character.ledger().dice().map(|die| die.face).collect::<Vec<_>>();
    let kept = [Face::Average, Face::Rolled(2), Face::Rolled(9), Face::Rolled(4)];
    assert_eq!(faces(&character(RELEASED)), kept);
    assert_eq!(max_hp(&format!("{RELEASED}&first-rolls=1")), 16);

    let mut document: Value = serde_json::from_str(include_str!("../samples/stored-v1.json")).unwrap();
    document["journal"] = json!([]);
    document["creatures"] = json!([{"id": 1, "name": "Guard", "rules": "pf1", "build": format!("#/hp?{RELEASED}"),
        "maximum": 25, "hp": 25}]);
    let library = read(&document);
    let guard = library.campaigns[0].creature(FIRST).unwrap();
    assert_eq!((faces(&guard.character().unwrap()), guard.pools.hp), (kept.to_vec(), 20));
}

#[test]
fn a_class_keeps_its_own_name_where_the_rules_also_have_its_kin() {
    let in_fourth = |query| character(query).under(rules("4e")).character.classes[0].class.id();
    assert_eq!(
        ["rules=2e&class=thief:1", "class=rogue:1", "class=wizard:1"].map(in_fourth),
        ["thief", "rogue", "wizard"]
    );
}

#[test]
fn long_lists_start_with_the_core_book() {
    let listed = |id, lang| {
        let mut headings: Vec<_> =
            rules(id).listed_classes(lang).iter().map(|class| rules(id).heading(class)).collect();
        headings.dedup();
        headings.iter().map(|heading| en(heading)).collect::<Vec<_>>()
    };
    assert_eq!(listed("pf1", Lang::Ru), ["Core book", "Other books", "NPC classes"]);
    assert_eq!(listed("5e", Lang::En), [""]);
    assert_eq!(Lang::ALL.map(|lang| rules("4e").listed_classes(lang)[0].id()), ["warlord", "cleric"]);
}

#[test]
fn pathfinder_speaks_its_own_russian() {
    for query in ["rules=pf1&class=wizard:5&con=2", "rules=pf1&class=monk:5&con=14", "rules=pf2&class=monk:5&con=14"] {
        let (one, field) = (character(query), form(query).constitution_field());
        let without_constitution = Character { constitution: 10, ..one.clone() }.ledger().total();
        let (check, comparison) = (SheetCheck::of(&one, without_constitution), Comparison::of([&one, &one]));
        let shown =
            (one.summary(), one.outline(), Report::of_character(&one), field, check, comparison, one.rules.about);
        let shown = format!("{shown:?}");
        assert!(shown.contains("Выносливость") && shown.contains("ПЗ"), "{query}");
        assert!(!shown.contains("Тел") && !shown.contains("хит") && !shown.contains('†'), "{shown}");
    }
}

/// The ids in the manual's table whose heading starts so, each with its row's first cell.
fn tabled(heading: &str) -> Vec<(String, String)> {
    let rows = MANUAL.lines().skip_while(|line| !line.starts_with(heading)).skip(2);
    let cells = rows.map_while(|row| row.trim_matches(['|', ' ']).split_once(" | "));
    sorted(cells.flat_map(|(figure, ids)| ids.split(", ").map(|id| (id.to_owned(), figure.to_owned()))))
}

fn sorted(entries: impl Iterator<Item = (String, String)>) -> Vec<(String, String)> {
    let mut entries: Vec<_> = entries.collect();
    entries.sort();
    entries
}

#[test]
fn the_manual_agrees_with_the_rules() {
    for id in ["3.5", "pf1", "pf2", "4e"] {
        let entry = |class: &Class| {
            let plain = character(&format!("rules={id}&class={}:1&con=10", class.id()));
            let figure = match id {
                "pf2" => class.gain.to_string(),
                "4e" => format!("{} / {} / {}", plain.ledger().total() - 10, class.gain, plain.surges()),
                _ => format!("d{}", class.sides),
            };
            (class.id() + if class.is_npc() { " (NPC)" } else { "" }, figure)
        };
        assert_eq!(tabled(&format!("| `{id}`")), sorted(rules(id).classes.iter().map(entry)), "{id}");
    }
    let ancestries = rules("pf2").ancestries.iter().map(|one| (one.name.id.to_owned(), one.points.to_string()));
    assert_eq!(tabled("| `pf2` | Ancestries"), sorted(ancestries));
    for feature in RULE_SETS.iter().flat_map(|rules| rules.features) {
        assert!(
            MANUAL.contains(&format!("`{}`{}", feature.id, hitdice::rules::dagger(feature.secondary))),
            "{}",
            feature.id
        );
    }
}

use std::collections::BTreeSet;

use hitdice::form::character::Field;
use hitdice::rules::{HouseRule, RULE_SETS, RuleSet};

use crate::support::*;

#[test]
fn each_rule_set_gives_its_own_maximum() {
    for (query, maximum) in [
        ("rules=3.5&class=ranger:9&con=18", 80),
        ("rules=3.5&class=fighter:9&con=14", 72),
        ("rules=3.5&class=wizard:1&con=10&with=toughness:2", 10),
        ("rules=3.5&class=wizard:1&con=10&with=toughness,toughness", 10),
        ("rules=3.5&class=commoner:1&con=10", 2),
        ("rules=3.5&class=commoner:1,d10:1&con=10", 9),
        ("rules=pf1&class=fighter:5&con=10&with=toughness,favored:5&rolls=7,7,7,6", 47),
        ("rules=pf1&class=witch:1&con=10&with=toughness", 9),
        ("rules=pf2&class=ranger:5&con=16&ancestry=dwarf", 75),
        ("rules=pf2&class=wizard:20&con=8&with=toughness", 128),
        ("rules=4e&class=fighter:5&con=14", 53),
        ("rules=4e&class=wizard:21&con=10&with=toughness", 115),
        ("rules=2e&class=fighter:12&con=18&method=max", 135),
        ("rules=2e&class=magic-user:12&con=18&method=max", 62),
        ("rules=2e&class=fighter:10&con=18&method=max&with=half-giant", 222),
        ("rules=2e&class=fighter:2&con=23&rolls=1,5", 21),
        ("rules=2e&class=fighter:1,wizard:1&con=10&rolls=6/3", 4),
        // (7 + 4) / 2 + 3, then 9 / 2 + 2, then at least 1 + 1.
        ("rules=2e&class=fighter:2,wizard:2&con=17&rolls=7,9/4,1", 16),
        ("rules=1e&class=ranger:1&con=16&method=max", 20),
        ("rules=1e&class=monk:2&con=19&rolls=1,3,4", 15),
        ("rules=1e&class=fighter:2,thief:1&con=18&rolls=7,1/6&perlevel=1", 13),
        ("rules=1e&class=fighter:2,wizard:2&con=10", 7),
        ("rules=bx&class=fighter:10&con=16&method=max", 92),
        ("rules=bx&class=elf:10&con=3&method=max", 29),
        ("rules=hm5&class=fighter:2&con=12&rolls=3,2", 27),
        ("rules=hm5&class=mage:3&con=9&ancestry=elf&rolls=1,4,1", 19),
    ] {
        assert_eq!(max_hp(query), maximum, "{query}");
    }
}

#[test]
fn fourth_edition_derives_bloodied_and_surges() {
    let figures = character("rules=4e&class=fighter:5&con=14").summary().figures;
    assert_eq!(figures.iter().map(|figure| figure.value).collect::<Vec<_>>(), [26, 11, 13]);
}

#[test]
fn each_rule_set_has_its_own_limits() {
    for (query, field, words) in [
        ("rules=bx&class=halfling:9", Field::Levels(0), "1 to 8"),
        ("rules=1e&class=druid:15", Field::Levels(0), "1 to 14"),
        ("rules=1e&con=20", Field::Constitution, "3 to 19"),
        ("rules=4e&class=fighter:1,wizard:1", Field::Class(1), "at most 1 class"),
        ("rules=pf2&class=d8:3", Field::Class(0), "“d8”"),
        ("rules=pf2&ancestry=ent", Field::Ancestry, "“ent”"),
        ("rules=pf1&with=favoured:6", Field::Count("favoured"), "0 to 5"),
        ("rules=3.5&method=fixed", Field::Method, "“fixed”"),
        ("rules=0e", Field::Rules, "“0e”"),
        ("with=tough:2", Field::Features, "0 to 1"),
        ("house=lucky", Field::HouseRules, "“lucky”"),
        ("house=max-first,roll-first", Field::HouseRules, "pick one"),
    ] {
        assert_refused(query, field, words);
    }
}

#[test]
fn pathfinder_2_takes_the_modifier_and_links_the_score() {
    let mut form = form("rules=pf2&class=fighter:1&con=15");
    assert_eq!(form.typed(Field::Constitution), "2");
    form.type_in(Field::Constitution, "−1");
    assert_eq!((form.to_params().get("con"), form.read().unwrap().ledger().total()), (Some("8"), 17));
    form.type_in(Field::Constitution, "14");
    assert!(en(&form.read().unwrap_err().message()).contains("−5 to 10"));
}

#[test]
fn house_rules_change_the_dice() {
    assert_eq!(max_hp("class=fighter:2&con=10&house=roll-first"), 12);
    assert_eq!(max_hp("rules=1e&class=ranger:2&con=10&house=max-first&rolls=1"), 17);
    assert_eq!(max_hp("class=fighter:3&con=10&house=reroll-ones&method=average"), 22);
    assert_eq!(max_hp("class=fighter:3&con=10&house=at-least-fixed&rolls=1,9"), 25);
    assert_refused("house=reroll-ones&rolls=1", Field::Roll(slot(0, 2)), "2 to 10");
}

#[test]
fn rolls_stay_at_their_levels_when_the_first_die_is_switched() {
    let mut form = form("class=fighter:3&rolls=4,5");
    form.toggle_house_rule(HouseRule::MaxFirst);
    assert_eq!((form.to_params().get("house"), form.to_params().get("rolls")), (Some("roll-first"), Some(",4,5")));
    form.roll_empty_dice(&mut faces(&[2]));
    form.toggle_house_rule(HouseRule::MaxFirst);
    assert_eq!((form.to_params().get("house"), form.to_params().get("rolls")), (None, Some("4,5")));
    assert_eq!(form.to_params().get("first-rolls"), Some("2"));
}

#[test]
fn changing_the_rules_keeps_what_applies_and_names_the_rest() {
    for (before, rules, after, dropped) in [
        ("class=rogue:3&con=15&with=tough", "2e", "rules=2e&class=thief:3&con=15", "Tough"),
        ("class=fighter:3&con=14&rolls=4,5", "2e", "rules=2e&class=fighter:3&con=14&rolls=,4,5", ""),
        ("class=wizard:3&con=14&rolls=6,5", "3.5", "rules=3.5&class=wizard:3&con=14&method=rolled", "rolls"),
        (
            "class=warlock:3,bard:2&con=14&method=max",
            "pf2",
            "rules=pf2&class=bard:2&con=14",
            "Warlock. There are no dice here, so the method “Maximum” goes",
        ),
        ("class=barbarian:7&con=14", "bx", "rules=bx&class=fighter:7&con=14", "Barbarian"),
        (
            "rules=3.5&class=monk:2&con=9&with=toughness:2",
            "pf1",
            "rules=pf1&class=monk:2&con=9&with=toughness",
            "beyond",
        ),
        ("rules=pf2&class=cleric:2&con=12&ancestry=orc", "hm5", "rules=hm5&class=cleric:2&con=12", "Orc"),
    ] {
        let mut switched = form(before);
        let message = en(&switched.switch_rules(rules));
        assert_eq!(switched.read(), form(after).read(), "{before}");
        assert!(message.contains(dropped) && message.is_empty() == dropped.is_empty(), "{before}: {message}");
    }
}

#[test]
fn enumerating_the_dice_reproduces_the_odds_in_every_rule_set() {
    for rules in RULE_SETS.iter().filter(|rules| rules.has_characters()) {
        let features: Vec<&str> = rules.features.iter().map(|feature| feature.id).collect();
        let second = if rules.most_classes() > 1 { ",cleric:1" } else { "" };
        let (lowest, highest) = (rules.constitution.scores.start(), rules.constitution.scores.end());
        for query in [
            format!("class=fighter:3&con={lowest}"),
            format!("class=fighter:2{second}&con={highest}&with={}", features.join(",")),
            format!("class=cleric:3&con={lowest}&house=reroll-ones,roll-first&bonus=-2"),
            format!("class=fighter:2{second}&con=9&house=at-least-fixed,max-first&perlevel=1"),
        ] {
            let query = format!("rules={}&{query}", rules.id);
            let ledger = character(&query).ledger();
            let odds = ledger.odds().unwrap();
            assert_same_odds(&odds, &enumerate(|roller| ledger.roll(roller).into()), &query);
            assert_eq!(ledger.range(), (odds.min() as i32, odds.max() as i32), "{query}");
        }
    }
}

#[test]
fn every_class_has_a_table_that_adds_up_at_its_last_level() {
    for rules in RULE_SETS {
        for class in rules.classes {
            let query = format!("rules={}&class={}:{}&con=15", rules.id, class.id(), rules.last_level(*class));
            let (maximum, character) = (max_hp(&query), character(&query));
            assert!(en(&character.summary().working.formula).ends_with(&format!("= {maximum}")), "{query}");
        }
    }
}

/// Those of its classes, its ancestries and its kinds of monster.
fn ids(rules: &RuleSet) -> [Vec<String>; 3] {
    let kinds = rules.monsters.builder.iter().flat_map(|builder| builder.kinds);
    [
        rules.classes.iter().map(|class| class.id()).collect(),
        rules.ancestries.iter().map(|ancestry| ancestry.name.id.to_owned()).collect(),
        kinds.map(|kind| kind.name.id.to_owned()).collect(),
    ]
}

#[test]
fn ids_are_unique_within_a_rule_set() {
    for rules in RULE_SETS {
        for ids in ids(rules) {
            assert_eq!(ids.iter().collect::<BTreeSet<_>>().len(), ids.len(), "{}: {ids:?}", rules.id);
        }
    }
}

#[test]
fn ids_are_spelt_as_released_links_have_them() {
    let [classes, ancestries, kinds] = [0, 1, 2];
    for (rules, list, id) in [
        ("5e", classes, "artificer"),
        ("2e", classes, "thief"),
        ("4e", classes, "swordmage"),
        ("pf2", ancestries, "ratfolk"),
        ("5e", kinds, "gargantuan"),
        ("3.5", kinds, "magical-beast"),
        ("pf1", kinds, "monstrous-humanoid"),
    ] {
        assert!(ids(RuleSet::find(rules).unwrap())[list].contains(&id.to_owned()), "{rules}: {id}");
    }
}

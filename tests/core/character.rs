use hitdice::character::{Comparison, Fragility, RollingOdds, SheetCheck, Verdict, mistakes};
use hitdice::dice::Formula;
use hitdice::form::character::Field;
use hitdice::link::{Link, Page};
use hitdice::rules::{Multiclass, RULE_SETS};
use proptest::prelude::*;

use crate::support::*;

fn causes(query: &str, sheet: i32) -> Vec<&'static str> {
    SheetCheck::of(&character(query), sheet).causes.iter().map(|cause| cause.id).collect()
}

#[test]
fn the_verdict_is_one_of_three() {
    let fighter = character("class=fighter:5&con=14");
    let verdicts = [44, 24, 60, 23, 61].map(|sheet| SheetCheck::of(&fighter, sheet).verdict);
    assert_eq!(
        verdicts,
        [Verdict::Exact, Verdict::Possible, Verdict::Possible, Verdict::Impossible, Verdict::Impossible]
    );
    assert_close(SheetCheck::of(&fighter, 40).chance.unwrap(), 0.6628, "40 or more");
    assert!(en(&SheetCheck::of(&fighter, 61).sentence).contains("from 24 to 60"));
    // A half-giant's rolls are doubled, so no odd total lies in its range.
    assert_eq!(
        SheetCheck::of(&character("rules=2e&class=fighter:2&con=10&with=half-giant"), 13).verdict,
        Verdict::Impossible
    );
    assert_eq!(SheetCheck::of(&character("rules=pf2&class=fighter:1&con=10"), 19).verdict, Verdict::Impossible);
}

#[test]
fn each_mistake_is_found_at_its_own_number() {
    for (query, sheet, id) in [
        ("class=fighter:5&con=14", 40, "gain-rounded-down"),
        ("class=fighter:5&con=14", 40, "first-level-not-max"),
        ("class=fighter:5&con=14", 36, "con-once"),
        ("class=fighter:5&con=14", 34, "con-missing"),
        ("class=fighter:5&con=14", 54, "con-twice"),
        ("class=fighter:6&con=14", 47, "con-not-retroactive"),
        ("rules=3.5&class=wizard:8&con=12", 22, "con-not-retroactive"),
        ("class=fighter:5&con=14&with=tough", 44, "feature-missing"),
        ("class=fighter:5&con=14", 49, "feature-extra"),
        ("class=fighter:2,wizard:3&con=14", 40, "second-class-max"),
        ("class=fighter:2,wizard:3&con=14", 36, "wrong-first-class"),
        ("class=fighter:5&con=14", 38, "wrong-die"),
        ("class=fighter:5&con=14", 52, "level-off"),
        ("class=wizard:3&con=3", 2, "no-minimum"),
    ] {
        assert!(causes(query, sheet).contains(&id), "{query}: {sheet} gives {:?}", causes(query, sheet));
    }
    assert!(!causes("class=wizard:6&con=14", 33).contains(&"con-not-retroactive"));
    assert!(causes("class=fighter:5&con=14", 45).is_empty());
    let cause = &SheetCheck::of(&character("class=fighter:5&con=14"), 36).causes[0];
    assert_eq!(en(&cause.sentence), "Constitution was added once, not at every level: 8 short.");
    assert_eq!(en(&cause.arithmetic), "12 + 4 × (10 / 2 + 1 + 0) = 36");
}

fn any_build() -> impl Strategy<Value = String> {
    let rules = prop::sample::select(RULE_SETS).prop_filter("has characters", |rules| rules.has_characters());
    (rules, any::<[u8; 4]>(), 1..=8, 0..=6, 3..=18).prop_map(|(rules, picks, levels, more, con)| {
        let class = |offset: usize| rules.classes[(usize::from(picks[0]) + offset) % rules.classes.len()].id();
        let second = if more > 0 && rules.most_classes() > 1 { format!(",{}:{more}", class(1)) } else { String::new() };
        let features = rules.features.iter().enumerate().filter(|(at, _)| picks[1] >> at & 1 == 1);
        let features: Vec<&str> = features.map(|(_, feature)| feature.id).collect();
        let method = ["", "", "max", "rolled&rolls=2,3"][usize::from(picks[2] % 4)];
        format!(
            "rules={}&class={}:{levels}{second}&con={con}&with={}&method={method}",
            rules.id,
            class(0),
            features.join(",")
        )
    })
}

const CLASSES: [(&str, i32); 4] = [("barbarian", 12), ("fighter", 10), ("cleric", 8), ("wizard", 6)];

/// A 5e maximum by the book, from each class's die and levels. No level may come to less than 1.
fn by_hand(classes: [(i32, i32); 2], each_level: i32) -> i32 {
    let gains: i32 = classes.iter().map(|(die, levels)| levels * (die / 2 + 1 + each_level)).sum();
    gains + first_die_extra(classes[0].0)
}

/// What a die's maximum has over its fixed value.
fn first_die_extra(die: i32) -> i32 {
    die - (die / 2 + 1)
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_mistake_made_by_hand_is_found(
        classes in Just(CLASSES).prop_shuffle(),
        (levels, more) in (2..=10, 0..=4),
        con in 8..=20,
        is_tough: bool,
    ) {
        let [(first, die), (second, other_die), (_, wrong_die), _] = classes;
        let second = if more > 0 { format!(",{second}:{more}") } else { String::new() };
        let query = format!("class={first}:{levels}{second}&con={con}&with={}", if is_tough { "tough" } else { "" });
        let (level, modifier) = (levels + more, con / 2 - 5);
        let each_level = modifier + if is_tough { 2 } else { 0 };
        let right = by_hand([(die, levels), (other_die, more)], each_level);
        prop_assert_eq!(SheetCheck::of(&character(&query), right).verdict, Verdict::Exact);
        for (id, applies, sheet) in [
            ("con-missing", modifier != 0, right - level * modifier),
            ("con-once", modifier != 0, right - (level - 1) * modifier),
            ("con-twice", modifier != 0, right + level * modifier),
            ("con-not-retroactive", levels >= 4, right - 3),
            ("first-level-not-max", true, right - first_die_extra(die)),
            ("gain-rounded-down", true, right - (level - 1)),
            ("feature-missing", is_tough, right - 2 * level),
            ("feature-extra", !is_tough, right + 2 * level),
            ("level-off", true, by_hand([(die, levels - 1), (other_die, more)], each_level)),
            ("level-off", true, by_hand([(die, levels + 1), (other_die, more)], each_level)),
            ("wrong-die", true, by_hand([(wrong_die, levels), (other_die, more)], each_level)),
            ("second-class-max", more > 0, right + first_die_extra(other_die)),
            ("wrong-first-class", more > 0, by_hand([(other_die, more), (die, levels)], each_level)),
        ] {
            prop_assert!(!applies || causes(&query, sheet).contains(&id), "{query}: {sheet} is not put down to {id}");
        }
    }

    #[test]
    fn each_fix_reconciles_the_sheet(query in any_build()) {
        let character = character(&query);
        for mistake in mistakes(&character) {
            let sheet = mistake.ledger.total();
            let check = SheetCheck::of(&character, sheet);
            let offers = check.offers.iter().map(|(_, fix)| *fix);
            for fix in check.causes.iter().filter_map(|cause| cause.fix).chain(offers) {
                let mut form = form(&query);
                form.apply(fix);
                prop_assert_eq!(form.read().map(|fixed| fixed.ledger().total()), Ok(sheet), "{:?}", fix);
            }
        }
    }

    #[test]
    fn a_level_up_needs_room_for_the_level_and_the_rise(query in any_build()) {
        let build = character(&query);
        let (rules, first) = (build.rules, &build.classes[0]);
        let others = if rules.multiclass == Multiclass::InTurn { build.level() - first.levels } else { 0 };
        let last_level = first.class.last_level.min(rules.max_level - others);
        let best_score = *rules.constitution.scores.end();
        let step = if rules.constitution.is_typed_as_modifier { 2 } else { 1 };
        for (levels, score, rise, has_room) in [
            (last_level - 1, best_score - step, 1, true),
            (last_level - 1, best_score, 0, true),
            (last_level - 1, best_score, 1, false),
            (last_level, best_score - step, 0, false),
        ] {
            let mut form = form(&query);
            form.type_in(Field::Levels(0), &levels.to_string());
            form.constitution = score.to_string();
            prop_assert!(form.read().is_ok(), "{}", form.link());
            prop_assert_eq!(form.level_up(0, rise).is_ok(), has_room, "{} with a rise of {}", form.link(), rise);
        }
    }

    #[test]
    fn a_level_up_changes_the_maximum_by_what_it_says(query in any_build(), rolls: bool) {
        let build = character(&query);
        // Of these builds, only a B/X halfling of level 8 can go no further.
        let is_at_its_last = build.rules.id == "bx" && query.contains("class=halfling:8");
        let rise = i32::from(build.constitution < *build.rules.constitution.scores.end());
        let level = form(&query).level_up(0, rise);
        prop_assert_eq!(level.is_err(), is_at_its_last, "{:?}", level.err());
        let Ok(level) = level else { return Ok(()) };
        let (after, words) = level.take(level.die.filter(|_| rolls).map(|die| die.sides));
        let (old, new) = (character(&query).ledger().total(), after.read().unwrap().ledger().total());
        let ending = format!("From {old} to {new}.");
        prop_assert!(new >= old && en(&words).ends_with(&ending));
        prop_assert!(rolls || new - old == level.sure_gain());
    }
}

#[test]
fn the_odds_of_rolling_agree_with_brute_force() {
    let character = character("class=wizard:5&con=6&rolls=6,1,2,5");
    let (rolling, ledger) = (RollingOdds::of(&character).unwrap(), character.ledger());
    let counted = enumerate(|roller| ledger.roll(roller).into());
    let chance = |totals: std::ops::Range<i64>| counted.range(totals).map(|(_, chance)| chance).sum::<f64>();
    assert_eq!(rolling.sure, 12);
    for (got, totals) in rolling.chances.into_iter().zip([0..12, 12..13, 13..99]) {
        assert_close(got, chance(totals), "against the fixed value");
    }
    let (total, below, above) = rolling.own.unwrap();
    assert_eq!(total, 13);
    assert_close(below, chance(0..13), "below its own");
    assert_close(above, chance(14..99), "above its own");
    let (low, high) = rolling.middle_90;
    assert!(
        chance(0..low) <= 0.05 && chance(0..low + 1) > 0.05 && chance(high + 1..99) <= 0.05 && chance(high..99) > 0.05
    );
}

#[test]
fn levelling_up_explains_the_level_and_the_rise_apart() {
    let (after, words) = form("class=fighter:5&con=12").level_up(0, 2).unwrap().take(None);
    assert_eq!(
        en(&words),
        "Fighter 6: +8 for the level, +5 because Constitution rose for the 5 before it. From 39 to 52."
    );
    assert_eq!(after, form("class=fighter:6&con=14"));
    for (before, choice, roll, expected) in [
        ("class=fighter:3&con=10", 0, Some(9), "class=fighter:4&con=10&rolls=6,6,9"),
        ("class=fighter:3&con=10&method=max", 0, Some(1), "class=fighter:4&con=10&rolls=10,10,1"),
        ("class=fighter:2&con=10&rolls=3,10", 0, None, "class=fighter:3&con=10&rolls=3"),
        ("class=fighter:1&con=10", 1, Some(7), "class=fighter:1,barbarian:1&con=10&rolls=/7"),
    ] {
        assert_eq!(form(before).level_up(choice, 0).unwrap().take(roll).0.read(), form(expected).read(), "{before}");
    }
    assert!(form("rules=2e&class=fighter:9").level_up(0, 0).unwrap().die.is_none());
    assert!(form("class=fighter:20").level_up(0, 0).is_err());
}

#[test]
fn a_comparison_is_in_the_link_and_splits_the_gap() {
    let query = "rules=3.5&class=ranger:9&con=18&vs-class=fighter:9&vs-con=14";
    let form = hp_form(query);
    assert_eq!(Link::new(Page::Hp, form.to_params()).fragment(), format!("#/hp?{query}"));
    let comparison = Comparison::of([&form.character.read().unwrap(), &form.rival().unwrap().read().unwrap()]);
    assert_eq!(en(&comparison.lead), "Ranger 9, Con 18 pulls ahead at level 2. At level 9 it has 80 to 72.");
    assert_eq!(en(&comparison.gap), "The gap of 8 is −10 from class and dice, +18 from Constitution.");
    assert_eq!(comparison.totals[1][..3], [12, 19, 27]);
}

#[test]
fn fragility_agrees_with_brute_force() {
    for (query, damage) in [
        ("class=wizard:1&con=12", "1d6+2"),
        ("rules=bx&class=fighter:1&con=6", "1d4"),
        ("rules=3.5&class=commoner:1&con=10", "1"),
    ] {
        let (ledger, formula) = (character(query).ledger(), Formula::read(damage).unwrap());
        let counted = enumerate(|roller| {
            let (mut points, mut hits) = (ledger.roll(roller), 0);
            while points > 0 {
                (points, hits) = (points - formula.roll(roller).unwrap().total, hits + 1);
            }
            hits
        });
        let fragility = Fragility::of(&character(query), &formula.odds().unwrap());
        assert_close(fragility.one_hit, counted[&1], query);
        assert_close(fragility.mean_hits, counted.iter().map(|(hits, chance)| *hits as f64 * chance).sum(), query);
    }
    let hits = |damage| {
        Fragility::of(&character("class=wizard:1&con=10"), &Formula::read(damage).unwrap().odds().unwrap()).mean_hits
    };
    assert_close(hits("1d4-3"), 24.0, "a hit that seldom hurts");
    assert_eq!(hits("0"), f64::INFINITY);
}

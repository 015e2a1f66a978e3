use hitdice::character::{Advice, Fix, Fragility, RollingOdds, SheetCheck, Verdict};
use hitdice::dice::Formula;
use hitdice::form::CharacterForm;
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

#[test]
fn constitution_that_was_never_recounted_is_the_first_suspect() {
    for (query, sheet, words) in [
        ("class=fighter:8&con=18", 74, "Constitution rose at levels 4, 8"),
        ("class=fighter:8&con=14&with=amulet", 78, "came at level 4"),
        ("rules=pf2&class=fighter:5&con=16", 69, "Constitution rose at level 5"),
        ("rules=pf2&class=fighter:10&con=18", 135, "Constitution rose at levels 5, 10"),
    ] {
        let cause = &SheetCheck::of(&character(query), sheet).causes[0];
        assert_eq!((cause.id, cause.fix), ("con-not-retroactive", None), "{query}");
        assert!(en(&cause.sentence).contains(words), "{query}: {}", en(&cause.sentence));
    }
}

#[test]
fn a_fix_says_what_it_will_change() {
    let fighter = character("class=fighter:5&con=14");
    let fix = SheetCheck::of(&fighter, 52).causes.iter().find_map(|cause| cause.fix).unwrap();
    assert_eq!(en(&fighter.describe(fix)), "Change the level to Fighter 6");
    assert_eq!(SheetCheck::of(&fighter, 45).offers, [Fix::Bonus(1)]);
    assert_eq!(en(&fighter.describe(Fix::Bonus(1))), "Keep the sheet’s figure: a one-time +1");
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
        let total = character.ledger().total();
        for sheet in total - 20..=total + 20 {
            let check = SheetCheck::of(&character, sheet);
            for fix in check.causes.iter().filter_map(|cause| cause.fix).chain(check.offers) {
                let form = CharacterForm::of(&character.with(fix));
                prop_assert_eq!(form.read().map(|fixed| fixed.ledger().total()), Ok(sheet), "{:?}", fix);
            }
        }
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
        let fragility = Fragility::of(&character(query), &formula.odds().unwrap()).unwrap();
        assert_close(fragility.one_hit, counted[&1], query);
        assert_close(fragility.mean_hits, counted.iter().map(|(hits, chance)| *hits as f64 * chance).sum(), query);
    }
    let hits = |damage| {
        Fragility::of(&character("class=wizard:1&con=10"), &Formula::read(damage).unwrap().odds().unwrap())
            .unwrap()
            .mean_hits
    };
    assert_close(hits("1d4-3"), 24.0, "a hit that seldom hurts");
    assert_eq!(hits("0"), f64::INFINITY);
}

#[test]
fn the_advice_on_rolling_follows_the_odds() {
    let advice = |query| RollingOdds::of(&character(query)).unwrap().advice();
    assert_eq!(advice("class=fighter:1&con=14"), Advice::NothingToRoll);
    assert_eq!(advice("rules=pf2&class=fighter:5&con=14"), Advice::NothingToRoll);
    assert_eq!(advice("class=fighter:5&con=14&house=reroll-ones"), Advice::Either);
    for (query, words) in [
        ("class=fighter:2&con=14", "Better not to roll: on average it gives 0.5 less, and the chance of more is 40%."),
        ("class=fighter:2&con=14&house=at-least-fixed", "Roll: you cannot get less, and on average you get 1 more."),
        ("class=wizard:2&con=3", "Roll: you cannot get less, and on average you get 0.17 more."),
        ("rules=3.5&class=fighter:2", "Rolling pays: on average it gives 0.5 more, though the chance of less is 40%."),
    ] {
        assert_eq!(en(&advice(query)), words);
    }
}

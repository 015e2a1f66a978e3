use hitdice::attack::{CHARTED_CLASSES, Outcome, Outlook};
use hitdice::dice::Formula;
use hitdice::export::Report;
use hitdice::form::DiceForm;
use hitdice::form::attack::{Field, Foe, Matchup};
use hitdice::link::Panel;

use crate::support::*;

fn read(query: &str) -> (Formula, Matchup) {
    let form = DiceForm::from_params(&params(query));
    (form.formula.read().unwrap(), form.attack.read().unwrap())
}

fn outlook(query: &str) -> Outlook {
    let (damage, matchup) = read(query);
    Outlook::of(
        &matchup.first,
        &matchup.defender.odds(&damage, &damage.odds(), matchup.first.criticals),
        matchup.hit_points,
    )
}

#[test]
fn the_figures_agree_with_brute_force() {
    for query in [
        "f=1d4+1&attack=5&ac=15&hp=9",
        "f=1d3-2&attack=0&ac=10&attacks=2&hp=4",
        "f=1d4+1d2&attack=3&ac=14&hp=12&with=advantage",
        "f=2d3kh1&attack=30&ac=5&hp=3&with=disadvantage",
        "f=1d3[fire]+1d2[cold]+1&attack=5&ac=12&hp=6&resistant=fire&vulnerable=cold",
        "f=1d4[fire]&attack=1&ac=5&thac0=18&rules=2e&hp=4",
        "f=3&attack=-2&ac=30&attacks=2&hp=7",
    ] {
        let ((damage, Matchup { first, hit_points, defender, .. }), outlook) = (read(query), outlook(query));
        let lands =
            enumerate(|roller| (first.roll(&damage, &defender, roller).unwrap()[0].outcome != Outcome::Miss).into());
        assert_close(outlook.hit_chance, lands[&1], query);
        let round = enumerate(|roller| {
            first.roll(&damage, &defender, roller).unwrap().iter().map(|one| i64::from(one.damage)).sum()
        });
        let mean = round.iter().map(|(points, chance)| *points as f64 * chance).sum();
        assert_close(outlook.round_damage.unwrap(), mean, query);
        assert_close(outlook.by_class[(first.armour_class - CHARTED_CLASSES.start()) as usize], mean, query);

        // The chance of standing with each number of hit points lost, round after round.
        let (fall, mut standing) = (outlook.fall.unwrap(), vec![0.0; hit_points.unwrap() as usize]);
        standing[0] = 1.0;
        let (mut rounds, mut dropped) = (0.0, 0.0);
        for number in 0..2000 {
            rounds += standing.iter().sum::<f64>();
            let mut next = vec![0.0; standing.len()];
            for (lost, before) in standing.iter().enumerate() {
                for (points, chance) in &round {
                    *next.get_mut(lost + *points as usize).unwrap_or(&mut dropped) += before * chance;
                }
            }
            standing = next;
            fall.by_round.get(number).inspect(|chance| assert_close(**chance, dropped, query));
        }
        assert_close(fall.mean_rounds, rounds, query);
    }
}

#[test]
fn a_1_misses_and_a_20_doubles_only_the_dice() {
    let (damage, Matchup { first, .. }) = read("f=1d6+3&attack=30&ac=10&attacks=3&with=advantage");
    let rows =
        first.table(&first.roll(&damage, &Default::default(), &mut faces(&[1, 1, 2, 1, 4, 7, 20, 5, 6])).unwrap());
    let rows: Vec<_> = rows[1..].iter().map(|row| row.iter().map(|cell| en(cell)).collect::<Vec<_>>()).collect();
    assert_eq!(
        rows,
        [
            ["1 (and 1)", "Natural 1: a miss", "0"],
            ["2 (and 1)", "32: a hit", "7"],
            ["20 (and 7)", "Critical!", "14"],
            ["", "In all", "21"]
        ]
    );
}

#[test]
fn what_is_too_large_is_said_to_be() {
    let wide = outlook("f=d200*d200&attack=5&ac=16&hp=10");
    assert_eq!((wide.hit_chance, wide.round_damage), (0.5, None));
    assert!(en(&wide.limit).contains("formula"));
    let long = outlook("f=10d100&attacks=20&hp=100000");
    assert!(long.round_damage.is_some() && en(&long.limit).contains("hit points"));
    assert_eq!(outlook("f=10d100&attacks=20&hp=676").limit, None);
    assert_eq!(outlook("f=0&hp=5").fall.unwrap().mean_rounds, f64::INFINITY);
}

#[test]
fn a_long_fight_shows_the_rounds_that_matter() {
    let table = outlook("f=2d6+4&attack=7&ac=16&attacks=2&hp=500").fall.unwrap().table();
    assert!((7..=13).contains(&table.len()));
    assert!(en(&table.last().unwrap()[1]).starts_with("99."));
}

#[test]
fn the_link_and_the_export_hold_both_weapons() {
    let form = DiceForm::from_params(&params("f=2d6+4&attack=7&ac=16&hp=30&f2=1d12+4&attacks2=2"));
    assert_eq!(DiceForm::from_params(&reloaded(form.to_params())), form);
    assert_eq!(form.panels_in_use(), [Panel::Attack]);
    let lines = Report::default().with_attack(&form.attack, &form.formula.read().unwrap()).lines;
    assert_eq!(en(&lines[0]), "An attack on AC 16, 30 hit points");
    assert!(en(&lines[1]).starts_with("2d6+4, 1 attack at +7: 60% to hit; 6.95 damage a round"));
    assert!(en(&lines[2]).starts_with("1d12+4, 2 attacks at +7: 60% to hit; 13.25 damage a round"));
}

#[test]
fn a_bad_field_is_named() {
    for (query, field) in [
        ("attack=x", Field::Bonus),
        ("attacks=21", Field::Attacks),
        ("hp=0", Field::HitPoints),
        ("with=luck", Field::Edge),
        ("f2=2d", Field::SecondDamage),
        ("f2=1d4&attacks2=0", Field::SecondAttacks),
    ] {
        let errors = DiceForm::from_params(&params(query)).attack.read().unwrap_err();
        assert_eq!(errors.fields().collect::<Vec<_>>(), [field], "{query}");
    }
}

fn aimed(query: &str, target: &hitdice::tracker::Creature) -> Outlook {
    let mut form = DiceForm::from_params(&params(query));
    form.attack.aim_at(Foe::of(target));
    outlook(hitdice::link::Link::new(hitdice::link::Page::Dice, form.to_params()).fragment().split_once('?').unwrap().1)
}

#[test]
fn a_targets_defences_count_and_come_along_in_the_link() {
    let elemental = &offered("add=fire-elemental")[0];
    let mean = |query| aimed(query, elemental).round_damage.unwrap();
    assert_eq!(mean("f=8d6 fire&attack=5"), 0.0);
    assert_close(mean("f=10 slashing&attack=5"), 0.65 * 5.0, "resisted");
    assert_close(
        outlook("f=10 slashing&attack=5&ac=13&resistant=physical*magic&overcomes=1").round_damage.unwrap(),
        6.5,
        "magic",
    );
}

#[test]
fn another_form_must_be_lost_too() {
    let mut druid = fighter("5e");
    druid.begin(hitdice::tracker::Effect::form(34));
    assert_eq!(Foe::of(&druid).hit_points, 78);
}

#[test]
fn a_descending_armour_class_is_hit_by_thac0_with_no_criticals() {
    for (query, chance) in [("ac=5&thac0=17", 0.45), ("ac=-3", 0.05), ("ac=9&attack=2", 0.6)] {
        let outlook = outlook(&format!("f=1d8&rules=2e&{query}"));
        assert_close(outlook.hit_chance, chance, query);
        assert_close(outlook.round_damage.unwrap(), chance * 4.5, query);
    }
}

//! What only some editions have.

use hitdice::tracker::Adjustment;
use hitdice::tracker::Status::*;

use super::other_editions::{brought_to, fighter};
use super::*;

fn state(creature: &Creature) -> String {
    en(&creature.state_in_words())
}

fn points(creature: &Creature) -> String {
    en(&creature.points_in_words())
}

#[test]
fn each_edition_shows_only_its_own_controls() {
    for (rules, ids) in [
        ("5e", "save-face critical exhaustion stabilise resistant"),
        ("5e24", "save-face critical exhaustion stabilise resistant"),
        ("4e", "save-face stabilise"),
        ("3.5", "save-face nonlethal stabilise"),
        ("pf1", "save-face nonlethal stabilise"),
        ("pf2", "save-face critical resistance weakness wounded doomed drained stabilise"),
        ("1e", "bleed stabilise"),
        ("2e", "sinks revive"),
        ("hm5", ""),
    ] {
        let one = brought_to(creature(&format!("rules={rules}&class=fighter:1")), -1);
        assert_eq!(one.controls().iter().map(|control| control.id).collect::<Vec<_>>().join(" "), ids, "{rules}");
        assert_eq!(one.due().is_some(), one.is_dying());
    }
    assert_eq!(fighter("5e").sift(Hit { is_nonlethal: true, is_critical: true, weakness: 5, ..hit(1) }), hit(1));
}

#[test]
fn wounded_ends_on_treat_wounds_or_ten_minutes_at_full_hit_points() {
    for (cure, healed, wounded) in [("treat-wounds", 1, 0), ("ten-minutes", 99, 0), ("ten-minutes", 67, 1)] {
        let mut one = brought_to(fighter("pf2"), 0);
        assert!(one.operate(cure, 0).is_empty());
        one.heal(hit(healed));
        one.operate(cure, 0);
        assert_eq!(one.condition.wounded, wounded, "{cure} at {healed}");
    }
}

#[test]
fn feats_ease_the_recovery_check_and_the_ends_of_the_die_move_it() {
    for (features, dying, face, after) in [
        ("", 1, 10, "dying 2"),
        ("", 1, 1, "dying 3"),
        ("", 2, 20, "stable, wounded 1"),
        ("", 3, 3, "dead"),
        ("toughness", 1, 10, "stable, wounded 1"),
        ("toughness", 1, 1, "dying 3"),
        ("stoutness", 1, 10, "stable, wounded 1"),
        ("toughness,stoutness", 1, 7, "stable, wounded 1"),
        ("toughness,stoutness", 3, 19, "dying 1"),
        ("diehard", 3, 12, "dying 4"),
    ] {
        let mut one = brought_to(creature(&format!("rules=pf2&{FIGHTER}&with={features}")), 0);
        one.condition.failures = dying;
        one.operate("save-face", face);
        assert_eq!(state(&one), after, "{features}: {face} at dying {dying}");
    }
}

#[test]
fn doomed_brings_death_nearer_drained_takes_points_and_a_night_eases_both() {
    let mut one = brought_to(fighter("pf2"), 30);
    one.operate("doomed", 2);
    one.operate("drained", 2);
    assert_eq!((points(&one), state(&one)), ("20/58".into(), "up, doomed 2, drained 2".into()));
    let mut struck = one.clone();
    struck.damage(Hit { is_critical: true, ..hit(20) });
    assert_eq!(struck.status(), Dead);
    one.rest(true, &mut faces(&[]));
    assert_eq!((points(&one), state(&one)), ("30/63".into(), "up, doomed 1, drained 1".into()));
}

#[test]
fn a_weakness_and_then_a_flat_resistance_come_last() {
    let blow = Hit { is_halved: true, weakness: 5, resistance: 3, ..hit(9) };
    assert_eq!(en(&fighter("pf2").damage(blow)), "9 / 2 → 4, 4 + 5 → 9, 9 − 3 → 6; 68 − 6 = 62");
    for harmless in [Hit { amount: 1, ..blow }, Hit { resistance: 20, ..blow }] {
        assert!(en(&fighter("pf2").damage(harmless)).ends_with("68 − 0 = 68"));
    }
}

#[test]
fn a_short_rest_in_fourth_edition_clears_failures_and_temporary_points() {
    let mut one = brought_to(fighter("4e"), 0);
    one.operate("save-face", 5);
    one.heal(hit(30));
    one.grant_temp(hit(5));
    assert_eq!(state(&one), "up, 1 failed");
    one.operate("short-rest", 0);
    assert_eq!((points(&one), state(&one)), ("30/53".into(), "up".into()));
}

#[test]
fn the_end_of_a_rage_takes_its_points_and_temporary_ones_add_up() {
    for rules in ["3.5", "pf1"] {
        let mut one = creature(&format!("rules={rules}&class=barbarian:5&con=14"));
        let rage = Adjustment { name: "Rage".to_owned(), points: 10, is_aid: false };
        one.adjust(&rage);
        let mut one = brought_to(one, 5);
        assert_eq!(points(&one), "5/58");
        one.lift(&rage);
        one.grant_temp(hit(5));
        one.grant_temp(hit(3));
        assert_eq!((points(&one), one.status()), ("−5/48 +8".into(), Dying));
    }
}

#[test]
fn a_dying_round_stabilises_or_costs_a_point() {
    for (rules, hp, face, after) in [
        ("3.5", -3, 10, (-3, Stable)),
        ("3.5", -3, 11, (-4, Dying)),
        ("3.5", -9, 100, (-10, Dead)),
        ("pf1", -3, 11, (-3, Stable)),
        ("pf1", -3, 10, (-4, Dying)),
        ("pf1", -13, 20, (-13, Stable)),
        ("1e", -3, 0, (-4, Dying)),
    ] {
        let mut one = brought_to(fighter(rules), hp);
        one.operate(one.due().unwrap().id, face);
        assert_eq!((one.condition.hp, one.status()), after, "{rules}: {face} at {hp}");
    }
}

#[test]
fn nonlethal_damage_staggers_then_knocks_out_and_heals_alongside() {
    let punch = |amount| Hit { is_nonlethal: true, ..hit(amount) };
    let mut one = brought_to(fighter("3.5"), 10);
    for (amount, status) in [(9, Up), (1, Staggered), (1, Unconscious), (99, Unconscious)] {
        one.damage(punch(amount));
        assert_eq!((one.condition.hp, one.status()), (10, status));
    }
    one.heal(hit(5));
    one.rest(true, &mut faces(&[]));
    assert_eq!((one.condition.hp, one.condition.nonlethal), (20, 65));

    let mut one = fighter("pf1");
    one.damage(punch(one.maximum() + 3));
    assert_eq!((one.condition.hp, one.condition.nonlethal), (one.maximum() - 3, one.maximum()));
}

#[test]
fn massive_damage_calls_for_a_save_until_it_is_answered() {
    for (rules, amount, is_due) in
        [("3.5", 49, false), ("3.5", 50, true), ("pf1", 76, false), ("pf1", 77, true), ("5e", 99, false)]
    {
        let mut one = creature(&format!("rules={rules}&class=fighter:20&con=14"));
        assert_eq!(en(&one.damage(hit(amount))).contains("Fortitude DC 15"), is_due, "{rules}: {amount}");
        for (answer, is_fatal) in [("fortitude-passed", false), ("fortitude-failed", is_due)] {
            let mut one = one.clone();
            one.operate(answer, 0);
            assert_eq!(state(&one), if is_fatal { "dead" } else { "up" });
        }
    }
}

#[test]
fn the_rules_of_2024_have_bloodied_and_exhaustion() {
    assert_eq!(
        [("5e24", 23), ("5e24", 22), ("5e", 22)].map(|(rules, hp)| state(&brought_to(fighter(rules), hp))),
        ["up", "bloodied", "up"]
    );
    let mut one = fighter("5e24");
    one.operate("exhaustion", 5);
    one.rest(true, &mut faces(&[]));
    assert_eq!((points(&one), state(&one)), ("44/44".into(), "up, exhaustion 4".into()));
    one.operate("exhaustion", 6);
    assert_eq!(one.status(), Dead);
}

#[test]
fn pathfinder_speaks_its_own_russian() {
    let mut one = brought_to(fighter("pf2"), 0);
    assert_eq!(one.edition().points.get(Lang::Ru), "ПЗ");
    assert!(one.operate("save-face", 5).get(Lang::Ru).starts_with("проверка восстановления"));
}

#[test]
fn a_dragonborns_surge_heals_its_modifier_more_at_the_table() {
    for (features, healed) in [("", 10), ("&with=dragonborn", 13)] {
        let mut one = brought_to(creature(&format!("rules=4e&class=knight:3&con=16{features}")), -1);
        one.operate("save-face", 20);
        assert_eq!((one.maximum(), one.condition.hp), (43, healed));
    }
}

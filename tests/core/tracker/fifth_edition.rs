use hitdice::tracker::{Adjustment, Status};

use super::*;

const FIGHTER_2024: &str = "rules=5e24&class=fighter:5&con=14";

fn drain(points: i32) -> Adjustment {
    Adjustment { name: "Wight".to_owned(), points: -points, is_aid: false }
}

#[test]
fn temporary_points_go_first_never_stack_and_wake_nobody() {
    let mut fighter = hurt(FIGHTER, 38);
    fighter.grant_temp(hit(7));
    assert_eq!(en(&fighter.grant_temp(hit(5))), "7 temporary, the higher of 7 and 5");
    assert_eq!(en(&fighter.damage(hit(9))), "temporary 7 − 7 = 0; 6 − 2 = 4");
    fighter.damage(hit(4));
    fighter.grant_temp(hit(10));
    assert_eq!((fighter.condition.hp, fighter.status()), (0, Status::Dying));
}

#[test]
fn halving_rounds_down_before_doubling() {
    let line = creature(FIGHTER).damage(Hit { is_halved: true, is_doubled: true, ..hit(7) });
    assert_eq!(en(&line), "7 / 2 → 3, 3 × 2 → 6; 44 − 6 = 38");
}

#[test]
fn healing_stops_at_the_maximum_and_skips_the_dead() {
    assert_eq!(en(&hurt(FIGHTER, 5).heal(hit(20))), "39 + 20 = 59 → 44");
    let mut dead = hurt(FIGHTER, 88);
    dead.heal(hit(20));
    assert_eq!((dead.condition.hp, dead.status()), (0, Status::Dead));
    dead.revive();
    assert_eq!((dead.condition.hp, dead.status()), (1, Status::Up));
}

#[test]
fn the_concentration_dc_counts_absorbed_damage_and_is_capped_in_2024() {
    for (build, amount, dc) in [(FIGHTER, 21, 10), (FIGHTER, 23, 11), (FIGHTER, 70, 35), (FIGHTER_2024, 70, 30)] {
        let mut caster = creature(build);
        caster.grant_temp(hit(100));
        caster.concentrate(true);
        caster.damage(hit(amount));
        assert_eq!(caster.condition.dc, dc, "{build}, {amount}");
    }
}

#[test]
fn damage_left_over_kills_when_it_reaches_the_maximum() {
    assert_eq!([87, 88].map(|amount| hurt(FIGHTER, amount).status()), [Status::Dying, Status::Dead]);
    let mut down = hurt(FIGHTER, 44);
    down.damage(hit(44));
    assert_eq!(down.status(), Status::Dead);
}

#[test]
fn death_saves_decide_by_threes() {
    for (saves, status, hp) in [
        (&[10, 9, 10, 9][..], Status::Dying, 0),
        (&[10, 9, 19, 10], Status::Stable, 0),
        (&[9, 2, 9], Status::Dead, 0),
        (&[1, 9], Status::Dead, 0),
        (&[1, 20], Status::Up, 1),
    ] {
        let mut fighter = hurt(FIGHTER, 44);
        saves.iter().for_each(|face| drop(fighter.operate("save-face", *face)));
        assert_eq!((fighter.status(), fighter.condition.hp), (status, hp), "{saves:?}");
    }
}

#[test]
fn damage_at_zero_is_a_failure_and_healing_resets_the_counts() {
    let mut fighter = hurt(FIGHTER, 44);
    fighter.operate("save-face", 5);
    fighter.stabilise();
    assert_eq!((fighter.status(), fighter.condition.failures), (Status::Stable, 0));
    fighter.damage(Hit { is_critical: true, ..hit(1) });
    assert_eq!((fighter.status(), fighter.condition.failures), (Status::Dying, 2));
    fighter.heal(hit(3));
    assert_eq!((fighter.status(), fighter.condition.hp, fighter.condition.failures), (Status::Up, 3, 0));
}

#[test]
fn aid_lifts_both_figures_and_only_the_latest_counts() {
    let mut fighter = hurt(FIGHTER, 10);
    fighter.adjust(&Adjustment::aid(2));
    fighter.adjust(&Adjustment::aid(3));
    assert_eq!(en(&fighter.points_in_words()), "44/54");
    fighter.heal(hit(99));
    fighter.lift(&Adjustment::aid(3));
    assert_eq!(en(&fighter.points_in_words()), "44/44");
}

#[test]
fn exhaustion_halves_before_aid_is_added_in_2014_alone() {
    for (build, maximum) in [(FIGHTER, 27), (FIGHTER_2024, 49)] {
        let mut fighter = creature(build);
        fighter.adjust(&Adjustment::aid(2));
        fighter.operate("exhaustion", 4);
        assert_eq!((fighter.maximum(), fighter.condition.hp), (maximum, maximum));
    }
}

#[test]
fn a_drain_kills_at_a_maximum_of_zero_and_outlasts_a_rest_in_2014_alone() {
    for (build, rested) in [(FIGHTER, 34), (FIGHTER_2024, 44)] {
        let mut fighter = creature(build);
        fighter.adjust(&drain(10));
        fighter.rest(true, &mut faces(&[]));
        assert_eq!(fighter.condition.hp, rested);
        fighter.adjust(&drain(rested));
        assert_eq!(fighter.status(), Status::Dead);
    }
}

#[test]
fn a_hit_die_heals_at_least_nothing_in_2014_and_one_in_2024() {
    for (rules, healed) in [("5e", 0), ("5e24", 1)] {
        let mut wizard = hurt(&format!("rules={rules}&class=wizard:5&con=4"), 3);
        let before = wizard.condition.hp;
        wizard.spend(6, Some(2), None, &mut faces(&[]));
        assert_eq!(wizard.condition.hp - before, healed);
    }
}

#[test]
fn each_die_has_its_pool_and_a_long_rest_refills_half_or_all() {
    for (rules, left_spent) in [("5e", [0, 3]), ("5e24", [0, 0])] {
        let mut hero = hurt(&format!("rules={rules}&class=wizard:3,fighter:1,paladin:1&con=14"), 30);
        for sides in [10, 10, 6, 6, 6] {
            assert!(!hero.spend(sides, Some(1), None, &mut faces(&[])).is_empty());
        }
        assert!(hero.spend(10, Some(1), None, &mut faces(&[])).is_empty());
        assert_eq!(en(&hero.points_in_words()), "21/36");
        hero.grant_temp(hit(5));
        hero.rest(true, &mut faces(&[]));
        assert_eq!(en(&hero.points_in_words()), "36/36");
        assert_eq!([0, 1].map(|pool| hero.stats.pools[pool].spent), left_spent);
    }
}

use super::*;

const FIGHTER_2024: &str = "rules=5e24&class=fighter:5&con=14";

#[test]
fn temporary_points_go_first_never_stack_and_wake_nobody() {
    let mut fighter = hurt(FIGHTER, 38);
    fighter.grant_temporary(&hit(7));
    assert_eq!(fighter.grant_temporary(&hit(5)), [Step::Temporary { had: 7, granted: 5, now: 7 }]);
    assert_eq!(fighter.damage(&hit(9)), [Step::Absorbed { by: Pool::Temporary, from: 7, to: 0 }, lost(6, 2)]);
    fighter.damage(&hit(4));
    fighter.grant_temporary(&hit(10));
    assert_eq!((fighter.pools.hp, fighter.status()), (0, Status::Dying));
}

#[test]
fn halving_rounds_down_before_doubling() {
    let steps = creature(FIGHTER).damage(&hit_with(7, HitOptions { is_halved: true, is_doubled: true, ..PLAIN }));
    assert_eq!(steps, [scaled(7, &[(Scale::Half, 3), (Scale::Double, 6)]), lost(44, 6)]);
}

#[test]
fn healing_stops_at_the_maximum_and_skips_the_dead() {
    assert_eq!(hurt(FIGHTER, 5).heal(&hit(20)), [Step::Regained { from: 39, points: 20, to: 44 }]);
    let mut dead = hurt(FIGHTER, 88);
    assert_eq!(dead.heal(&hit(20)), [Step::AlreadyDead]);
    assert_eq!((dead.pools.hp, dead.status()), (0, Status::Dead));
    dead.press(Button::Revive);
    assert_eq!((dead.pools.hp, dead.status()), (1, Status::Up));
}

#[test]
fn the_concentration_dc_counts_absorbed_damage_and_is_capped_in_2024() {
    for (build, amount, dc) in [(FIGHTER, 21, 10), (FIGHTER, 23, 11), (FIGHTER, 70, 35), (FIGHTER_2024, 70, 30)] {
        let mut caster = creature(build);
        caster.grant_temporary(&hit(100));
        caster.begin(Effect::CONCENTRATION);
        caster.damage(&hit(amount));
        assert_eq!(caster.concentration_dc(), Some(dc), "{build}, {amount}");
    }
}

#[test]
fn damage_left_over_kills_when_it_reaches_the_maximum() {
    assert_eq!([87, 88].map(|amount| hurt(FIGHTER, amount).status()), [Status::Dying, Status::Dead]);
    let mut down = hurt(FIGHTER, 44);
    down.damage(&hit(44));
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
        for face in saves {
            fighter.roll_death(*face);
        }
        assert_eq!((fighter.status(), fighter.pools.hp), (status, hp), "{saves:?}");
    }
}

#[test]
fn damage_at_zero_is_a_failure_and_healing_resets_the_counts() {
    let mut fighter = hurt(FIGHTER, 44);
    fighter.roll_death(5);
    fighter.press(Button::Stabilise);
    assert_eq!((fighter.status(), fighter.dying.count(Counter::Failures)), (Status::Stable, 0));
    fighter.damage(&hit_with(1, HitOptions { is_critical: true, ..PLAIN }));
    assert_eq!((fighter.status(), fighter.dying.count(Counter::Failures)), (Status::Dying, 2));
    fighter.heal(&hit(3));
    assert_eq!((fighter.status(), fighter.pools.hp, fighter.dying.count(Counter::Failures)), (Status::Up, 3, 0));
}

#[test]
fn aid_lifts_both_figures_and_only_the_latest_counts() {
    let mut fighter = hurt(FIGHTER, 10);
    fighter.begin(Effect::aid(2));
    fighter.begin(Effect::aid(3));
    assert_eq!(en(&fighter.points_in_words()), "44/54");
    fighter.heal(&hit(99));
    fighter.end(Effect::aid(3));
    assert_eq!(en(&fighter.points_in_words()), "44/44");
}

#[test]
fn exhaustion_halves_before_aid_is_added_in_2014_alone() {
    for (build, maximum) in [(FIGHTER, 27), (FIGHTER_2024, 49)] {
        let mut fighter = creature(build);
        fighter.begin(Effect::aid(2));
        fighter.count(Counter::Exhaustion, 4);
        assert_eq!((fighter.maximum(), fighter.pools.hp), (maximum, maximum));
    }
}

#[test]
fn a_drain_kills_at_a_maximum_of_zero_and_outlasts_a_rest_in_2014_alone() {
    for (build, rested) in [(FIGHTER, 34), (FIGHTER_2024, 44)] {
        let mut fighter = creature(build);
        fighter.begin(drain(10));
        fighter.sleep(true, &[]);
        assert_eq!(fighter.pools.hp, rested);
        fighter.begin(drain(rested));
        assert_eq!(fighter.status(), Status::Dead);
    }
}

#[test]
fn a_hit_die_heals_at_least_nothing_in_2014_and_one_in_2024() {
    for (rules, healed) in [("5e", 0), ("5e24", 1)] {
        let mut wizard = hurt(&format!("rules={rules}&class=wizard:5&con=4"), 3);
        let before = wizard.pools.hp;
        wizard.spend_die(6, 2);
        assert_eq!(wizard.pools.hp - before, healed);
    }
}

#[test]
fn each_die_has_its_pool_and_a_long_rest_refills_half_or_all() {
    for (rules, left_spent) in [("5e", [0, 3]), ("5e24", [0, 0])] {
        let mut hero = hurt(&format!("rules={rules}&class=wizard:3,fighter:1,paladin:1&con=14"), 30);
        for sides in [10, 10, 6, 6, 6] {
            assert!(!hero.spend_die(sides, 1).is_empty());
        }
        assert!(hero.spend_die(10, 1).is_empty());
        assert_eq!(en(&hero.points_in_words()), "21/36");
        hero.grant_temporary(&hit(5));
        hero.sleep(true, &[]);
        assert_eq!(en(&hero.points_in_words()), "36/36");
        assert_eq!([0, 1].map(|pool| hero.reserves()[pool].spent), left_spent);
    }
}

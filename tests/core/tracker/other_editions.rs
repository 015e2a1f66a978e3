use hitdice::tracker::Status::{self, *};

use super::*;

#[test]
fn each_rule_set_has_its_own_thresholds() {
    let cases: [(&str, &[(i32, Status)]); 8] = [
        ("3.5", &[(1, Up), (0, Disabled), (-1, Dying), (-9, Dying), (-10, Dead)]),
        ("pf1", &[(0, Disabled), (-13, Dying), (-14, Dead)]),
        ("4e", &[(1, Up), (0, Dying), (-25, Dying), (-26, Dead)]),
        ("pf2", &[(0, Dying), (-67, Dying), (-68, Dead)]),
        ("1e", &[(0, Dying), (-9, Dying), (-10, Dead)]),
        ("2e", &[(1, Up), (0, Dead)]),
        ("bx", &[(1, Up), (0, Dead)]),
        ("hm5", &[(1, Up), (0, Down), (-500, Down)]),
    ];
    for (rules, thresholds) in cases {
        for &(hp, status) in thresholds {
            assert_eq!(brought_to(fighter(rules), hp).status(), status, "{rules} at {hp}");
        }
    }
}

#[test]
fn second_edition_may_sink_to_minus_ten() {
    let mut fighter = fighter("2e");
    fighter.flip(Switch::DiesAtMinusTen, true);
    assert_eq!([-9, -10].map(|hp| brought_to(fighter.clone(), hp).status()), [Dying, Dead]);
}

#[test]
fn a_night_heals_what_the_rule_set_says() {
    for (rules, roll, healed) in [
        ("3.5", 1, 5),
        ("pf1", 1, 5),
        ("pf2", 1, 10),
        ("4e", 1, 52),
        ("2e", 1, 1),
        ("1e", 1, 1),
        ("bx", 3, 3),
        ("hm5", 1, 0),
    ] {
        let mut fighter = brought_to(fighter(rules), 1);
        fighter.sleep(true, &[roll]);
        assert_eq!(fighter.pools.hp, 1 + healed, "{rules}");
    }
}

#[test]
fn healing_below_zero_stabilises_in_the_third_edition() {
    let mut fighter = brought_to(fighter("3.5"), -6);
    fighter.heal(&hit(2));
    assert_eq!((fighter.pools.hp, fighter.status()), (-4, Stable));
}

#[test]
fn fourth_edition_is_bloodied_at_half_and_surges_from_zero() {
    assert_eq!([27, 26].map(|hp| brought_to(fighter("4e"), hp).state().is_bloodied), [false, true]);
    let mut fighter = brought_to(fighter("4e"), -10);
    fighter.roll_death(9);
    fighter.roll_death(20);
    assert_eq!((fighter.pools.hp, fighter.dying.count(Counter::Failures)), (13, 1));
    assert_eq!((fighter.reserves()[0].spent, fighter.reserves()[0].count), (1, 11));
}

#[test]
fn in_pathfinder_2e_wounds_add_to_the_dying_value() {
    let mut fighter = brought_to(fighter("pf2"), 0);
    fighter.roll_death(11);
    assert_eq!((fighter.status(), dying_and_wounded(&fighter)), (Stable, (0, 1)));
    fighter.heal(&hit(5));
    fighter.damage(&hit_with(5, HitOptions { is_critical: true, ..PLAIN }));
    assert_eq!((fighter.status(), dying_and_wounded(&fighter)), (Dying, (3, 1)));
    fighter.roll_death(12);
    assert_eq!(fighter.status(), Dead);
}

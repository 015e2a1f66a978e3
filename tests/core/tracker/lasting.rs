//! What stays on a creature.

use super::*;

#[test]
fn resistance_halves_every_hit_but_one_that_is_let_through_and_no_healing() {
    let mut fighter = creature(FIGHTER);
    fighter.flip(Switch::Resistant, true);
    for (hit, left) in [
        (hit(7), 41),
        (hit_with(7, HitOptions { is_unresisted: true, ..PLAIN }), 34),
        (hit_with(7, HitOptions { is_doubled: true, ..PLAIN }), 28),
        (Hit { save: Some(Degree::Success), ..hit(7) }, 27),
    ] {
        fighter.damage(&hit);
        assert_eq!(fighter.pools.hp, left, "{hit:?}");
    }
    fighter.heal(&hit(10));
    assert_eq!(fighter.pools.hp, 37);
}

#[test]
fn a_second_pool_takes_hits_and_healing_and_carries_the_overflow() {
    let mut druid = hurt(FIGHTER, 4);
    druid.begin(Effect::form(34));
    druid.grant_temporary(&hit(5));
    let absorbed = |by, from, to| Step::Absorbed { by, from, to };
    assert_eq!(druid.damage(&hit(15)), [absorbed(Pool::Temporary, 5, 0), absorbed(Pool::Form, 34, 24)]);
    druid.heal(&hit(20));
    let ended =
        Step::Ended(Effect { consequence: Some(Consequence::Form { left: 0, maximum: 34 }), ..Effect::form(1) });
    assert_eq!(druid.damage(&hit(40)), [absorbed(Pool::Form, 34, 0), ended, lost(40, 6)]);
    druid.heal(&hit(3));
    assert_eq!((druid.pools.hp, druid.form()), (37, None));
}

#[test]
fn aid_on_two_ends_on_both_whatever_its_slot() {
    let mut campaign = campaign_of(&[creature(FIGHTER), creature(FIGHTER), creature(FIGHTER)]);
    act(&mut campaign, Action::On(ids(&[1]), Deed::Begin(Effect::aid(2))));
    act(&mut campaign, Action::On(ids(&[2]), Deed::Begin(Effect::aid(4))));
    let events = act(&mut campaign, Action::On(ids(&[1, 2, 3]), Deed::End(Effect::aid(2))));
    assert_eq!(events.len(), 2);
    assert!(campaign.creatures.iter().all(|one| one.effects.is_empty() && points(one) == "44/44"));
}

#[test]
fn changes_of_the_maximum_add_up_to_a_limit_and_end_one_at_a_time() {
    let mut fighter = creature(FIGHTER);
    for _ in 0..MOST_EFFECTS {
        fighter.begin(drain(1));
    }
    assert_eq!((fighter.begin(drain(1)), fighter.maximum()), (vec![Step::TooManyEffects], 14));
    fighter.end(drain(1));
    assert_eq!(points(&fighter), "14/15");
}

#[test]
fn dropping_to_0_ends_concentration_and_bars_another_form() {
    let mut fighter = creature(FIGHTER);
    fighter.begin(Effect::CONCENTRATION);
    fighter.damage(&hit(44));
    assert_eq!((fighter.begin(Effect::form(20)), fighter.effects), (vec![Step::TooHurt], Vec::new()));
}

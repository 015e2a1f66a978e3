//! What stays on a creature, and the odds that follow from it.

use super::*;

#[test]
fn resistance_halves_every_hit_but_one_that_is_let_through_and_no_healing() {
    let mut fighter = creature(FIGHTER);
    fighter.flip(Switch::Resistant, true);
    for (hit, left) in [
        (hit(7), 41),
        (hit_with(7, HitOptions { is_unresisted: true, ..PLAIN }), 34),
        (hit_with(7, HitOptions { is_doubled: true, ..PLAIN }), 28),
        (Hit { has_saved: true, ..hit(7) }, 27),
    ] {
        fighter.damage(hit);
        assert_eq!(fighter.pools.hp, left, "{hit:?}");
    }
    fighter.heal(hit(10));
    assert_eq!(fighter.pools.hp, 37);
}

#[test]
fn a_second_pool_takes_hits_and_healing_and_carries_the_overflow() {
    let mut druid = hurt(FIGHTER, 4);
    druid.begin(Effect::form(34));
    druid.grant_temporary(hit(5));
    let absorbed = |by, from, to| Step::Absorbed { by, from, to };
    assert_eq!(druid.damage(hit(15)), [absorbed(Pool::Temporary, 5, 0), absorbed(Pool::Form, 34, 24)]);
    druid.heal(hit(20));
    assert_eq!(druid.damage(hit(40)), [absorbed(Pool::Form, 34, 0), lost(40, 6)]);
    druid.heal(hit(3));
    assert_eq!((druid.pools.hp, druid.form()), (37, None));
}

#[test]
fn a_concentration_dc_stays_until_it_is_answered() {
    let mut fighter = creature(FIGHTER);
    fighter.begin(Effect::CONCENTRATION);
    fighter.damage(hit(28));
    fighter.heal(hit(1));
    assert_eq!(fighter.effects, [Effect::Concentration { difficulty_class: Some(14) }]);
    fighter.begin(Effect::CONCENTRATION);
    assert_eq!(fighter.effects, [Effect::CONCENTRATION]);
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
    assert_eq!((fighter.begin(drain(1)), fighter.maximum()), (vec![Step::TooManyEffects], 24));
    fighter.end(drain(1));
    assert_eq!(points(&fighter), "24/25");
}

#[test]
fn dropping_to_0_ends_concentration_and_bars_another_form() {
    let mut fighter = creature(FIGHTER);
    fighter.begin(Effect::CONCENTRATION);
    fighter.damage(hit(44));
    assert_eq!((fighter.begin(Effect::form(20)), fighter.effects), (vec![Step::TooHurtToChangeForm], Vec::new()));
}

#[test]
fn the_risk_is_what_every_roll_gives_when_it_is_tried() {
    let formula = read_amount("2d12-3").unwrap().unwrap();
    let odds = formula.odds().unwrap();
    let totals = enumerate(|roller| formula.roll(roller).unwrap().total.max(0).into());
    for rules in ["5e", "5e24", "3.5", "pf1", "pf2", "4e", "2e", "1e", "bx", "hm5"] {
        for bits in 0..1024 {
            let bit = |at: i32| bits >> at & 1 == 1;
            let mut victim = creature(&format!("rules={rules}&class=fighter:1&con=10"));
            victim.damage(hit(victim.maximum() - if bit(0) { 0 } else { 4 }));
            victim.grant_temporary(hit(if bit(1) { 3 } else { 0 }));
            let effects = [(bit(2), Effect::form(2)), (bit(3), Effect::Resistance)];
            for (_, effect) in effects.into_iter().filter(|(is_on, _)| *is_on) {
                victim.begin(effect);
            }
            let options = HitOptions {
                is_halved: false,
                is_doubled: bit(5),
                is_critical: bit(6),
                is_unresisted: bit(7),
                is_nonlethal: bit(8),
                weakness: 2 * i32::from(bit(8)),
                resistance: 5 * i32::from(bit(9)),
            };
            let blow = Hit { points: 0, has_saved: bit(4), options };
            let chance = |has_come: fn(&Creature) -> bool| {
                let comes = |total: i64| {
                    let mut victim = victim.clone();
                    victim.damage(Hit { points: total as i32, ..blow });
                    has_come(&victim)
                };
                totals.iter().filter(|(total, _)| comes(**total)).map(|(_, chance)| chance).sum()
            };
            let Some(risk) = victim.risk(&odds, blow) else {
                assert!(victim.has_fallen());
                continue;
            };
            let what = format!("{rules} {bits:08b}");
            assert_close(risk.drops.unwrap_or(1.0), chance(Creature::is_out), &what);
            assert_close(risk.dies, chance(|one| one.status() == Status::Dead), &what);
        }
    }
}

//! What stays on a creature, and the odds that follow from it.

use hitdice::tracker::Status;

use super::*;

#[test]
fn resistance_halves_every_hit_but_one_that_is_let_through_and_no_healing() {
    let mut fighter = creature(FIGHTER);
    fighter.resist(true);
    for (hit, left) in [
        (hit(7), 41),
        (Hit { is_unresisted: true, ..hit(7) }, 34),
        (Hit { is_doubled: true, ..hit(7) }, 28),
        (Hit { is_saved: true, ..hit(7) }, 27),
    ] {
        fighter.damage(hit);
        assert_eq!(fighter.condition.hp, left, "{hit:?}");
    }
    fighter.heal(hit(10));
    assert_eq!(fighter.condition.hp, 37);
}

#[test]
fn a_second_pool_takes_hits_and_healing_and_carries_the_overflow() {
    let mut druid = hurt(FIGHTER, 4);
    druid.take_shape(34);
    druid.grant_temp(hit(5));
    assert_eq!(en(&druid.damage(hit(15))), "temporary 5 − 5 = 0; form 34 − 10 = 24");
    druid.heal(hit(20));
    assert_eq!(en(&druid.damage(hit(40))), "form 34 − 34 = 0; 40 − 6 = 34");
    druid.heal(hit(3));
    assert_eq!((druid.condition.hp, druid.condition.shape), (37, 0));
}

#[test]
fn a_concentration_dc_stays_until_it_is_answered() {
    let mut fighter = creature(FIGHTER);
    fighter.concentrate(true);
    fighter.damage(hit(28));
    fighter.heal(hit(1));
    assert_eq!(en(&fighter.remarks()), "concentration: DC 14");
    fighter.concentrate(true);
    assert_eq!(en(&fighter.remarks()), "concentrating");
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
            victim.grant_temp(hit(if bit(1) { 3 } else { 0 }));
            victim.take_shape(if bit(2) { 2 } else { 0 });
            victim.resist(bit(3));
            let blow =
                Hit { is_saved: bit(4), is_doubled: bit(5), is_critical: bit(6), is_unresisted: bit(7), ..hit(0) };
            let blow = victim.sift(Hit {
                is_nonlethal: bit(8),
                weakness: 2 * i32::from(bit(8)),
                resistance: 5 * i32::from(bit(9)),
                ..blow
            });
            let chance = |has_come: fn(&Creature) -> bool| {
                let comes = |total: i64| {
                    let mut victim = victim.clone();
                    victim.damage(Hit { amount: total as i32, ..blow });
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

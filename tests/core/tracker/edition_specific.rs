//! What only some editions have.

use hitdice::tracker::Status::*;

use super::*;

fn state(creature: &Creature) -> String {
    en(&creature.state())
}

#[test]
fn each_edition_shows_only_its_own_controls() {
    for (rules, ids) in [
        ("5e", "death-roll exhaustion stabilise resistant"),
        ("5e24", "death-roll exhaustion stabilise resistant"),
        ("4e", "death-roll stabilise"),
        ("3.5", "death-roll bleed stabilise"),
        ("pf1", "death-roll bleed stabilise"),
        ("pf2", "death-roll wounded doomed drained stabilise"),
        ("1e", "bleed stabilise"),
        ("2e", "sinks revive"),
        ("hm5", ""),
    ] {
        let one = brought_to(creature(&format!("rules={rules}&class=fighter:1")), -1);
        assert_eq!(one.controls().iter().map(|control| control.id()).collect::<Vec<_>>().join(" "), ids, "{rules}");
        assert_eq!(one.dying_turn().is_some(), one.status() == Dying);
    }
}

#[test]
fn wounded_ends_on_treat_wounds_or_ten_minutes_at_full_hit_points() {
    let (treat, rest) = (Action::On(vec![FIRST], Deed::Press(Button::TreatWounds)), Action::EndShortRest(vec![FIRST]));
    for (cure, healed, wounded) in [(treat, 1, 0), (rest.clone(), 99, 0), (rest, 67, 1)] {
        let mut one = brought_to(fighter("pf2"), 0);
        assert!(one.play(cure.clone(), &[]).is_empty());
        one.heal(&hit(healed));
        one.play(cure.clone(), &[]);
        assert_eq!(one.dying.count(Counter::Wounded), wounded, "{cure:?} at {healed}");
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
        one.dying.set(Counter::Dying, dying);
        one.roll_death(face);
        assert_eq!(state(&one), after, "{features}: {face} at dying {dying}");
    }
}

#[test]
fn doomed_brings_death_nearer_drained_takes_points_and_a_night_eases_both() {
    let mut one = brought_to(fighter("pf2"), 30);
    one.count(Counter::Doomed, 2);
    one.count(Counter::Drained, 2);
    assert_eq!((points(&one), state(&one)), ("20/58".into(), "up, doomed 2, drained 2".into()));
    let mut struck = one.clone();
    struck.damage(&hit_with(20, HitOptions { is_critical: true, ..PLAIN }));
    assert_eq!(struck.status(), Dead);
    one.sleep(true, &[]);
    assert_eq!((points(&one), state(&one)), ("30/63".into(), "up, doomed 1, drained 1".into()));
}

#[test]
fn a_short_rest_in_fourth_edition_clears_failures_and_temporary_points() {
    let mut one = brought_to(fighter("4e"), 0);
    one.roll_death(5);
    one.heal(&hit(30));
    one.grant_temporary(&hit(5));
    assert_eq!(state(&one), "up, 1 failed");
    one.nap();
    assert_eq!((points(&one), state(&one)), ("30/53".into(), "up".into()));
}

#[test]
fn the_end_of_a_rage_takes_its_points_and_temporary_ones_add_up() {
    for rules in ["3.5", "pf1"] {
        let mut one = creature(&format!("rules={rules}&class=barbarian:5&con=14"));
        let rage = Effect::of_maximum("Rage", 10);
        one.begin(rage.clone());
        let mut one = brought_to(one, 5);
        assert_eq!(points(&one), "5/58");
        one.end(rage);
        one.grant_temporary(&hit(5));
        one.grant_temporary(&hit(3));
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
        match one.dying_turn().unwrap() {
            Deed::Press(button) => one.press(button),
            _ => one.roll_death(face),
        };
        assert_eq!((one.pools.hp, one.status()), after, "{rules}: {face} at {hp}");
    }
}

#[test]
fn nonlethal_damage_staggers_then_knocks_out_and_heals_alongside() {
    let punch = |amount| hit_with(amount, HitOptions { is_nonlethal: true, ..PLAIN });
    let mut one = brought_to(fighter("3.5"), 10);
    for (amount, status) in [(9, Up), (1, Staggered), (1, Unconscious), (99, Unconscious)] {
        one.damage(&punch(amount));
        assert_eq!((one.pools.hp, one.status()), (10, status));
    }
    one.heal(&hit(5));
    one.sleep(true, &[]);
    assert_eq!((one.pools.hp, one.pools.nonlethal), (20, 65));

    let mut one = fighter("pf1");
    one.damage(&punch(one.maximum() + 3));
    assert_eq!((one.pools.hp, one.pools.nonlethal), (one.maximum() - 3, one.maximum()));
}

#[test]
fn massive_damage_calls_for_a_save_until_it_is_answered() {
    for (rules, amount, is_due) in
        [("3.5", 49, false), ("3.5", 50, true), ("pf1", 76, false), ("pf1", 77, true), ("5e", 99, false)]
    {
        let mut one = creature(&format!("rules={rules}&class=fighter:20&con=14"));
        let steps = one.damage(&Hit { may_be_massive: true, ..hit(amount) });
        assert_eq!(
            matches!(steps.last(), Some(Step::State(state)) if state.owes_fortitude()),
            is_due,
            "{rules}: {amount}"
        );
        for (answer, is_fatal) in [(Button::FortitudePassed, false), (Button::FortitudeFailed, is_due)] {
            let mut one = one.clone();
            one.press(answer);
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
    one.count(Counter::Exhaustion, 5);
    one.sleep(true, &[]);
    assert_eq!((points(&one), state(&one)), ("44/44".into(), "up, exhaustion 4".into()));
    one.count(Counter::Exhaustion, 6);
    assert_eq!(one.status(), Dead);
}

#[test]
fn a_dragonborns_surge_heals_its_modifier_more_at_the_table() {
    for (features, healed) in [("", 10), ("&with=dragonborn", 13)] {
        let mut one = brought_to(creature(&format!("rules=4e&class=knight:3&con=16{features}")), -1);
        one.roll_death(20);
        assert_eq!((one.maximum(), one.pools.hp), (43, healed));
    }
}

#[test]
fn massive_damage_is_off_in_pathfinder_until_the_campaign_takes_it() {
    for is_on in [false, true] {
        let mut campaign = campaign_with("rules=pf1&class=fighter:20&con=14");
        act(&mut campaign, Action::SetMassiveDamage(is_on));
        act(&mut campaign, strike("90", &[1], &[]));
        assert_eq!(campaign.creatures[0].state().owes_fortitude(), is_on);
    }
}

#[test]
fn in_1e_a_hit_kills_the_unconscious_and_bleeding_does_not() {
    for (rules, blow, status) in [("1e", "2", Dead), ("1e", "2 bleeding", Dying), ("3.5", "2", Dying)] {
        let mut one = brought_to(fighter(rules), -1);
        one.damage(&typed_hit(blow));
        assert_eq!(one.status(), status, "{rules}: {blow}");
    }
}

#[test]
fn a_nonlethal_blow_in_pathfinder_2e_leaves_one_unconscious_and_not_wounded() {
    let mut one = fighter("pf2");
    one.damage(&hit_with(70, HitOptions { is_nonlethal: true, ..PLAIN }));
    assert_eq!((one.pools.hp, one.status(), dying_and_wounded(&one)), (0, Stable, (0, 0)));
}

#[test]
fn one_who_drops_in_pathfinder_2e_goes_just_before_the_turn_that_did_it() {
    for (rules, order, next) in [("pf2", [1, 3, 2], (2, "Fighter")), ("5e", [1, 2, 3], (1, "Fighter 3"))] {
        let mut campaign = campaign_of(&vec![fighter(rules); 3]);
        act(&mut campaign, set_order(ids(&[1, 2, 3]).into_iter().zip([20, 10, 5].map(Some))));
        act(&mut campaign, Action::NextTurn);
        act(&mut campaign, strike("70", &[3], &[]));
        act(&mut campaign, Action::NextTurn);
        assert_eq!((campaign.order(), turn(&campaign)), (ids(&order), Some(next)), "{rules}");
    }
}

#[test]
fn polymorph_in_2024_is_temporary_hit_points_and_ends_with_them() {
    let mut one = brought_to(fighter("5e24"), 20);
    one.begin(Effect::form(100));
    one.damage(&hit(31));
    one.heal(&hit(10));
    assert_eq!((points(&one), one.effects.len()), ("30/44 +69".to_owned(), 1));
    let mut changed_back = one.clone();
    changed_back.end(Effect::form(1));
    assert_eq!(points(&changed_back), "30/44");
    one.damage(&hit(70));
    assert_eq!((points(&one), one.effects.len()), ("29/44".to_owned(), 0));
}

#[test]
fn coming_back_to_life_takes_off_a_level_of_exhaustion_in_2024() {
    for (rules, before, after) in [("5e24", 3, 2), ("5e24", 6, 5), ("5e", 3, 3)] {
        let mut one = fighter(rules);
        one.count(Counter::Exhaustion, before);
        one.damage(&hit(200));
        one.press(Button::Revive);
        assert_eq!(one.dying.count(Counter::Exhaustion), after, "{rules}");
    }
}

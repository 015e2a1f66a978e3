use hitdice::export::{Qr, Report};
use hitdice::link::MOST_KEYS;

use super::*;

/// The same creature, as it is on another device.
#[track_caller]
fn arrived(creature: Creature) -> Creature {
    opened(&passed_on(&campaign_of(&[creature]))).creatures.remove(0)
}

#[test]
fn monsters_of_either_index_go_by_their_ids() {
    for query in ["add=young-red-dragon,troll:2", "add=goblin-warrior:50&rules=5e24"] {
        assert_eq!(passed_on(&campaign_of(&offered(query))), format!("#/table?{query}"));
    }
}

#[test]
fn the_wounded_characters_with_rolls_and_odd_names_arrive_whole() {
    let mut campaign = campaign_of(&[
        creature("class=fighter:3,wizard:2&con=15&rolls=4,9/2,6&with=tough"),
        creature("rules=pf2&class=cleric:4&ancestry=dwarf"),
    ]);
    act(&mut campaign, join(&offered("rules=5e24&add=troll,wolf&1-name=Guest&1-max=20&1-character=1")));
    let (guest, troll) = (3, 4);
    act(&mut campaign, strike("5", &[1, troll], &[]));
    campaign.creatures[0].grant_temporary(&hit(4));
    for name in ["A&B=c#d, 5%: +1?", "Ёж \"🦔\"", "דוד", "goblin", "7"] {
        act(&mut campaign, describe(guest, Detail::Name(name.to_owned())));
        passed_on(&campaign);
    }
    act(&mut campaign, describe(troll, note("secret")));
    assert!(!passed_on(&campaign).contains("secret"));
}

#[test]
fn the_dead_arrive_dead() {
    let mut failed = hurt(FIGHTER, 44);
    for face in [1, 9] {
        failed.roll_death(face);
    }
    for dead in [hurt(FIGHTER, 88), failed, brought_to(fighter("3.5"), -10), brought_to(fighter("pf2"), -68)] {
        assert_eq!(arrived(dead).status(), Status::Dead);
    }
}

#[test]
fn one_below_zero_arrives_there() {
    let one = arrived(brought_to(fighter("3.5"), -6));
    assert_eq!((one.pools.hp, one.status()), (-6, Status::Dying));
}

#[test]
fn the_dying_and_wounded_values_arrive() {
    let mut one = fighter("pf2");
    one.count(Counter::Wounded, 1);
    let one = arrived(brought_to(one, 0));
    assert_eq!(one.dying, Dying::Pathfinder2 { value: 2, wounded: 1, doomed: 0, drained: 0 });
}

#[test]
fn spent_dice_aid_a_lowered_maximum_exhaustion_and_another_form_arrive() {
    let mut one = hurt(FIGHTER, 20);
    one.spend_die(10, 1);
    let effects = [Effect::aid(3), drain(6), Effect::form(34)];
    for effect in &effects {
        one.begin(effect.clone());
    }
    one.count(Counter::Exhaustion, 4);
    let one = arrived(one);
    assert_eq!((one.reserves()[0].spent, one.dying.count(Counter::Exhaustion)), (1, 4));
    assert_eq!((points(&one).as_str(), one.effects), ("26/26", effects.to_vec()));
}

#[test]
fn a_fight_goes_along_only_with_all_who_are_in_it_and_never_displaces_one() {
    let mut campaign = campaign_with(FIGHTER);
    prepare(&mut campaign, "Ambush", "goblin:2");
    prepare(&mut campaign, "Lair", "troll");
    act(&mut campaign, set_order(ids(&[1, 2, 3]).into_iter().zip([5, 12, 12].map(Some))));
    for _ in 0..4 {
        act(&mut campaign, Action::NextTurn);
    }
    let link = passed_on(&campaign);
    let other = opened(&link);
    assert_eq!(names(&other, &other.order()), ["Goblin 1", "Goblin 2", "Fighter"]);
    assert_eq!(turn(&other), Some((2, "Goblin 2")));
    assert_eq!(opened(&link_to(&everyone(&campaign)[1..], &campaign)).fight, None);

    let mut busy = campaign_with("class=wizard:1");
    act(&mut busy, set_order([]));
    accept(&mut busy, &link);
    assert_eq!(turn(&busy), Some((1, "Wizard")));
}

#[test]
fn sharing_nobody_is_refused() {
    assert!(en(&Offer::share(&[], &campaign_with(FIGHTER)).unwrap_err()).starts_with("First choose"));
}

#[test]
fn a_selection_too_large_for_a_chat_says_so_and_still_goes_to_another_tab() {
    let campaign = campaign_of(&vec![creature(FIGHTER); 80]);
    assert!(en(&Offer::share(&everyone(&campaign), &campaign).unwrap_err()).starts_with("These 80 creatures do not"));
    passed_on(&campaign);
}

#[test]
fn no_link_is_written_with_more_keys_than_can_be_read() {
    let campaign = campaign_of(&vec![offered("1-name=Al&1-max=9&1-hp=3&1-temp=2&1-ac=12").remove(0); MOST_KEYS / 5]);
    assert!(Offer::write(&everyone(&campaign), &campaign).is_err());
}

#[test]
fn a_qr_code_has_its_margin_and_a_limit() {
    let code = Qr::of("https://a.example").unwrap();
    assert!(code.side == 21 + 8 && code.path.starts_with("M4 4h1v1h-1z"));
    assert_eq!(Qr::of("Ё"), Qr::of("%D0%81"));
    assert_eq!(Qr::of(&"Ё".repeat(201)), None);
}

#[test]
fn an_exported_table_has_no_empty_column_and_one_row_for_a_kind() {
    let table = |creatures: &[Creature]| -> Vec<Vec<String>> {
        let report = Report::of_creatures(&creatures.iter().collect::<Vec<_>>(), Default::default()).unwrap();
        report.table.iter().map(|row| row.iter().map(|cell| en(cell)).collect()).collect()
    };
    assert_eq!(table(&[hurt(FIGHTER, 4)])[1], ["Fighter", "Fighter 5", "40/44"]);
    assert_eq!(table(&[hurt(FIGHTER, 44)])[1].len(), 4);
    assert_eq!(
        table(&campaign_of(&offered("add=goblin:3,troll")).creatures)[1..],
        [["Goblin", "3", "15", "7/7", "1/4", "50"], ["Troll", "1", "15", "84/84", "5", "1800"]]
    );
    assert_eq!(Report::of_creatures(&[], Default::default()), None);
}

#[test]
fn saving_throws_are_shared_and_saved_and_bad_ones_refused() {
    let thorin = offered("1-name=Thorin&1-class=fighter:5&1-con=14&1-ac=18&1-saves=+6,0,5,−1,1,0").remove(0);
    assert_eq!(thorin.profile.saves.0, [6, 0, 5, -1, 1, 0].map(Some));
    assert_eq!(arrived(thorin.clone()).profile, thorin.profile);
    assert_eq!(reopened_campaign(&campaign_of(std::slice::from_ref(&thorin))).creatures[0].profile, thorin.profile);
    for saves in ["1,2,3", "1,2,3,4,5,6,7", "1,2,3,4,5,100", "a"] {
        let error = Offer::read(&params(&format!("1-name=Guard&1-max=9&1-saves={saves}"))).unwrap_err();
        assert!(en(&error).contains("saving throw"), "{saves}: {error:?}");
    }
    let mut odd = thorin;
    odd.profile.saves.0[5] = Some(100);
    assert_eq!(odd.checked(), Err("saves"));
}

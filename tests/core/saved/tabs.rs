//! Two tabs on one store.

use hitdice::library::Refusal;

use super::*;
use crate::library::{rosters, strike_in, two_campaigns};

fn two_tabs_on(library: &Library) -> (Storage, WorkingCopy, WorkingCopy) {
    let storage = Some(saved::write(library));
    (storage.clone(), tab_on(&storage), tab_on(&storage))
}

#[test]
fn two_tabs_build_on_each_others_changes() {
    let (mut storage, mut one, mut other) = (None, WorkingCopy::default(), WorkingCopy::default());
    add_roll(&mut one, &mut storage, "a", PLENTY);
    add_roll(&mut other, &mut storage, "b", PLENTY);
    add_roll(&mut one, &mut storage, "c", PLENTY);
    assert_eq!(roll_names(&storage), ["a", "b", "c"]);
}

#[test]
fn a_tab_that_fell_behind_neither_overwrites_nor_forgets() {
    let (mut storage, mut one, mut other) = (None, WorkingCopy::default(), WorkingCopy::default());
    add_roll(&mut one, &mut storage, "a", 0);
    add_roll(&mut other, &mut storage, "b", PLENTY);
    add_roll(&mut one, &mut storage, "c", PLENTY);
    assert_eq!(roll_names(&storage), ["b", "a", "c"]);
    assert_eq!((one.library().rolls.len(), one.has_unsaved()), (3, false));
}

#[test]
fn two_tabs_that_act_at_the_same_moment_lose_neither_action() {
    let mut storage = Some(saved::write(&library_with(FIGHTER)));
    let mut tabs = [(1, "3"), (2, "10")].map(|(seed, amount)| {
        let mut tab = tab_on(&storage);
        tab.apply(Command::Act(HOME, strike(amount, &[1], &[])), seed).unwrap();
        tab
    });
    assert_eq!(tabs.each_ref().map(|tab| hit_points(&tab.library().campaigns[0])), [[41], [34]]);
    // In the second round each takes in the other's write, and must not act again.
    for _ in 0..2 {
        for tab in &mut tabs {
            save(tab, &mut storage, PLENTY);
        }
    }
    let stored = stored(&storage);
    assert_eq!((hit_points(&stored.campaigns[0]), stored.campaigns[0].journal.len()), (vec![31], 3));
    for tab in &tabs {
        assert_eq!((tab.library(), tab.has_unsaved(), tab.unreadable()), (&stored, false, None));
    }
}

#[test]
fn a_hit_that_is_done_again_keeps_its_roll() {
    let (mut storage, mut one, mut other) = two_tabs_on(&library_with(FIGHTER));
    let shown = one.apply(Command::Act(HOME, strike("1d1000", &[1], &[])), 1).unwrap().events;
    add_roll(&mut other, &mut storage, "a", PLENTY);
    save(&mut one, &mut storage, PLENTY);
    assert_eq!(stored(&storage).campaigns[0].journal[0].events, shown);
}

#[test]
fn a_hit_follows_its_own_newcomer_when_two_tabs_add_at_once() {
    let mut storage = None;
    let mut tabs = [(100, "class=fighter:5", "3"), (200, "class=wizard:5", "10")].map(|(seed, query, amount)| {
        let mut tab = tab_on(&storage);
        let id = tab.apply(Command::Act(HOME, join(&[creature(query)])), seed).unwrap().arrived()[0];
        tab.apply(Command::Act(HOME, strike(amount, &[id.0], &[])), seed + 1).unwrap();
        tab
    });
    for tab in &mut tabs {
        save(tab, &mut storage, PLENTY);
    }
    assert_eq!(rosters(&stored(&storage)), [["Fighter 41/44", "Wizard 22/32"]]);
}

#[test]
fn an_undo_never_takes_back_what_another_tab_did_meanwhile() {
    let (mut storage, mut one, mut other) = two_tabs_on(&library_with(FIGHTER));
    one.apply(Command::Act(HOME, strike("3", &[1], &[])), 1).unwrap();
    save(&mut one, &mut storage, PLENTY);
    one.apply(undoing(one.library(), HOME), 2).unwrap();
    other.apply(Command::Act(HOME, strike("10", &[1], &[])), 3).unwrap();
    save(&mut other, &mut storage, PLENTY);
    assert_eq!(save(&mut one, &mut storage, PLENTY), Found::Changed(vec![Refusal::LaterActions]));
    assert_eq!(rosters(&stored(&storage)), [["Fighter 31/44"]]);
    assert_eq!(one.library(), other.library());
}

#[test]
fn a_command_lands_on_its_own_campaign_whichever_another_tab_has_opened() {
    let (mut library, friday) = two_campaigns();
    for campaign in [HOME, friday] {
        run(&mut library, Command::Act(campaign, join(&offered("add=goblin,orc"))));
        run(&mut library, Command::Act(campaign, set_order([])));
    }
    run(&mut library, Command::Open(HOME));
    let (mut storage, mut one, mut other) = two_tabs_on(&library);
    one.apply(Command::Act(HOME, Action::NextTurn), 1).unwrap();
    one.apply(Command::Act(HOME, Action::Remove(vec![FIRST])), 2).unwrap();
    other.apply(Command::Open(friday), 3).unwrap();
    save(&mut other, &mut storage, PLENTY);
    assert_eq!(save(&mut one, &mut storage, PLENTY), Found::Changed(Vec::new()));
    let home = one.library().campaign_or_usual(Some(HOME));
    assert_eq!((home.creatures.len(), turn(home)), (2, Some((1, "Goblin"))));
    assert_eq!(stored(&storage).campaigns, [home.clone(), library.campaigns[1].clone()]);
}

#[test]
fn a_command_whose_campaign_or_creature_has_gone_is_reported_and_lands_nowhere() {
    let (library, friday) = two_campaigns();
    let theirs = library.campaigns[1].creatures[0].id;
    for (removal, refusal) in [
        (Command::RemoveCampaign(friday), Refusal::NoSuchCampaign),
        (Command::Act(friday, Action::Remove(vec![theirs])), Refusal::Action(hitdice::tracker::Refusal::Gone)),
    ] {
        let (mut storage, mut one, mut other) = two_tabs_on(&library);
        one.apply(strike_in(&library, friday, "3"), 1).unwrap();
        other.apply(removal, 2).unwrap();
        save(&mut other, &mut storage, PLENTY);
        assert_eq!(save(&mut one, &mut storage, PLENTY), Found::Changed(vec![refusal]));
        assert_eq!((&stored(&storage), one.has_unsaved()), (other.library(), false));
    }
}

#[test]
fn one_detail_does_not_erase_those_that_another_tab_wrote() {
    let (mut storage, mut one, mut other) = two_tabs_on(&library_with(FIGHTER));
    one.apply(Command::Act(HOME, describe(1, note("O"))), 1).unwrap();
    save(&mut one, &mut storage, PLENTY);
    other.apply(Command::Act(HOME, describe(1, Detail::Name("Thorin".to_owned()))), 2).unwrap();
    other.apply(Command::Act(HOME, describe(1, Detail::ArmourClass(Some(18)))), 3).unwrap();
    one.apply(Command::Act(HOME, describe(1, note("Owes"))), 4).unwrap();
    save(&mut other, &mut storage, PLENTY);
    save(&mut one, &mut storage, PLENTY);
    let thorin = &stored(&storage).campaigns[0].creatures[0];
    assert_eq!((thorin.name.as_str(), thorin.note.as_str(), thorin.profile.armour_class), ("Thorin", "Owes", Some(18)));
}

use hitdice::library::MOST_CAMPAIGNS;
use hitdice::tracker::{self, MOST_CREATURES, MOST_ENTRIES};

use super::*;

#[test]
fn each_campaign_has_its_own_creatures_names_and_limit() {
    let (mut library, friday) = two_campaigns();
    assert_eq!(rosters(&library), [["Fighter 44/44"], ["Fighter 44/44"]]);
    let crowd = join(&vec![offered("add=goblin").remove(0); MOST_CREATURES - 1]);
    for campaign in [HOME, friday] {
        run(&mut library, Command::Act(campaign, crowd.clone()));
    }
    assert_eq!(without_journals(&reopened(&library)), without_journals(&library));
}

#[test]
fn an_action_never_reaches_a_creature_of_another_campaign() {
    let (mut library, friday) = two_campaigns();
    let refusal = try_run(&mut library, Command::Act(friday, Action::Remove(vec![FIRST])));
    assert_eq!((refusal, library), (Err(Refusal::Action(tracker::Refusal::Gone)), two_campaigns().0));
}

#[test]
fn undo_takes_back_the_open_campaigns_hit_and_stays_there() {
    let (mut library, friday) = two_campaigns();
    deal(&mut library, HOME, "3");
    deal(&mut library, friday, "10");
    assert_eq!(undo(&mut library, HOME).opens, Some(HOME));
    assert_eq!(rosters(&library), [["Fighter 44/44"], ["Fighter 34/44"]]);
    undo(&mut library, HOME);
    assert_eq!((library.latest(HOME), hit_points(&library.campaigns[1])), (None, vec![34]));
}

#[test]
fn undo_takes_the_later_of_the_campaigns_entry_and_the_librarys() {
    let mut library = library_with(FIGHTER);
    deal(&mut library, HOME, "3");
    run(&mut library, Command::KeepRoll(named_roll("Axe")));
    deal(&mut library, HOME, "10");
    for left in [(41, 1), (41, 0), (44, 0)] {
        undo(&mut library, HOME);
        assert_eq!((library.campaigns[0].creatures[0].pools.hp, library.rolls.len()), left);
    }
}

#[test]
fn an_undo_of_what_is_no_longer_the_latest_is_refused() {
    let mut library = library_with(FIGHTER);
    let stale = undoing(&library, HOME);
    deal(&mut library, HOME, "3");
    assert_eq!(try_run(&mut library, stale), Err(Refusal::LaterActions));
}

#[test]
fn typing_after_something_else_was_done_is_another_entry() {
    let mut library = library_with(FIGHTER);
    run(&mut library, Command::Act(HOME, describe(1, note("Owes"))));
    run(&mut library, Command::KeepRoll(named_roll("Axe")));
    let before = library.clone();
    for typed in ["Owes 5", "Owes 5 gp"] {
        run(&mut library, Command::Act(HOME, describe(1, note(typed))));
    }
    undo(&mut library, HOME);
    assert_eq!(library, before);
}

#[test]
fn a_removed_campaign_comes_back_with_its_journal_and_is_opened() {
    let (mut library, friday) = two_campaigns();
    let before = library.clone();
    assert_eq!(run(&mut library, Command::RemoveCampaign(friday)).opens, Some(HOME));
    assert_eq!(library.campaigns, before.campaigns[..1]);
    assert_eq!(try_run(&mut library, Command::Act(friday, Action::NextTurn)), Err(Refusal::NoSuchCampaign));
    assert_eq!(try_run(&mut library, Command::RemoveCampaign(HOME)), Err(Refusal::OnlyCampaign));
    let mut library = reopened(&library);
    assert_eq!((undo(&mut library, HOME).opens, library), (Some(friday), before));
}

#[test]
fn undoing_a_new_campaign_removes_it() {
    let mut library = library_with(FIGHTER);
    let friday = found(&mut library, "Friday");
    assert_eq!(undo(&mut library, friday).opens, Some(HOME));
    assert_eq!(library.campaigns, library_with(FIGHTER).campaigns);
}

#[test]
fn undoing_a_new_campaign_never_takes_creatures_with_it() {
    let mut library = Library::default();
    let friday = found(&mut library, "Friday");
    run(&mut library, Command::Restore(Box::new(two_campaigns().0), hitdice::library::Restoring::Add));
    // The restore drops out of the library's journal, and the founding stays in the campaign's.
    for number in 0..MOST_ENTRIES {
        run(&mut library, Command::KeepRoll(named_roll(&number.to_string())));
    }
    undo_everything(&mut library);
    assert_eq!(library.campaign(friday).map(roster), Some(vec!["Fighter 44/44".to_owned()]));
}

#[test]
fn starting_over_is_undone_with_the_journal_that_it_swept_away() {
    let mut library = library_with(FIGHTER);
    deal(&mut library, HOME, "3");
    let (before, fresh) = (library.clone(), campaign_of(&offered("add=goblin")));
    run(&mut library, Command::StartOver(Box::new(fresh.clone())));
    assert_eq!(library.campaigns, [fresh]);
    undo(&mut library, HOME);
    assert_eq!(library, before);
}

#[test]
fn there_are_at_most_thirty_campaigns() {
    let mut library = Library::default();
    for _ in 1..MOST_CAMPAIGNS {
        found(&mut library, "More");
    }
    assert_eq!(try_run(&mut library, Command::AddCampaign("More".to_owned())), Err(Refusal::TooManyCampaigns));
}

#[test]
fn opening_a_campaign_is_no_action_and_only_decides_for_a_new_tab() {
    let (mut library, friday) = two_campaigns();
    run(&mut library, Command::Open(HOME));
    assert_eq!(whichever_is_open(&library), whichever_is_open(&two_campaigns().0));
    let shown = [None, Some(friday), Some(CampaignId(7))].map(|own| library.campaign_or_usual(own).id);
    assert_eq!(shown, [HOME, friday, HOME]);
}

use std::time::{Duration, Instant};

use hitdice::library::{MOST_CAMPAIGNS, Restoring};
use hitdice::saved;
use hitdice::tracker::{self, Destination, MOST_CREATURES};

use super::shelves::full_shelves;
use super::*;

/// By way of a file.
fn restoring(backup: &Library, how: Restoring) -> Command {
    Command::Restore(Box::new(saved::read_backup(&saved::backup(backup)).unwrap()), how)
}

#[test]
fn restoring_replaces_the_campaigns_and_can_be_undone() {
    let mut library = library_with("class=wizard:1&con=10");
    let (before, backup) = (library.clone(), Library { rolls: vec![named_roll("Axe")], ..two_campaigns().0 });
    assert_eq!(run(&mut library, restoring(&backup, Restoring::Replace)).opens, Some(backup.last_opened));
    assert_eq!(without_journals(&library), without_journals(&backup));
    let mut library = reopened(&library);
    assert_eq!(undo(&mut library, backup.last_opened).opens, Some(HOME));
    assert_eq!(whichever_is_open(&library), whichever_is_open(&before));
}

#[test]
fn a_backup_can_be_added_to_what_is_there() {
    let mut backup = library_with(FIGHTER);
    run(&mut backup, Command::Act(HOME, Action::add(&Destination::Waiting("Lair".to_owned()), offered("add=troll"))));
    let friday = found(&mut backup, "Friday");
    for action in [join(&offered("add=goblin,orc")), set_order([]), Action::NextTurn] {
        run(&mut backup, Command::Act(friday, action));
    }

    let mut library = library_with(FIGHTER);
    let before = library.clone();
    let opened = run(&mut library, restoring(&backup, Restoring::Add)).opens;
    assert_eq!(
        rosters(&library),
        [&["Fighter 44/44", "Fighter 2 44/44", "Troll 84/84"][..], &["Goblin 7/7", "Orc 15/15"]]
    );
    assert!(library.campaigns[0].groups[0].is_waiting, "a prepared group stays out of the fight");
    let shown = library.campaign_or_usual(opened);
    assert_eq!((shown.name.as_str(), turn(shown)), ("Friday", Some((1, "Orc"))));
    undo(&mut library, HOME);
    assert_eq!(whichever_is_open(&library), whichever_is_open(&before));
}

#[test]
fn a_backup_adds_monsters_and_replaces_their_namesakes_only_if_it_replaces_the_table() {
    let before =
        Library { monsters: vec![own_monster("Grik", "9d8"), own_monster("Wisp", "1d4")], ..Library::default() };
    let backup =
        Library { monsters: vec![own_monster("Grik", "2d8"), own_monster("Mog", "3d6")], ..Library::default() };
    for (how, grik) in [(Restoring::Add, "9d8"), (Restoring::Replace, "2d8")] {
        let mut library = before.clone();
        run(&mut library, restoring(&backup, how));
        assert_eq!(
            library.monsters,
            [own_monster("Grik", grik), own_monster("Wisp", "1d4"), own_monster("Mog", "3d6")]
        );
        undo(&mut library, HOME);
        assert_eq!(library, before);
    }
}

#[test]
fn a_backup_with_nobody_in_it_leaves_the_table_alone() {
    let mut library = library_with(FIGHTER);
    run(&mut library, restoring(&Library { rolls: vec![named_roll("Axe")], ..Library::default() }, Restoring::Replace));
    assert_eq!((library.campaigns, library.rolls.len()), (library_with(FIGHTER).campaigns, 1));
}

#[test]
fn a_restore_is_not_undone_over_later_actions_in_another_campaign() {
    let (mut library, (backup, friday)) = (Library::default(), two_campaigns());
    run(&mut library, restoring(&backup, Restoring::Replace));
    deal(&mut library, friday, "3");
    let from_home = undoing(&library, HOME);
    assert_eq!(try_run(&mut library, from_home.clone()), Err(Refusal::LaterActionsIn("Friday".to_owned())));
    undo(&mut library, friday);
    run(&mut library, from_home);
    assert_eq!(library.campaigns, Library::default().campaigns);
}

#[test]
fn a_backup_that_would_pass_a_limit_is_refused_whole() {
    let backup =
        Library { monsters: vec![own_monster("Mog", "3d6")], rolls: vec![named_roll("Axe")], ..two_campaigns().0 };
    let mut crowded = Library::default();
    for _ in 1..MOST_CAMPAIGNS {
        found(&mut crowded, "More");
    }
    let full = Library::of(campaign_of(&vec![offered("add=goblin").remove(0); MOST_CREATURES]));
    for (before, refusal) in [
        (crowded, Refusal::TooManyCampaigns),
        (full, Refusal::Action(tracker::Refusal::TooManyCreatures)),
        (Library { rolls: Vec::new(), ..full_shelves("Own") }, Refusal::TooManyMonsters),
        (Library { monsters: Vec::new(), ..full_shelves("Own") }, Refusal::TooManyRolls),
    ] {
        let mut library = before.clone();
        assert_eq!(try_run(&mut library, restoring(&backup, Restoring::Add)), Err(refusal));
        assert!(library == before);
    }
}

#[test]
fn full_shelves_are_restored_twice_and_undone_in_a_moment() {
    let (mut library, backup, start) = (Library::default(), full_shelves("Own"), Instant::now());
    for how in [Restoring::Add, Restoring::Replace] {
        run(&mut library, restoring(&backup, how));
        assert!(without_journals(&reopened(&library)) == backup);
    }
    undo_everything(&mut library);
    assert_eq!(library, Library::default());
    assert!(start.elapsed() < Duration::from_secs(10), "{:?}", start.elapsed());
}

//! One tab, and a store that is full, cleared or unreadable.

use super::*;
use crate::library::{rosters, strike_in, two_campaigns};

#[test]
fn what_a_full_store_refused_is_caught_up_with_later() {
    let (mut storage, mut tab) = (None, WorkingCopy::default());
    add_roll(&mut tab, &mut storage, "a", 0);
    assert_eq!((&storage, tab.has_unsaved(), tab.library().journal.len()), (&None, true, 1));
    add_roll(&mut tab, &mut storage, "b", PLENTY);
    assert_eq!((roll_names(&storage), tab.has_unsaved()), (vec!["a".into(), "b".into()], false));
}

#[test]
fn a_command_that_comes_during_a_write_is_left_for_the_next() {
    let mut tab = WorkingCopy::default();
    tab.apply(Command::KeepRoll(named_roll("a")), 1).unwrap();
    let draft = tab.draft(None).unwrap();
    let mut storage = Some(draft.text.clone());
    tab.apply(Command::KeepRoll(named_roll("b")), 2).unwrap();
    tab.written(draft);
    assert!(tab.has_unsaved());
    assert_eq!(save(&mut tab, &mut storage, PLENTY), Found::Same);
    assert!(roll_names(&storage) == ["a", "b"] && tab.draft(None).is_none());
}

#[test]
fn a_tab_whose_storage_is_cleared_keeps_its_copy_and_saves_it_again() {
    let mut storage = Some(saved::write(&library_with(FIGHTER)));
    let mut tab = tab_on(&storage);
    let before = storage.take();
    assert_eq!(save(&mut tab, &mut storage, PLENTY), Found::Cleared);
    assert_eq!(storage, before);
}

#[test]
fn a_library_to_start_with_gives_way_to_one_that_is_stored() {
    let (start, kept) = (library_with(FIGHTER), library_with("class=wizard:1"));
    for (mut storage, expected) in [(None, &start), (Some(saved::write(&kept)), &kept)] {
        let mut tab = WorkingCopy::starting_with(start.clone());
        save(&mut tab, &mut storage, PLENTY);
        assert_eq!((tab.library(), &stored(&storage)), (expected, expected));
    }
}

#[test]
fn a_full_store_drops_the_oldest_entries_of_every_journal() {
    let (library, friday) = two_campaigns();
    let mut storage = Some(saved::write(&library));
    let mut tab = tab_on(&storage);
    for seed in 0..40 {
        tab.apply(strike_in(&library, HOME, "1"), seed).unwrap();
        tab.apply(strike_in(&library, friday, "1"), 100 + seed).unwrap();
    }
    let whole = tab.library().clone();
    save(&mut tab, &mut storage, 4000);
    let kept = stored(&storage);
    assert_eq!(rosters(&kept), [["Fighter 4/44"], ["Fighter 4/44"]]);
    for (kept, whole) in kept.campaigns.iter().zip(&whole.campaigns) {
        assert!((1..40).contains(&kept.journal.len()) && whole.journal.starts_with(&kept.journal));
    }
    assert_eq!((tab.library(), tab.has_unsaved()), (&kept, false));
}

#[test]
fn the_journals_are_halved_down_to_nothing_and_a_draft_says_what_it_keeps() {
    let mut tab = WorkingCopy::default();
    for seed in 0..11 {
        _ = tab.apply(Command::KeepRoll(named_roll(&seed.to_string())), seed);
    }
    let limits: Vec<usize> =
        std::iter::successors(tab.fewer_entries(None), |tried| tab.fewer_entries(Some(*tried))).collect();
    assert_eq!(limits, [5, 2, 1, 0]);
    let draft = tab.draft(Some(2)).unwrap();
    assert_eq!((draft.entries, saved::read(&draft.text).unwrap().journal.len()), (Some(2), 2));
    assert_eq!((tab.draft(None).unwrap().entries, tab.library().journal.len()), (None, 11));
}

#[test]
fn an_older_format_stays_in_storage_until_the_new_one_is_written() {
    for old in [STORED_V1, STORED_V2] {
        let mut storage = Some(old.to_owned());
        let mut tab = tab_on(&storage);
        save(&mut tab, &mut storage, 0);
        assert_eq!(storage.as_deref(), Some(old));
        save(&mut tab, &mut storage, PLENTY);
        assert!(tab.stored().unwrap().starts_with(r#"{"app":"hitdice","version":3,"#));
        assert_eq!(saved::read(old), Ok(stored(&storage)));
    }
}

#[test]
fn what_cannot_be_read_is_named_and_left_untouched_until_it_is_given_up() {
    for (text, error) in [
        (r#"{"app":"hitdice","version":1,"rolls":[{"na"#, ReadError::CutOff),
        ("", ReadError::CutOff),
        ("{\n\"app\": hitdice}", ReadError::NotJson { line: 2 }),
        (&"[".repeat(5000), ReadError::NotJson { line: 1 }),
        (r#"{"version":1}"#, ReadError::NotOurs),
        (r#"{"app":"hitdice","version":4}"#, ReadError::Newer { version: 4 }),
        (r#"{"app":"hitdice","version":1,"rolls":[{"name":7,"times":1}]}"#, ReadError::Field("name".to_owned())),
        (saved::MOVED_ON, ReadError::Missing("campaigns".to_owned())),
    ] {
        let (mut storage, mut tab) = (Some(text.to_owned()), WorkingCopy::default());
        add_roll(&mut tab, &mut storage, "a", PLENTY);
        assert_eq!((tab.unreadable(), storage.as_deref()), (Some(&error), Some(text)));
        assert_eq!(tab.library().rolls.len(), 1);
        tab.give_up_stored();
        save(&mut tab, &mut storage, PLENTY);
        assert_eq!(roll_names(&storage), ["a"]);
    }
}

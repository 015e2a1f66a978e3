use std::cell::RefCell;

use hitdice::saved::{self, Found, ReadError, SaveError, WorkingCopy};
use hitdice::tracker::{Hit, NamedRoll, Tracker};
use proptest::prelude::*;

use crate::support::*;

type Storage = RefCell<Option<String>>;

fn named(name: &str) -> NamedRoll {
    NamedRoll { name: name.to_owned(), formula: "8d6".to_owned(), times: 1 }
}

/// One change in one tab, saved before anything else happens.
fn add_roll(tab: &mut WorkingCopy, storage: &Storage, name: &str, has_room: bool) {
    let roll = named(name);
    tab.change(0, Box::new(move |tracker| tracker.save_roll(&roll)));
    save(tab, storage, has_room);
}

/// As the app does it.
fn save(tab: &mut WorkingCopy, storage: &Storage, has_room: bool) {
    tab.load(storage.borrow().clone());
    tab.save(&|text| {
        if has_room {
            storage.replace(Some(text.to_owned()));
        }
        has_room
    });
}

fn names(storage: &Storage) -> Vec<String> {
    saved::read(storage.borrow().as_ref().unwrap()).unwrap().rolls.into_iter().map(|roll| roll.name).collect()
}

#[test]
fn two_tabs_build_on_each_others_changes() {
    let (storage, mut one, mut other) = (RefCell::default(), WorkingCopy::default(), WorkingCopy::default());
    add_roll(&mut one, &storage, "a", true);
    add_roll(&mut other, &storage, "b", true);
    add_roll(&mut one, &storage, "c", true);
    assert_eq!(names(&storage), ["a", "b", "c"]);
}

#[test]
fn full_storage_is_reported_and_caught_up_with_later() {
    let (storage, mut tab) = (RefCell::default(), WorkingCopy::default());
    add_roll(&mut tab, &storage, "a", false);
    assert_eq!(tab.error(), Some(&SaveError::Refused));
    add_roll(&mut tab, &storage, "b", true);
    assert_eq!((names(&storage), tab.error()), (vec!["a".into(), "b".into()], None));
}

#[test]
fn a_tab_that_fell_behind_neither_overwrites_nor_forgets() {
    let (storage, mut one, mut other) = (RefCell::default(), WorkingCopy::default(), WorkingCopy::default());
    add_roll(&mut one, &storage, "a", false);
    add_roll(&mut other, &storage, "b", true);
    add_roll(&mut one, &storage, "c", true);
    assert_eq!(names(&storage), ["b", "a", "c"]);
    assert_eq!((one.tracker().rolls.len(), one.error()), (3, None));
}

#[test]
fn two_tabs_that_act_at_the_same_moment_lose_neither_action() {
    let storage = RefCell::new(Some(in_storage(&tracker_with("class=fighter:5&con=14"))));
    let mut tabs = [3, 10].map(|amount| {
        let mut tab = WorkingCopy::default();
        tab.load(storage.borrow().clone());
        let hit = Hit { amount, ..Hit::default() };
        tab.change(
            100 * amount as u64,
            Box::new(move |tracker| tracker.act_on(&[1], &Default::default(), &mut |one| one.damage(hit))),
        );
        tab
    });
    let hp = |tab: &WorkingCopy| tab.tracker().creatures[0].condition.hp;
    assert_eq!(tabs.each_ref().map(hp), [41, 34]);
    // In the second round each takes in the other's write, and must not act again.
    for _ in 0..2 {
        tabs.iter_mut().for_each(|tab| save(tab, &storage, true));
    }
    let stored = saved::read(storage.borrow().as_ref().unwrap()).unwrap();
    assert_eq!((stored.creatures[0].condition.hp, stored.journal.len()), (31, 3));
    for tab in &tabs {
        assert_eq!(Tracker { next_id: 0, ..tab.tracker().clone() }, stored);
        assert_eq!((tab.has_unsaved(), tab.error()), (false, None));
    }
}

fn tab_on(storage: &Storage) -> WorkingCopy {
    let mut tab = WorkingCopy::default();
    tab.load(storage.borrow().clone());
    tab
}

fn hit(tab: &mut WorkingCopy, seed: u64, id: i32, amount: i32) {
    let hit = Hit { amount, ..Hit::default() };
    tab.change(seed, Box::new(move |tracker| tracker.act_on(&[id], &Default::default(), &mut |one| one.damage(hit))));
}

fn roster(storage: &Storage) -> Vec<String> {
    let creatures = tab_on(storage).tracker().creatures.clone();
    creatures.iter().map(|one| format!("{} {}", one.name, en(&one.points_in_words()))).collect()
}

#[test]
fn a_hit_follows_its_own_newcomer_when_two_tabs_add_at_once() {
    let storage = Storage::default();
    let mut tabs = [(100, "class=fighter:5", 3), (200, "class=wizard:5", 10)].map(|(seed, query, amount)| {
        let mut tab = tab_on(&storage);
        let ids = tab.change(seed, Box::new(move |tracker| tracker.add(&[creature(query)]))).unwrap();
        hit(&mut tab, seed + 50, ids[0], amount);
        tab
    });
    tabs.iter_mut().for_each(|tab| save(tab, &storage, true));
    assert_eq!(roster(&storage), ["Fighter 41/44", "Wizard 22/32"]);
}

#[test]
fn an_undo_never_takes_back_what_another_tab_did_meanwhile() {
    let storage = RefCell::new(Some(in_storage(&tracker_with("class=fighter:5"))));
    let (mut one, mut other) = (tab_on(&storage), tab_on(&storage));
    hit(&mut one, 100, 1, 3);
    save(&mut one, &storage, true);
    let entry = one.tracker().last_action().unwrap();
    one.change(200, Box::new(move |tracker| tracker.undo(entry)));
    hit(&mut other, 300, 1, 10);
    save(&mut other, &storage, true);
    save(&mut one, &storage, true);
    assert_eq!(roster(&storage), ["Fighter 31/44"]);
    assert_eq!(one.tracker().last_action(), other.tracker().last_action());
}

#[test]
fn a_tab_whose_storage_is_cleared_keeps_its_copy_and_saves_it_again() {
    let storage = RefCell::new(Some(in_storage(&tracker_with("class=fighter:5"))));
    let mut tab = tab_on(&storage);
    let before = storage.take();
    assert_eq!(tab.load(None), Found::Cleared);
    save(&mut tab, &storage, true);
    assert_eq!((storage.take(), tab.error()), (before, None));
}

#[test]
fn a_full_store_drops_the_oldest_journal_entries() {
    const ROOM: usize = 2000;
    let storage = RefCell::new(Some(in_storage(&tracker_with("class=fighter:5"))));
    let mut tab = tab_on(&storage);
    (1..=40).for_each(|seed| hit(&mut tab, 10 * seed, 1, 1));
    let journal = tab.tracker().journal.clone();
    tab.save(&|text| text.len() <= ROOM && storage.replace(Some(text.to_owned())).is_some());
    assert_eq!((roster(&storage), tab.error()), (vec!["Fighter 4/44".to_owned()], None));
    let kept = tab_on(&storage).tracker().journal.clone();
    assert!((1..40).contains(&kept.len()) && journal.starts_with(&kept), "{} entries", kept.len());
    assert_eq!(tab.tracker().journal, kept);
}

#[test]
fn format_1_stays_in_storage_until_format_2_is_written() {
    const OLD: &str = include_str!("../samples/stored-v1.json");
    let storage = RefCell::new(Some(OLD.to_owned()));
    let mut tab = tab_on(&storage);
    save(&mut tab, &storage, true);
    add_roll(&mut tab, &storage, "a", false);
    assert_eq!(storage.borrow().as_deref(), Some(OLD));
    save(&mut tab, &storage, true);
    assert!(tab.stored().starts_with(r#"{"app":"hitdice","version":2,"#));
    assert_eq!((roster(&storage).len(), names(&storage).len()), (9, 2));
}

#[test]
fn a_value_of_the_wrong_type_is_named_by_its_field() {
    for (fields, name) in [
        (r#""creatures":{}"#, "creatures"),
        (r#""creatures":[{"hp":"7"}]"#, "hp"),
        (r#""creatures":[{"stable":1}]"#, "stable"),
        (r#""creatures":[{"spent":[[8,true]]}]"#, "spent"),
        (r#""history":[{"totals":[3,"5"]}]"#, "history"),
        (r#""journal":7"#, "journal"),
    ] {
        let text = format!(r#"{{"app":"hitdice","version":2,{fields}}}"#);
        let refusal = en(&saved::read_backup(&text).unwrap_err());
        assert!(refusal.ends_with(&format!("the field {name} has a bad value")), "{fields}: {refusal}");
    }
}

#[test]
fn what_cannot_be_read_is_named_and_left_untouched() {
    for (text, error) in [
        (r#"{"app":"hitdice","version":1,"rolls":[{"na"#, ReadError::CutOff),
        ("", ReadError::CutOff),
        ("{\n\"app\": hitdice}", ReadError::NotJson { line: 2 }),
        (&"[".repeat(5000), ReadError::NotJson { line: 1 }),
        (r#"{"version":1}"#, ReadError::NotOurs),
        (r#"{"app":"hitdice","version":3}"#, ReadError::Newer { version: 3 }),
        (r#"{"app":"hitdice","version":1,"rolls":[{"name":7,"times":1}]}"#, ReadError::Field("rolls".to_owned())),
    ] {
        let (storage, mut tab) = (RefCell::new(Some(text.to_owned())), WorkingCopy::default());
        add_roll(&mut tab, &storage, "a", true);
        assert_eq!((tab.error(), storage.borrow().as_deref()), (Some(&SaveError::Unreadable(error)), Some(text)));
        assert_eq!(tab.tracker().rolls.len(), 1);
    }
}

#[test]
fn escapes_are_read_as_other_writers_use_them() {
    let text =
        r#"{"app":"hitdice","version":1.0,"rolls":[{"name":"\u042f\/\ud83c\udfb2\t","formula":"8d6","times":1}]}"#;
    assert_eq!(saved::read(text).unwrap().rolls, [named("Я/🎲\t")]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_name_survives_another_json_writer(name in "(?s).{0,20}") {
        let mut tracker = Tracker::default();
        tracker.rolls.push(named(&name));
        let theirs: serde_json::Value = serde_json::from_str(&in_storage(&tracker)).unwrap();
        prop_assert_eq!(saved::read(&format!("{theirs:#}")), Ok(tracker));
    }
}

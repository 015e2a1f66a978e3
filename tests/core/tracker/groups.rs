use hitdice::tracker::{MOST_TABLES, Status};

use super::*;

#[test]
fn each_table_has_its_own_creatures_and_names() {
    let mut tracker = tracker_with(FIGHTER);
    let first = tracker.current;
    tracker.add_table("Friday").unwrap();
    let ids = tracker.add(&[creature(FIGHTER)]).unwrap();
    assert_eq!((names(&tracker, &ids), tracker.present().len()), (vec!["Fighter"], 1));
    tracker.remove_table();
    assert_eq!((tracker.current, tracker.creatures.len()), (first, 1));
    undo(&mut tracker);
    assert_eq!((tracker.table().name.as_str(), tracker.order()), ("Friday", ids));
    (2..MOST_TABLES).for_each(|_| tracker.add_table("More").unwrap());
    assert_eq!(en(&tracker.add_table("More").unwrap_err()), "There can be at most 30 campaigns.");
}

#[test]
fn a_second_group_waits_until_it_is_brought_in() {
    let mut tracker = tracker_with(FIGHTER);
    let (ambush, lair) = (prepare(&mut tracker, "Ambush", "goblin:2"), prepare(&mut tracker, "Lair", "troll"));
    assert_eq!(prepare(&mut tracker, "ambush", "orc"), ambush);
    assert_eq!(names(&tracker, &tracker.order()), ["Fighter", "Goblin 1", "Goblin 2", "Orc"]);
    let goblins_and_orc = tracker.members(ambush);
    damage(&mut tracker, "7", [&goblins_and_orc, &[]], &[]);
    tracker.remove(&tracker.fallen(ambush));
    tracker.set_waiting(lair, false);
    assert_eq!(names(&tracker, &tracker.order()), ["Fighter", "Troll", "Orc"]);
    tracker.remove(&tracker.members(ambush));
    assert_eq!(tracker.table().group(ambush), None);
}

#[test]
fn the_only_fighters_stay_in_the_fight_when_they_move_to_a_new_group() {
    let mut tracker = tracker_of(&offered("add=goblin:2"));
    tracker.regroup(&[1, 2], &Destination::Named("Ambush".to_owned()));
    assert_eq!((tracker.order(), tracker.table().groups.len()), (vec![1, 2], 1));
}

#[test]
fn a_copy_is_unhurt_and_counts_on_from_its_number() {
    let mut tracker = tracker_of(&offered("1-name=Guard 12&1-max=11&1-hp=3&1-temp=2"));
    tracker.duplicate(1).unwrap();
    let [guard, copy] = &tracker.creatures[..] else { panic!() };
    assert_eq!(
        (copy.name.as_str(), en(&copy.points_in_words()).as_str(), copy.group),
        ("Guard 13", "11/11", guard.group)
    );
}

#[test]
fn a_hebrew_name_does_not_turn_the_arithmetic_round() {
    let mut tracker = tracker_of(&offered("1-name=דוד&1-max=12"));
    damage_first(&mut tracker, "3");
    assert_eq!(en(&tracker.journal[0].words), "Damage 3\n\u{2068}דוד\u{2069}: 12 − 3 = 9");
}

#[test]
fn a_number_marked_as_a_character_has_death_saves_and_rests() {
    let mut guest = offered("1-name=Guest&1-max=20&1-hp=0").remove(0);
    assert_eq!(guest.status(), Status::Down);
    guest.mark_as_character(true);
    guest.operate("save-face", 20);
    guest.rest(false, &mut faces(&[]));
    assert_eq!(guest.condition.hp, 20);
}

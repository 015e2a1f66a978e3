use super::*;

/// The ids are 1 to 4 as they are listed, and the order is troll, fighter, goblin, orc.
fn fight() -> Tracker {
    let mut tracker = tracker_of(&[vec![creature(FIGHTER)], offered("add=goblin,orc,troll")].concat());
    tracker.set_order(&[(1, Some(12)), (2, Some(12)), (3, None), (4, Some(19))]);
    tracker
}

fn next(tracker: &mut Tracker) -> String {
    tracker.next_turn();
    en(&tracker.turn_in_words())
}

#[test]
fn next_walks_the_order_counts_rounds_and_passes_over_the_fallen_but_not_the_dying() {
    let mut tracker = fight();
    assert_eq!(en(&tracker.turn_in_words()), "Round 1: Troll");
    damage(&mut tracker, "44", [&[1, 2], &[]], &[]);
    assert_eq!([(); 3].map(|()| next(&mut tracker)), ["Round 1: Fighter", "Round 1: Orc", "Round 2: Troll"]);
    undo(&mut tracker);
    assert_eq!(en(&tracker.turn_in_words()), "Round 1: Orc");
    tracker.end_fight();
    assert!(tracker.whose_turn().is_none() && tracker.creatures.iter().all(|one| one.condition.initiative.is_none()));
}

#[test]
fn the_turn_passes_on_from_one_who_leaves() {
    let mut tracker = fight();
    tracker.remove(&[4, 1]);
    assert_eq!(en(&tracker.turn_in_words()), "Round 1: Goblin");
    tracker.next_turn();
    tracker.remove(&[3]);
    assert_eq!(en(&tracker.turn_in_words()), "Round 2: Goblin");
    tracker.set_waiting(tracker.creatures[0].group, true);
    assert_eq!(tracker.table().fight, None);
}

#[test]
fn a_row_moves_one_place_and_the_turn_stays_with_its_owner() {
    let mut tracker = fight();
    for (id, is_earlier, order) in
        [(2, true, [4, 2, 1, 3]), (2, true, [2, 4, 1, 3]), (2, true, [2, 4, 1, 3]), (1, false, [2, 4, 3, 1])]
    {
        tracker.shift(id, is_earlier);
        assert_eq!((tracker.order(), tracker.whose_turn().unwrap().id), (order.to_vec(), 4));
    }
}

#[test]
fn a_troll_regenerates_once_in_its_turn_even_from_0() {
    let mut tracker = fight();
    assert_eq!(tracker.regeneration_due(), None);
    tracker.next_turn();
    damage(&mut tracker, "100", [&[4], &[]], &[]);
    assert_eq!([(); 3].map(|()| next(&mut tracker))[2], "Round 2: Troll");
    assert_eq!(tracker.regeneration_due(), Some(10));
    (0..2).for_each(|_| tracker.regenerate());
    assert_eq!((tracker.creatures[3].condition.hp, tracker.regeneration_due()), (10, None));
}

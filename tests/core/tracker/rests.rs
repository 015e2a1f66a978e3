use hitdice::tracker::Adjustment;

use super::*;

#[test]
fn the_dying_spend_no_dice_and_the_stable_only_in_2014() {
    for (rules, healed) in [("5e", 7), ("5e24", 0)] {
        let mut fighter = hurt(&format!("rules={rules}&{FIGHTER}"), 44);
        assert!(fighter.spend(10, Some(5), None, &mut faces(&[])).is_empty());
        assert_eq!(en(&fighter.bar_to_short_rest().unwrap()), "is dying");
        fighter.stabilise();
        assert_eq!(en(&fighter.bar_to_long_rest().unwrap()), "needs at least 1 hit point");
        fighter.spend(10, Some(5), None, &mut faces(&[]));
        assert_eq!(fighter.condition.hp, healed, "{rules}");
    }
}

#[test]
fn durable_sets_a_floor_the_periapt_doubles_and_the_song_is_added() {
    for (rules, is_durable, has_periapt, song, healed) in [
        ("5e", false, false, None, 3),
        ("5e", true, false, None, 4),
        ("5e24", true, false, None, 3),
        ("5e", false, true, None, 6),
        ("5e", true, true, Some(6), 13),
    ] {
        let mut fighter = hurt(&format!("rules={rules}&{FIGHTER}"), 43);
        (fighter.condition.is_durable, fighter.condition.has_periapt) = (is_durable, has_periapt);
        fighter.spend(10, None, song, &mut faces(&[1, 5]));
        assert_eq!(fighter.condition.hp, 1 + healed);
    }
}

#[test]
fn the_song_grows_with_a_bard_of_the_party() {
    for (level, sides) in [(1, None), (2, Some(6)), (8, Some(6)), (9, Some(8)), (13, Some(10)), (17, Some(12))] {
        assert_eq!(tracker_with(&format!("class=bard:{level}")).song_of_rest(), sides);
    }
    assert_eq!(tracker_with("rules=5e24&class=bard:9").song_of_rest(), None);
    let mut tracker = tracker_with("class=bard:9");
    tracker.regroup(&[1], &Destination::Named("Rivals".to_owned()));
    assert_eq!(tracker.song_of_rest(), None);
}

#[test]
fn a_long_rest_ends_aid_and_a_drain_unless_that_is_kept_in_2014() {
    for (rules, keeps_drains, points) in [("5e", false, "44/44"), ("5e", true, "34/34"), ("5e24", true, "44/44")] {
        let mut fighter = creature(&format!("rules={rules}&{FIGHTER}"));
        fighter.adjust(&Adjustment::aid(3));
        fighter.adjust(&Adjustment { name: String::new(), points: -10, is_aid: false });
        fighter.take_shape(20);
        fighter.rest(keeps_drains, &mut faces(&[]));
        assert_eq!((en(&fighter.points_in_words()).as_str(), fighter.condition.shape), (points, 0));
    }
}

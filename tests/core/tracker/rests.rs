use super::*;

#[test]
fn the_dying_spend_no_dice_and_the_stable_only_in_2014() {
    for (rules, healed) in [("5e", 7), ("5e24", 0)] {
        let mut fighter = hurt(&format!("rules={rules}&{FIGHTER}"), 44);
        assert!(fighter.spend_die(10, 5).is_empty());
        assert_eq!(fighter.bar_to_short_rest(), Some(RestBar::Dying));
        fighter.press(Button::Stabilise);
        assert_eq!(fighter.bar_to_long_rest(), Some(RestBar::NoHitPoints));
        fighter.spend_die(10, 5);
        assert_eq!(fighter.pools.hp, healed, "{rules}");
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
        let effects = [(is_durable, Effect::DURABLE), (has_periapt, Effect::PERIAPT)];
        fighter.effects.extend(effects.into_iter().filter_map(|(is_on, effect)| is_on.then_some(effect)));
        let mut campaign = campaign_of(&[fighter]);
        act(&mut campaign, Action::ChooseSong(song.map_or(Song::Silence, Song::Die)));
        try_act(&mut campaign, Action::Spend { id: FIRST, sides: 10, face: None }, &[1, 5]).unwrap();
        assert_eq!(hit_points(&campaign), [1 + healed]);
    }
}

#[test]
fn the_song_grows_with_a_bard_of_the_party() {
    for (level, sides) in [(1, None), (2, Some(6)), (8, Some(6)), (9, Some(8)), (13, Some(10)), (17, Some(12))] {
        assert_eq!(campaign_with(&format!("class=bard:{level}")).song(), sides);
    }
    assert_eq!(campaign_with("rules=5e24&class=bard:9").song(), None);
    let mut campaign = campaign_with("class=bard:9");
    act(&mut campaign, Action::Regroup(ids(&[1]), named("Rivals")));
    assert_eq!(campaign.song(), None);
}

#[test]
fn a_long_rest_ends_aid_and_a_drain_unless_that_is_kept_in_2014() {
    for (rules, keeps_drains, points) in [("5e", false, "44/44"), ("5e", true, "34/34"), ("5e24", true, "44/44")] {
        let mut fighter = creature(&format!("rules={rules}&{FIGHTER}"));
        fighter.begin(Effect::aid(3));
        fighter.begin(drain(10));
        fighter.begin(Effect::form(20));
        fighter.sleep(keeps_drains, &[]);
        assert_eq!((en(&fighter.points_in_words()).as_str(), fighter.form()), (points, None));
    }
}

/// Each die shows 1, and so heals 3. `song` is what the song's die shows, if it is to be rolled.
fn spend(campaign: &mut Campaign, id: u32, song: &[i32]) {
    try_act(campaign, Action::Spend { id: CreatureId(id), sides: 10, face: Some(1) }, song).unwrap();
}

fn three_at_4() -> Campaign {
    campaign_of(&vec![hurt(FIGHTER, 40); 3])
}

#[test]
fn a_song_chosen_after_the_dice_reaches_those_who_spent_one() {
    let mut campaign = three_at_4();
    for id in [1, 1, 2] {
        spend(&mut campaign, id, &[]);
    }
    try_act(&mut campaign, Action::ChooseSong(Song::Die(6)), &[5, 2]).unwrap();
    assert_eq!(hit_points(&campaign), [4 + 6 + 5, 4 + 3 + 2, 4]);
    campaign.undo();
    assert_eq!((hit_points(&campaign), campaign.song()), (vec![10, 7, 4], None));
}

#[test]
fn the_song_comes_once_a_rest_even_after_a_reload_or_another_choice() {
    let mut campaign = three_at_4();
    act(&mut campaign, Action::ChooseSong(Song::Die(6)));
    spend(&mut campaign, 1, &[5]);
    let mut campaign = reopened_campaign(&campaign);
    spend(&mut campaign, 1, &[]);
    act(&mut campaign, Action::ChooseSong(Song::Die(8)));
    spend(&mut campaign, 1, &[]);
    assert_eq!(hit_points(&campaign)[0], 4 + 9 + 5);
}

#[test]
fn the_song_comes_again_in_the_next_rest() {
    for ending in [
        Action::EndShortRest(ids(&[1])),
        strike("1", &[3], &[]),
        set_order([]),
        Action::LongRest { targets: ids(&[3]), keeps_drains: false },
    ] {
        let mut campaign = campaign_of(&[hurt(FIGHTER, 40), creature("class=bard:2"), creature(FIGHTER)]);
        spend(&mut campaign, 1, &[5]);
        act(&mut campaign, ending.clone());
        spend(&mut campaign, 1, &[2]);
        assert_eq!(hit_points(&campaign)[0], 4 + 8 + 5, "{ending:?}");
    }
}

#[test]
fn a_die_that_is_not_spent_earns_no_song() {
    let mut campaign = three_at_4();
    act(&mut campaign, Action::ChooseSong(Song::Die(6)));
    for (sides, face) in [(8, 1), (10, 11)] {
        assert_eq!(act(&mut campaign, Action::Spend { id: FIRST, sides, face: Some(face) }), []);
    }
}

use super::*;

/// The ids are 1 to 4 as they are listed. The goblin's bonus to initiative is 2, and the others' 1.
fn gathered() -> Campaign {
    campaign_of(&[vec![creature(FIGHTER)], offered("add=goblin,orc,troll")].concat())
}

fn typed(numbers: [Option<i32>; 4]) -> Vec<(CreatureId, Option<i32>)> {
    ids(&[1, 2, 3, 4]).into_iter().zip(numbers).collect()
}

/// The order is troll, fighter, goblin, and the orc, who has no number.
fn fight() -> Campaign {
    let mut campaign = gathered();
    act(&mut campaign, set_order(ids(&[1, 2, 4]).into_iter().zip([12, 12, 19].map(Some))));
    campaign
}

#[test]
fn next_walks_the_order_counts_rounds_and_passes_over_the_fallen_but_not_the_dying() {
    let mut campaign = fight();
    assert_eq!(turn(&campaign), Some((1, "Troll")));
    act(&mut campaign, strike("44", &[1, 2], &[]));
    for next in [(1, "Fighter"), (1, "Orc"), (2, "Troll")] {
        let events = act(&mut campaign, Action::NextTurn);
        assert_eq!((turn(&campaign), events.last()), (Some(next), campaign.turn_event().as_ref()));
    }
    campaign.undo();
    assert_eq!(turn(&campaign), Some((1, "Orc")));
    assert_eq!(act(&mut campaign, Action::EndFight), [Event::FightEnded { rounds: 1 }]);
    assert!(campaign.whose_turn().is_none() && campaign.creatures.iter().all(|one| one.place.initiative.is_none()));
}

#[test]
fn the_turn_passes_on_from_one_who_leaves() {
    let mut campaign = fight();
    act(&mut campaign, Action::Remove(ids(&[4, 1])));
    assert_eq!(turn(&campaign), Some((1, "Goblin")));
    act(&mut campaign, Action::NextTurn);
    act(&mut campaign, Action::Remove(ids(&[3])));
    assert_eq!(turn(&campaign), Some((2, "Goblin")));
    let enemies = campaign.groups[0].id;
    act(&mut campaign, Action::SetWaiting(enemies, true));
    assert_eq!(campaign.fight, None);
}

#[test]
fn a_row_moves_one_place_and_the_turn_stays_with_its_owner() {
    let mut campaign = fight();
    for (id, is_earlier, order) in
        [(2, true, [4, 2, 1, 3]), (2, true, [2, 4, 1, 3]), (2, true, [2, 4, 1, 3]), (1, false, [2, 4, 3, 1])]
    {
        act(&mut campaign, Action::Shift { id: CreatureId(id), is_earlier });
        assert_eq!((campaign.order(), turn(&campaign)), (ids(&order), Some((1, "Troll"))));
    }
}

#[test]
fn a_fight_starts_with_rolls_for_the_monsters_left_blank_and_never_for_a_character() {
    let mut campaign = gathered();
    try_act(&mut campaign, set_order(typed([None, None, Some(15), None])), &[10, 20]).unwrap();
    let numbers: Vec<_> = campaign.creatures.iter().map(|one| one.place.initiative).collect();
    assert_eq!((numbers, campaign.order()), (vec![None, Some(12), Some(15), Some(21)], ids(&[4, 3, 2, 1])));
}

#[test]
fn rolling_for_the_monsters_fills_the_blanks_or_else_rolls_them_all_again() {
    let campaign = gathered();
    let rolled = |numbers| -> Vec<_> {
        let rolls = campaign.rolled(&lineup(typed(numbers)), &mut faces(&[10, 11, 12])).rolls;
        rolls.into_iter().map(|roll| roll.number).collect()
    };
    assert_eq!(rolled([None, Some(3), None, Some(3)]), [None, Some(3), Some(11), Some(3)]);
    assert_eq!(rolled([Some(5), Some(3), Some(3), Some(3)]), [5, 12, 12, 13].map(Some));
}

#[test]
fn a_new_order_in_a_fight_keeps_the_round_and_the_turn() {
    let mut campaign = fight();
    for _ in 0..5 {
        act(&mut campaign, Action::NextTurn);
    }
    act(&mut campaign, set_order(typed([1, 2, 3, 4].map(Some))));
    assert_eq!((campaign.order(), turn(&campaign)), (ids(&[4, 3, 2, 1]), Some((2, "Fighter"))));
}

#[test]
fn the_log_has_the_rounds_and_no_turns() {
    let mut campaign = fight();
    for _ in 0..4 {
        act(&mut campaign, Action::NextTurn);
    }
    let logged: Vec<Event> = campaign.journal[..5].iter().flat_map(Entry::logged).collect();
    assert_eq!(logged, [Event::Round(2), Event::Round(1)]);
}

#[test]
fn the_fallen_leave_the_turns_and_the_dying_stay() {
    let mut campaign = fight();
    act(&mut campaign, strike("44", &[1, 2], &[]));
    assert_eq!(campaign.turns(), (ids(&[4, 1, 3]), ids(&[2])));
}

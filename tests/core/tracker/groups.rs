use super::*;

#[test]
fn a_second_group_waits_until_it_is_brought_in() {
    let mut campaign = campaign_with(FIGHTER);
    let (ambush, lair) = (prepare(&mut campaign, "Ambush", "goblin:2"), prepare(&mut campaign, "Lair", "troll"));
    assert_eq!(prepare(&mut campaign, "ambush", "orc"), ambush);
    assert_eq!(names(&campaign, &campaign.order()), ["Fighter", "Goblin 1", "Goblin 2", "Orc"]);
    act(&mut campaign, strike("7", &[2, 3, 5], &[]));
    act(&mut campaign, Action::ClearFallen);
    act(&mut campaign, Action::SetWaiting(lair, false));
    assert_eq!(names(&campaign, &campaign.order()), ["Fighter", "Troll", "Orc"]);
    let orc = campaign.members(Some(ambush));
    act(&mut campaign, Action::Remove(orc));
    assert_eq!(campaign.group(ambush), None);
}

#[test]
fn the_only_fighters_stay_in_the_fight_when_they_move_to_a_new_group() {
    let mut campaign = campaign_of(&offered("add=goblin:2"));
    act(&mut campaign, Action::Regroup(ids(&[1, 2]), named("Ambush")));
    assert_eq!((campaign.order(), campaign.groups.len()), (ids(&[1, 2]), 1));
}

#[test]
fn characters_join_the_party_and_monsters_the_last_group_in_the_fight() {
    let mut campaign = Campaign::default();
    let (ambush, _) = (prepare(&mut campaign, "Ambush", "goblin"), prepare(&mut campaign, "Lair", "troll"));
    act(&mut campaign, join(&[offered("add=orc"), vec![creature(FIGHTER)]].concat()));
    assert_eq!(names(&campaign, &campaign.members(Some(ambush))), ["Goblin", "Orc"]);
    assert_eq!(names(&campaign, &campaign.members(None)), ["Fighter"]);
}

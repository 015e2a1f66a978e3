use super::*;

fn numbers(campaign: &Campaign) -> Vec<Option<i32>> {
    campaign.creatures.iter().map(|one| one.place.initiative).collect()
}

fn start(campaign: &mut Campaign, sharing: Sharing, rolls: &[i32]) -> Vec<Event> {
    try_act(campaign, Action::SetOrder(campaign.lineup(sharing)), rolls).unwrap()
}

#[test]
fn identical_monsters_share_a_roll_unless_each_is_to_have_its_own() {
    let gathered = campaign_of(&offered("add=goblin:2,orc"));
    assert_eq!(gathered.usual_sharing(), Sharing::Kinds);
    for (sharing, rolls, expected) in
        [(Sharing::Kinds, &[10, 3][..], [12, 12, 4]), (Sharing::Nobody, &[10, 3, 7], [12, 5, 8])]
    {
        let mut campaign = gathered.clone();
        start(&mut campaign, sharing, rolls);
        assert_eq!(numbers(&campaign), expected.map(Some));
    }
}

#[test]
fn one_more_of_a_kind_joins_the_fight_at_its_kinds_place() {
    let mut campaign = campaign_of(&offered("add=goblin,orc"));
    start(&mut campaign, Sharing::Kinds, &[10, 3]);
    act(&mut campaign, join(&offered("add=goblin,wolf")));
    assert_eq!(names(&campaign, &campaign.order()), ["Goblin", "Goblin 2", "Orc", "Wolf"]);
}

#[test]
fn old_school_sides_roll_a_d6_each_round_and_again_on_a_tie() {
    for rules in ["2e", "1e", "bx"] {
        let mut campaign = campaign_of(&[vec![fighter(rules); 2], offered("add=goblin,orc")].concat());
        assert_eq!(campaign.usual_sharing(), Sharing::Sides);
        assert!(start(&mut campaign, Sharing::Sides, &[5, 5, 2]).contains(&Event::Sides { party: 5, enemies: 2 }));
        for _ in 0..3 {
            act(&mut campaign, Action::NextTurn);
        }
        try_act(&mut campaign, Action::NextTurn, &[1, 6]).unwrap();
        assert_eq!((turn(&campaign), numbers(&campaign)), (Some((2, "Goblin")), [1, 1, 6, 6].map(Some).to_vec()));
        campaign.undo();
        assert_eq!((turn(&campaign), campaign.order()), (Some((1, "Orc")), ids(&[1, 2, 3, 4])));
    }
    assert_eq!(campaign_of(&[fighter("hm5")]).usual_sharing(), Sharing::Kinds);
}

#[test]
fn a_lair_goes_at_20_loses_ties_and_cannot_be_hurt() {
    let mut campaign = campaign_of(&[offered("1-name=Lair&1-lair=1"), offered("add=goblin")].concat());
    start(&mut campaign, Sharing::Kinds, &[18]);
    assert_eq!((numbers(&campaign), campaign.order()), (vec![Some(20); 2], ids(&[2, 1])));
    act(&mut campaign, strike("9", &[1, 2], &[]));
    act(&mut campaign, Action::NextTurn);
    assert_eq!((turn(&campaign), campaign.fallen_enemies()), (Some((1, "Lair")), ids(&[2])));
    assert_eq!(reopened_campaign(&campaign), campaign);
}

#[test]
fn one_who_arrives_to_wait_is_no_target() {
    let mut campaign = campaign_of(&offered("add=goblin"));
    prepare(&mut campaign, "Later", "lich");
    assert_eq!(Selection::welcoming(&ids(&[2]), &campaign), None);
    assert_eq!(Selection::welcoming(&ids(&[2, 1]), &campaign), Some(Selection(ids(&[1]))));
}

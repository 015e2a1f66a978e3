use super::*;

fn seen(campaign: &Campaign) -> Vec<(String, Option<Health>, Option<i32>)> {
    campaign.scene().seen.into_iter().map(|one| (one.name, one.health, one.figures.map(|own| own.hp))).collect()
}

#[test]
fn the_players_see_the_partys_figures_and_a_word_for_everyone_else() {
    let mut campaign = campaign_of(&[offered("add=ogre"), vec![creature(FIGHTER)]].concat());
    let enemies = Destination::Named(String::new());
    act(&mut campaign, Action::add(&enemies, vec![creature("class=wizard:9")]));
    act(&mut campaign, strike("30", &[1, 2], &[]));
    let expected =
        [("Fighter", Health::Bloodied, Some(14)), ("Ogre", Health::Bloodied, None), ("Wizard", Health::Whole, None)];
    assert_eq!(seen(&campaign), expected.map(|(name, health, hp)| (name.to_owned(), Some(health), hp)));
}

#[test]
fn the_hidden_and_those_who_wait_are_not_seen_even_in_their_turn() {
    let mut campaign = campaign_of(&[offered("add=ogre"), vec![creature(FIGHTER)]].concat());
    prepare(&mut campaign, "Later", "lich");
    act(&mut campaign, Action::On(vec![FIRST], Deed::Flip(Switch::Hidden, true)));
    act(&mut campaign, set_order([(FIRST, Some(20))]));
    let Scene { round, seen } = campaign.scene();
    let seen: Vec<_> = seen.iter().map(|one| (one.name.as_str(), one.has_turn)).collect();
    assert_eq!((round, seen), (Some(1), vec![("Fighter", false)]));
    act(&mut campaign, Action::EndFight);
    assert_eq!(campaign.scene().seen.len(), 1);
}

#[test]
fn health_changes_its_word_at_a_half_and_a_quarter() {
    use Health::*;
    for (hp, health) in [(44, Whole), (43, Hurt), (23, Hurt), (22, Bloodied), (12, Bloodied), (11, Grave), (0, Out)] {
        assert_eq!(brought_to(fighter("5e"), hp).health(), health, "{hp}");
    }
    assert_eq!(hurt(FIGHTER, 88).health(), Fallen);
}

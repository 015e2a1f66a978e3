//! A campaign's own rules.

use hitdice::form::Newcomers;

use super::*;

#[test]
fn the_first_character_gives_the_edition_and_it_outlasts_that_character() {
    let mut campaign = Campaign::default();
    assert_eq!(campaign.edition().id, "5e");
    act(&mut campaign, join(&offered("rules=5e24&add=troll")));
    assert_eq!((campaign.edition().id, campaign.rules), ("5e24", None));
    act(&mut campaign, join(&[fighter("bx"), fighter("pf2")]));
    act(&mut campaign, Action::Remove(ids(&[2])));
    assert_eq!(reopened_campaign(&campaign).edition().id, "bx");
    for _ in 0..2 {
        campaign.undo();
    }
    assert_eq!(campaign.rules, None);
}

#[test]
fn a_chosen_edition_stands_whoever_joins_and_changes_nobody() {
    let mut campaign = Campaign::default();
    assert_eq!(act(&mut campaign, Action::SetEdition(edition("2e"))), [Event::EditionChosen(edition("2e"))]);
    act(&mut campaign, join(&[fighter("5e")]));
    let party = campaign.creatures.clone();
    assert_eq!(campaign.edition().id, "2e");
    act(&mut campaign, Action::SetEdition(edition("pf1")));
    assert_eq!((campaign.edition().id, &campaign.creatures), ("pf1", &party));
    campaign.undo();
    assert_eq!(campaign.edition().id, "2e");
}

#[test]
fn only_a_monster_of_other_rules_is_labelled() {
    let all = [vec![fighter("5e24"), fighter("bx")], offered("rules=5e24&add=troll"), offered("add=orc")];
    let campaign = campaign_of(&all.concat());
    let labels: Vec<_> = campaign.creatures.iter().map(|one| campaign.foreign_rules(one)).collect();
    assert_eq!(labels, [None, None, None, Some(edition("5e"))]);
}

#[test]
fn newcomers_of_other_rules_are_announced_with_them_unless_the_campaign_is_empty() {
    let orc = Newcomers::read("orc", "", edition("5e"), &[]).unwrap().remove(0);
    assert_eq!(
        en(&orc.words_in(&campaign_of(&[fighter("bx")]))),
        format!("{} · {}", en(&orc), en(&edition("5e").name))
    );
    assert_eq!(en(&orc.words_in(&campaign_with(FIGHTER))), en(&orc));
    assert!(!Campaign::default().is_foreign(edition("bx")));
}

use hitdice::library::Library;
use hitdice::saved;

use super::*;

#[test]
fn the_last_hundred_actions_can_be_undone_after_a_reload() {
    let mut campaign = campaign_with("class=barbarian:20&con=20");
    for _ in 0..120 {
        act(&mut campaign, strike("1", &[1], &[]));
    }
    let mut reloaded = reopened_campaign(&campaign);
    assert_eq!(std::iter::from_fn(|| reloaded.undo()).count(), 100);
    assert_eq!(hit_points(&reloaded), [245 - 20]);
}

#[test]
fn the_log_holds_changes_rather_than_copies() {
    let mut campaign = campaign_of(&vec![creature(FIGHTER); 201]);
    let size = |campaign: &Campaign| saved::write(&Library::of(campaign.clone())).len();
    let before = size(&campaign);
    act(&mut campaign, strike("1", &[1], &[]));
    assert_eq!(campaign.journal[0].changes, [Change::Pools(FIRST, creature(FIGHTER).pools)]);
    assert!(size(&campaign) - before < 250, "{}", size(&campaign) - before);
}

#[test]
fn a_hit_on_a_crowd_lists_twenty_and_is_undone_for_all() {
    let mut campaign = campaign_of(&offered("add=goblin:25"));
    let events = act(&mut campaign, strike("1", &Vec::from_iter(1..=25), &[]));
    assert_eq!(campaign.journal[0].events, [&events[..21], &[Event::AndMore(5)]].concat());
    campaign.undo();
    assert_eq!(hit_points(&campaign), [7; 25]);
}

#[test]
fn keystrokes_in_one_field_make_one_entry() {
    let mut campaign = campaign_with(FIGHTER);
    let before = campaign.clone();
    for typed in ["O", "Ow", "Owes"] {
        act(&mut campaign, describe(1, note(typed)));
    }
    assert_eq!((campaign.creatures[0].note.as_str(), campaign.journal.len()), ("Owes", 2));
    campaign.undo();
    assert_eq!(campaign, before);
}

#[test]
fn another_field_or_another_creature_gets_an_entry_of_its_own() {
    let mut campaign = campaign_of(&offered("add=goblin:2"));
    for action in [describe(1, note("a")), describe(2, note("b")), describe(2, Detail::ArmourClass(Some(17)))] {
        act(&mut campaign, action);
    }
    assert_eq!(campaign.journal.len(), 4);
}

#[test]
fn typing_that_ends_where_it_began_leaves_no_entry() {
    let mut campaign = campaign_with(FIGHTER);
    for class in [Some(1), Some(17), Some(1), None] {
        act(&mut campaign, describe(1, Detail::ArmourClass(class)));
    }
    assert_eq!(campaign, campaign_with(FIGHTER));
}

#[test]
fn an_action_that_does_nothing_leaves_no_entry() {
    let mut campaign = campaign_with(FIGHTER);
    let lair = prepare(&mut campaign, "Lair", "troll");
    let before = campaign.clone();
    let on_first = |deed| Action::On(vec![FIRST], deed);
    for action in [
        describe(1, Detail::ArmourClass(None)),
        describe(1, Detail::Name("Fighter".to_owned())),
        on_first(Deed::DropTemporary),
        on_first(Deed::End(Effect::aid(2))),
        on_first(Deed::Press(Button::Stabilise)),
        on_first(Deed::Flip(Switch::Resistant, false)),
        on_first(Deed::Count(Counter::Exhaustion, 0)),
        on_first(Deed::RollAgainstDeath(None)),
        join(&[]),
        Action::Regroup(ids(&[1]), Destination::Party),
        Action::Regroup(ids(&[2]), named("lair")),
        Action::SetWaiting(lair, false),
        Action::Shift { id: FIRST, is_earlier: true },
        Action::NextTurn,
        Action::SetMassiveDamage(false),
        Action::EndFight,
        Action::ChooseSong(Song::OfTheParty),
        Action::Rename(String::new()),
        Action::SetEdition(edition("5e")),
    ] {
        assert_eq!((act(&mut campaign, action.clone()), &campaign), (Vec::new(), &before), "{action:?}");
    }
}

#[test]
fn undo_names_those_whom_it_brings_back_and_puts_them_in_their_places() {
    let mut campaign = campaign_of(&offered("add=goblin:4"));
    let before = campaign.clone();
    act(&mut campaign, Action::Remove(ids(&[3, 1])));
    assert_eq!(campaign.undo().unwrap().returned, ids(&[1, 3]));
    assert_eq!(campaign, before);
}

#[test]
fn undoing_a_save_hands_the_character_back_to_the_calculator() {
    for (over, id) in [(None, CreatureId(2)), (Some(FIRST), FIRST)] {
        let (mut campaign, character) = (campaign_with(FIGHTER), character("name=Ada&class=wizard:3&rolls=4,2"));
        act(&mut campaign, Action::Save { character: character.clone(), over });
        assert_eq!(campaign.undo().unwrap().unsaved, Some((id, character)));
        assert_eq!(campaign, campaign_with(FIGHTER));
    }
}

use hitdice::monster;
use hitdice::rules::RuleSet;

use super::*;

fn goblins(rolls: &[i32]) -> Campaign {
    let line = monster::read("Goblin\nHit Points 7 (2d6)", RuleSet::standard()).unwrap();
    let (ledger, mut roller) = (line.monster(None).ledger(), faces(rolls));
    let points = [(); 3].map(|()| ledger.roll(&mut roller));
    campaign_of(&Creature::monsters(&line.name, RuleSet::standard(), &line.profile(None), &points))
}

#[test]
fn one_fireball_is_rolled_once_and_halved_for_those_who_saved() {
    let mut campaign = goblins(&[6, 6, 5, 6, 1, 1]);
    assert_eq!(roster(&campaign), ["Goblin 1 12/12", "Goblin 2 11/11", "Goblin 3 2/2"]);
    let events = try_act(&mut campaign, strike("2к6", &[1, 2, 3], &[2]), &[4, 5]).unwrap();
    let to = |id, steps| Event::To(Who { id: CreatureId(id), name: format!("Goblin {id}") }, steps);
    let down = campaign.creatures[2].state();
    assert_eq!(
        events,
        [
            Event::Amount {
                purpose: Purpose::Damage, formula: Some("2к6".to_owned()), parts: vec![Part::of(9, None)]
            },
            to(1, vec![lost(12, 9)]),
            to(2, vec![scaled(9, &[(Scale::Saved, 4)]), lost(11, 4)]),
            to(3, vec![Step::Lost { from: 2, points: 9, to: 0 }, Step::State(down)]),
        ]
    );
    assert_eq!((down.status, &campaign.journal[0].events), (Status::Down, &events));
    campaign.undo();
    assert_eq!(roster(&campaign), ["Goblin 1 12/12", "Goblin 2 11/11", "Goblin 3 2/2"]);
}

#[test]
fn levelling_up_keeps_wounds_and_spent_dice() {
    let mut fighter = hurt(FIGHTER, 13);
    fighter.spend_die(10, 1);
    fighter.play(Action::LevelUp(vec![(FIRST, character("class=fighter:6&con=14"))]), &[]);
    assert_eq!((fighter.name.as_str(), points(&fighter).as_str()), ("Fighter", "42/52"));
    assert_eq!(fighter.reserves(), [Reserve { sides: 10, count: 6, spent: 1 }]);
}

#[test]
fn the_dead_stay_dead_when_saved_under_other_rules() {
    for (from, to) in [("5e", "3.5"), ("5e", "pf2"), ("3.5", "5e"), ("2e", "4e"), ("bx", "5e24"), ("5e", "hm5")] {
        let mut campaign = campaign_of(&[fighter(from)]);
        act(&mut campaign, strike("200", &[1], &[]));
        act(&mut campaign, Action::Save { character: character(&format!("rules={to}&{FIGHTER}")), over: Some(FIRST) });
        let fighter = &reopened_campaign(&campaign).creatures[0];
        assert_eq!((fighter.rules().id, fighter.status()), (to, Status::Dead), "from {from}");
    }
}

#[test]
fn a_copy_gets_a_name_and_an_id_of_its_own_and_a_campaign_has_a_limit() {
    let mut campaign = campaign_with(FIGHTER);
    let fighter = campaign.creatures[0].clone();
    let events = act(&mut campaign, join(std::slice::from_ref(&fighter)));
    assert_eq!(events, [Event::Joined(vec![Who { id: CreatureId(2), name: "Fighter 2".to_owned() }])]);
    let crowd = vec![fighter; MOST_CREATURES - 1];
    assert_eq!(try_act(&mut campaign, join(&crowd), &[]), Err(Refusal::TooManyCreatures));
    assert_eq!(roster(&campaign), ["Fighter 44/44", "Fighter 2 44/44"]);
    act(&mut campaign, join(&crowd[1..]));
    assert_eq!(try_act(&mut campaign, Action::Duplicate(FIRST), &[]), Err(Refusal::TooManyCreatures));
}

#[test]
fn a_copy_is_unhurt_and_counts_on_from_its_number() {
    let mut campaign = campaign_of(&offered("1-name=Guard 12&1-max=11&1-hp=3&1-temp=2"));
    act(&mut campaign, Action::Duplicate(FIRST));
    let [guard, copy] = &campaign.creatures[..] else { panic!() };
    assert_eq!((copy.name.as_str(), points(copy).as_str(), copy.place.group), ("Guard 13", "11/11", guard.place.group));
}

#[test]
fn a_number_marked_as_a_character_has_death_saves_and_rests() {
    let mut guest = offered("1-name=Guest&1-max=20&1-hp=0").remove(0);
    assert_eq!(guest.status(), Status::Down);
    guest.flip(Switch::IsCharacter, true);
    guest.roll_death(20);
    guest.sleep(false, &[]);
    assert_eq!(guest.pools.hp, 20);
}

#[test]
fn an_action_on_those_who_have_all_left_is_refused_and_one_on_some_goes_on() {
    let (mut campaign, gone) = (campaign_with(FIGHTER), CreatureId(2));
    for action in [
        strike("3", &[2], &[]),
        describe(2, note("Late")),
        Action::Duplicate(gone),
        Action::Remove(vec![gone]),
        Action::Regroup(vec![gone], named("Lair")),
        Action::SetWaiting(GroupId(9), true),
        Action::Save { character: character(FIGHTER), over: Some(gone) },
        Action::Shift { id: gone, is_earlier: true },
        Action::Spend { id: gone, sides: 10, face: Some(1) },
        Action::LongRest { targets: vec![gone], keeps_drains: false },
    ] {
        assert_eq!(try_act(&mut campaign, action.clone(), &[]), Err(Refusal::Gone), "{action:?}");
    }
    assert_eq!(campaign, campaign_with(FIGHTER));
    act(&mut campaign, strike("3", &[2, 1], &[]));
    assert_eq!(hit_points(&campaign), [41]);
}

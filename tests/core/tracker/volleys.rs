//! A monster's turn.

use hitdice::attack::{Edge, routine};
use hitdice::damage::{DamageType, Degree, Part};
use hitdice::form::Offer;

use super::*;

const HERO: &str = "1-name=Hero&1-class=fighter:5&1-con=14&1-ac=15";
const SECOND: CreatureId = CreatureId(2);

/// The hero comes first.
fn table(hero: &str, monsters: &str) -> Campaign {
    campaign_of(&[offered(hero), offered(monsters)].concat())
}

/// Each strike takes three d20s, the dice of a hit, those of a critical one, and those of its save.
fn rolled(campaign: &Campaign, uses: &[usize], dice: &[i32]) -> Volley {
    Volley::roll(campaign, &campaign.creatures[1], uses, &campaign.creatures[0], &mut faces(dice)).unwrap()
}

fn left_after(campaign: &Campaign, volley: &Volley) -> i32 {
    let mut copy = campaign.clone();
    act(&mut copy, Action::Attack(volley.clone()));
    copy.creatures[0].pools.hp
}

fn own(rules: &str, keys: &str) -> String {
    format!("rules={rules}&1-name=Thing&1-max=9&1-action1-routine=1&{keys}")
}

#[test]
fn each_edition_hits_in_its_own_way() {
    let club = "1-action1-hit=4&1-action1-damage=1d6+2";
    for (rules, armour_class, dice, taken) in [
        ("5e", 15, &[11, 1, 1, 3, 5, 6][..], 5),
        ("5e", 15, &[10, 20, 20, 3, 5, 6], 0),
        ("5e", 30, &[20, 1, 1, 3, 5, 6], 13),
        ("5e", 2, &[1, 20, 20, 3, 5, 6], 0),
        ("3.5", 15, &[20, 1, 11, 3, 5, 6], 15),
        ("3.5", 15, &[20, 1, 10, 3, 5, 6], 5),
        ("4e", 15, &[20, 1, 1, 3], 8),
        ("pf2", 8, &[14, 1, 1, 3, 5], 14),
        ("pf2", 25, &[20, 1, 1, 3, 5], 5),
        // A THAC0 of 16 needs 13 against AC 3.
        ("2e", 3, &[13, 1, 1, 3, 5], 5),
        ("2e", 3, &[12, 1, 1, 3, 5], 0),
        ("2e", 3, &[20, 1, 1, 3, 5], 5),
    ] {
        let campaign = table(&format!("rules={rules}&1-name=Hero&1-max=40&1-ac={armour_class}"), &own(rules, club));
        assert_eq!(40 - left_after(&campaign, &rolled(&campaign, &[0], dice)), taken, "{rules} {dice:?}");
    }
}

#[test]
fn later_attacks_suffer_in_pathfinder_2e_until_the_next_turn() {
    for (agile, bonuses) in [("0", [9, 4, -1, -1]), ("1", [9, 5, 1, 1])] {
        let monster = own("pf2", &format!("1-action1-hit=9&1-action1-damage=1&1-action1-agile={agile}"));
        let mut campaign = table("rules=pf2&1-name=Hero&1-max=40&1-ac=15", &monster);
        act(&mut campaign, set_order([(FIRST, Some(1)), (SECOND, Some(2))]));
        let strike = |campaign: &mut Campaign| {
            let volley = rolled(campaign, &[0], &[5, 5, 5]);
            let bonus = volley.landing(&volley.strikes[0], &campaign.creatures[0]).roll.unwrap().2;
            act(campaign, Action::Attack(volley));
            bonus
        };
        assert_eq!([(); 4].map(|()| strike(&mut campaign)), bonuses);
        act(&mut campaign, Action::NextTurn);
        act(&mut campaign, Action::NextTurn);
        assert_eq!(strike(&mut campaign), 9);
    }
}

#[test]
fn the_game_master_overrules_and_the_dice_stay_as_they_fell() {
    let campaign = table(HERO, &own("5e", "1-action1-hit=4&1-action1-damage=1d6+2"));
    let mut volley = rolled(&campaign, &[0], &[5, 15, 1, 4, 5, 6]);
    let by_edge = [Edge::None, Edge::Advantage, Edge::Disadvantage].map(|edge| {
        volley.edge = edge;
        left_after(&campaign, &volley)
    });
    let by_ruling = Ruling::ALL.map(|(ruling, ..)| {
        volley.strikes[0].ruling = Some(ruling);
        left_after(&campaign, &volley)
    });
    assert_eq!((by_edge, by_ruling), ([44, 38, 44], [44, 41, 38, 31]));
}

#[test]
fn an_armour_class_is_never_assumed() {
    let mut campaign = table("1-name=Hero&1-class=fighter:5", "add=commoner");
    let volley = rolled(&campaign, &[0], &[12, 1, 1, 1, 1, 1]);
    assert!(!volley.is_decided(&campaign.creatures[0]));
    act(&mut campaign, describe(1, Detail::ArmourClass(Some(14))));
    assert_eq!(volley.landing(&volley.strikes[0], &campaign.creatures[0]).ruling, Some(Ruling::Hit));
}

#[test]
fn a_sting_and_its_poison_are_one_blow_and_a_routine_stops_at_the_fallen() {
    let sting = "1-action1-hit=9&1-action1-damage=6&1-action1-save=con 12&1-action1-save-damage=8 poison";
    let campaign = table(&format!("{HERO}&1-hp=12"), &own("5e", sting));
    let mut volley = rolled(&campaign, &[0, 0], &[15; 6]);
    let failures = |volley: &Volley| {
        let mut hero = campaign.creatures[0].clone();
        (volley.deal(&mut hero, false).len(), hero.dying.count(Counter::Failures))
    };
    assert_eq!(failures(&volley), (1, 0));
    volley.is_relentless = true;
    assert_eq!(failures(&volley), (2, 1));
    volley.strikes[0].toggle_save(Degree::Success);
    assert_eq!(failures(&volley), (2, 0));
}

#[test]
fn identical_monsters_attack_together_as_one_action_and_have_had_their_turns() {
    let mut library = hitdice::library::Library::of(table(HERO, "add=commoner:3"));
    let order = [(1, 5), (2, 9), (3, 9), (4, 9)].map(|(id, number)| (CreatureId(id), Some(number)));
    run(&mut library, hitdice::library::Command::Act(HOME, set_order(order)));
    let before = library.clone();
    let mut volley = rolled(&library.campaigns[0], &[0], &[19, 1, 1, 3, 1, 1].repeat(3));
    volley.attackers = 3;
    run(&mut library, hitdice::library::Command::Act(HOME, Action::Attack(volley)));
    assert_eq!((hit_points(&library.campaigns[0])[0], turn(&library.campaigns[0])), (35, Some((1, "Commoner 3"))));
    undo(&mut library, HOME);
    assert_eq!(library, before);
}

#[test]
fn a_breath_is_spent_by_its_hit_and_recharges_at_the_start_of_a_turn() {
    let mut campaign = table(HERO, "add=hell-hound");
    act(&mut campaign, set_order([(FIRST, Some(1)), (SECOND, Some(2))]));
    let breath = PendingHit::of_blast(&campaign.creatures[1], 1).unwrap();
    // The game master has rolled real dice, and chosen the targets afterwards.
    let breath = breath.kept(&Selection::default(), &Selection(vec![FIRST]), &Concerns::default());
    let action = breath.action(Purpose::Damage, amount("20").formula, &Selection(vec![FIRST]));
    let parts = vec![Part { points: 20, kind: Some(DamageType::Fire) }];
    assert_eq!(act(&mut campaign, action)[0], Event::Amount { purpose: Purpose::Damage, formula: None, parts });
    for (face, is_ready) in [(4, false), (5, true)] {
        assert!(!campaign.creatures[1].can_use(1));
        act(&mut campaign, Action::NextTurn);
        try_act(&mut campaign, Action::NextTurn, &[face]).unwrap();
        assert_eq!(campaign.creatures[1].can_use(1), is_ready);
    }
}

#[test]
fn legendary_actions_return_each_round_and_resistances_outlast_the_fight() {
    let mut campaign = table(HERO, "add=adult-red-dragon");
    act(&mut campaign, set_order([(FIRST, Some(2)), (SECOND, Some(1))]));
    let charges = [Charge::LegendaryActions, Charge::LegendaryResistance];
    let left = |campaign: &Campaign| charges.map(|charge| campaign.creatures[1].left_of(charge).unwrap());
    for charge in charges {
        act(&mut campaign, Action::On(vec![SECOND], Deed::Use(charge, 2)));
    }
    assert_eq!(left(&campaign), [1, 1]);
    act(&mut campaign, Action::NextTurn);
    act(&mut campaign, Action::EndFight);
    assert_eq!(left(&campaign), [3, 1]);
    act(&mut campaign, Action::On(vec![SECOND], Deed::Use(Charge::LegendaryResistance, 0)));
    assert_eq!(left(&campaign), [3, 3]);
}

#[test]
fn actions_and_their_uses_survive_a_link_and_a_reload() {
    let keys = "1-action1-name=Spit&1-action1-damage=2d6 acid&1-action1-limit=3/day&1-used=1:2&1-cr=1/4";
    let mut campaign = campaign_of(&[offered(&own("5e", keys)), offered("add=troll")].concat());
    act(&mut campaign, Action::Duplicate(FIRST));
    act(&mut campaign, strike("1", &[2], &[]));
    let link = Offer::write(&campaign.creatures.iter().collect::<Vec<_>>(), &campaign).unwrap();
    assert_eq!([link.text("2-actions"), link.text("3-like")], ["5e/troll", "1"]);
    let mut other = campaign_of(&[]);
    let arrival = Offer::read(&reloaded(link)).unwrap().action(&other, AVERAGE, &mut faces(&[]));
    act(&mut other, arrival);
    let figures =
        |all: &Campaign| all.creatures.iter().map(|one| (one.profile.clone(), one.pools.clone())).collect::<Vec<_>>();
    assert_eq!([figures(&other), figures(&reopened_campaign(&campaign))], [figures(&campaign), figures(&campaign)]);
    assert_eq!(
        (other.creatures[0].left_of(Charge::Power(0)), routine(other.creatures[1].powers())),
        (Some(1), vec![0, 1, 1])
    );
}

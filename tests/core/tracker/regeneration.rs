use hitdice::monster;

use super::*;

/// A fighter, whose turn it is, and then the monster, who is number 2.
fn duel(query: &str) -> Campaign {
    let mut campaign = campaign_of(&[vec![creature(FIGHTER)], offered(query)].concat());
    act(&mut campaign, set_order(ids(&[1, 2]).into_iter().zip([20, 10].map(Some))));
    campaign
}

/// Deals a hit, passes the turn to the monster, and takes what is then due.
fn after(campaign: &mut Campaign, blow: &str) -> (i32, Status) {
    act(campaign, strike(blow, &[2], &[]));
    act(campaign, Action::NextTurn);
    while let Some((one, due)) = campaign.next_due(None) {
        let action = Action::On(vec![one.id], Deed::Answer(due.clone(), Answer::Yes));
        act(campaign, action);
    }
    (campaign.creatures[1].pools.hp, campaign.creatures[1].status())
}

#[test]
fn only_a_troll_rises_from_0_and_fire_stops_it() {
    use Status::*;
    for (monster, blow, expected) in [
        ("troll", "30 slashing", (64, Up)),
        ("troll", "30 slashing + 1 fire", (53, Up)),
        ("troll", "100", (10, Up)),
        ("troll", "100 acid", (0, Dead)),
        ("oni", "30 fire", (90, Up)),
        ("oni", "200", (0, Down)),
        ("vampire", "30 radiant", (114, Up)),
        ("vampire", "200", (0, Down)),
    ] {
        assert_eq!(after(&mut duel(&format!("add={monster}")), blow), expected, "{monster}: {blow}");
    }
}

#[test]
fn fire_stops_it_for_one_turn_only_and_nothing_is_healed_unasked() {
    let mut campaign = duel("add=troll");
    after(&mut campaign, "30 fire");
    for _ in 0..4 {
        act(&mut campaign, Action::NextTurn);
    }
    let troll = &campaign.creatures[1];
    assert_eq!((troll.pools.hp, &troll.dues[..]), (54, &[Due::Tick(Effect::REGENERATION)][..]));
}

#[test]
fn a_troll_that_is_about_to_rise_is_not_cleared_with_the_fallen() {
    for (blow, fallen) in [("100", ids(&[])), ("100 fire", ids(&[2]))] {
        let mut campaign = duel("add=troll");
        act(&mut campaign, strike(blow, &[2], &[]));
        assert_eq!(campaign.fallen_enemies(), fallen);
    }
}

#[test]
fn in_3_5_regeneration_turns_damage_nonlethal_and_heals_only_that() {
    let troll = "1-name=Troll&1-max=63&1-regeneration=5&1-stops=fire,acid";
    for (rules, undying, expected) in [("3.5", 1, (53, 15)), ("3.5", 0, (33, 0)), ("pf1", 1, (33, 0))] {
        let mut campaign = duel(&format!("rules={rules}&{troll}&1-undying={undying}"));
        after(&mut campaign, "20 slashing + 10 fire");
        let Pools { hp, nonlethal, .. } = campaign.creatures[1].pools;
        assert_eq!((hp, nonlethal), expected, "{rules}, {undying}");
    }
    let mut pathfinder = offered(&format!("rules=pf1&{troll}&1-undying=1")).remove(0);
    pathfinder.damage(&hit_with(200, HitOptions { is_nonlethal: true, ..PLAIN }));
    assert_eq!((pathfinder.pools.hp, pathfinder.pools.nonlethal), (63, 200));
}

#[test]
fn a_zombie_may_stay_at_1_unless_the_hit_is_radiant_or_critical() {
    let critical = hit_with(22, HitOptions { is_critical: true, ..PLAIN });
    for (blow, is_due) in [(hit(22), true), (hit(21), false), (typed_hit("22 radiant"), false), (critical, false)] {
        let mut zombie = offered("add=zombie").remove(0);
        zombie.damage(&blow);
        assert_eq!(zombie.dues, Vec::from_iter(is_due.then_some(Due::UndeadFortitude(27))));
    }
    for (face, hp) in [(9, 1), (8, 0)] {
        let mut zombie = brought_to(offered("add=zombie").remove(0), 7);
        zombie.damage(&hit(7));
        assert!(!zombie.has_fallen());
        zombie.play(Action::On(vec![FIRST], Deed::Answer(Due::UndeadFortitude(12), Answer::Roll)), &[face]);
        assert_eq!((zombie.pools.hp, zombie.has_fallen()), (hp, hp == 0));
    }
}

#[test]
fn a_block_tells_how_it_regenerates() {
    for (entry, expected) in [
        (
            "Regeneration. It regains 10 hit points. If it takes acid or fire damage, not so. It dies only if it starts at 0.\nClaw. 7 slashing",
            (10, "acid,fire", true),
        ),
        (
            "Regeneration. It regains 20 hit points if it has at least 1. Radiant damage stops that.",
            (20, "radiant", false),
        ),
        ("regeneration 5 (acid or fire)", (5, "acid,fire", true)),
        ("fast healing 2", (2, "", false)),
    ] {
        let profile = monster::read(&format!("Thing\nHP 50\n{entry}"), edition("5e")).unwrap().profile(None);
        assert_eq!(
            (profile.regeneration, profile.regeneration_stops.ids().as_str(), profile.is_undying),
            expected,
            "{entry}"
        );
    }
}

//! Effects tick and end.

use hitdice::form::effect::{EffectForm, Ending};
use proptest::prelude::*;

use super::*;
use crate::offers::{link_to, opened};

const NAMES: [&str; 3] = ["Ada", "Bram", "Cai"];

/// They go in the order of their names, and it is Ada's turn.
fn fight(rules: &str) -> Campaign {
    let mut campaign = campaign_of(&NAMES.map(|name| creature(&format!("name={name}&rules={rules}&{FIGHTER}"))));
    act(&mut campaign, set_order(ids(&[1, 2, 3]).into_iter().zip([30, 20, 10].map(Some))));
    campaign
}

fn id(campaign: &Campaign, at: usize) -> CreatureId {
    campaign.character_named(NAMES[at]).unwrap().id
}

fn begin(campaign: &mut Campaign, bearer: usize, form: EffectForm) {
    let effect = form.own(campaign).unwrap().unwrap();
    act(campaign, Action::On(vec![id(campaign, bearer)], Deed::Begin(effect)));
}

fn hex(ending: Ending) -> EffectForm {
    EffectForm { ending, name: "Hex".to_owned(), ..EffectForm::default() }
}

fn is_hexed(campaign: &Campaign) -> bool {
    campaign.creatures.iter().flat_map(|one| &one.effects).any(|effect| matches!(effect.name, EffectName::Own(_)))
}

fn answer(campaign: &mut Campaign, answer: Answer, rolls: &[i32]) {
    let (one, due) = campaign.next_due(None).unwrap();
    let action = Action::On(vec![one.id], Deed::Answer(due.clone(), answer));
    try_act(campaign, action, rolls).unwrap();
}

/// None of these may change when anything ends.
fn detour(campaign: &mut Campaign, kind: u8) {
    match kind {
        0 => {
            act(campaign, Action::NextTurn);
            campaign.undo();
        }
        1 => *campaign = reopened_campaign(campaign),
        2 => {
            // Sent in another order, they get other ids.
            let link = link_to(&campaign.creatures.iter().rev().collect::<Vec<_>>(), campaign);
            *campaign = opened(&link);
        }
        _ => {}
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn an_effect_ends_at_the_turn_that_it_names(
        (now, bearer, anchor) in (0..3_usize, 0..3_usize, 0..3_usize),
        ending in proptest::sample::select(&[Ending::Rounds, Ending::TurnStart, Ending::TurnEnd][..]),
        rounds in 1..4_usize,
        detours in any::<[u8; 10]>(),
    ) {
        let mut campaign = fight("5e");
        for _ in 0..now {
            act(&mut campaign, Action::NextTurn);
        }
        let form = EffectForm { rounds: rounds.to_string(), whose: Some(id(&campaign, anchor)), ..hex(ending) };
        begin(&mut campaign, bearer, form);
        let until_next_turn = (anchor + 2 - now) % 3 + 1;
        let turns = match ending {
            Ending::Rounds => 3 * rounds,
            Ending::TurnStart => until_next_turn,
            _ => until_next_turn + 1,
        };
        for kind in &detours[..turns] {
            detour(&mut campaign, kind % 4);
            prop_assert!(is_hexed(&campaign));
            act(&mut campaign, Action::NextTurn);
        }
        prop_assert!(!is_hexed(&campaign));
    }

    #[test]
    fn an_effect_ends_with_the_event_that_it_names_and_with_no_earlier_one(at in 0..6_usize, detours in any::<[u8; 5]>()) {
        let endings = [Ending::Save, Ending::Concentration, Ending::Fight, Ending::ShortRest, Ending::LongRest, Ending::Never];
        let mut campaign = fight("5e");
        let form = EffectForm { whose: Some(id(&campaign, 2)), ..hex(endings[at]) };
        begin(&mut campaign, 0, form);
        for (step, kind) in detours.into_iter().enumerate() {
            detour(&mut campaign, kind % 4);
            let (caster, everyone) = (id(&campaign, 2), campaign.travellers());
            let action = match step {
                0 => Action::NextTurn,
                1 => Action::On(vec![caster], Deed::End(Effect::CONCENTRATION)),
                2 => Action::EndFight,
                3 => Action::EndShortRest(everyone),
                _ => Action::LongRest { targets: everyone, keeps_drains: false },
            };
            act(&mut campaign, action);
            if campaign.next_due(None).is_some() {
                detour(&mut campaign, kind / 4 % 4);
                answer(&mut campaign, Answer::Yes, &[]);
            }
            prop_assert_eq!(is_hexed(&campaign), step < at, "after step {}", step);
        }
    }
}

#[test]
fn rounds_go_on_when_the_one_that_they_go_by_has_fallen_or_left() {
    for action in [strike("200", &[1], &[]), Action::Remove(ids(&[1]))] {
        let mut campaign = fight("5e");
        begin(&mut campaign, 1, EffectForm { rounds: "1".to_owned(), ..hex(Ending::Rounds) });
        act(&mut campaign, Action::NextTurn);
        act(&mut campaign, action);
        act(&mut campaign, Action::NextTurn);
        assert!(is_hexed(&campaign));
        act(&mut campaign, Action::NextTurn);
        assert!(!is_hexed(&campaign));
    }
}

#[test]
fn damage_each_turn_waits_for_its_answer_meets_defences_and_has_its_last_turn() {
    let mut campaign = fight("5e");
    act(&mut campaign, Action::On(vec![FIRST], Deed::Begin(Effect::resistance())));
    begin(
        &mut campaign,
        0,
        EffectForm { rounds: "2".to_owned(), each_turn: "1d6 fire".to_owned(), ..hex(Ending::Rounds) },
    );
    for (reply, before, after) in [(Answer::No, 44, 44), (Answer::Yes, 44, 41)] {
        for _ in 0..3 {
            act(&mut campaign, Action::NextTurn);
        }
        assert_eq!(hit_points(&campaign)[0], before);
        answer(&mut campaign, reply, &[6]);
        assert_eq!(hit_points(&campaign)[0], after);
    }
    assert!(!is_hexed(&campaign) && campaign.next_due(None).is_none());
}

#[test]
fn persistent_damage_comes_at_the_turns_end_with_its_flat_check() {
    for (face, goes_on) in [(14, true), (15, false)] {
        let mut campaign = fight("pf2");
        begin(&mut campaign, 0, EffectForm { each_turn: "1d6 fire".to_owned(), ..EffectForm::default() });
        act(&mut campaign, Action::NextTurn);
        answer(&mut campaign, Answer::Yes, &[4]);
        answer(&mut campaign, Answer::Roll, &[face]);
        assert_eq!((hit_points(&campaign)[0], !campaign.creatures[0].effects.is_empty()), (64, goes_on));
    }
}

#[test]
fn each_hit_has_its_own_concentration_save_and_a_failure_ends_what_hangs_on_it() {
    let mut campaign = fight("5e");
    begin(&mut campaign, 1, hex(Ending::Concentration));
    for blow in ["28", "4", "2"] {
        act(&mut campaign, strike(blow, &[1], &[]));
    }
    assert_eq!(campaign.creatures[0].dues, [14, 10, 10].map(Due::Concentration));
    answer(&mut campaign, Answer::Yes, &[]);
    assert!(is_hexed(&campaign));
    answer(&mut campaign, Answer::No, &[]);
    assert!(!is_hexed(&campaign) && campaign.next_due(None).is_none());
}

#[test]
fn a_rage_resists_weapons_and_ends_at_0_with_the_fight_or_with_a_rest() {
    let rest = Action::LongRest { targets: vec![FIRST], keeps_drains: false };
    for ending in [strike("50", &[1], &[]), Action::EndFight, rest] {
        let mut campaign = fight("5e");
        act(&mut campaign, Action::On(vec![FIRST], Deed::Begin(Effect::rage())));
        act(&mut campaign, strike("9 slashing + 5 fire", &[1], &[]));
        assert_eq!(hit_points(&campaign)[0], 35);
        act(&mut campaign, ending);
        assert_eq!(campaign.creatures[0].effects, []);
    }
}

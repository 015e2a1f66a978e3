use hitdice::character::NextLevel;
use hitdice::rules::{Character, Multiclass};
use hitdice::text::Phrase;
use hitdice::tracker::{Action, Campaign, Creature};
use proptest::prelude::*;

use crate::support::*;

fn level_up(query: &str, class: usize, rise: i32, roll: Option<i32>) -> Result<(Character, Phrase), Phrase> {
    character(query).level_up(NextLevel { class, rise, roll })
}

#[test]
fn levelling_up_explains_the_level_and_the_rise_apart() {
    let (after, words) = level_up("class=fighter:5&con=12", 0, 2, None).unwrap();
    assert_eq!(
        en(&words),
        "Fighter 6: +8 for the level, +5 for the earlier levels because Constitution rose. From 39 to 52."
    );
    assert_eq!(after, character("class=fighter:6&con=14"));
    for (before, choice, roll, expected) in [
        ("class=fighter:3&con=10", 0, Some(9), "class=fighter:4&con=10&rolls=fixed,fixed,9"),
        ("class=fighter:3&con=10&method=max", 0, Some(1), "class=fighter:4&con=10&rolls=max,max,1"),
        ("class=fighter:2&con=10&rolls=3,10", 0, None, "class=fighter:3&con=10&rolls=3,fixed"),
        ("class=fighter:1&con=10", 1, Some(7), "class=fighter:1,barbarian:1&con=10&rolls=/7"),
    ] {
        assert_eq!(level_up(before, choice, 0, roll).unwrap().0, character(expected), "{before}");
    }
    assert!(character("rules=2e&class=fighter:9").next_die(0).is_none());
    assert!(level_up("class=fighter:20", 0, 0, None).is_err());
}

#[test]
fn typed_rolls_outlast_a_look_at_fixed_and_a_rolled_level() {
    let (after, words) = level_up("class=fighter:4&con=10&method=fixed&rolls=1,,10", 0, 0, Some(7)).unwrap();
    assert_eq!(after, character("class=fighter:5&con=10&rolls=1,fixed,10,7"));
    assert_eq!(
        en(&words),
        "Fighter 5: +7 for the level (rolled 7), −1 because the earlier rolls count again. From 28 to 34."
    );
    let ledger = after.ledger();
    assert_eq!(ledger.dice().map(|die| die.is_rolled()).collect::<Vec<_>>(), [false, true, false, true, true]);
}

#[test]
fn a_roll_above_the_level_waits_for_it() {
    assert_eq!(character("class=fighter:2&rolls=3,10").usual_next_level().roll, Some(10));
    assert_eq!(character("class=fighter:2&rolls=3").usual_next_level().roll, None);
}

fn level_everyone(campaign: &mut Campaign) {
    let next = |creature: &Creature| {
        let one = creature.character().unwrap();
        (creature.id, one.level_up(one.usual_next_level()).unwrap().0)
    };
    act(campaign, Action::LevelUp(campaign.creatures.iter().map(next).collect()));
}

#[test]
fn a_party_levels_up_in_one_action_and_an_undone_level_does_not_count() {
    let mut campaign = campaign_of(&[creature("class=fighter:5"), creature("class=wizard:3")]);
    let levels = |campaign: &Campaign| {
        campaign.creatures.iter().map(|one| (one.nature.level(), one.maximum())).collect::<Vec<_>>()
    };
    level_everyone(&mut campaign);
    campaign.undo();
    assert_eq!(levels(&campaign), [(5, 44), (3, 20)]);
    level_everyone(&mut campaign);
    assert_eq!(levels(&campaign), [(6, 52), (4, 26)]);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_level_up_needs_room_for_the_level_and_the_rise(query in any_build()) {
        let mut build = character(&query);
        let (rules, first) = (build.rules, &build.classes[0]);
        let others = if rules.multiclass == Multiclass::InTurn { build.level() - first.levels } else { 0 };
        let last_level = first.class.last_level.min(rules.max_level - others);
        let best_score = *rules.constitution.scores.end();
        let step = if rules.constitution.is_typed_as_modifier { 2 } else { 1 };
        for (levels, score, rise, has_room) in [
            (last_level - 1, best_score - step, 1, true),
            (last_level - 1, best_score, 0, true),
            (last_level - 1, best_score, 1, false),
            (last_level, best_score - step, 0, false),
        ] {
            (build.classes[0].levels, build.constitution) = (levels, score);
            let outcome = build.level_up(NextLevel { class: 0, rise, roll: None });
            prop_assert_eq!(outcome.is_ok(), has_room, "level {}, score {}, rise {}", levels, score, rise);
        }
    }

    #[test]
    fn a_level_up_changes_the_maximum_by_what_it_says(query in any_build(), rolls: bool) {
        let build = character(&query);
        // Of these builds, only a B/X halfling of level 8 can go no further.
        let is_at_its_last = build.rules.id == "bx" && query.contains("class=halfling:8");
        let rise = i32::from(build.constitution < *build.rules.constitution.scores.end());
        let level = level_up(&query, 0, rise, build.next_die(0).filter(|_| rolls).map(|die| die.sides));
        prop_assert_eq!(level.is_err(), is_at_its_last, "{:?}", level.err());
        let Ok((after, words)) = level else { return Ok(()) };
        let (old, new, words) = (build.ledger().total(), after.ledger().total(), en(&words));
        let ending = format!("From {old} to {new}.");
        prop_assert!(new >= old && words.ends_with(&ending), "{}", words);
        let parts = words.replace('−', "-");
        let parts = parts.split(' ').filter(|word| word.starts_with(['+', '-'])).map(|part| part.parse::<i32>().unwrap());
        prop_assert_eq!(parts.sum::<i32>(), new - old, "{}", words);
    }
}

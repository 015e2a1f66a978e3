use hitdice::form::Newcomers;
use hitdice::form::table::likely_effect;
use hitdice::monster;
use hitdice::rules::RuleSet;
use hitdice::tracker::{MOST_CREATURES, Stats, Status};

use super::*;

fn goblins(rolls: &[i32]) -> Tracker {
    let line = monster::read("Goblin\nHit Points 7 (2d6)", RuleSet::standard()).unwrap();
    let (ledger, mut roller) = (line.monster(None).ledger(), faces(rolls));
    let goblin = |()| Creature::new(line.name.clone(), Stats::of_number(RuleSet::standard(), ledger.roll(&mut roller)));
    tracker_of(&[(); 3].map(goblin))
}

fn roster(tracker: &Tracker) -> Vec<String> {
    let row = |creature: &Creature| format!("{} {}", creature.name, en(&creature.points_in_words()));
    tracker.creatures.iter().map(row).collect()
}

#[test]
fn one_fireball_is_rolled_once_and_halved_for_those_who_saved() {
    let mut tracker = goblins(&[6, 6, 5, 6, 1, 1]);
    assert_eq!(roster(&tracker), ["Goblin 1 12/12", "Goblin 2 11/11", "Goblin 3 2/2"]);
    damage(&mut tracker, "2к6", [&[1, 2, 3], &[2]], &[4, 5]);
    assert_eq!(
        en(&tracker.journal[0].words),
        "Damage 2к6 = 9\nGoblin 1: 12 − 9 = 3\nGoblin 2: 9 / 2 → 4; 11 − 4 = 7\nGoblin 3: 2 − 9 = −7 → 0; down"
    );
    assert_eq!(tracker.creatures[2].status(), Status::Down);
    undo(&mut tracker);
    assert_eq!(roster(&tracker), ["Goblin 1 12/12", "Goblin 2 11/11", "Goblin 3 2/2"]);
}

#[test]
fn a_bad_amount_is_named() {
    for (amount, cause) in
        [("abc", "a number or dice"), ("-5", "without its minus"), ("1000000", "0 to 999,999"), ("2,5", "whole")]
    {
        let message = en(&read_amount(amount).expect_err(amount));
        assert!(message.contains(cause), "{amount}: {message}");
    }
}

#[test]
fn levelling_up_keeps_wounds_and_spent_dice() {
    let mut tracker = tracker_with(FIGHTER);
    damage_first(&mut tracker, "13");
    act_on_first(&mut tracker, &mut |fighter| fighter.spend(10, Some(1), None, &mut faces(&[])));
    act_on_first(&mut tracker, &mut |fighter| fighter.rebuild(&character("class=fighter:6&con=14")));
    assert_eq!(roster(&tracker), ["Fighter 42/52"]);
    assert_eq!((tracker.creatures[0].stats.pools[0].spent, tracker.creatures[0].stats.pools[0].count), (1, 6));
}

#[test]
fn the_dead_stay_dead_when_saved_under_other_rules() {
    for (from, to) in [("5e", "3.5"), ("5e", "pf2"), ("3.5", "5e"), ("2e", "4e"), ("bx", "5e24"), ("5e", "hm5")] {
        let mut tracker = tracker_with(&format!("rules={from}&{FIGHTER}"));
        damage_first(&mut tracker, "200");
        tracker.rebuild(&[(1, character(&format!("rules={to}&{FIGHTER}")))]);
        let fighter = &reopened(&tracker).creatures[0];
        assert_eq!((fighter.stats.rules.id, fighter.status()), (to, Status::Dead), "from {from}");
    }
}

#[test]
fn a_copy_gets_a_name_of_its_own_and_the_table_has_a_limit() {
    let mut tracker = tracker_with(FIGHTER);
    let fighter = tracker.creatures[0].clone();
    let ids = tracker.add(std::slice::from_ref(&fighter)).unwrap();
    assert!(ids == [tracker.creatures[1].id] && ids != [fighter.id]);
    let refusal = tracker.add(&vec![fighter; MOST_CREATURES - 1]).unwrap_err();
    assert_eq!(en(&refusal), "All campaigns together hold at most 500 creatures.");
    assert_eq!(roster(&tracker), ["Fighter 44/44", "Fighter 2 44/44"]);
}

#[test]
fn the_last_hundred_actions_can_be_undone_after_a_reload() {
    let mut tracker = tracker_with("class=barbarian:20&con=20");
    (0..120).for_each(|_| damage_first(&mut tracker, "1"));
    let mut reloaded = reopened(&tracker);
    (0..100).for_each(|_| drop(undo(&mut reloaded)));
    assert_eq!(reloaded.creatures[0].condition.hp, 245 - 20);
}

#[test]
fn the_log_holds_changes_rather_than_copies() {
    let mut tracker = tracker_with(FIGHTER);
    tracker.add(&vec![creature(FIGHTER); 200]).unwrap();
    let before = in_storage(&tracker).len();
    damage_first(&mut tracker, "1");
    assert!(in_storage(&tracker).len() - before < 200);
}

fn newcomers(text: &str) -> Result<Newcomers, Phrase> {
    Newcomers::read(text, "", RuleSet::find("bx").unwrap(), &[])
}

#[test]
fn as_many_are_announced_as_will_join() {
    let goblins = newcomers("Goblins (6): HD 1-1; hp 5, 4, 4").unwrap();
    assert_eq!(goblins.creatures(Points::Average, Lang::En, &mut faces(&[])).len(), 3);
    assert_eq!(en(&goblins), "Goblins × 3: 1d8−1 (3)");
}

#[test]
fn a_pasted_armour_class_that_could_not_be_saved_is_refused() {
    assert!(en(&newcomers("Ooze: AC -25; HD 2").unwrap_err()).starts_with("Armour class"));
    let lowest = newcomers("Ooze: AC -20; HD 2").unwrap().creatures(Points::Average, Lang::En, &mut faces(&[]));
    let reloaded = reopened(&tracker_of(&lowest));
    assert_eq!(reloaded.creatures[0].profile.armour_class, Some(-20));
}

#[test]
fn a_count_may_stand_before_a_known_name() {
    for (text, read) in
        [("3 goblins", "Goblin × 3"), ("2к4 гоблинов", "Goblin × 2к4"), ("2 орка", "Orc × 2"), ("Guard 12", "Guard")]
    {
        let newcomers = Newcomers::read(text, "", RuleSet::standard(), &[]).unwrap();
        assert_eq!(en(&newcomers).split(':').next(), Some(read));
    }
}

#[test]
fn enter_heals_an_amount_with_a_plus() {
    assert_eq!(
        ["+3", " +2d4", "3", "2d4+3"].map(likely_effect),
        [Effect::Heal, Effect::Heal, Effect::Damage, Effect::Damage]
    );
}

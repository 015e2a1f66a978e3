//! Files that update characters who are at the table.

use hitdice::form::HpForm;
use hitdice::form::import::{Answer, Cards, Recorded, Stated};
use hitdice::tracker::{Campaign, Creature, Effect, Event, MOST_CREATURES, Refusal, Status};
use serde_json::json;

use crate::support::*;

const BRAM: &str = "name=Bram&class=fighter:4&con=14";

/// Also checks that it survives saving.
#[track_caller]
fn updated(old: &Creature, file: Answer) -> Creature {
    let mut campaign = campaign_of(std::slice::from_ref(old));
    all_to_the_table(&mut campaign, &cards(&[file])).unwrap();
    assert_eq!(reopened_campaign(&campaign).creatures, campaign.creatures);
    assert_eq!(campaign.creatures.len(), 1);
    campaign.creatures.remove(0)
}

fn changes(old: &Creature, file: Answer) -> Vec<String> {
    card(file).review(Some(old)).unwrap().update().unwrap().lines().iter().map(|line| en(line)).collect()
}

/// For each card, the name of whom it updates.
fn targets<'a>(cards: &Cards, campaign: &'a Campaign) -> Vec<&'a str> {
    cards.ids().into_iter().map(|id| cards.updated(id, campaign).map_or("", |old| &old.name)).collect()
}

fn maxima(cards: &Cards) -> Vec<i32> {
    cards.reviews(&Campaign::default()).into_iter().flat_map(|review| review.unwrap().sheet).collect()
}

#[test]
fn a_namesake_is_updated_or_joined_and_one_undo_takes_all_back() {
    let old = Creature { note: "Owes 5 gp".to_owned(), ..creature(BRAM) };
    let bram = fighters_file("Bram", Stated { current: Some(30), ..sheet_says(44) });
    for (updates, expected) in [
        (true, &[("Bram", 30, 44), ("Ada", 44, 44)][..]),
        (false, &[("Bram", 36, 36), ("Bram 2", 30, 44), ("Ada", 44, 44)]),
    ] {
        let mut campaign = campaign_of(std::slice::from_ref(&old));
        let mut cards = cards(&[bram.clone(), fighters_file("Ada", Stated::default())]);
        if !updates {
            cards.choose(cards.ids()[0], None);
        }
        all_to_the_table(&mut campaign, &cards).unwrap();
        assert_eq!(seated(&campaign), expected);
        assert_eq!(campaign.creatures[0].note, old.note);
        campaign.undo();
        assert_eq!(seated(&campaign), [("Bram", 36, 36)]);
    }
}

#[test]
fn a_card_may_update_any_character_and_no_two_the_same() {
    let mut campaign = campaign_of(&[creature(BRAM), creature("name=Торин&class=fighter:4&con=14")]);
    let mut cards = cards(&[fighters_file("Thorin", sheet_says(45)), fighters_file("Bram", sheet_says(46))]);
    let (ids, [bram, thorin]) = (cards.ids(), [0, 1].map(|at| Some(campaign.creatures[at].id)));
    assert_eq!(targets(&cards, &campaign), ["", "Bram"]);
    cards.choose(ids[0], bram);
    assert_eq!(targets(&cards, &campaign), ["Bram", ""]);
    cards.choose(ids[1], bram);
    assert_eq!(targets(&cards, &campaign), ["", "Bram"]);
    cards.choose(ids[0], thorin);
    assert_eq!(targets(&cards, &Campaign::default()), ["", ""]);

    let form = cards.reviews(&campaign)[0].as_ref().unwrap().in_calculator();
    let expected = HpForm::of(&character(&format!("name=Торин&{FIGHTER}")), thorin);
    assert_eq!(form, Some(HpForm { sheet: "45".to_owned(), ..expected }));
    all_to_the_table(&mut campaign, &cards).unwrap();
    assert_eq!(seated(&campaign), [("Bram", 46, 46), ("Торин", 45, 45)]);
}

#[test]
fn a_newer_file_never_loses_to_an_older_card() {
    let (mut campaign, file) = (campaign_with(BRAM), |maximum| fighters_file("Bram", sheet_says(maximum)));
    let mut cards = cards(&[file(45), file(46)]);
    assert_eq!(targets(&cards, &campaign), ["", "Bram"]);
    cards.choose(cards.ids()[0], Some(campaign.creatures[0].id));
    cards.receive("1.json".to_owned(), file(47));
    cards.receive("1.json".to_owned(), file(47));
    assert_eq!((maxima(&cards), targets(&cards, &campaign)), (vec![45, 47], vec!["", "Bram"]));
    all_to_the_table(&mut campaign, &cards).unwrap();
    assert_eq!(seated(&campaign), [("Bram", 47, 47), ("Bram 2", 45, 45)]);
}

#[test]
fn nothing_of_an_import_that_is_over_is_in_the_next() {
    let mut cards = Cards::default();
    cards.expect(2);
    cards.receive("a".to_owned(), fighters_file("Ada", sheet_says(45)));
    cards.clear();
    cards.expect(1);
    cards.receive("b".to_owned(), fighters_file("Bram", sheet_says(46)));
    assert_eq!((maxima(&cards), cards.pending()), (vec![], 1));
    cards.receive("c".to_owned(), fighters_file("Bram", sheet_says(47)));
    assert_eq!((maxima(&cards), cards.pending()), (vec![47], 0));
}

#[test]
fn a_full_table_takes_updates_and_nobody_new() {
    let crowd = (1..MOST_CREATURES).map(|number| Creature { name: format!("Guard {number}"), ..creature(BRAM) });
    let mut campaign = campaign_of(&crowd.chain([creature(BRAM)]).collect::<Vec<_>>());
    let [ada, bram] = ["Ada", "Bram"].map(|name| cards(&[fighters_file(name, Stated::default())]));
    assert_eq!(all_to_the_table(&mut campaign, &ada), Err(Refusal::TooManyCreatures));
    let events = all_to_the_table(&mut campaign, &bram).unwrap();
    assert!(matches!(&events[..], [Event::Updated(all)] if all.len() == 1), "{events:?}");
}

#[test]
fn an_updated_character_keeps_its_effects_and_is_alive_if_its_sheet_is() {
    let mut old = creature(BRAM);
    old.begin(Effect::aid(2));
    old.damage(&hit(200));
    let file = fighters_file("Bram", Stated { current: Some(30), ..sheet_says(44) });
    let new = updated(&old, file.clone());
    assert_eq!((new.pools.hp, new.maximum(), new.status()), (35, 49, Status::Up));
    assert!(changes(&old, file).contains(&"State: dead → up".to_owned()));
}

#[test]
fn a_pathbuilder_file_neither_heals_nor_revives() {
    let file = |level: i32| {
        answer_to(&json!({"build": {"name": "Oru", "class": "Fighter", "ancestry": "Human", "level": level,
            "abilities": {"con": 14}, "attributes": {"ancestryhp": 8, "classhp": 10}}}))
    };
    for (damage, hp, status) in [(9, 47, Status::Up), (44, 0, Status::Dying), (200, 0, Status::Dead)] {
        let old = hurt("name=Oru&rules=pf2&class=fighter:3&con=14", damage);
        assert_eq!(changes(&old, file(3)), [""; 0]);
        let new = updated(&old, file(4));
        assert_eq!((new.pools.hp, new.maximum(), new.status(), new.dying), (hp, 56, status, old.dying));
    }
}

#[test]
fn what_a_file_does_not_say_stays_and_the_card_lists_the_rest() {
    let old =
        offered("1-name=Bram&1-class=fighter:4&1-con=14&1-hp=30&1-temp=5&1-spent=10:2&1-ac=16&1-saves=1,2,3,4,5,6");
    let old = &old[0];
    let silent = updated(old, fighters_file("Bram", sheet_says(44)));
    assert_eq!((silent.pools.hp, silent.pools.temporary, silent.reserves()[0].spent), (38, 5, 2));
    assert_eq!(silent.profile, old.profile);

    let stated = Stated {
        current: Some(44),
        temporary: Some(0),
        spent: vec![(10, 0)],
        armour_class: Some(18),
        ..sheet_says(44)
    };
    assert_eq!(
        changes(old, fighters_file("Bram", stated)),
        [
            "Fighter 4 → Fighter 5",
            "Hit points: 30/36 → 44/44",
            "Temporary: 5 → 0",
            "Dice left: d10 × 2 → d10 × 5",
            "Armour class: 16 → 18"
        ]
    );
}

#[test]
fn saved_rolls_outlive_a_file_that_has_none() {
    use Recorded::*;
    let old = creature(&format!("{BRAM}&rolls=9,2,10&house=reroll-ones"));
    let kept = "rolls=9,2,10&house=reroll-ones";
    for (file, dice, sheet, expected) in [
        ("class=fighter:4", Nothing, 39, format!("class=fighter:4&{kept}")),
        ("class=fighter:5", Rolling, 49, format!("class=fighter:5&{kept}&bonus=2")),
        ("class=fighter:3", Nothing, 27, format!("class=fighter:3&{kept}")),
        ("class=fighter:4&rules=5e24", Nothing, 39, format!("class=fighter:4&rules=5e24&{kept}")),
        // The sheet took the fixed value, so the rolls are kept and do not count.
        ("class=fighter:4", Nothing, 36, format!("class=fighter:4&{kept}&method=fixed")),
        ("class=fighter:4", EveryLevel, 39, format!("class=fighter:4&{kept}&method=fixed&bonus=3")),
        // The file's own rolls come first, and its 1 shows that ones are not rerolled.
        ("class=fighter:3&rolls=1,fixed", EveryLevel, 23, "class=fighter:3&rolls=1,fixed,10".to_owned()),
        ("class=wizard:4", Nothing, 26, "class=wizard:4&method=rolled&house=reroll-ones".to_owned()),
    ] {
        let new = updated(&old, file_of(&format!("name=Bram&con=14&{file}"), dice, sheet_says(sheet)));
        let expected = character(&format!("name=Bram&con=14&{expected}"));
        assert_eq!((new.character(), new.maximum()), (Some(expected), sheet), "{file} {sheet}");
    }
}

#[test]
fn a_file_with_no_maximum_leaves_the_bonus() {
    let old = creature(&format!("{BRAM}&bonus=3"));
    assert_eq!(updated(&old, fighters_file("Bram", Stated::default())).maximum(), 47);
}

//! The cards of imported files, and their way to the table.

use hitdice::character::Verdict;
use hitdice::form::character::Field;
use hitdice::form::{Guess, Imported, Review};
use hitdice::import;
use hitdice::tracker::{Action, Campaign, Creature, Effect, Event, MOST_CREATURES, Refusal, Status};
use serde_json::{Value, json};

use crate::support::*;

fn card(file: &str, answer: &str) -> Imported {
    Imported::new(file.to_owned(), Ok(format!("#/hp?{answer}")))
}

fn fighter(more: &str) -> Imported {
    card("sheet.json", &format!("{FIGHTER}&{more}"))
}

fn card_of(file: &str, content: &Value) -> Imported {
    Imported::new(file.to_owned(), Ok(import::answer(content.to_string().as_bytes())))
}

fn lss(name: &str, classes: &str, maximum: Value) -> Imported {
    let sheet = json!({"name": {"value": name}, "info": {"charClass": {"value": classes}, "level": {"value": 5}},
        "stats": {"con": {"score": 14}}, "vitality": {"hp-max": {"value": maximum}}});
    card_of("sheet.json", &sheet)
}

fn newcomer(card: &Imported) -> Creature {
    card.review().unwrap().creature
}

fn points(creature: &Creature) -> (i32, i32) {
    (creature.pools.hp, creature.maximum())
}

fn verdict(card: &Imported) -> Verdict {
    card.review().unwrap().check.unwrap().verdict
}

fn findings(card: &Imported) -> String {
    en(&card.review().unwrap().findings)
}

fn seated(campaign: &Campaign) -> Vec<(&str, i32, i32)> {
    campaign.creatures.iter().map(|one| (one.name.as_str(), one.pools.hp, one.maximum())).collect()
}

fn bring(campaign: &mut Campaign, cards: &[Imported], updates: bool) -> Result<Vec<Event>, Refusal> {
    let arrivals = cards.iter().map(|card| card.review().unwrap().arrival(campaign, updates)).collect();
    try_act(campaign, Action::Add { arrivals, turn: None }, &[])
}

#[test]
fn the_sheets_maximum_is_kept_as_a_bonus_unless_ours_is_taken() {
    for (sheet, hp, kept, ours) in [(50, 40, 40, 34), (30, 30, 30, 44), (90, 5, 5, 1), (50, 0, 0, 0), (50, 70, 50, 44)]
    {
        let mut card = fighter(&format!("sheet={sheet}&hp={hp}"));
        assert_eq!(points(&newcomer(&card)), (kept, sheet));
        assert_eq!(newcomer(&card).character().unwrap().bonus, sheet - 44);
        card.takes_ours = true;
        assert_eq!(points(&newcomer(&card)), (ours, 44));
    }
}

#[test]
fn a_maximum_too_far_off_gives_way_to_ours_and_says_so() {
    assert_eq!(points(&newcomer(&fighter("sheet=1043"))), (1043, 1043));
    let card = fighter("sheet=1044&hp=40");
    assert_eq!(points(&newcomer(&card)), (40, 44));
    assert!(findings(&card).ends_with("the table gets our maximum."));
    let has_choice = |sheet| fighter(&format!("sheet={sheet}")).review().unwrap().has_choice;
    assert_eq!([44, 45, 1044].map(has_choice), [false, true, false]);
}

#[test]
fn a_missing_maximum_is_mentioned_once() {
    assert_eq!(
        findings(&lss("Bram", "Fighter", Value::Null)),
        "The rules give 44.\nThe file gives no hit point maximum."
    );
}

#[test]
fn temporary_points_and_spent_dice_come_along() {
    let creature = newcomer(&card("a", "class=fighter:5,wizard:2&con=14&sheet=56&temp=7&spent=6:9,10:2,8:1"));
    let spent: Vec<_> = creature.reserves().iter().map(|pool| (pool.sides, pool.spent)).collect();
    assert_eq!((points(&creature), creature.pools.temporary, spent), ((56, 56), 7, vec![(10, 2), (6, 2)]));
}

#[test]
fn the_verdict_follows_the_guesses() {
    let mut card = fighter("sheet=54&guess=tough");
    assert!(card.is_guessed(Guess::Tough) && !card.is_guessed(Guess::Levels));
    assert_eq!(verdict(&card), Verdict::Possible);
    card.character.set_feature(card.character.rule_set().feature("tough").unwrap(), "1");
    assert_eq!((verdict(&card), newcomer(&card).character().unwrap().bonus), (Verdict::Exact, 0));

    let mut card = lss("Ada", "Паладин/Колдун", json!(43));
    assert!(card.is_guessed(Guess::Levels));
    assert_eq!(verdict(&card), Verdict::Possible);
    card.character.type_in(Field::Levels(0), "4");
    card.character.type_in(Field::Levels(1), "1");
    assert_eq!(verdict(&card), Verdict::Exact);
    card.character.type_in(Field::Levels(1), "?");
    assert!(en(&card.review().unwrap_err()).starts_with("“sheet.json”. "));
}

#[test]
fn the_report_has_a_line_a_file_and_problems_first() {
    let cards = [
        fighter("name=Exact&sheet=44"),
        fighter("name=Rolled&sheet=47"),
        fighter("name=Noted&sheet=44&note-en=Odd.&note-ru=Odd."),
        card_of("list.json", &json!({})),
        fighter("name=Wrong&sheet=99"),
    ];
    let reviews = cards.map(|card| card.review());
    let report = en(&Review::report(&reviews));
    let lines: Vec<_> = report.lines().collect();
    assert_eq!(lines[0], "5 files. The rules cannot give the maximum of Wrong. 1 could not be read.");
    let starts: Vec<_> = lines[1..].iter().map(|line| line.split([' ', ',']).nth(1).unwrap()).collect();
    assert_eq!(starts, ["Wrong", "“list.json”.", "Noted", "Rolled", "Exact"]);
    assert_eq!(en(&Review::summary(&reviews[..2])), "2 files. The rules allow every maximum.");
    assert_eq!(en(&Review::summary(&reviews[3..4])), "1 file. 1 could not be read.");
}

#[test]
fn an_npc_is_a_monster_and_never_updates_anyone() {
    let file = json!({"name": "Ogre", "type": "npc", "items": [], "system": {"abilities": {"con": {"value": 16}},
        "attributes": {"hp": {"value": 50, "max": 70, "formula": "7d10 + 21"}}}});
    let mut card = card_of("ogre.json", &file);
    let kept = newcomer(&card);
    assert!(!kept.is_character());
    card.takes_ours = true;
    let mut campaign = campaign_of(&[kept]);
    bring(&mut campaign, &[card], true).unwrap();
    assert_eq!(seated(&campaign), [("Ogre", 50, 70), ("Ogre 2", 39, 59)]);
}

#[test]
fn odd_names_reach_the_table_and_survive_saving() {
    for name in ["A&con=3#%41+?", "<b>\"Д’Арк\"</b> {0}", "🐉 שלום", "Two\nlines", &"я ".repeat(90)] {
        let card = lss(name, "Fighter", json!(44));
        assert_eq!(en(&Review::report(&[card.review()])).lines().count(), 2, "{name}");
        let mut campaign = Campaign::default();
        bring(&mut campaign, &[card], true).unwrap();
        let (shown, _, maximum) = seated(&campaign)[0];
        assert!(maximum == 44 && (shown == name.replace('\n', " ") || name.chars().count() > 60), "{shown}");
        assert_eq!(seated(&reopened_campaign(&campaign)), seated(&campaign));
    }
}

#[test]
fn a_sheet_with_no_name_goes_by_its_file() {
    let long = format!("{} b.pdf", "a".repeat(59));
    for (file, name) in
        [("St. John.pdf", "St. John"), ("Bram", "Bram"), (" .pdf", "?"), ("", "?"), (&long, &long[..59])]
    {
        assert_eq!(newcomer(&card(file, FIGHTER)).name, name);
    }
}

#[test]
fn a_namesake_is_updated_or_joined_and_one_undo_takes_all_back() {
    let old = Creature { note: "Owes 5 gp".to_owned(), ..creature("name=Bram&class=fighter:4&con=14") };
    let (bram, ada) = (fighter("name=Bram&sheet=44&hp=30"), fighter("name=Ada"));
    for (updates, expected) in [
        (true, &[("Bram", 30, 44), ("Ada", 44, 44)][..]),
        (false, &[("Bram", 36, 36), ("Bram 2", 30, 44), ("Ada", 44, 44)]),
    ] {
        let mut campaign = campaign_of(std::slice::from_ref(&old));
        bring(&mut campaign, &[bram.clone(), ada.clone()], updates).unwrap();
        assert_eq!(seated(&campaign), expected);
        assert_eq!(campaign.creatures[0].note, old.note);
        campaign.undo();
        assert_eq!(seated(&campaign), [("Bram", 36, 36)]);
    }
}

#[test]
fn two_sheets_never_update_one_character() {
    let mut campaign = campaign_with("name=Bram&class=fighter:4&con=14");
    bring(&mut campaign, &[45, 46].map(|sheet| fighter(&format!("name=Bram&sheet={sheet}"))), true).unwrap();
    assert_eq!(seated(&campaign), [("Bram", 45, 45), ("Bram 2", 46, 46)]);
}

#[test]
fn a_full_table_takes_updates_and_nobody_new() {
    let bram = newcomer(&fighter("name=Bram"));
    let crowd = (1..MOST_CREATURES).map(|number| Creature { name: format!("Guard {number}"), ..bram.clone() });
    let mut campaign = campaign_of(&crowd.chain([bram.clone()]).collect::<Vec<_>>());
    assert_eq!(bring(&mut campaign, &[fighter("name=Bram")], false), Err(Refusal::TooManyCreatures));
    let events = bring(&mut campaign, &[fighter("name=Bram")], true).unwrap();
    assert!(matches!(&events[..], [Event::Updated(all)] if all.len() == 1), "{events:?}");
}

#[test]
fn an_updated_character_keeps_its_effects_and_is_alive_if_its_sheet_is() {
    let mut old = creature("name=Bram&class=fighter:4&con=14");
    old.begin(Effect::aid(2));
    old.damage(hit(200));
    let mut campaign = campaign_of(&[old]);
    bring(&mut campaign, &[fighter("name=Bram&sheet=44&hp=30")], true).unwrap();
    assert_eq!((seated(&campaign), campaign.creatures[0].status()), (vec![("Bram", 35, 49)], Status::Up));
}

//! What the card of an imported file says, and who it brings to the table.

use hitdice::character::Verdict;
use hitdice::form::Guess;
use hitdice::form::character::Field;
use hitdice::form::import::{Answer, Card, Concern, Findings, Recorded, Stated, report, summary};
use hitdice::text::Phrase;
use hitdice::tracker::{Campaign, Creature};
use serde_json::{Value, json};

use crate::support::*;

fn fighter(stated: Stated) -> Card {
    card(fighters_file("Bram", stated))
}

fn lss(name: &str, classes: &str, maximum: Value) -> Value {
    json!({"name": {"value": name}, "info": {"charClass": {"value": classes}, "level": {"value": 5}},
        "stats": {"con": {"score": 14}}, "vitality": {"hp-max": {"value": maximum}}})
}

fn newcomer(card: &Card) -> Creature {
    card.review(None).unwrap().creature
}

fn points(creature: &Creature) -> (i32, i32) {
    (creature.pools.hp, creature.maximum())
}

fn findings(card: &Card) -> Findings {
    card.review(None).unwrap().findings
}

fn said(card: &Card) -> String {
    en(&findings(card).in_full())
}

fn causes(card: &Card) -> Vec<&'static str> {
    findings(card).causes.iter().map(|cause| cause.id).collect()
}

#[test]
fn the_sheets_maximum_is_kept_as_a_bonus_unless_ours_is_taken() {
    for (sheet, hp, kept, ours) in
        [(50, 40, 40, 34), (30, 30, 30, 44), (90, 5, 5, 1), (50, 0, 0, 0), (50, -3, 0, 0), (50, 70, 50, 44)]
    {
        let mut card = fighter(Stated { current: Some(hp), ..sheet_says(sheet) });
        assert_eq!(points(&newcomer(&card)), (kept, sheet));
        assert_eq!(newcomer(&card).character().unwrap().bonus, sheet - 44);
        card.takes_ours = true;
        assert_eq!(points(&newcomer(&card)), (ours, 44));
    }
}

#[test]
fn a_maximum_too_far_off_gives_way_to_ours_and_says_so() {
    assert_eq!(points(&newcomer(&fighter(sheet_says(1043)))), (1043, 1043));
    let card = fighter(Stated { current: Some(40), ..sheet_says(1044) });
    assert_eq!(points(&newcomer(&card)), (40, 44));
    assert!(said(&card).ends_with("the table gets our maximum."));
    let has_choice = |sheet| fighter(sheet_says(sheet)).review(None).unwrap().has_choice;
    assert_eq!([44, 45, 1044].map(has_choice), [false, true, false]);
}

#[test]
fn a_missing_maximum_is_mentioned_once() {
    let card = card(answer_to(&lss("Bram", "Fighter", Value::Null)));
    assert_eq!(said(&card), "The rules give 44. The file gives no hit point maximum.");
}

#[test]
fn all_that_a_file_states_comes_along() {
    let (armour_class, saves) = (Some(18), Some([6, 0, 5, -1, 1, 0]));
    let stated = Stated { temporary: Some(7), spent: vec![(6, 2), (10, 1)], armour_class, saves, ..sheet_says(56) };
    let creature = newcomer(&card(file_of("class=fighter:5,wizard:2&con=14", Recorded::Nothing, stated)));
    let spent: Vec<_> = creature.reserves().iter().map(|pool| (pool.sides, pool.spent)).collect();
    assert_eq!((points(&creature), creature.pools.temporary, spent), ((56, 56), 7, vec![(10, 1), (6, 2)]));
    assert_eq!(
        (creature.profile.armour_class, creature.profile.saves.0),
        (armour_class, saves.map_or([None; 6], |own| own.map(Some)))
    );
}

#[test]
fn a_mistake_is_named_though_rolls_could_give_the_same() {
    let card = fighter(sheet_says(34));
    assert_eq!((causes(&card), findings(&card).verdict), (vec!["con-missing"], Some(Verdict::Possible)));
    assert_eq!(
        said(&card),
        "The likely cause. Constitution was left out: 10 short. We get 44, but rolling can give 34: it runs from 24 to 60. \
         The chance of rolling that or less is 9.97%."
    );
}

#[test]
fn a_card_says_so_where_no_mistake_fits() {
    let card = fighter(sheet_says(59));
    assert_eq!((causes(&card), findings(&card).concern()), (vec![], Concern::Rolled));
    assert!(said(&card).starts_with("No common mistake gives") && said(&card).ends_with("that or more is 1 in 2000."));
    assert!(said(&fighter(sheet_says(60))).starts_with("The method “Maximum” gives the sheet’s figure."));
    assert_eq!(said(&fighter(sheet_says(44))), "It matches: 44.");
}

#[test]
fn a_sheet_is_held_against_what_its_file_records() {
    for (build, dice, sheet, concern, words) in [
        (
            "",
            Recorded::EveryLevel,
            47,
            Concern::Doubtful,
            "The file records the method “Fixed”, which gives 44. No common",
        ),
        (
            "&rolls=1,2,3,4",
            Recorded::EveryLevel,
            47,
            Concern::Doubtful,
            "The rolls that the file records give 30. No common",
        ),
        ("", Recorded::Rolling, 47, Concern::Rolled, "The file says that the dice were rolled."),
        ("", Recorded::Rolling, 34, Concern::Doubtful, "A possible cause. Constitution was left out"),
        ("", Recorded::EveryLevel, 44, Concern::None, "It matches"),
    ] {
        let card = card(file_of(&format!("{FIGHTER}{build}"), dice, sheet_says(sheet)));
        assert_eq!(findings(&card).concern(), concern, "{words}");
        assert!(said(&card).starts_with(words), "{}", said(&card));
    }
}

#[test]
fn a_maximum_that_was_never_raised_is_a_cause() {
    let card = fighter(sheet_says(12));
    assert_eq!(causes(&card), ["level-off"]);
    assert!(said(&card).starts_with("The likely cause. The maximum has not been raised since level 1. We get 44"));
}

#[test]
fn the_calculator_gets_the_sheets_maximum_to_check_and_no_bonus() {
    let form = fighter(sheet_says(34)).review(None).unwrap().in_calculator().unwrap();
    assert_eq!(form.link(), hp_form(&format!("name=Bram&{FIGHTER}&sheet=34")).link());
}

#[test]
fn the_verdict_follows_the_guesses() {
    let verdict = |card: &Card| findings(card).verdict.unwrap();
    let mut bram = card(answer_to(&lss("Bram", "Fighter", json!(54))));
    assert_eq!((bram.guesses(), verdict(&bram)), (&[Guess::Rules, Guess::Tough][..], Verdict::Possible));
    let form = bram.form.as_mut().unwrap();
    form.set_feature(form.rule_set().feature("tough").unwrap(), "1");
    assert_eq!((verdict(&bram), newcomer(&bram).character().unwrap().bonus), (Verdict::Exact, 0));

    let mut ada = card(answer_to(&lss("Ada", "Паладин/Колдун", json!(43))));
    let type_levels = |card: &mut Card, class, typed| card.form.as_mut().unwrap().type_in(Field::Levels(class), typed);
    assert!(ada.guesses().contains(&Guess::Levels));
    assert_eq!(verdict(&ada), Verdict::Possible);
    type_levels(&mut ada, 0, "4");
    type_levels(&mut ada, 1, "1");
    assert_eq!(verdict(&ada), Verdict::Exact);
    type_levels(&mut ada, 1, "?");
    assert!(en(&ada.review(None).unwrap_err()).starts_with("“sheet.json”. "));
}

#[test]
fn a_dwarfs_toughness_follows_the_edition() {
    for (race, in_2014, in_2024) in [("Горный дворф", 44, 49), ("Hill Dwarf", 49, 49), ("Эльф", 44, 44)]
    {
        for maximum in [44, 49] {
            let mut file = lss("Bram", "Fighter", json!(maximum));
            file["info"]["race"] = json!({"value": race});
            let mut card = card(answer_to(&file));
            for (edition, ours) in [("5e24", in_2024), ("5e", in_2014), ("5e24", in_2024)] {
                card.switch_edition(edition);
                assert_eq!(card.review(None).unwrap().ours, Some(ours), "{race}, {maximum}, {edition}");
            }
        }
    }
}

#[test]
fn the_report_has_problems_first_and_reassures_only_where_there_are_none() {
    let answers = [
        fighters_file("Exact", sheet_says(44)),
        fighters_file("Rolled", sheet_says(47)),
        fighters_file("Noted", Stated { notes: vec![Phrase::of(&"Odd.")], ..sheet_says(44) }),
        answer_to(&json!({})),
        fighters_file("Slip", sheet_says(34)),
        fighters_file("Wrong", sheet_says(99)),
    ];
    let reviews = cards(&answers).reviews(&Campaign::default());
    let report = en(&report(&reviews));
    let lines: Vec<_> = report.lines().collect();
    assert_eq!(
        lines[0],
        "6 files. The rules cannot give the maximum of Wrong. The maximum may be a mistake for Slip. 1 could not be read."
    );
    let starts: Vec<_> = lines[1..].iter().map(|line| line.split([' ', ',']).nth(1).unwrap()).collect();
    assert_eq!(starts, ["Wrong", "Slip", "“3.json”.", "Noted", "Rolled", "Exact"]);
    assert!(lines[2].starts_with("• Slip, Fighter 5. The likely cause. Constitution was left out"));
    assert_eq!(en(&summary(&reviews[..2])), "2 files. The rules allow every maximum.");
    assert_eq!(en(&summary(&reviews[3..4])), "1 file. 1 could not be read.");
    assert_eq!(en(&summary(&reviews[4..5])), "1 file. The maximum may be a mistake for Slip.");
}

#[test]
fn an_npc_is_a_monster_and_never_updates_anyone() {
    let file =
        answer_to(&json!({"name": "Ogre", "type": "npc", "items": [], "system": {"abilities": {"con": {"value": 16}},
        "attributes": {"hp": {"value": 50, "max": 70, "formula": "7d10 + 21"}}}}));
    assert!(matches!(Answer::from_json(&file.to_json()), Some(Answer::Monster(_))));
    let kept = newcomer(&card(file.clone()));
    assert!(!kept.is_character());
    let (mut campaign, mut cards) = (campaign_of(&[kept.into_character()]), cards(&[file]));
    cards.get_mut(cards.ids()[0]).unwrap().takes_ours = true;
    all_to_the_table(&mut campaign, &cards).unwrap();
    assert_eq!(seated(&campaign), [("Ogre", 50, 70), ("Ogre 2", 39, 59)]);
}

#[test]
fn odd_names_reach_the_table_and_survive_saving() {
    for name in ["A&con=3#%41+?", "<b>\"Д’Арк\"</b> {0}", "🐉 שלום", "Two\nlines", &"я ".repeat(90)] {
        let (mut campaign, cards) = (Campaign::default(), cards(&[answer_to(&lss(name, "Fighter", json!(44)))]));
        assert_eq!(en(&report(&cards.reviews(&campaign))).lines().count(), 2, "{name}");
        all_to_the_table(&mut campaign, &cards).unwrap();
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
        assert_eq!(newcomer(&Card::new(file.to_owned(), fighters_file("", Stated::default()))).name, name);
    }
}

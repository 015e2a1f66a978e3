use hitdice::library::{MOST_CAMPAIGNS, MOST_KEPT};
use hitdice::saved::Listed;

use super::*;

fn document(version: i32, mut fields: Value) -> String {
    (fields["app"], fields["version"]) = (json!("hitdice"), json!(version));
    fields.to_string()
}

fn goblin_of_format_2() -> Value {
    json!({"id": 1, "name": "Goblin", "rules": "5e", "maximum": 7, "hp": 7})
}

#[test]
fn a_byte_order_mark_line_ends_and_reformatting_make_no_difference() {
    for backup in [BACKUP_V1.to_owned(), saved::backup(&saved::read(STORED_V2).unwrap())] {
        let pretty = format!("{:#}", serde_json::from_str::<Value>(&backup).unwrap());
        for text in [format!("\u{feff}{backup}"), pretty.replace('\n', "\r\n") + "\r\n", pretty.replace("  ", "\t")] {
            assert_eq!(saved::read_backup(&text).unwrap(), saved::read_backup(&backup).unwrap());
        }
    }
}

#[test]
fn a_file_cut_off_anywhere_is_named_so() {
    for (end, _) in BACKUP_V1.char_indices() {
        assert_eq!(saved::read_backup(&BACKUP_V1[..end]), Err(ReadError::CutOff), "{}", &BACKUP_V1[..end]);
    }
}

#[test]
fn a_wrong_file_is_refused_with_its_reason() {
    let with = |creatures: &str| format!(r#"{{"app":"hitdice","version":1,"creatures":[{creatures}]}}"#);
    let current = saved::backup(&library_with(&format!("name=Al&{FIGHTER}")));
    for (text, reason) in [
        ("name,hp\nGoblin,7".to_owned(), "not JSON (line 1)"),
        ("[1, 2]".to_owned(), "not Hit Dice data"),
        (BACKUP_V1.replace(r#""version":1"#, r#""version":7"#), "newer version wrote it (format 7)"),
        (BACKUP_V1.replacen('О', "\u{fffd}", 1), "not saved as UTF-8"),
        (current.chars().flat_map(|c| [c, '\0']).collect(), "not saved as UTF-8"),
        (BACKUP_V1[..BACKUP_V1.find('О').unwrap()].to_owned() + "\u{fffd}", "cut off"),
        (BACKUP_V1.to_owned() + &" ".repeat(saved::LARGEST_BACKUP), "over 20 MB"),
        (with(&["{}"; 501].join(",")), "more than 500 creatures"),
        (with(r#"{"id":1,"rules":"5e","maximum":7,"hp":8}"#), "field hp"),
        (with(r#"{"id":1,"rules":"5e","maximum":7.5}"#), "field maximum"),
        (with(r#"{"id":1,"rules":"6e","maximum":7}"#), "field rules"),
        (BACKUP_V1.replace("creatures", "creatrues"), "no field creatures, but an unknown “creatrues”"),
        (
            with(r##"{"id":1,"name":"Al","rules":"5e","build":"#/hp?class=fighter:5","hp":-50}"##),
            "in “Al”, the field hp",
        ),
        (with(r#"{"id":1,"name":"Al","rules":"5e","build":"junk","maximum":7,"hp":7}"#), "in “Al”, the field build"),
        (current.replace("creatures", "creatrues"), "the field creatures is missing"),
        (current.replace("campaigns", "campains"), "the field campaigns is missing"),
        (current.replace(r#""hp":44"#, r#""hp":-1"#), "in “Al”, the field hp"),
        (current.replace("fifth", "fourth"), "in “Al”, the field dying"),
    ] {
        let refusal = en(&saved::read_backup(&text).expect_err(reason));
        assert!(refusal.contains(reason), "{refusal}, and not {reason}");
    }
}

#[test]
fn a_value_of_the_wrong_type_is_named_by_its_field() {
    for (version, fields, name) in [
        (2, json!({"creatures": {}}), "creatures"),
        (2, json!({"creatures": [{"hp": "7"}]}), "hp"),
        (2, json!({"creatures": [{"stable": 1}]}), "stable"),
        (2, json!({"creatures": [{"spent": [[8, true]]}]}), "spent"),
        (2, json!({"journal": 7}), "journal"),
        (3, json!({"campaigns": {}}), "campaigns"),
        (3, json!({"campaigns": [{"creatures": 7}]}), "creatures"),
        (3, json!({"campaigns": [{"creatures": [], "rules": "6e"}]}), "rules"),
        (3, json!({"campaigns": [{"creatures": []}], "rolls": [{"formula": "d6", "times": 0}]}), "times"),
    ] {
        let refusal = en(&saved::read_backup(&document(version, fields)).unwrap_err());
        assert!(refusal.ends_with(&format!("the field {name} has a bad value")), "{name}: {refusal}");
    }
}

#[test]
fn a_backup_with_nothing_in_it_is_refused() {
    for text in [document(1, json!({})), document(2, json!({})), saved::backup(&Library::default())] {
        assert_eq!(saved::read_backup(&text), Err(ReadError::Empty), "{text}");
    }
    assert_eq!(saved::read_backup(&document(3, json!({}))), Err(ReadError::Missing("campaigns".to_owned())));
}

#[test]
fn thirty_campaigns_are_taken_and_thirty_one_refused() {
    for (count, expected) in
        [(MOST_CAMPAIGNS, Ok(30)), (MOST_CAMPAIGNS + 1, Err(ReadError::TooMany(Listed::Campaigns)))]
    {
        let tables: Value = (1..=count as i32).map(|id| json!({"id": -id})).collect();
        let campaigns =
            (1..=count as u32).map(|id| Campaign { id: CampaignId(id), ..campaign_with(FIGHTER) }).collect();
        for text in [
            document(2, json!({"tables": tables, "creatures": [goblin_of_format_2()]})),
            saved::backup(&Library { campaigns, ..Library::default() }),
        ] {
            assert_eq!(saved::read_backup(&text).map(|backup| backup.campaigns.len()), expected);
        }
    }
}

#[test]
fn too_many_creatures_monsters_or_rolls_are_refused() {
    let many = |item: Value, most: usize| vec![item; most + 1];
    for (fields, listed) in [
        (json!({"campaigns": [{"creatures": many(json!({}), MOST_CREATURES)}]}), Listed::Creatures),
        (json!({"monsters": many(json!(own_monster("Mog", "3d6")), MOST_KEPT)}), Listed::Monsters),
        (json!({"rolls": many(json!(named_roll("Axe")), MOST_KEPT)}), Listed::Rolls),
    ] {
        assert_eq!(saved::read_backup(&document(3, fields)), Err(ReadError::TooMany(listed)));
    }
}

#[test]
fn a_backup_of_rolls_alone_is_taken_though_it_has_an_unknown_field() {
    let old = document(2, json!({"creatures": [], "rolls": [named_roll("Axe")], "encounters": 1}));
    for text in [saved::backup(&saved::read(&old).unwrap()), old] {
        assert_eq!(saved::read_backup(&text).map(|backup| backup.rolls), Ok(vec![named_roll("Axe")]));
    }
}

#[test]
fn a_backup_has_no_journals_and_brings_none() {
    let library = saved::read(STORED_V2).unwrap();
    assert!(!saved::backup(&library).contains("journal"));
    for text in [STORED_V2, &saved::write(&library)] {
        assert_eq!(saved::read_backup(text), Ok(without_journals(&library)));
    }
}

#[test]
fn a_name_that_was_pasted_broken_does_not_spoil_its_backup() {
    let mut library = library_with(FIGHTER);
    run(&mut library, Command::Act(HOME, describe(1, Detail::Name("\u{fffd}\u{fffd}".to_owned()))));
    assert_eq!(saved::read_backup(&saved::backup(&library)), Ok(without_journals(&library)));
}

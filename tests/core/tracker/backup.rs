use hitdice::form::HpForm;
use hitdice::monster::Known;
use hitdice::rules::RuleSet;
use hitdice::saved::ReadError;
use hitdice::tracker::{NamedRoll, Status};

use super::*;

/// Both as the app wrote them in a browser. They must open, whole, in every later version.
const STORED_V1: &str = include_str!("../../samples/stored-v1.json");
const BACKUP_V1: &str = include_str!("../../samples/backup-v1.json");

fn restored(text: &str) -> Tracker {
    let mut tracker = Tracker::default();
    tracker.restore(&saved::read_backup(text).unwrap(), false).unwrap();
    tracker
}

fn roster(tracker: &Tracker) -> Vec<(&str, String, Status)> {
    tracker.creatures.iter().map(|one| (one.name.as_str(), en(&one.points_in_words()), one.status())).collect()
}

#[test]
fn format_1_opens_whole() {
    let mut stored = saved::read(STORED_V1).unwrap();
    let old: serde_json::Value = serde_json::from_str(STORED_V1).unwrap();
    let count = |key: &str| old[key].as_array().unwrap().len();
    assert_eq!((stored.journal.len(), stored.history.len()), (count("journal"), count("history")));
    assert_eq!((&stored.unreadable, &stored.unknown), (&Vec::new(), &Default::default()));
    for (creature, old) in stored.creatures.iter().zip(old["creatures"].as_array().unwrap()) {
        let build = old["build"].as_str().map(|link| HpForm::from_link(link).character.read().unwrap());
        assert_eq!(creature.stats.character.as_deref(), build.as_ref());
        assert_eq!(
            (old["maximum"].as_i64(), &creature.unknown),
            (Some(creature.stats.maximum.into()), &Default::default())
        );
        let spent = old["pools"].as_array().into_iter().flatten().map(|pool| pool["spent"].as_i64().unwrap_or(0));
        assert!(creature.stats.pools.iter().map(|pool| i64::from(pool.spent)).eq(spent), "{}", creature.name);
    }
    assert_eq!(saved::read(&in_storage(&stored)).as_ref(), Ok(&stored));
    let expected = [
        ("Бранд \"Топор\" 🪓", "34/44 +6", Status::Up),
        ("Волшебник", "13/22", Status::Up),
        ("Плут", "0/13", Status::Dying),
        ("Воин", "27/42", Status::Up),
        ("Жрец", "0/26", Status::Stable),
        ("Вор", "−3/7", Status::Dying),
        ("Чародей", "0/6", Status::Dead),
        ("Монстр 2", "0/7", Status::Down),
        ("Монстр 3", "3/7", Status::Up),
    ];
    assert_eq!(roster(&stored), expected.map(|(name, points, status)| (name, points.to_owned(), status)));
    assert_eq!(stored.rolls, [NamedRoll { name: "Огненный шар".to_owned(), formula: "8к6".to_owned(), times: 1 }]);
    assert_eq!(roster(&restored(BACKUP_V1)), roster(&stored));
    while !stored.journal.is_empty() {
        undo(&mut stored);
    }
    assert_eq!(stored.creatures, []);
}

#[test]
fn a_byte_order_mark_line_ends_and_reformatting_make_no_difference() {
    let pretty = format!("{:#}", serde_json::from_str::<serde_json::Value>(BACKUP_V1).unwrap());
    for text in [format!("\u{feff}{BACKUP_V1}"), pretty.replace('\n', "\r\n") + "\r\n", pretty.replace("  ", "\t")] {
        assert_eq!(restored(&text), restored(BACKUP_V1));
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
    for (text, reason) in [
        ("name,hp\nGoblin,7".to_owned(), "not JSON (line 1)"),
        ("[1, 2]".to_owned(), "not Hit Dice data"),
        (BACKUP_V1.replace(r#""version":1"#, r#""version":7"#), "newer version wrote it (format 7)"),
        (BACKUP_V1.replacen('О', "\u{fffd}", 1), "not saved as UTF-8"),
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
    ] {
        let refusal = en(&saved::read_backup(&text).expect_err(reason));
        assert!(refusal.contains(reason), "{refusal}");
    }
}

#[test]
fn restoring_can_be_undone() {
    let mut tracker = tracker_with(FIGHTER);
    let before = tracker.clone();
    tracker.restore(&saved::read_backup(BACKUP_V1).unwrap(), false).unwrap();
    assert_eq!(tracker.rolls.len(), 1);
    undo(&mut tracker);
    assert_eq!((&tracker.creatures, &tracker.rolls), (&before.creatures, &before.rolls));
}

#[test]
fn a_name_that_was_pasted_broken_does_not_spoil_its_backup() {
    let mut tracker = tracker_with(FIGHTER);
    tracker.describe(1, &|fighter| fighter.name = "\u{fffd}\u{fffd}".to_owned());
    assert_eq!(saved::read_backup(&saved::backup(&tracker)).unwrap().creatures, tracker.creatures);
}

#[test]
fn format_1_is_seated_as_a_party_and_its_enemies() {
    for tracker in [saved::read(STORED_V1).unwrap(), restored(BACKUP_V1)] {
        let [enemies] = &tracker.table().groups[..] else { panic!("{:?}", tracker.tables) };
        assert_eq!((en(&enemies.title()).as_str(), enemies.is_waiting), ("Enemies", false));
        assert_eq!(names(&tracker, &tracker.members(enemies.id)), ["Монстр 2", "Монстр 3"]);
        assert_eq!((tracker.tables.len(), tracker.members(tracker.current).len()), (1, 7));
    }
}

#[test]
fn a_backup_can_be_added_to_what_is_there() {
    let mut backup = tracker_with(FIGHTER);
    let lair = prepare(&mut backup, "Lair", "troll");
    backup.set_waiting(lair, true);
    backup.add_table("Friday").unwrap();
    backup.add(&offered("add=goblin,orc")).unwrap();
    backup.set_order(&[]);
    backup.next_turn();

    let mut tracker = tracker_with(FIGHTER);
    let before = tracker.clone();
    tracker.restore(&backup, true).unwrap();
    let all: Vec<&str> = tracker.creatures.iter().map(|one| one.name.as_str()).collect();
    assert_eq!(all, ["Fighter", "Fighter 2", "Troll", "Goblin", "Orc"]);
    assert!(tracker.tables[0].groups[0].is_waiting, "a prepared group stays out of the fight");
    assert_eq!((tracker.table().name.as_str(), en(&tracker.turn_in_words()).as_str()), ("Friday", "Round 1: Orc"));
    undo(&mut tracker);
    assert_eq!(Tracker { next_id: before.next_id, ..tracker }, before);
}

#[test]
fn a_backup_adds_monsters_and_replaces_none() {
    let own = |name: &str, line: &str| Known {
        name: Phrase::of(&name),
        rules: RuleSet::standard(),
        line: line.to_owned(),
        profile: Default::default(),
        challenge: "",
    };
    let mut tracker = Tracker { monsters: vec![own("Grik", "9d8")], ..Tracker::default() };
    let backup = Tracker { monsters: vec![own("Grik", "2d8"), own("Mog", "3d6")], ..Tracker::default() };
    tracker.restore(&saved::read_backup(&saved::backup(&backup)).unwrap(), false).unwrap();
    assert_eq!(tracker.monsters, [own("Grik", "9d8"), own("Mog", "3d6")]);
}

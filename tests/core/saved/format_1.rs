use hitdice::dice::NamedRoll;
use hitdice::form::HpForm;

use super::*;

fn old() -> Value {
    serde_json::from_str(STORED_V1).unwrap()
}

#[test]
fn format_1_opens_whole() {
    let (library, old) = (saved::read(STORED_V1).unwrap(), old());
    let campaign = &library.campaigns[0];
    assert_eq!((&campaign.unreadable, &library.unknown), (&Vec::new(), &Default::default()));
    for (creature, old) in campaign.creatures.iter().zip(old["creatures"].as_array().unwrap()) {
        let build = old["build"].as_str().map(|link| HpForm::from_link(link).character.read().unwrap());
        assert_eq!(creature.build().map(|build| &build.character), build.as_ref());
        assert_eq!(
            (old["maximum"].as_i64(), &creature.unknown),
            (Some(creature.nature.maximum().into()), &Default::default())
        );
        let spent = old["pools"].as_array().into_iter().flatten().map(|pool| pool["spent"].as_i64().unwrap_or(0));
        assert!(creature.reserves().iter().map(|reserve| i64::from(reserve.spent)).eq(spent), "{}", creature.name);
    }
    assert_eq!(reopened(&library), library);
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
    let all: Vec<_> = campaign.creatures.iter().map(|one| (one.name.as_str(), points(one), one.status())).collect();
    assert_eq!(all, expected.map(|(name, points, status)| (name, points.to_owned(), status)));
    assert_eq!(library.rolls, [NamedRoll { name: "Огненный шар".to_owned(), formula: "8к6".to_owned(), times: 1 }]);
    assert_eq!(saved::read_backup(BACKUP_V1), Ok(without_journals(&library)));
    assert_eq!(json!(saved::old_history(STORED_V1)), old["history"]);
}

#[test]
fn its_log_is_kept_and_undoes_to_an_empty_table() {
    let mut library = saved::read(STORED_V1).unwrap();
    for entry in old()["journal"].as_array().unwrap() {
        super::format_2::assert_is_latest(&library, entry);
        undo(&mut library, HOME);
    }
    assert_eq!(library.campaigns, Library::default().campaigns);
    assert_eq!(library.journal, []);
}

#[test]
fn format_1_is_seated_as_a_party_and_its_enemies() {
    for library in [saved::read(STORED_V1).unwrap(), saved::read_backup(BACKUP_V1).unwrap()] {
        let [campaign] = &library.campaigns[..] else { panic!("{library:?}") };
        let [enemies] = &campaign.groups[..] else { panic!("{:?}", campaign.groups) };
        assert_eq!((en(&enemies.title()).as_str(), enemies.is_waiting), ("Enemies", false));
        assert_eq!(names(campaign, &campaign.members(Some(enemies.id))), ["Монстр 2", "Монстр 3"]);
        assert_eq!(campaign.members(None).len(), 7);
    }
}

#[test]
fn a_character_whose_link_cannot_be_read_is_kept_aside_as_it_was() {
    let al = json!({"id": 1, "name": "Al", "rules": "5e", "build": "#/hp?class=plumber:2",
        "maximum": 7, "hp": 7, "level": 2});
    let library = reopened(&read(&json!({"app": "hitdice", "version": 1, "creatures": [al]})));
    let Campaign { creatures, unreadable, .. } = &library.campaigns[0];
    assert_eq!((creatures.len(), &unreadable[0].json), (0, &al));
}

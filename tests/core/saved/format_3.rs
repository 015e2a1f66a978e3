use proptest::prelude::*;

use super::*;

fn party() -> Value {
    written(&Library::of(campaign_of(&[creature("class=fighter:5"), creature("class=wizard:3")])))
}

fn first_creature(document: &mut Value) -> &mut Value {
    &mut document["campaigns"][0]["creatures"][0]
}

#[test]
fn the_real_samples_open_whole_and_undo_to_an_empty_table() {
    let mut library = saved::read(STORED_V3).unwrap();
    assert_eq!(saved::read_backup(BACKUP_V3), Ok(without_journals(&library)));
    let [first, second] = &library.campaigns[..] else { panic!("{:?}", library.campaigns) };
    assert_eq!(hit_points(first), [40, 27, 0, 45, 7, 7, 84]);
    let [thorin, mira, pip, ..] = &first.creatures[..] else { panic!() };
    assert_eq!((thorin.maximum(), thorin.reserves()[0].spent, thorin.note.as_str()), (53, 1, "в ярости"));
    assert_eq!((mira.form(), pip.dying.count(Counter::Failures)), (Some((29, 34)), 1));
    assert_eq!((turn(first), first.groups[1].is_waiting), (Some((1, "Торин")), true));
    assert_eq!((second.edition().id, second.creatures[0].dying.count(Counter::Dying)), ("pf2", 1));
    assert_eq!((library.monsters[0].profile.armour_class, library.rolls[0].name.as_str()), (Some(13), "Fireball"));
    assert_eq!([first.journal.len(), second.journal.len(), library.journal.len()], [15, 3, 3]);
    undo_everything(&mut library);
    assert_eq!(library, Library::default());
}

#[test]
fn a_real_fight_opens_with_its_actions_and_dues_and_drops_no_field() {
    let mut library = saved::read(STORED_V3_FIGHT).unwrap();
    assert_eq!(written(&library), serde_json::from_str::<Value>(STORED_V3_FIGHT).unwrap());
    let [drake, thorin, mira, bog, troll] = &library.campaigns[0].creatures[..] else { panic!() };
    assert_eq!([drake.powers().len(), troll.powers().len()], [2, 2]);
    assert_eq!([drake.can_use(0), drake.can_use(1), bog.is_lair()], [true, false, true]);
    assert_eq!([thorin.pools.hp, mira.pools.hp], [71, 52]);
    assert_eq!([thorin.remedies.len(), mira.effects.len(), mira.dues.len()], [1, 2, 3]);
    undo_everything(&mut library);
    assert_eq!(library, Library::default());
}

#[test]
fn a_maximum_is_derived_from_the_choices() {
    let mut document = party();
    assert!(!first_creature(&mut document).to_string().contains("maximum"));
    first_creature(&mut document)["nature"]["character"]["con"] = json!(10);
    assert_eq!(roster(&read(&document).campaigns[0])[0], "Fighter 34/34");
}

#[test]
fn an_unreadable_creature_is_kept_and_named_and_spoils_nothing_else() {
    let mut document = party();
    first_creature(&mut document)["nature"]["character"]["classes"][0]["id"] = json!("plumber");
    let library = read(&document);
    let Campaign { creatures, unreadable, .. } = &library.campaigns[0];
    assert_eq!((creatures.len(), creatures[0].name.as_str(), unreadable[0].name()), (1, "Wizard", "Fighter"));
    assert!(en(&unreadable[0].reason).contains("no class “plumber”"));
    assert_eq!(&saved::read_backup(&saved::backup(&library)).unwrap().campaigns[0].unreadable, unreadable);

    let mut again = written(&library);
    assert_eq!(again["campaigns"][0]["unreadable"], json!([first_creature(&mut document)]));
    // As when a later release knows the class.
    again["campaigns"][0]["unreadable"][0]["nature"]["character"]["classes"][0]["id"] = json!("fighter");
    let campaign = &read(&again).campaigns[0];
    assert_eq!((campaign.creatures.len(), campaign.unreadable.len()), (2, 0));
}

#[test]
fn a_creature_that_the_rules_could_not_work_on_is_set_aside() {
    for (key, value, field) in [
        ("pools", json!({"hp": -1}), "hp"),
        ("pools", json!({"hp": 1, "temporary": -1}), "temporary"),
        ("dying", json!("uncounted"), "dying"),
        ("dying", json!({"fifth": {"exhaustion": 7}}), "exhaustion"),
        ("effects", json!([{"name": {"usual": "form"}, "does": {"form": {"left": 9, "maximum": 3}}}]), "effects"),
        ("effects", json!([{"name": {"own": "Hex"}}, {"name": {"own": "Hex"}}]), "effects"),
        ("place", json!({"initiative": 1000}), "initiative"),
        ("profile", json!({"ac": 100}), "ac"),
        ("name", json!("a".repeat(LONGEST_NAME + 1)), "name"),
    ] {
        let mut document = party();
        first_creature(&mut document)[key] = value;
        let reasons: Vec<_> = read(&document).campaigns[0].unreadable.iter().map(|one| en(&one.reason)).collect();
        assert_eq!(reasons, [format!("the field {field} has a bad value")]);
    }
}

#[test]
fn a_lost_group_or_turn_is_mended() {
    let mut document = party();
    first_creature(&mut document)["place"] = json!({"group": 7});
    document["campaigns"][0]["groups"] = json!([{"id": 8}]);
    document["campaigns"][0]["fight"] = json!({"round": 3, "turn": 9});
    let campaign = &read(&document).campaigns[0];
    assert!(campaign.members(None) == ids(&[1, 2]) && campaign.groups.is_empty() && campaign.whose_turn().is_some());
}

#[test]
fn unknown_fields_survive_a_level_up_and_its_undo() {
    let mut document = party();
    document["encounters"] = json!([{ "round": 3 }]);
    first_creature(&mut document)["portrait"] = json!({ "colour": "red" });
    let mut library = read(&document);
    run(&mut library, Command::Act(HOME, Action::LevelUp(vec![(FIRST, character("class=fighter:6"))])));
    let mut levelled = written(&library);
    assert_eq!(levelled["encounters"], document["encounters"]);
    assert_eq!(first_creature(&mut levelled)["portrait"], json!({ "colour": "red" }));
    let mut library = read(&levelled);
    undo(&mut library, HOME);
    assert_eq!(written(&library), document);
}

#[test]
fn undo_stops_at_an_entry_that_cannot_be_read() {
    let mut library = read(&party());
    for id in [1, 2] {
        run(&mut library, Command::Act(HOME, Action::Remove(ids(&[id]))));
    }
    let mut document = written(&library);
    document["campaigns"][0]["journal"][1]["changes"] = json!([{ "added": [] }]);
    assert_eq!(read(&document).campaigns[0].journal, library.campaigns[0].journal[..1]);
}

#[test]
fn escapes_are_read_as_other_writers_use_them() {
    let text =
        r#"{"app":"hitdice","version":1.0,"rolls":[{"name":"\u042f\/\ud83c\udfb2\t","formula":"8d6","times":1}]}"#;
    assert_eq!(saved::read(text).unwrap().rolls, [named_roll("Я/🎲\t")]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_name_survives_another_json_writer(name in "(?s).{0,20}") {
        let library = Library { rolls: vec![named_roll(&name)], ..Library::default() };
        prop_assert_eq!(saved::read(&format!("{:#}", written(&library))), Ok(library));
    }
}

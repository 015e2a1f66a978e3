use hitdice::library::PageEdit;
use hitdice::text::{Lang, Say};

use super::*;
use crate::library::rosters;

/// Written by the core of the last release of format 2: what it stored after an evening at three tables, and the
/// [`summary`] of that and of what each of its undos left.
const EVENING: &str = include_str!("format-2-evening.json");

fn evening() -> Value {
    serde_json::from_str(EVENING).unwrap()
}

fn summary(library: &Library) -> Vec<String> {
    let table = |campaign: &Campaign| {
        let row = |one: &Creature| {
            let side = |group: &Group| en(&group.title()) + if group.is_waiting { ", waiting" } else { "" };
            let side = campaign.group_of(one).map_or("party".to_owned(), side);
            format!("{} {} {} ({side})", one.name, points(one), en(&one.state()))
        };
        let turn = turn(campaign).map_or(String::new(), |(round, name)| format!(", round {round}, {name}"));
        format!(
            "{}{turn}: {}",
            en(&campaign.title()),
            campaign.creatures.iter().map(row).collect::<Vec<_>>().join("; ")
        )
    };
    let rolls = format!("rolls: {}", library.rolls.iter().map(|roll| roll.title()).collect::<Vec<_>>().join(", "));
    library.campaigns.iter().map(table).chain([rolls]).collect()
}

/// The latest entry has the sentences of this old one. A cleared history is worded anew.
#[track_caller]
pub fn assert_is_latest(library: &Library, old: &Value) {
    let (_, latest) = newest(library).expect("the journal ends too soon");
    if old["changes"][0].get("historyCleared").is_none() {
        for lang in Lang::ALL {
            assert_eq!(latest.say(lang), old[lang.id()]);
        }
    }
}

fn migrated(creatures: Value) -> Library {
    reopened(&read(&json!({"app": "hitdice", "version": 2, "tables": [{"id": -1}], "creatures": creatures})))
}

#[test]
fn a_real_sample_opens_whole_and_undoes_to_an_empty_table() {
    let mut library = saved::read(STORED_V2).unwrap();
    let campaign = &library.campaigns[0];
    let points: Vec<_> = campaign.creatures.iter().map(|one| (one.pools.hp, one.maximum())).collect();
    assert_eq!(points, [(41, 48), (45, 45), (7, 7), (7, 7), (84, 84)]);
    let thorin = campaign.whose_turn().unwrap();
    assert_eq!((thorin.name.as_str(), thorin.note.as_str()), ("Торин", "в ярости"));
    assert!(thorin.has(&Effect::resistance()) && thorin.reserves()[0].spent == 1);
    assert!(campaign.groups[1].is_waiting);
    assert_eq!((library.monsters[0].profile.armour_class, campaign.journal.len()), (Some(13), 9));
    undo_everything(&mut library);
    assert_eq!(library.campaigns, Library::default().campaigns);
}

#[test]
fn a_monster_of_the_index_learns_how_it_regenerates_and_any_other_stays_as_it_is() {
    let monster = |name, regeneration| {
        let profile = json!({"ac": 17, "initiative": 1, "regeneration": regeneration});
        let one =
            json!({"id": 1, "group": -1, "name": name, "rules": "5e", "maximum": 84, "hp": 84, "profile": profile});
        let profile = migrated(json!([one])).campaigns.remove(0).creatures.remove(0).profile;
        (profile.armour_class, profile.regeneration, profile.regeneration_stops.ids(), profile.saves.0[0].is_some())
    };
    assert_eq!(monster("Тролль 2", 10), (Some(17), 10, "acid,fire".to_owned(), true));
    assert_eq!(monster("Troll", 7), (Some(17), 7, String::new(), false));
}

#[test]
fn every_field_of_a_condition_finds_its_part() {
    let number = |id: i32, rules: &str, mut fields: Value| {
        let body = json!({"id": id, "group": -1, "name": "A", "rules": rules, "maximum": 40, "marked": true});
        fields.as_object_mut().unwrap().extend(body.as_object().unwrap().clone());
        fields
    };
    let cases = [
        (
            "5e",
            json!({"hp": 9, "temp": 3, "exhaustion": 2, "concentrating": true, "dc": 14, "shape": 5, "shapeMaximum": 8,
                "resistant": true, "periapt": true, "durable": true, "initiative": -2, "rank": 4}),
            "hp=9 temp=3 exhaustion=2 order=-2 rank=4 effect1-id=concentration effect1-end=long due1-is=concentration:14 \
                effect2-id=form effect2-end=long effect2-does=form:5:8 effect3-id=resistance effect3-end=fight \
                effect3-does=resists:all effect4-id=periapt effect5-id=durable",
        ),
        ("5e24", json!({"successes": 2, "failures": 1}), "hp=0 successes=2 failures=1"),
        ("5e", json!({"stable": true}), "hp=0 fate=stable"),
        ("5e", json!({"stable": true, "slain": true}), "hp=0 fate=slain"),
        ("4e", json!({"hp": -6, "failures": 2}), "hp=-6 failures=2"),
        ("3.5", json!({"hp": 9, "nonlethal": 7, "fortitude": true}), "hp=9 nonlethal=7 fortitude=1"),
        ("pf1", json!({"hp": 9, "fortitude": true}), "hp=9 fortitude=1"),
        (
            "pf2",
            json!({"failures": 2, "wounded": 1, "doomed": 1, "drained": 3}),
            "hp=0 dying=2 wounded=1 doomed=1 drained=3",
        ),
        ("2e", json!({"hp": -6, "sinks": true}), "hp=-6 sinks=1"),
        ("1e", json!({"hp": -6}), "hp=-6"),
    ];
    for (rules, condition, keys) in cases {
        let keys: String = keys.split(' ').map(|key| format!("&1-{key}")).collect();
        let expected = Creature {
            id: FIRST,
            ..offered(&format!("rules={rules}&1-name=A&1-max=40&1-character=1{keys}")).remove(0)
        };
        assert_eq!(
            migrated(json!([number(1, rules, condition.clone())])).campaigns[0].creatures,
            std::slice::from_ref(&expected)
        );

        // As it is put back by an undo, and as it is taken away by one.
        let (mut old, whole) = (condition.clone(), json!({"id": 1, "hp": 40}));
        old["id"] = json!(1);
        for (now, before, undone) in
            [(&whole, &old, expected.clone()), (&old, &whole, Creature { id: FIRST, ..expected.twin() })]
        {
            let journal = json!([{"id": 5, "table": -1, "changes": [{"condition": before}]}]);
            let creatures = json!([number(1, rules, now.clone())]);
            let mut library =
                read(&json!({"app": "hitdice", "version": 2, "creatures": creatures, "journal": journal}));
            undo(&mut library, HOME);
            assert_eq!(library.campaigns[0].creatures, [undone]);
        }
    }
}

#[test]
fn changes_of_the_maximum_become_effects() {
    let adjustments = json!([{"points": 5, "aid": true}, {"name": "Wight", "points": -3}]);
    let library = migrated(json!([{"id": 1, "rules": "5e", "maximum": 7, "hp": 9, "adjustments": adjustments}]));
    assert_eq!(library.campaigns[0].creatures[0].effects, [Effect::aid(2), drain(3)]);
}

#[test]
fn each_table_becomes_a_campaign_with_its_first_characters_edition() {
    let library = read(&evening()["stored"]);
    let editions: Vec<_> = library.campaigns.iter().map(|one| (one.name.as_str(), one.rules.unwrap().id)).collect();
    assert_eq!(editions, [("", "5e"), ("Saturday", "pf2")]);
    assert_eq!(library.campaign_or_usual(None).name, "Saturday");
}

#[test]
fn each_undo_says_and_gives_what_it_did_in_format_2() {
    let (evening, mut library) = (evening(), read(&evening()["stored"]));
    assert_eq!(json!(summary(&library)), evening["afterEachUndo"][0]);
    for (at, entry) in evening["stored"]["journal"].as_array().unwrap().iter().enumerate() {
        library = reopened(&library);
        assert_is_latest(&library, entry);
        let open = newest(&library).unwrap().0;
        undo(&mut library, open);
        assert_eq!(json!(summary(&library)), evening["afterEachUndo"][at + 1], "{entry}");
    }
    assert_eq!((newest(&library), &library.campaigns), (None, &Library::default().campaigns));
}

#[test]
fn an_old_entry_is_undone_from_its_own_campaign() {
    let mut library = read(&evening()["stored"]);
    let (first, saturday) = (library.campaigns[0].id, library.campaigns[1].clone());
    undo(&mut library, first);
    assert_eq!((rosters(&library)[0][0].as_str(), &library.campaigns[1]), ("Thorin 44/44", &saturday));
}

#[test]
fn undo_hands_the_pages_what_old_entries_held_for_them() {
    let (mut library, mut handed) = (read(&evening()["stored"]), Vec::new());
    while let Some((open, _)) = newest(&library) {
        let undone = undo(&mut library, open).undone.unwrap();
        handed.extend(undone.unsaved.map(|(_, character)| character.name));
        handed.extend(undone.edit.map(|edit| match edit {
            PageEdit::Calculator { before, .. } => before.link(),
            PageEdit::HistoryCleared(history) => history.rolls()[0].formula.clone(),
        }));
    }
    assert_eq!(handed, ["d20", "#/hp?class=fighter:2,wizard:1&con=12", "Thorin"]);
}

#[test]
fn the_history_of_rolls_is_read_apart_and_a_bad_one_spoils_nothing() {
    let mut document = evening()["stored"].take();
    assert_eq!(json!(saved::old_history(&document.to_string())), json!([{"formula": "2d6", "totals": [7, 9]}]));
    let library = read(&document);
    assert_eq!(saved::old_history(&saved::write(&library)), None);
    document["history"] = json!([{"totals": [3, "5"]}]);
    assert_eq!((saved::old_history(&document.to_string()), read(&document)), (None, library));
}

#[test]
fn unknown_fields_and_unreadable_creatures_come_along() {
    let mut document: Value = serde_json::from_str(STORED_V2).unwrap();
    document["encounters"] = json!([{"round": 3}]);
    document["creatures"][0]["portrait"] = json!("red");
    document["creatures"][3]["hp"] = json!("seven");
    document["creatures"][4]["rules"] = json!("6e");
    let plumber = json!({"classes": [{"id": "plumber", "levels": 1}], "con": 10, "method": "fixed"});
    document["unreadable"] = json!([{"id": 9, "group": -1, "name": "Mario", "rules": "5e", "character": plumber}]);
    let library = reopened(&read(&document));
    let Campaign { creatures, unreadable, .. } = &library.campaigns[0];
    assert_eq!(
        (&library.unknown["encounters"], &creatures[0].unknown["portrait"]),
        (&document["encounters"], &json!("red"))
    );
    assert_eq!(unreadable.iter().map(UnreadableCreature::name).collect::<Vec<_>>(), ["Гоблин 2", "Тролль", "Mario"]);
    assert_eq!((creatures.len(), &unreadable[0].json), (3, &document["creatures"][3]));
    assert!(en(&unreadable[2].reason).contains("no class “plumber”"));
}

#[test]
fn a_character_that_format_2_had_kept_aside_does_not_turn_into_a_monster() {
    let al = json!({"id": 1, "name": "Al", "rules": "5e", "build": "#/hp?class=plumber:2", "maximum": 7, "hp": 7});
    let library = read(&json!({"app": "hitdice", "version": 2, "creatures": [], "unreadable": [al]}));
    let Campaign { creatures, unreadable, .. } = &library.campaigns[0];
    assert_eq!((creatures.len(), &unreadable[0].json), (0, &al));
}

#[test]
fn an_old_journal_ends_at_an_entry_that_cannot_be_read() {
    let mut document: Value = serde_json::from_str(STORED_V2).unwrap();
    document["journal"][2]["changes"] = json!([{"added": []}]);
    assert_eq!(read(&document).campaigns[0].journal.len(), 2);
}

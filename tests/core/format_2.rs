use hitdice::form::HpForm;
use hitdice::ledger::Place;
use hitdice::rules::{Character, HouseRule, Method, Taken};
use hitdice::saved;
use hitdice::text::Lang;
use hitdice::tracker::{Creature, Tracker};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::*;

fn written(tracker: &Tracker) -> Value {
    serde_json::from_str(&in_storage(tracker)).unwrap()
}

fn party() -> Value {
    written(&tracker_of(&[creature("class=fighter:5"), creature("class=wizard:3")]))
}

pub fn read(document: &Value) -> Tracker {
    saved::read(&document.to_string()).unwrap()
}

#[test]
fn a_maximum_is_derived_from_the_choices() {
    let mut document = party();
    assert_eq!(document["creatures"][0].get("maximum"), None);
    document["creatures"][0]["character"]["con"] = json!(10);
    assert_eq!(en(&read(&document).creatures[0].points_in_words()), "34/34");
}

#[test]
fn an_unreadable_creature_is_kept_and_named_and_spoils_nothing_else() {
    let mut document = party();
    document["creatures"][0]["character"]["classes"][0]["id"] = json!("plumber");
    let tracker = read(&document);
    assert_eq!((tracker.creatures.len(), tracker.creatures[0].name.as_str()), (1, "Wizard"));
    assert_eq!(tracker.unreadable[0].name, "Fighter");
    assert!(en(&tracker.unreadable[0].reason).contains("no class “plumber”"));
    assert_eq!(saved::read_backup(&saved::backup(&tracker)).unwrap().unreadable, tracker.unreadable);

    let mut again = written(&tracker);
    assert_eq!(again["unreadable"], json!([document["creatures"][0]]));
    // As when a later release knows the class.
    again["unreadable"][0]["character"]["classes"][0]["id"] = json!("fighter");
    assert_eq!((read(&again).creatures.len(), read(&again).unreadable.len()), (2, 0));
}

#[test]
fn unknown_fields_survive_a_level_up_and_its_undo() {
    let mut document = party();
    document["encounters"] = json!([{ "round": 3 }]);
    document["creatures"][0]["portrait"] = json!({ "colour": "red" });
    let mut tracker = read(&document);
    tracker.rebuild(&[(1, character("class=fighter:6"))]);
    let levelled = written(&tracker);
    assert_eq!(levelled["encounters"], document["encounters"]);
    assert_eq!(levelled["creatures"][0]["portrait"], document["creatures"][0]["portrait"]);
    let mut tracker = read(&levelled);
    undo(&mut tracker);
    assert_eq!(written(&tracker), document);
}

#[test]
fn undo_stops_at_an_entry_that_cannot_be_read() {
    let mut tracker = read(&party());
    [1, 2].iter().for_each(|id| tracker.remove(&[*id]));
    let mut document = written(&tracker);
    document["journal"][1]["changes"] = json!([{ "added": [] }]);
    assert_eq!(read(&document).journal, tracker.journal[..1]);
}

/// With rolls that count and rolls that are only kept.
fn any_character() -> impl Strategy<Value = Character> {
    let taken =
        prop::sample::select(&[Taken::Roll(2), Taken::Roll(4), Taken::By(Method::Max), Taken::By(Method::Average)][..]);
    let rolls = prop::collection::vec((0..2_usize, 0..12, taken), 0..10);
    let house = prop::option::of(prop::sample::select(HouseRule::ALL.to_vec()));
    let name = "[a-zЯё🎲\"&=#%+,/:]{1,12}( II)?";
    (any_build(), name, rolls, house, any::<[u8; 2]>(), -9..=9, -2..=2).prop_map(
        |(query, name, rolls, house, picks, bonus, bonus_per_level)| {
            let mut one = Character { name, bonus, bonus_per_level, ..character(&query) };
            let pick = |at: usize, count: usize| usize::from(picks[at]) % count.max(1);
            one.ancestry = one.rules.ancestries.get(pick(0, one.rules.ancestries.len()));
            if one.rules.has_dice() {
                one.method = one.rules.methods[pick(1, one.rules.methods.len())];
                one.house_rules.extend(house);
                for (class, level, taken) in rolls {
                    let place = if level == 0 { Place { level: 1, die: 1 } } else { Place::at(level) };
                    let class = class % one.classes.len();
                    one.classes[class].rolls.set(place, Some(taken));
                }
            }
            one
        },
    )
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_character_survives_its_link_and_format_2(character in any_character()) {
        let link = HpForm::of(&character, None).link();
        prop_assert_eq!(HpForm::from_link(&link).character.read(), Ok(character.clone()), "{}", link);
        let tracker = tracker_of(&[Creature::of_character(&character, Lang::En)]);
        prop_assert_eq!(read(&written(&tracker)).characters(), [(1, character)]);
    }
}

#[test]
fn a_real_sample_opens_whole_and_undoes_to_an_empty_table() {
    let mut tracker = saved::read(include_str!("../samples/stored-v2.json")).unwrap();
    let points: Vec<_> = tracker.present().iter().map(|one| (one.condition.hp, one.maximum())).collect();
    assert_eq!(points, [(41, 48), (45, 45), (7, 7), (7, 7), (84, 84)]);
    let thorin = tracker.whose_turn().unwrap();
    assert_eq!((thorin.name.as_str(), thorin.note.as_str()), ("Торин", "в ярости"));
    assert!(thorin.condition.is_resistant && thorin.stats.pools[0].spent == 1);
    assert!(tracker.table().groups[1].is_waiting);
    assert_eq!((tracker.monsters[0].profile.armour_class, tracker.journal.len()), (Some(13), 9));
    while let Some(entry) = tracker.last_action() {
        tracker.undo(entry);
    }
    assert!(tracker.creatures.is_empty() && tracker.table().fight.is_none());
}

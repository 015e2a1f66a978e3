//! A character is saved as its choices, which are checked on every reading.

use hitdice::form::HpForm;
use hitdice::ledger::Place;
use hitdice::rules::{Character, Choices, Flaw, HouseRule, Method, Taken};
use hitdice::text::Phrase;
use proptest::prelude::*;

use super::*;

/// That of a fighter with these fields changed. It is also the reason for which the creature is set aside.
#[track_caller]
fn flaw(fields: Value) -> Flaw {
    let mut document = written(&library_with(FIGHTER));
    let choices = &mut document["campaigns"][0]["creatures"][0]["nature"]["character"];
    choices.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    let flaw = Character::try_from(serde_json::from_value::<Choices>(choices.clone()).unwrap()).unwrap_err();
    let error = ReadError::Character(Phrase::of(&flaw));
    assert_eq!(read(&document).campaigns[0].unreadable[0].reason, Phrase::of(&error));
    assert_eq!(saved::read_backup(&document.to_string()), Err(ReadError::Creature("Fighter".into(), error.into())));
    flaw
}

fn classes(all: &[(&str, i32)]) -> Value {
    all.iter().map(|(id, levels)| json!({"id": id, "levels": levels})).collect()
}

#[test]
fn classes_that_do_not_go_together_are_refused() {
    let twice = flaw(json!({"classes": classes(&[("fighter", 2), ("fighter", 3)])}));
    assert!(matches!(twice, Flaw::RepeatedClass { position: 1, .. }), "{twice:?}");
    assert_eq!(
        flaw(json!({"classes": classes(&[("fighter", 15), ("wizard", 6)])})),
        Flaw::TooManyLevels { total: 21, most: 20 }
    );
    assert_eq!(
        flaw(json!({"rules": "4e", "classes": classes(&[("fighter", 1), ("wizard", 1)])})),
        Flaw::TooManyClasses { most: 1 }
    );
}

#[test]
fn a_choice_that_the_rules_do_not_offer_is_refused_by_its_field() {
    let rolled =
        |rolls: Value| json!({"method": "rolled", "classes": [{"id": "fighter", "levels": 2, "rolls": rolls}]});
    for (fields, expected) in [
        (json!({"classes": []}), "classes"),
        (json!({"rules": "0e"}), "classes"),
        (json!({"classes": classes(&[("plumber", 1)])}), "class"),
        (json!({"classes": classes(&[("d0", 1)])}), "class"),
        (json!({"classes": classes(&[("fighter", 0)])}), "levels"),
        (json!({"classes": classes(&[("fighter", i32::MAX)])}), "levels"),
        (json!({"con": 99}), "con"),
        (json!({"method": "lucky"}), "method"),
        (json!({"ancestry": "dwarf"}), "ancestry"),
        (json!({"house": ["lucky"]}), "house"),
        (json!({"house": ["max-first", "roll-first"]}), "house"),
        (json!({"with": ["lucky"]}), "feature"),
        (json!({"with": ["tough", "tough"]}), "feature"),
        (json!({"with": ["tough:2"]}), "feature"),
        (json!({"bonus": 1_000_000}), "bonus"),
        (json!({"perLevel": 1_000_000}), "perLevel"),
        (rolled(json!(["", "11"])), "roll"),
        (rolled(json!(["", "lucky"])), "roll"),
        (rolled(json!(vec!["1"; 601])), "rolls"),
    ] {
        let flaw = flaw(fields);
        assert!(matches!(flaw, Flaw::NotOffered { field, .. } if field == expected), "{expected}: {flaw:?}");
    }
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
    fn any_character_survives_its_link_a_tables_link_and_saving(character in any_character()) {
        let link = HpForm::of(&character, None).link();
        prop_assert_eq!(HpForm::from_link(&link).character.read(), Ok(character.clone()), "{}", link);
        let campaign = campaign_of(&[Creature::of_character(&character)]);
        let link = crate::offers::link_to(&[&campaign.creatures[0]], &campaign);
        prop_assert_eq!(&crate::offers::opened(&link).creatures, &campaign.creatures, "{}", link);
        let library = reopened(&Library::of(campaign));
        prop_assert_eq!(library.characters().map(|(_, id, one)| (id, one)).collect::<Vec<_>>(), [(FIRST, character)]);
    }
}

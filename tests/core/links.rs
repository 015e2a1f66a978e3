use hitdice::form::character::Field;
use hitdice::form::{DiceForm, FormulaForm, HpForm};
use hitdice::link::{Link, Page, Panel, Panels, Params};
use proptest::prelude::*;

use crate::support::*;

#[test]
fn links_stay_readable() {
    for link in [
        "#/hp?class=fighter:5&con=14",
        "#/hp?rules=5e24&class=sorcerer:5,warlock:2&con=18&rolls=4,6,1,3/8,2&with=draconic,tough&open=levels&lang=en",
        "#/hp?name=Thorin&class=fighter:3&con=14&rolls=fixed,9&first-rolls=2&saved=7",
    ] {
        let read = Link::parse(link);
        let mut params = HpForm::from_params(&read.params).to_params();
        read.settings().write(&mut params);
        assert_eq!(Link::new(read.page, params).fragment(), link);
    }
}

#[test]
fn links_are_read_as_people_write_them() {
    for link in [
        "#/HP?CLASS=Wizard:3&Con=12&utm_source=x",
        "#/hp/?class=wizard%3A3&con=%2012",
        "#hp?class= wizard : 3 ,&amp;con=012",
        "#/hp&class=Волшебник:3&con=12",
        "#?class=к6:3&con=12",
    ] {
        let read = Link::parse(link);
        assert_eq!((read.page, read.settings().error), (Page::Hp, None), "{link}");
        let character = HpForm::from_params(&read.params).character.read();
        assert_eq!(character.map(|character| character.ledger().total()), Ok(17), "{link}");
    }
}

#[test]
fn a_bad_setting_is_named() {
    for (link, named) in [("#/hp?lang=de", "“de”"), ("#/hp?open=levels,fridge", "“fridge”"), ("#/nowhere", "“nowhere”")]
    {
        assert!(en(&Link::parse(link).settings().error).contains(named), "{link}");
    }
}

#[test]
fn what_a_link_leaves_out_comes_from_the_example() {
    assert_eq!(hp_form("con=10").link(), "#/hp?class=fighter:5&con=10");
}

#[test]
fn a_thousand_classes_are_refused_and_do_not_fill_the_form() {
    let query = format!("class={}", ["d8:1"; 1000].join(","));
    assert_eq!(form(&query).classes.len(), 21);
    assert_refused(&query, Field::Class(20), "at most 20 classes");
}

#[test]
fn a_huge_formula_is_refused_and_stays_so_in_a_short_link() {
    // Cut after any digit, it would be a good formula.
    let huge = "1+".repeat(89_999) + "11";
    assert_eq!(huge.len(), 180_000);
    let typed = DiceForm { formula: FormulaForm::new(&huge), ..DiceForm::from_params(&Params::default()) };
    for form in [typed, DiceForm::from_params(&params(&format!("f={huge}")))] {
        let link = Link::new(Page::Dice, form.to_params()).fragment();
        assert!(link.len() < 1000, "{} characters", link.len());
        for form in [form, DiceForm::from_params(&Link::parse(&link).params)] {
            assert_eq!(en(&form.formula.read().unwrap_err().message()), "The formula is over 500 characters long.");
        }
    }
}

#[test]
fn a_link_has_at_most_2000_keys() {
    let error = |keys: usize| {
        let pairs: Vec<String> = (0..keys).map(|key| format!("key{key}=1")).collect();
        Link::parse(&format!("#/hp?{}", pairs.join("&"))).settings().error.map(|error| en(&error))
    };
    assert_eq!(error(2000), None);
    assert_eq!(error(2001).as_deref(), Some("The link has over 2000 keys."));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_value_survives_a_link(value in any::<String>()) {
        let mut params = Params::default();
        params.set("key", &value);
        let link = Link::new(Page::Hp, params);
        prop_assert_eq!(Link::parse(&link.fragment()), link);
    }

    #[test]
    fn whatever_is_typed_means_the_same_after_a_reload(typed in prop::collection::vec("[0-9]|[ 0-9,/:&+%.#x-]{0,3}", 4)) {
        let mut before = hp_form("class=fighter:3,wizard:1");
        let fields = [Field::Levels(0), Field::Constitution, Field::Roll(slot(0, 2)), Field::Bonus];
        for (field, typed) in fields.into_iter().zip(&typed) {
            before.character.type_in(field, typed);
        }
        let after = HpForm::from_params(&reloaded(before.to_params()));
        prop_assert_eq!(after.character.read().ok(), before.character.read().ok());
    }

    #[test]
    fn any_link_gives_a_result_or_a_message(query in "((class|con|rolls|with|method|rules)=(fighter|d|к|tough|[0-9:,/%я+-]){0,8}&){0,4}") {
        match form(&query).read() {
            Ok(character) => prop_assert!(character.summary().maximum >= 1),
            Err(errors) => prop_assert!(!errors.message().is_empty()),
        }
    }
}

#[test]
fn panels_come_back_from_a_history_entry_without_those_of_another_release() {
    let panels = Panels::from_iter([Panel::OwnMonsters, Panel::Levels, Panel::OwnMonsters]);
    assert_eq!(panels.to_string(), "OwnMonsters,Levels");
    assert_eq!(Panels::read("OwnMonsters,Weather,Levels"), panels);
}

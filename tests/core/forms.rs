use hitdice::form::CharacterForm;
use hitdice::form::character::Field;
use hitdice::link::Panel;

use crate::support::*;

#[test]
fn each_bad_input_is_named_at_its_field() {
    for (query, field, words) in [
        ("class=fighter:21", Field::Levels(0), "“21” is outside the range 1 to 20"),
        ("class=fighter:", Field::Levels(0), "enter a number from 1 to 20"),
        ("class=fighter:12,wizard:9", Field::Levels(1), "add up to 21"),
        ("class=fighter:2,fighter:3", Field::Class(1), "listed twice"),
        ("class=plumber:5", Field::Class(0), "“plumber”"),
        ("class=druidess:5", Field::Class(0), "“druidess”"),
        ("class=d1:5", Field::Sides(0), "2 to 100"),
        ("con=+2", Field::Constitution, "not the modifier"),
        ("con=−1", Field::Constitution, "not the modifier"),
        ("con=31", Field::Constitution, "1 to 30"),
        ("rules=9e", Field::Rules, "“9e”"),
        ("method=best", Field::Method, "“best”"),
        ("with=lucky", Field::Features, "“lucky”"),
        ("rolls=3,11", Field::Roll(slot(0, 3)), "Level 3 roll"),
        ("bonus=1.5", Field::Bonus, "not a whole number"),
    ] {
        assert_refused(query, field, words);
    }
}

#[test]
fn rolls_survive_a_change_of_level_and_constitution() {
    let mut form = form("class=fighter:4&con=14&rolls=1,5,10");
    for (field, typed) in
        [(Field::Levels(0), ""), (Field::Levels(0), "2"), (Field::Constitution, "16"), (Field::Levels(0), "4")]
    {
        form.type_in(field, typed);
    }
    assert_eq!(form.read().unwrap().ledger().total(), 13 + 4 + 8 + 13);
}

#[test]
fn rolling_fills_only_the_empty_levels() {
    let mut form = form("class=fighter:3,wizard:1&rolls=,7");
    form.roll_empty_dice(&mut faces(&[10, 6]));
    assert_eq!(form.to_params().get("rolls"), Some("10,7/6"));
}

#[test]
fn each_roll_stays_at_its_level_when_another_class_becomes_the_first() {
    let start = form("class=sorcerer:5,warlock:2&con=10&rolls=4,6,1,3/8,2");
    let mut form = start.clone();
    form.start_with(1);
    assert_eq!(form.to_params(), params("class=warlock:2,sorcerer:5&con=10&rolls=2/,4,6,1,3&first-rolls=8"));
    assert_eq!(form.read().unwrap().ledger().total(), 8 + 2 + 4 + (4 + 6 + 1 + 3));
    let mut shared = CharacterForm::from_params(&reloaded(form.to_params()));
    shared.start_with(1);
    assert_eq!(shared, start);
}

#[test]
fn a_roll_that_replaces_another_says_so() {
    let mut form = form("class=fighter:3&rolls=4");
    assert!(form.roll_die(slot(0, 3), &mut faces(&[7])).is_empty());
    assert_eq!(en(&form.roll_die(slot(0, 2), &mut faces(&[9]))), "Level 2: rolled 9 in place of 4.");
}

#[test]
fn a_second_starting_die_outlasts_a_class_that_has_none() {
    let ranger = form("rules=1e&class=ranger:2&con=10&rolls=3,7,5");
    let mut form = ranger.clone();
    form.type_in(Field::Class(0), "fighter");
    let mut shared = CharacterForm::from_params(&reloaded(form.to_params()));
    shared.type_in(Field::Class(0), "ranger");
    assert_eq!(shared, ranger);
}

#[test]
fn a_class_is_removed_with_its_rolls_unless_it_is_the_last() {
    let mut edited = form("class=fighter:2,wizard:2&rolls=9/3,2");
    assert_eq!(en(&edited.remove_class(1)), "The class Wizard is removed.");
    assert!(edited.remove_class(0).is_empty());
    assert_eq!(edited, form("class=fighter:2&rolls=9"));
}

#[test]
fn an_error_knows_the_panel_that_holds_its_field() {
    let mut form = form("class=fighter:2&rolls=9");
    form.type_in(Field::Class(0), "wizard");
    assert_eq!(form.read().unwrap_err().fields().map(Field::panel).collect::<Vec<_>>(), [Some(Panel::Method)]);
}

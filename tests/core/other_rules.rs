use hitdice::form::character::Field;
use hitdice::form::hp::EditionTour;

use crate::support::*;

#[test]
fn rolls_stay_at_their_levels_between_5e_and_2e() {
    let mut form = form("rules=2e&class=fighter:3&con=10&rolls=2,4,5");
    assert!(form.switch_rules("5e").is_empty());
    assert_eq!(form.to_params(), params("class=fighter:3&con=10&rolls=4,5&first-rolls=2"));
    assert_eq!(form.read().unwrap().ledger().total(), 10 + 4 + 5);
    assert!(form.switch_rules("2e").is_empty());
    assert_eq!(form.read().unwrap().ledger().total(), 2 + 4 + 5);
}

#[test]
fn a_tour_of_the_editions_comes_back_to_where_it_began() {
    for query in [
        "class=fighter:5&con=14&method=average",
        "class=wizard:3&con=14&rolls=6,5",
        "class=fighter:5&con=14&vs-class=warlock:5&vs-con=14&vs-with=tough",
    ] {
        let (mut form, mut tour) = (hp_form(query), EditionTour::default());
        for rules in ["3.5", "pf2", "bx"] {
            tour.switch(&mut form, rules);
        }
        assert!(tour.switch(&mut form, "5e").is_empty(), "{query}");
        assert_eq!(form.link(), format!("#/hp?{query}"));
    }
}

#[test]
fn an_edit_ends_the_tour_and_the_change_of_method_is_then_said() {
    let (mut form, mut tour) = (hp_form("class=fighter:5&con=14&method=average"), EditionTour::default());
    tour.switch(&mut form, "3.5");
    form.character.type_in(Field::Levels(0), "6");
    assert_eq!(en(&tour.switch(&mut form, "5e")), "The method is now “Fixed”, not “Average”.");
    assert_eq!(form.link(), "#/hp?class=fighter:6&con=14");
}

#[test]
fn a_switch_says_what_the_second_build_loses() {
    let words = en(&hp_form("class=fighter:5&vs-class=warlock:5&vs-with=tough").switch_rules("3.5"));
    assert!(words.contains("The second build. Not carried over to these rules: Warlock, Tough."), "{words}");
}

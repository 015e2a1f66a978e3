use hitdice::character::Comparison;
use hitdice::form::HpForm;
use hitdice::form::character::Field;

use crate::support::*;

fn compare(form: &HpForm) -> Comparison {
    Comparison::of(form.compared().unwrap().map(|build| build.read().unwrap()).each_ref())
}

fn maxima(form: &HpForm) -> [i32; 2] {
    compare(form).totals.map(|totals| *totals.last().unwrap())
}

fn against(query: &str, class: &str) -> HpForm {
    let mut form = hp_form(query);
    form.add_rival();
    form.rival.as_mut().unwrap().type_in(Field::Class(0), class);
    form
}

#[test]
fn a_comparison_is_in_the_link_and_splits_the_gap() {
    let query = "rules=3.5&class=ranger:9&con=18&vs-class=fighter:9&vs-con=14";
    let form = hp_form(query);
    assert_eq!(form.link(), format!("#/hp?{query}"));
    let comparison = compare(&form);
    assert_eq!(en(&comparison.lead), "Ranger 9, Con 18, Average pulls ahead at level 2. At level 9 it has 80 to 72.");
    assert_eq!(en(&comparison.gap), "The gap of 8 is −10 from class and dice, +18 from Constitution.");
    assert_eq!(comparison.totals[1][..3], [12, 19, 27]);
}

#[test]
fn a_new_second_build_has_no_rolls_and_both_take_the_usual_method() {
    let form = against("class=fighter:5&con=14&rolls=10,9,8,7", "wizard");
    assert!(!form.rival.as_ref().unwrap().has_rolls());
    assert_eq!(maxima(&form), [44, 32]);
    assert_eq!(form.character.read().unwrap().ledger().total(), 54);
}

#[test]
fn a_new_second_build_follows_a_change_of_method_even_through_its_link() {
    let link = against("class=fighter:5&con=14", "barbarian").link();
    assert!(link.ends_with("vs-method=same"), "{link}");
    let mut form = HpForm::from_link(&link);
    form.character.type_in(Field::Method, "max");
    assert_eq!(maxima(&form), [60, 70]);
}

#[test]
fn a_link_without_a_shared_method_gives_each_build_its_own() {
    assert_eq!(maxima(&hp_form("class=fighter:5&method=max&vs-class=barbarian:5")), [60, 50]);
}

#[test]
fn each_build_has_a_name_that_tells_it_from_the_other() {
    for (query, names) in [
        ("vs-con=14&vs-with=tough", ["Fighter 5, Con 14, Fixed", "Fighter 5, Con 14, Tough, Fixed"]),
        ("name=Al&vs-con=14&vs-method=max", ["Al: Fighter 5, Con 14, Fixed", "Fighter 5, Con 14, Maximum"]),
        ("vs-con=14", ["Fighter 5, Con 14, Fixed", "Fighter 5, Con 14, Fixed (second)"]),
    ] {
        assert_eq!(compare(&hp_form(query)).names.map(|name| en(&name)), names);
    }
}

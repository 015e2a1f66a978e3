use hitdice::form::NumberField;
use hitdice::text::*;
use hitdice::{phrase, template, text};

use crate::support::*;

#[test]
fn plurals_follow_each_language() {
    let points = template!("{0} {0:хит|хита|хитов}", "{0} {0:point|points}");
    let said = [1, 2, 5, 11, 12, 21, 104, 111, -1].map(|count| ru(&points.fill(&[&count])));
    assert_eq!(said.join(", "), "1 хит, 2 хита, 5 хитов, 11 хитов, 12 хитов, 21 хит, 104 хита, 111 хитов, −1 хит");
    assert_eq!(ru(&points.fill(&[&Decimal(7.5, 1)])), "7,5 хита");
    assert_eq!([1, 21].map(|count| en(&points.fill(&[&count]))), ["1 point", "21 points"]);
}

#[test]
fn numbers_are_printed_as_each_language_does() {
    assert_eq!((ru(&-12345), en(&1234567), en(&1234)), ("−12 345".into(), "1,234,567".into(), "1234".into()));
    assert_eq!([2.0, 2.05, -0.001, 9.999].map(|value| en(&Decimal(value, 2))), ["2", "2.05", "0", "10"]);
}

#[test]
fn braces_in_a_users_text_are_not_placeholders() {
    assert_eq!(en(&phrase!("{0} {1}", "{0} {1}", "{1}", 2)), "{1} 2");
}

#[test]
fn numbers_are_read_as_people_type_them() {
    let read = |typed| read_number(typed, &(-20..=20));
    for typed in ["7", " 7 ", "007", "+7", "\u{a0}7\u{200b}", "000000000000000007"] {
        assert_eq!(read(typed), Ok(7), "{typed:?}");
    }
    assert_eq!(["-7", "−7", "– 7"].map(read), [Ok(-7); 3]);
    assert_eq!(["2.5", "2,5", "1e1", "1 2", "--1", "-"].map(read), [Err(NumberError::NotWhole); 6]);
    assert_eq!(["21", "99999999999999999999"].map(read), [Err(NumberError::OutOfRange); 2]);
    assert_eq!(read(" "), Err(NumberError::Empty));
}

#[test]
fn a_stepper_comes_back_into_range() {
    let field = NumberField::new(text!("Уровень", "Level"), 1..=20);
    let steps = [("5", 1), ("20", 1), ("99", -1), ("", 1), ("abc", -1)];
    assert_eq!(steps.map(|(typed, by)| field.stepped(typed, by)), ["6", "20", "20", "1", "1"]);
}

#[test]
fn the_first_language_that_we_speak_wins() {
    let preferred = |tags: &[&str]| Lang::preferred(&tags.iter().map(|tag| tag.to_string()).collect::<Vec<_>>());
    assert_eq!([preferred(&["de", "en-GB", "ru"]), preferred(&["uk"]), preferred(&[])], [Lang::En, Lang::Ru, Lang::Ru]);
}

#[test]
fn a_rough_chance_is_never_rounded_to_impossible_or_certain() {
    let shown = [0.0, 3e-11, 0.0376, 0.99, 0.9999, 1.0].map(|chance| en(&hitdice::text::Roughly(chance)));
    assert_eq!(shown, ["0%", "< 1%", "4%", "99%", "> 99%", "100%"]);
}

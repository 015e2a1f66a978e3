use hitdice::dice::{ErrorKind, Formula};
use proptest::prelude::*;

use super::{formula, odds};
use crate::support::*;

#[test]
fn many_spellings_give_one_formula() {
    for spellings in [
        &["2d6+3", "2к6 + 3", "2Д6+3", "2в6+3", "2k6+3", " 02 D 6 ++ 3\u{200b}", "/r 2d6+3", "2d6[огонь]+3[Str] # меч"]
            [..],
        &["1d20-2", "d20−2", "1d20 – 2", "1d20—2", "1d20+-2"],
        &["3d6*10", "3d6x10", "3d6 х 10", "3d6×10", "10x(3d6)", "3d6x(10)"],
        &["2d4*1000", "2d4 x 1,000"],
        &["4d6kh3", "4d6k3", "4к6кh3", "4d6dl1", "4d6d1", "4d6d", "4k6K3"],
        &["2d6r<=2", "2d6ro<3", "2d6r≤2"],
        &["3d6!", "3d6x", "3d6x=6", "3d6!6", "3d6x>5"],
        &["1d20min10", "1d20mi10", "max(d20,10)", "макс(к20; 10)"],
        &["1d100", "d%"],
        &["1d7/2", "floor(1d7/2)", "ceil(floor(1d7/2))"],
        &["(1d7+1)/2", "ceil(1d7/2)", "ceil((1d7/2))"],
    ] {
        for spelling in spellings {
            let (odds, first) = (odds(spelling), odds(spellings[0]));
            assert_eq!((odds.min(), odds.max()), (first.min(), first.max()), "{spelling}");
            assert_close(odds.mean(), first.mean(), spelling);
        }
    }
}

#[test]
fn the_reading_is_put_into_words() {
    let words = formula("4d6r<2kh3[stat]+2").words();
    assert_eq!(en(&words), "4 six-sided dice “stat” (reroll 1 or less once, keep the highest 3) plus 2");
    assert_eq!(ru(&formula("ceil(d20/2)").words()), "(1 двадцатигранник разделить на 2 с округлением вверх)");
    assert_eq!(ru(&formula("2d6+5d7").words()), "2 шестигранника плюс 5 костей к7");
    assert_eq!(ru(&formula("2d20kh1").words()), "2 двадцатигранника (оставить 1 лучшую кость)");
}

#[test]
fn each_error_points_at_its_place() {
    let deep = ["(".repeat(17), "1".into(), ")".repeat(17)].concat();
    for (text, kind, place) in [
        ("  # only words", ErrorKind::Empty, ""),
        ("1+101d6", ErrorKind::TooManyDice, "101d6"),
        ("999999999999d6", ErrorKind::TooManyDice, "999999999999d6"),
        ("1d1001", ErrorKind::Sides, "1d1001"),
        ("к0", ErrorKind::Sides, "к0"),
        ("2d+1", ErrorKind::NoSides, "2d"),
        ("2d6+", ErrorKind::NoValue, ""),
        ("2d6+ж", ErrorKind::NoValue, "ж"),
        ("1d6 12d6", ErrorKind::NoOperator, "12"),
        ("1d6*1.5", ErrorKind::Fraction, "."),
        ("1d6)", ErrorKind::Unexpected, ")"),
        ("2*(1d6", ErrorKind::Unclosed, "("),
        ("1d6[fire", ErrorKind::Unclosed, "["),
        ("abs 3", ErrorKind::NoBracket, "abs"),
        ("max(1d6)", ErrorKind::OneArgument, "max(1d6)"),
        ("1d6r<", ErrorKind::NoNumber, ""),
        ("1d6min5000", ErrorKind::FaceTooLarge, "5000"),
        ("1d1!!", ErrorKind::Endless, "1d1!!"),
        ("(1d4-2)d6", ErrorKind::NegativeCount, "(1d4-2)"),
        ("(2d100)d6", ErrorKind::TooManyDice, "(2d100)"),
        ("{d4,d6,d8}", ErrorKind::GroupKeep, "{d4,d6,d8}"),
        ("2d6 adv", ErrorKind::NoD20, "adv"),
        ("d20 adv dis", ErrorKind::NoD20, "dis"),
        ("2(1d4)", ErrorKind::NoOperator, "("),
        ("2 (2d6+5)", ErrorKind::NoOperator, "("),
        ("4d6 drop lowest", ErrorKind::Unexpected, "d"),
        ("Hit: 12 (2d6 + 5) fire damage plus 3 (101d6)", ErrorKind::TooManyDice, "101d6"),
        ("!r 1d6/0 fire", ErrorKind::DivisionByZero, "0"),
        ("5d10cs>7x=10", ErrorKind::AfterCount, "x=10"),
        ("1d1!", ErrorKind::Endless, "1d1!"),
        ("1d2rr<=2", ErrorKind::Endless, "1d2rr<=2"),
        ("1/0", ErrorKind::DivisionByZero, "0"),
        ("1d6/(1d2-1)", ErrorKind::DivisionByZero, "(1d2-1)"),
        ("1/(100d1000+100d1000-201)", ErrorKind::DivisionByZero, "(100d1000+100d1000-201)"),
        ("1+d100*100000000", ErrorKind::TooLarge, "d100*100000000"),
        (&deep, ErrorKind::TooDeep, "("),
        (&"1".repeat(501), ErrorKind::TooLong, "1"),
    ] {
        let error = Formula::read(text).expect_err(text);
        assert_eq!((error.kind, &text[error.span]), (kind, place), "{text}");
    }
    let message = Formula::read("2к6+ж").unwrap_err().message("2к6+ж");
    assert_eq!(ru(&message), "«ж» (знак 5): здесь нужны кости или число.");
}

fn gives_a_result_or_an_error(text: &str) {
    let formula = match Formula::read(text) {
        Ok(formula) => formula,
        Err(error) => return assert!(!error.message(text).is_empty()),
    };
    if let (Ok(roll), Ok(odds)) = (formula.roll(&mut fastrand::Rng::with_seed(1)), formula.odds()) {
        assert!((odds.min()..=odds.max()).contains(&roll.total.into()), "{text}");
        assert_close(odds.expect(&|_| 1.0), 1.0, text);
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_string_gives_a_result_or_an_error(text in r"\PC{0,30}|[-0-9dкkhlrxo!cs<>=+*/(),%F\[\]# ]{0,12}") {
        gives_a_result_or_an_error(&text);
    }

    #[test]
    fn so_does_anything_like_a_formula(
        text in r"(([0-4]?d[2-8](kh2|dl|rr1|r>2|!|min3|cs>2){0,2}|[0-9]{1,10}|abs\(d6-3\))[-+*/]){0,2}[0-9]",
    ) {
        gives_a_result_or_an_error(&text);
    }
}

use hitdice::dice::Part::{Count, Modifier, Sides};
use hitdice::dice::Tweak::{self, *};
use hitdice::dice::{History, PastRoll};
use hitdice::form::dice::Field;
use hitdice::form::{DiceForm, FormulaForm};

use crate::support::*;

#[test]
fn the_form_shows_and_rewrites_parts_of_any_formula() {
    let form = FormulaForm::new("2d20kh-5");
    assert_eq!([Count, Sides, Modifier].map(|part| form.part(part)), ["2", "20", "-5"]);
    for (before, part, typed, after) in [
        ("2к6+3", Count, " 04", "4к6+3"),
        ("d%", Count, "2", "2d%"),
        ("2d20kh+5 # hit", Sides, "12", "2d12kh+5 # hit"),
        ("2d6[fire] # ouch", Modifier, "−2", "2d6[fire]-2 # ouch"),
        ("1d8 + 3[Str]", Modifier, "4", "1d8+4[Str]"),
        ("1d8+3[Str]", Modifier, "", "1d8"),
        ("1d8+3", Modifier, "-", "1d8"),
        ("", Sides, "8", "1d8"),
    ] {
        let mut form = FormulaForm::new(before);
        form.set_part(part, typed);
        assert_eq!((form.text().as_str(), form.part(part).as_str()), (after, typed));
    }
}

#[test]
fn a_bad_field_is_named_and_leaves_no_result() {
    for typed in ["101", "", "1+1"] {
        let mut form = DiceForm::from_params(&params("f=2d6+3"));
        form.formula.set_part(Count, typed);
        let errors = form.formula.read().expect_err(typed);
        assert!(en(&errors.about(&|field| field == Field::Part(Count))).contains("1 to 100"));
        assert!(DiceForm::from_params(&reloaded(form.to_params())).formula.read().is_err());
    }
}

#[test]
fn the_sign_flips_without_a_minus_key() {
    let mut form = FormulaForm::new("2d6+3");
    form.flip_sign();
    assert_eq!(form.text(), "2d6-3");
    form.flip_sign();
    assert_eq!(form.text(), "2d6+3");
}

#[test]
fn taps_rewrite_the_formula_and_can_be_taken_back() {
    let cases: [(&str, &[Tweak], &str); 9] = [
        ("к20+5", &[Advantage], "2к20kh1+5"),
        ("1d4+1d20r1", &[Advantage, Disadvantage], "1d4+2d20r1kl1"),
        ("2d20kh", &[Disadvantage], "2d20kl1"),
        ("2d6+3", &[Advantage], "max(2d6, 2d6)+3"),
        ("d8[cold]+2d6+3", &[Critical], "2d8[cold]+4d6+3 # crit"),
        ("4d6kh3", &[Critical], "(4d6kh3+4d6kh3) # crit"),
        ("8d6[fire] # ball", &[Half], "8d6[fire]/2 # ball"),
        ("2d6+3", &[Half, Critical], "(4d6+3)/2 # crit"),
        ("1d20+5+1d8", &[Critical], "1d20+5+2d8 # crit"),
    ];
    for (before, taps, after) in cases {
        let form = taps.iter().fold(FormulaForm::new(before), |form, tap| form.toggled(*tap).unwrap());
        assert_eq!(form.text(), after);
    }
    assert_eq!(FormulaForm::new("1d20+5").toggled(Critical), None);
}

#[test]
fn a_button_is_lit_by_the_text_alone_and_a_second_tap_takes_it_back() {
    for before in ["2d6+3", "1d20r1+1d4[bless]+5", "4d6kh3", "60d6-1d4", "8d6[fire] # ball", "(1d4)d6"] {
        for tweak in Tweak::ALL {
            let reloaded = FormulaForm::new(&FormulaForm::new(before).toggled(tweak).unwrap().text());
            assert!(reloaded.has(tweak) && !FormulaForm::new(before).has(tweak), "{before} {tweak:?}");
            assert_eq!(reloaded.toggled(tweak).unwrap().text(), before, "{tweak:?}");
        }
    }
}

#[test]
fn a_tap_on_a_die_rolls_that_die_alone() {
    for (before, sides, after) in [
        ("2d6+3", 20, "1d20"),
        ("2d20kh1+3", 6, "1d6"),
        ("2d20kh1+3", 20, "2d20kh1+3"),
        ("1d20+3", 20, "1d20+3"),
        ("8d6", 6, "1d6"),
    ] {
        let mut form = FormulaForm::new(before);
        form.pick_die(sides);
        assert_eq!(form.text(), after);
    }
}

#[test]
fn a_handful_gathers_like_dice_and_keeps_its_modifier_last() {
    for (before, after) in [("", "2d6+1d8"), ("1d8+3", "2d8+2d6+3"), ("1d6[fire]-1d8", "1d6[fire]-1d8+2d6+1d8")] {
        let mut form = FormulaForm::new(before);
        for sides in [6, 6, 8] {
            form.add_die(sides);
        }
        assert_eq!(form.text(), after);
    }
}

#[test]
fn the_history_keeps_the_last_thirty_rolls_with_the_latest_first() {
    let mut history = History::default();
    for total in 1..=31 {
        history.add(PastRoll { formula: "1d100".to_owned(), totals: vec![total, 5] });
    }
    assert_eq!(history.rolls().len(), 30);
    assert_eq!([&history.rolls()[0].totals, &history.rolls()[29].totals], [&[31, 5], &[2, 5]]);
}

#[test]
fn a_cleared_history_goes_back_below_the_rolls_made_since() {
    let of = |totals: std::ops::RangeInclusive<i32>| {
        let mut history = History::default();
        for total in totals {
            history.add(PastRoll { formula: "1d100".to_owned(), totals: vec![total] });
        }
        history
    };
    let mut history = of(31..=35);
    history.put_back(of(1..=30));
    assert_eq!(history, of(6..=35));
}

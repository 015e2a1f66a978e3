use hitdice::dice::{ErrorKind, Fate, Roll};

use super::formula;
use crate::support::*;

fn roll(text: &str, script: &[i32]) -> Roll {
    formula(text).roll(&mut faces(script)).unwrap()
}

#[test]
fn every_die_remembers_what_became_of_it() {
    let roll = roll("3d6r1!kh2+1", &[1, 6, 3, 4, 2]);
    let dice: Vec<_> = roll.throws[0].dice.iter().map(|die| (die.face, die.fate, die.exploded)).collect();
    let (kept, dropped) = (Fate::Kept, Fate::Dropped);
    assert_eq!(
        dice,
        [(1, Fate::Rerolled, false), (4, kept, false), (6, kept, true), (2, dropped, false), (3, dropped, false)]
    );
    assert_eq!((roll.total, roll.dice_sum(), roll.per_die()), (11, 10, Some(5.0)));
}

#[test]
fn only_a_kept_d20_is_natural() {
    assert_eq!(roll("2d20kh+1d4", &[1, 20, 1]).natural(), Some(20));
    assert_eq!(roll("2d20kh", &[1, 19]).natural(), None);
    assert_eq!(roll("1d20min10", &[1]).natural(), Some(1));
    assert_eq!(roll("1d100", &[20]).natural(), None);
}

#[test]
fn a_roll_stops_at_ten_thousand_dice_and_at_a_billion() {
    let kind = |text| formula(text).roll(&mut fastrand::Rng::with_seed(1)).unwrap_err().kind;
    assert_eq!(kind("100d1000rr<1000"), ErrorKind::TooManyThrows);
    assert_eq!(kind("(50d6!-50)*100000000"), ErrorKind::TooLarge);
}

#[test]
fn the_mean_of_plain_dice_is_worked_out() {
    assert_eq!(en(&formula("2d6+3").mean_working()), "2 × (6 + 1) / 2 + 3 = 10");
    assert_eq!(ru(&formula("d4-5").mean_working()), "1 × (4 + 1) / 2 − 5 = −2,5");
    assert_eq!([formula("4d6kh3").mean_working(), formula("1d6+1d4").mean_working()], [None, None]);
}

#[test]
fn of_two_rival_sets_only_the_winners_dice_count() {
    assert_eq!(roll("max(2d6, 2d6)+3", &[1, 2, 5, 6]).dice_sum(), 11);
    assert_eq!(roll("min(2d6, 2d6)+3", &[1, 2, 5, 6]).dice_sum(), 3);
    assert_eq!(roll("max(1, 1d4-3)", &[2]).dice_sum(), 2);
}

#[test]
fn dice_alone_heeds_what_each_die_is_for() {
    for (text, dice, sum) in [
        ("1d20-1d4+5", &[15, 3][..], 12),
        ("10-(1d6-1d4)", &[5, 2], -3),
        ("(1d4)d6", &[2, 5, 6], 11),
        ("{d6,d6,3}kh2", &[1, 5], 5),
    ] {
        assert_eq!(roll(text, dice).dice_sum(), sum, "{text}");
    }
    assert_eq!(roll("(1d4)d6", &[2, 5, 6]).per_die(), Some(5.5));
}

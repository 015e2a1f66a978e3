use hitdice::dice::{Formula, Histogram, NoOdds, Roller};
use hitdice::text::Chance;
use proptest::prelude::*;

use super::{formula, odds};
use crate::support::*;

const INF: f64 = f64::INFINITY;

fn check_by_brute_force(formula: &Formula) {
    let Ok(odds) = formula.odds() else { return assert_eq!(formula.odds(), Err(NoOdds::TooTangled)) };
    let counted = enumerate(|roller| formula.roll(roller).unwrap().total.into());
    assert_same_odds(&odds, &counted, formula.text());
    if let Some(range) = formula.range() {
        assert_eq!(range, (odds.min(), odds.max()), "{}", formula.text());
    }
}

#[test]
fn every_operator_agrees_with_brute_force() {
    for text in "3d6 2d20 0d6 4dF 1d7+2d9-1d5 1d6*1d6 (1d6-4)/2 ceil((1d6-4)/2) 1d9/(2*1d3-5) abs(2*1d4-5) -(1d6+1) \
                 min(1d8,2d4) max(1d6,1d4,3) 3d6x10+1d4 2d4*3+1d4*3 4d6kh3 4d6kl2 5d4dh1dl2 4d4kh9 3d4kh0 2d6r<=2 \
                 3d6r1kh2 3d6kh2r1 3d6kh2min3kl1 2d6xo 2d4xo=2kh2 2d4r1xodl1 3d4kl2xo<3 4d6cs>4 3d6kh2cf<=2 2d4xoxo \
                 4d4-L 2d6-H+1 {d4,d4,2,d3-4}kh2 {d4,2*d3,d2}kl2 {d2,d3}kh5 {d2,d3}kh0 {1d6,2d4}kh {d4,d6+1,3}kl1 {{d4,d6}kh,d8}kl (1d4)d4 (1d3-1)d4kh1 (2*d2)dF max(d2,d3)d3r1"
        .split_whitespace()
    {
        odds(text);
        check_by_brute_force(&formula(text));
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn modifiers_in_any_order_agree_with_brute_force(
        text in "[0-3]d[23F](kh[0-3]|kl[12]|dh1|dl[12]|r[12]|r>1|xo|xo<2|xo=2|min2|max[12]){0,3}(cs>1|cf)?",
    ) {
        if text.matches(['x', 'r']).count() < 3 {
            check_by_brute_force(&formula(&text));
        }
    }

    #[test]
    fn arithmetic_agrees_with_brute_force(text in r"(abs|ceil|-)?\([12]d[2-7][-+*/][1-5]\)[-+*/]\(d[2-5][-+*][0-4]\)") {
        if let Ok(formula) = Formula::read(&text) {
            check_by_brute_force(&formula);
        }
    }
}

/// Brute force over the first throws. After them every die shows 2, which ends its chain.
struct Tiring<'a>(&'a mut dyn Roller, i32);

impl Roller for Tiring<'_> {
    fn roll(&mut self, sides: i32) -> i32 {
        self.1 -= 1;
        if self.1 < 0 { 2 } else { self.0.roll(sides) }
    }
}

#[test]
fn compounding_and_penetrating_dice_agree_with_brute_force() {
    for text in
        "2d4!! 2d4!!kh1 3d4!!dh1 2d4!p 1d6p 2d4pkl1 2d4p=1 2d4!!cs>5 2d4pmax6 2d4r1!!kh1 3d4kh2p 2d4xop (1d2)d4p"
            .split_whitespace()
    {
        let (formula, odds) = (formula(text), odds(text));
        let counted = enumerate(|roller| formula.roll(&mut Tiring(roller, 21)).unwrap().total.into());
        for (total, chance) in counted {
            assert!((odds.exactly(total) - chance).abs() < 1e-9, "{text} = {total}");
        }
        assert_close(odds.expect(&|_| 1.0), 1.0, text);
    }
}

#[test]
fn the_tails_of_large_sums_keep_their_precision() {
    let widest = odds("100d1000");
    assert_eq!((widest.min(), widest.max()), (100.0, 100_000.0));
    assert_close(widest.at_least(100_000), 1e-300, "all at their highest");
    assert_close(widest.exactly(102), 5050.0 * 1e-300, "two pips over the lowest");
    assert_close(widest.mean(), 50_050.0, "mean");
    assert_close(widest.standard_deviation(), (100.0 * 999_999.0 / 12.0_f64).sqrt(), "deviation");
    assert_close(odds("100d20kh50").at_least(1000), 7.269307456113735e-38, "fifty twenties");
}

#[test]
fn endless_rerolls_and_explosions_match_their_closed_forms() {
    for (text, min, max, mean) in [
        ("2d6rr<=2", 6.0, 12.0, 9.0),
        ("3d6!", 3.0, INF, 12.6),
        ("100d6!", 100.0, INF, 420.0),
        ("2d1000!", 2.0, INF, 1001.0 / 0.999),
        ("1d6x=1", 2.0, INF, 4.2),
        ("1d6r1!", 1.0, INF, 47.0 / 12.0 + 7.0 / 36.0 * 4.2),
        ("10-1d6!", -INF, 9.0, 5.8),
        ("1dFx=-1", -INF, 1.0, 0.0),
        ("5d10x=10cs>=8", 0.0, INF, 5.0 / 3.0),
        ("5d10x=10cf<=3", 0.0, 5.0, 5.0 / 3.0),
        ("4d6!kh3", 3.0, 18.0, 12.833633401920439),
        ("1d6!kl1", 1.0, 5.0, 3.0),
        ("1d6!dl1", 0.0, INF, 1.2),
        ("1d8!p", 1.0, INF, 5.0),
        ("1d6p=1", 2.0, 6.0, 4.0),
        ("2d6!!kh1", 1.0, INF, 5.8),
        ("1d6!!max7", 1.0, 7.0, 22.0 / 6.0),
        ("min(1d6!,7)", 1.0, 7.0, 22.0 / 6.0),
    ] {
        let odds = odds(text);
        assert_eq!((odds.min(), odds.max()), (min, max), "{text}");
        assert_close(odds.mean(), mean, text);
    }
    assert_close(odds("1d6!").at_least(121), 6.0_f64.powi(-20), "twenty sixes");
}

#[test]
fn what_is_too_large_has_no_odds_but_keeps_its_range() {
    let formula = formula("100d1000kh50");
    assert_eq!((formula.odds(), formula.range()), (Err(NoOdds::TooLarge), Some((50.0, 50_000.0))));
    for text in ["100d1000*100d50", "1d100*1000000+1d6", "100d1000x>1", "100d1000+100d1000+100d1000"] {
        assert_eq!(super::formula(text).odds(), Err(NoOdds::TooLarge), "{text}");
    }
    for text in ["100d1000r1", "10d1000kh5", "10d10!kh5", "50d1000+50d999", "1d100*1000000", "100d20dl1"] {
        assert_close(odds(text).expect(&|_| 1.0), 1.0, text);
    }
}

#[test]
fn one_formula_beats_another() {
    let (pair, single) = (odds("2d6"), odds("1d12"));
    assert_close(pair.beats(&single), 0.5, "wins");
    assert_close(pair.ties(&single), 1.0 / 12.0, "ties");
    assert_close(single.beats(&pair), 5.0 / 12.0, "losses");
}

#[test]
fn only_the_impossible_is_0_and_only_the_certain_100_percent() {
    let shown = |text: &str, target| en(&Chance(odds(text).at_least(target)));
    assert_eq!(
        [shown("2d6", 2), shown("2d6", 7), shown("2d6", 12), shown("2d6", 13), shown("4d20", 80)],
        ["100%", "58.3%", "2.78%", "0%", "1 in 160,000"]
    );
    assert_eq!([shown("100d6", 101), shown("100d6", 600), shown("1d6!", 9999)], ["> 99.99%", "1.5×10⁻⁷⁸", "almost 0"]);
}

#[test]
fn a_histogram_is_trimmed_and_binned_and_reaches_the_marked_total() {
    let (narrow, wide) = (odds("3d6x10"), odds("100d100"));
    let bars = Histogram::of(&[&narrow], None).bars;
    assert_eq!((bars.len(), bars[1].lowest, bars[1].highest), (16, 40, 40));
    let histogram = Histogram::of(&[&wide], Some(100));
    assert!(histogram.is_trimmed && histogram.bars.len() <= 48 && histogram.bar_of(100) == Some(0));
    for bar in &histogram.bars {
        assert_close(bar.at_least[0], wide.at_least(bar.lowest), "at least");
        assert_close(bar.exactly[0], (bar.lowest..=bar.highest).map(|total| wide.exactly(total)).sum(), "exactly");
    }
}

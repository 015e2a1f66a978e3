//! Any text gives an error that can be shown, or a formula whose roll and odds agree.
#![no_main]

use hitdice::dice::{Formula, Histogram, Tweak};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let formula = match Formula::read(text) {
        Ok(formula) => formula,
        Err(error) => return assert!(!error.message(text).is_empty()),
    };
    assert_eq!(Formula::read(formula.text()).as_ref(), Ok(&formula));
    assert!(formula.doubt().is_none_or(|doubt| doubt.other != formula.text()));
    assert!(!formula.words().is_empty());
    assert!(!formula.with_parts(&["2", "8", "+1"].map(|part| Some(part.to_owned()))).is_empty());
    for tweak in Tweak::ALL {
        assert!(tweak.toggled(&formula).is_none_or(|toggled| Formula::read(&toggled).is_ok()));
    }
    assert!(formula.with_die(6) != formula.text());
    let roll = formula.roll(&mut fastrand::Rng::with_seed(1)).ok();
    assert!(roll.as_ref().is_none_or(|roll| roll.throws.len() == formula.terms().len()));
    let total = roll.map(|roll| roll.total);
    let Ok(odds) = formula.odds() else { return };
    assert!((odds.expect(&|_| 1.0) - 1.0).abs() < 1e-9);
    assert!(formula.range().is_none_or(|range| range == (odds.min(), odds.max())));
    assert!(total.is_none_or(|total| (odds.min()..=odds.max()).contains(&total.into())));
    assert!(Histogram::of(&[&odds], total.map(i64::from)).bars.len() <= 48);
});

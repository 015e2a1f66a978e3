//! Any text gives an error, or a monster whose average is in its range and whose line reads back the same.
#![no_main]

use hitdice::monster;
use hitdice::rules::RuleSet;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for rules in ["5e", "pf2", "2e"].into_iter().filter_map(RuleSet::find) {
        let Ok(line) = monster::read(text, rules) else { continue };
        let monster = line.monster(None);
        let (average, (min, max)) = (monster.ledger().total(), monster.ledger().range());
        assert!(1 <= min && min <= average && average <= max);
        assert_eq!(monster.disagreement().is_some(), monster.printed.is_some_and(|printed| printed != average));
        assert!(monster.attacks().is_none_or(|attacks| (5..=20).contains(&attacks.thac0)));
        let profile = line.profile(None);
        assert!(profile.powers.are_sound() && line.name.chars().count() <= hitdice::tracker::LONGEST_NAME);
        let last = line.choice().and_then(|choice| choice.values.last().copied());
        assert!(!line.reading(last).is_empty());
        let again =
            monster::read(&line.text, rules).map(|again| (again.monster(None), again.monster(last), again.choice()));
        assert_eq!(again, Ok((monster, line.monster(last), line.choice())));
    }
});

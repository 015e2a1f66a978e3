//! The choices of a saved character that its file has no word on.

use super::{CharacterFile, Recorded};
use crate::rules::{Character, ClassLevels, Method};

/// The file's `character`, with the rolls, method and house rules of the `saved` one wherever they still fit.
/// Rolls that no longer count are kept all the same, as in the calculator.
pub fn with_what_is_unsaid(character: Character, read: &CharacterFile, saved: &Character) -> Character {
    let saved = saved.under(character.rules).character;
    let total = |character: &Character| character.ledger().total();
    let mut own = character.clone();
    add_rolls(&mut own.classes, saved.classes);
    if read.stated.maximum.is_none() && own.bonus == 0 {
        own.bonus = saved.bonus;
    }
    let with_house_rules = Character { house_rules: saved.house_rules, ..own.clone() };
    let with_method = Character { method: saved.method, ..with_house_rules.clone() };
    let method_is_open = match read.dice {
        Recorded::Nothing => true,
        Recorded::Rolling => saved.method == Method::Rolled,
        Recorded::EveryLevel => false,
    };
    let house_rules_fit = read.dice != Recorded::EveryLevel || total(&with_house_rules) == total(&own);

    // Those that keep most come first.
    let readings = [method_is_open.then_some(with_method), house_rules_fit.then_some(with_house_rules), Some(own)];
    let readings: Vec<Character> =
        readings.into_iter().flatten().filter(|one| one.impossible_roll().is_none()).collect();
    let exact = readings.iter().find(|one| Some(total(one)) == read.stated.maximum);
    exact.or(readings.first()).cloned().unwrap_or(character)
}

fn add_rolls(classes: &mut [ClassLevels], mut saved: Vec<ClassLevels>) {
    for entry in classes {
        let Some(at) = saved.iter().position(|old| old.class == entry.class) else { continue };
        for &(place, taken) in saved.remove(at).rolls.entries() {
            if entry.rolls.get(place).is_none() {
                entry.rolls.set(place, Some(taken));
            }
        }
    }
}

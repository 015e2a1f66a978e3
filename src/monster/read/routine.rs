//! What a monster does in an ordinary turn: the most damaging Multiattack that needs no limited action, or else its best
//! single attack.

use super::actions::CONDITION;
use super::words::{find, has, sees_word};
use crate::attack::Power;
use crate::dice::Scanner;
use crate::monster::stem;
use crate::text::{Lang, is_letter};

pub const MULTIATTACK: &str = "multiattack|мультиатака|множественная атака|серия атак";
const COUNTS: [&str; 8] = [
    "one|once|одну|один|одной|одна",
    "two|twice|две|два|дважды",
    "three|thrice|три|трижды",
    "four|четыре",
    "five|пять",
    "six|шесть",
    "seven|семь",
    "eight|восемь",
];
const EXCHANGE: &str = "replace*|in place of|instead|замен*|вместо";
const OR: &str = "or|alternatively|или|либо";

/// How often each power is used.
type Uses = Vec<i32>;

/// Sets each power's count, and says whether the Multiattack could be read.
pub fn assign(powers: &mut [Power], are_ranged: &[bool], multiattack: Option<&str>) -> bool {
    let means: Vec<f64> = powers.iter().map(|power| if power.is_ordinary() { power.mean() } else { 0.0 }).collect();
    let worth = |uses: &Uses| uses.iter().zip(&means).map(|(times, mean)| f64::from(*times) * mean).sum::<f64>();
    let clauses = multiattack.into_iter().flat_map(|text| text.split(". ")).flat_map(|sentence| {
        // What may take an attack's place is left out.
        let exchange = find(sentence, 0, EXCHANGE).map(|(at, _)| sentence[..at].rfind(',').unwrap_or(0));
        alternatives(&sentence[..exchange.unwrap_or(sentence.len())])
    });
    let options = clauses.map(|words| (has(&words.join(" "), CONDITION), uses(&words, powers, are_ranged, &means)));
    let best = options
        .filter(|(_, uses)| worth(uses) > 0.0)
        .min_by(|one, other| one.0.cmp(&other.0).then(worth(&other.1).total_cmp(&worth(&one.1))))
        .map(|(_, uses)| uses);
    let is_read = best.is_some();
    let single = strongest(&means, (0..powers.len()).filter(|at| powers[*at].bonus.is_some()));
    for (at, power) in powers.iter_mut().enumerate() {
        power.routine = best.as_ref().map_or((single == Some(at)).into(), |uses| uses[at]).min(*Power::ROUTINE.end());
    }
    is_read
}

fn count(word: &str) -> Option<i32> {
    let spelt = COUNTS.iter().position(|spellings| sees_word(Scanner::new(word), spellings)).map(|at| at as i32 + 1);
    spelt.or_else(|| word.parse().ok().filter(|count| Power::ROUTINE.contains(count)))
}

/// An "or" parts two routines if a count soon follows it, and else only offers another weapon.
fn alternatives(sentence: &str) -> Vec<Vec<&str>> {
    let words: Vec<&str> = sentence.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let mut all = vec![Vec::new()];
    for (at, word) in words.iter().enumerate() {
        let ahead = words[at + 1..].iter().take(5).take_while(|word| !sees_word(Scanner::new(word), "and|и"));
        if sees_word(Scanner::new(word), OR) && ahead.into_iter().any(|word| count(word).is_some()) {
            all.push(Vec::new());
        }
        all.last_mut().into_iter().for_each(|last| last.push(*word));
    }
    all
}

/// Each count goes to the best of the powers named after it. What is left of a first count that names none goes to the
/// best of the other attacks.
fn uses(words: &[&str], powers: &[Power], are_ranged: &[bool], means: &[f64]) -> Uses {
    let (text, stems): (_, Vec<String>) = (words.join(" "), words.iter().map(|word| stem(word)).collect());
    let names: Vec<Vec<String>> = powers.iter().map(|power| stems_of(power.name.get(Lang::En))).collect();
    let is_any_mix = has(&text, "combination|комбинации|сочетании");
    let (mut clauses, mut at): (Vec<(i32, Vec<usize>)>, _) = (Vec::new(), 0);
    while at < words.len() {
        // By its whole name, or else by the last word of it, as a Tail Stinger is a stinger.
        let fit = |own: usize| match &names[own][..] {
            whole @ [_, ..] if stems[at..].starts_with(whole) => Some((true, whole.len(), own)),
            [.., last] if *last == stems[at] && powers[own].bonus.is_some() => Some((false, 1, own)),
            _ => None,
        };
        let named = (0..powers.len())
            .filter_map(fit)
            .max_by_key(|(is_whole, length, own)| (*is_whole, *length, means[*own] as i32));
        let follows_name = clauses.last().is_some_and(|(_, named)| !named.is_empty());
        match (named, count(words[at]), clauses.last_mut()) {
            (Some((.., own)), _, Some((_, choice))) => choice.push(own),
            (None, Some(times), Some((last, _))) if follows_name && matches!(words[at], "twice" | "thrice") => {
                *last = times
            }
            (None, Some(times), _) => clauses.push((times, Vec::new())),
            (None, None, _) if follows_name && !is_any_mix && matches!(words[at], "and" | "и") => {
                clauses.push((1, Vec::new()))
            }
            _ => {}
        }
        at += named.map_or(1, |(_, length, _)| length);
    }
    let mut uses = vec![0; powers.len()];
    for (times, choice) in &clauses {
        if let Some(best) = strongest(means, choice.iter().copied()) {
            uses[best] += times;
        }
    }
    if let [(total, choice), others @ ..] = &clauses[..]
        && choice.is_empty()
    {
        let is_excluded = |at: usize| has(&text, if are_ranged[at] { "melee|рукопашн*" } else { "ranged|дальнобойн*" });
        let others_take: i32 = others
            .iter()
            .filter(|(_, named)| !named.is_empty() || !has(&text, "each|кажд*"))
            .map(|(times, _)| times)
            .sum();
        let free = (0..powers.len()).filter(|at| powers[*at].bonus.is_some() && uses[*at] == 0 && !is_excluded(*at));
        if let Some(best) = strongest(means, free.collect::<Vec<_>>().into_iter()) {
            uses[best] += (total - others_take).max(0);
        }
    }
    uses
}

fn stems_of(name: &str) -> Vec<String> {
    name.split(|c| !is_letter(c)).filter(|word| !word.is_empty()).map(stem).collect()
}

/// The first of those with the highest mean, if any can be used in every turn.
fn strongest(means: &[f64], among: impl DoubleEndedIterator<Item = usize>) -> Option<usize> {
    among.rev().filter(|at| means[*at] > 0.0).max_by(|one, other| means[*one].total_cmp(&means[*other]))
}

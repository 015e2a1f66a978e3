//! The actions of the fifth editions, which are prose.

use super::block::Feature;
use super::figures::{ABILITIES, small};
use super::words::*;
use crate::attack::{Limit, Power, Timing};
use crate::damage::{Ability, Amount, Save};
use crate::dice::{Formula, Scanner, find_damage};
use crate::text::{Phrase, trim};

const SAVING_THROW: &str = "saving throw|save|спасброс*|испытани*";
pub const CONDITION: &str = "if|when|while|если|когда|при наличии|при атаке";
pub const AREA: &str = "each creature|each enemy|each target|each other|all creatures|any creature|each non-undead|cone|line|burst|emanation|\
    каждое|каждый враг|каждая цель|все существа|всех существ|любое существо|конус*|лини*";
const LATER: &str =
    "start of each|end of each|starts its turn|ends its turn|начале каждого|конце каждого|swallow*|проглоч*";
const SWALLOWING: &str = "swallow*|engulf*|проглат*|проглот*";

/// `None` if it deals no damage that we can read.
pub fn power(feature: &Feature) -> Option<Power> {
    let text = feature.text.as_str();
    let (bonus, limit) = (to_hit(text), limit(&feature.title));
    // A trait is no action, but a block may have lost its headings.
    let is_surely_action = bonus.is_some() || matches!(limit, Some(Limit::Recharge(_)));
    let timing =
        feature.timing.or(is_surely_action.then_some(Timing::Action)).filter(|_| !has(&feature.title, SWALLOWING))?;
    let save = save(text);
    let before_save = &text[..save.map_or(text.len(), |(at, _)| at)];
    let of_hit = bonus.and_then(|_| damage(before_save)).filter(|(at, _)| !has(sentence_at(text, *at), LATER));
    let saved = save.and_then(|(start, save)| {
        let (at, damage) = damage(&text[start..])?;
        let (between, at) = (&text[start..start + at], start + at);
        let is_plain =
            between.matches(". ").count() <= 2 && !has(between, LATER) && !has(before_comma(&text[at..]), LATER);
        is_plain.then_some((Save { negates: !halves(&text[start..]), ..save }, damage))
    });
    let (save, save_damage) = saved.unzip();
    let power = Power {
        name: name(&feature.title),
        bonus,
        damage: of_hit.map(|(_, damage)| damage).unwrap_or_default(),
        save,
        save_damage: save_damage.unwrap_or_default(),
        is_area: bonus.is_none() && has(text, AREA),
        limit,
        timing,
        ..Power::default()
    };
    power.is_sound().then_some(power)
}

pub fn name(title: &str) -> Phrase {
    let name: String = trim(title.split('(').next().unwrap_or_default()).chars().take(Power::LONGEST_NAME).collect();
    Phrase::of(&name)
}

/// `Recharge 5–6`, `3/Day`, or once between rests.
pub fn limit(title: &str) -> Option<Limit> {
    let (_, remark) = title.split_once('(')?;
    match (has(remark, "recharge*|перезаря*"), first_number(remark)) {
        (true, Some(least)) => Some(Limit::Recharge(least)),
        (true, None) => Some(Limit::Daily(1)),
        (false, uses) => uses.filter(|_| has(remark, "day|день|сутки")).map(Limit::Daily),
    }
}

/// `Melee Weapon Attack: +5 to hit`, `Attack Roll: +5`.
pub fn to_hit(text: &str) -> Option<i32> {
    let (kind, rest) = text.split_once(':').filter(|(kind, _)| kind.chars().count() < 80)?;
    let has_sign = Scanner::new(rest).eat("+|-");
    small(rest).filter(|_| has_sign && has(kind, "attack|атака|атаки"))
}

/// The first saving throw, and where its sentence names it. A DC to escape is none.
pub fn save(text: &str) -> Option<(usize, Save)> {
    let mut from = 0;
    while let Some((start, end)) = find(text, from, "dc|сл|кс|сложност*") {
        from = end;
        let sentence = sentence_at(text, start);
        let Some((word, _)) = find(sentence, 0, SAVING_THROW) else { continue };
        let (word, own) = (sentence_start(text, start) + word, start);
        let distance = |ability: &Ability| {
            let at = sentence_start(text, start) + find(sentence, 0, ABILITIES[*ability as usize])?.0;
            Some(at.abs_diff(word))
        };
        let ability = Ability::ALL.into_iter().filter(|own| distance(own).is_some()).min_by_key(distance);
        let is_near = text[word.min(own)..word.max(own)].chars().count() < 40;
        if let (Some(ability), Some(difficulty_class), true) = (ability, small(value(&text[end..])), is_near) {
            return Some((word.min(own), Save { ability, difficulty_class, negates: false }));
        }
    }
    None
}

/// The first damage in a text, as a formula with types, and where it starts. A part that has a condition is left out.
pub fn damage(text: &str) -> Option<(usize, String)> {
    let start = find_damage(text)?;
    // An aside between dashes offers other damage.
    let clause: String = text[start..]
        .split(". ")
        .next()?
        .split('—')
        .step_by(2)
        .flat_map(|part| part.chars().chain([' ']))
        .take(300)
        .collect();
    let formula = Formula::read(&format!("Hit: {}", first_choice(&clause))).ok()?;
    let is_conditional =
        formula.text().split_once('#').is_some_and(|(_, rest)| sees_word(Scanner::new(rest), CONDITION));
    let mut parts = formula.labelled_parts();
    parts.truncate((parts.len() - usize::from(is_conditional)).max(1));
    let parts: Vec<&str> = parts.into_iter().map(|(part, _)| part).collect();
    Some((start, Amount::of(Formula::read(&parts.join("+")).ok()?, None).id()))
}

/// Of `A, or B with two hands, plus C`, that is `A, plus C`.
fn first_choice(clause: &str) -> String {
    let (first, others) = clause.split_at(find(clause, 0, "or|или").map_or(clause.len(), |(at, _)| at));
    let shared = others.split(',').skip(1).find(|part| sees_word(Scanner::new(part), "plus|плюс"));
    [first, shared.unwrap_or_default()].concat()
}

/// Whether a text speaks of half the damage, and not of half a speed.
fn halves(text: &str) -> bool {
    text.split(['.', ',']).any(|clause| {
        find(clause, 0, "half|половин*|вдвое")
            .is_some_and(|(at, _)| has(&clause[at..], "damage|much|урон*|меньше") || !has(clause, "speed|скорост*"))
    })
}

pub fn is_ranged(text: &str) -> bool {
    let kind = text.split(':').next().unwrap_or_default();
    has(kind, "ranged|дальнобойн*") && !has(kind, "melee|рукопашн*")
}

fn sentence_start(text: &str, at: usize) -> usize {
    text[..at].rfind(". ").map_or(0, |stop| stop + 2)
}

fn sentence_at(text: &str, at: usize) -> &str {
    &text[sentence_start(text, at)..text[at..].find(". ").map_or(text.len(), |end| at + end)]
}

fn before_comma(text: &str) -> &str {
    text.split([',', '.']).next().unwrap_or_default()
}

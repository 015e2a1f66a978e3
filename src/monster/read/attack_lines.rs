//! The attacks of the editions that give them as entries.
//!
//! ```text
//! Melee jaws +12 (agile), Damage 2d8+5 piercing      Pathfinder 2e
//! Breath [two-actions] … 5d6 acid damage (DC 21 basic Reflex save)
//! Melee bite +8 (1d8+5), 2 claws +8/+3 (1d6+5)       Pathfinder 1e, and 3.5's Full Attack
//! Spear (standard) +7 vs. AC; 1d8+3 damage           4e
//! Att 2 × claw (1d3), 1 × bite (1d6); THAC0 15       the old school, with names
//! #AT 3; D 1-4/1-4/2-12                              and without
//! ```

use super::actions::{self, AREA, name};
use super::block::{Block, Entries};
use super::label::Label;
use super::words::*;
use crate::attack::{PLAIN_THAC0, Power};
use crate::damage::{Amount, DamageType};
use crate::dice::{Formula, Scanner};
use crate::text::{is_letter, is_minus, trim};

/// In Pathfinder 2e, which prints no routine: a move and two Strikes.
const STRIKES_A_TURN: i32 = 2;

const ACTION_MARKS: &str = "one-action|two-actions|three-actions|basic|простой|простым";
const AGAINST_ARMOUR: &str = "vs. ac|vs ac|против кд";
/// Such damage is an effect, and no part of the blow.
const PERSISTENT: &str = "persistent|продолжительн*";

/// The powers, and the parts of the lines that gave none. `thac0` is that of its hit dice.
pub fn read(block: &Block, entries: &Entries, thac0: Option<i32>) -> (Vec<Power>, Vec<String>) {
    let bonus = entries.first(Label::Thac0).and_then(signed).or(thac0).map(|thac0| PLAIN_THAC0 - thac0);
    let attacks = entries.first(Label::FullAttack).or(entries.first(Label::Attacks));
    let (mut powers, mut unread, mut routines) = (Vec::new(), Vec::new(), Vec::new());
    let mut take = |text: &str, read: Option<Vec<Power>>| match read.filter(|all| all.iter().all(Power::is_sound)) {
        Some(read) => routines.push(read),
        None => unread.push(trim(text).to_owned()),
    };
    match (entries.first(Label::Damage), attacks) {
        (Some(damage), _) if bonus.is_some() => take(damage, unnamed(damage, attacks.and_then(signed), bonus)),
        _ => {
            for line in attacks.into_iter().chain(entries.of_label(Label::Melee)).chain(entries.of_label(Label::Ranged))
            {
                match strike(line) {
                    Some(strike) => {
                        take(line, Some(vec![strike]));
                        damage_parts(line).filter(|part| has(part, PERSISTENT)).for_each(|part| take(part, None));
                    }
                    None => alternatives(line).into_iter().for_each(|routine| take(routine, listed(routine, bonus))),
                }
            }
        }
    }
    for line in block.statistics.lines().filter(|line| has(line, AGAINST_ARMOUR)) {
        take(line, against_armour(line).map(|power| vec![power]));
    }
    let is_activity =
        |line: &&str| has(line, ACTION_MARKS) && Entries::of(line).0.first().is_none_or(|(own, _)| !is_strike(*own));
    for line in block.statistics.lines().filter(is_activity) {
        take(title(line), with_basic_save(line).map(|power| vec![power]));
    }
    let worth = |all: &[Power]| all.iter().map(|power| f64::from(power.routine) * power.mean()).sum::<f64>();
    let best =
        (0..routines.len()).rev().max_by(|one, other| worth(&routines[*one]).total_cmp(&worth(&routines[*other])));
    for (at, routine) in routines.into_iter().enumerate() {
        powers.extend(
            routine
                .into_iter()
                .map(|power| Power { routine: if best == Some(at) { power.routine } else { 0 }, ..power }),
        );
    }
    (powers, unread)
}

fn against_armour(line: &str) -> Option<Power> {
    let (start, end) = find(line, 0, AGAINST_ARMOUR)?;
    let ((name, bonuses, _), (_, damage)) = (named_with_bonuses(&line[..start])?, actions::damage(&line[end..])?);
    Some(Power { name, routine: 1, bonus: bonuses.first().copied(), damage, ..Power::default() })
}

fn is_strike(label: Label) -> bool {
    matches!(label, Label::Melee | Label::Ranged)
}

fn title(line: &str) -> &str {
    line.split(['[', '(', '◆', '.']).next().unwrap_or_default()
}

fn with_basic_save(line: &str) -> Option<Power> {
    let (at, save) = actions::save(line)?;
    let (before, after) = line.split_at(at);
    let (_, save_damage) = actions::damage(before.trim_end_matches(['(', ' '])).or_else(|| actions::damage(after))?;
    let power =
        Power { name: name(title(line)), save: Some(save), save_damage, is_area: has(line, AREA), ..Power::default() };
    has(line, "basic|прост*").then_some(power)
}

fn strike(line: &str) -> Option<Power> {
    let (start, end) = find(line, 0, "damage|урон")?;
    let (name, bonuses, _) = named_with_bonuses(&line[..start])?;
    let parts = damage_parts(&line[end..]).filter(|part| !has(part, PERSISTENT));
    let damage = parts.map(dice_with_type).collect::<Option<Vec<_>>>()?.join(" + ");
    let is_agile = has(&line[..start], "agile|быстрое|проворное");
    Some(Power { name, routine: STRIKES_A_TURN, bonus: bonuses.first().copied(), damage, is_agile, ..Power::default() })
}

/// `bite +8 (1d8+5), 2 claws +8 (1d6+5)`. Without a bonus of its own, an attack has the usual one.
fn listed(routine: &str, usual: Option<i32>) -> Option<Vec<Power>> {
    let mut powers = Vec::new();
    for (head, inside) in routine.split(')').filter_map(|attack| attack.rsplit_once('(')) {
        let mut scanner = Scanner::new(head);
        scanner.eat(",|;");
        eat_word(&mut scanner, "and|и");
        let times = if scanner.peek() == Some('+') { None } else { scanner.number() };
        _ = scanner.eat("×") || eat_word(&mut scanner, "x");
        let (name, bonuses) = match named_with_bonuses(scanner.rest()) {
            Some((name, bonuses, _)) => (name, bonuses),
            None => (name(scanner.rest()), vec![usual?]),
        };
        let damage = damage_parts(inside).map(dice_with_type).collect::<Option<Vec<_>>>()?.join(" + ");
        let attack = |bonus| Power {
            name: name.clone(),
            routine: times.unwrap_or(1),
            bonus: Some(bonus),
            damage: damage.clone(),
            ..Power::default()
        };
        powers.extend(bonuses.into_iter().filter(|_| !damage.is_empty()).map(attack));
    }
    (!powers.is_empty()).then_some(powers)
}

/// Those between the pluses that start with a figure.
fn damage_parts(text: &str) -> impl Iterator<Item = &str> {
    text.split(" plus ").flat_map(|part| part.split(" плюс ")).filter(|part| Scanner::new(part).sees_digit())
}

/// `1-4/1-4/2-12`, or one damage for so many attacks.
fn unnamed(damages: &str, count: Option<i32>, bonus: Option<i32>) -> Option<Vec<Power>> {
    let each: Vec<String> = damages.split(';').next()?.split('/').map(dice_with_type).collect::<Option<_>>()?;
    let times = count.filter(|_| each.len() == 1).unwrap_or(1);
    let mut powers: Vec<Power> = Vec::new();
    for damage in each {
        match powers.iter_mut().find(|power| power.damage == damage) {
            Some(same) => same.routine += 1,
            None => powers.push(Power { routine: times, bonus, damage, ..Power::default() }),
        }
    }
    Some(powers)
}

/// The words before a bonus, each bonus of `+12/+7`, and the rest.
fn named_with_bonuses(text: &str) -> Option<(crate::text::Phrase, Vec<i32>, &str)> {
    // An icon or a weapon's own bonus may come before the name.
    let text = text.split_once(']').filter(|(icon, _)| !icon.contains('+')).map_or(text, |(_, rest)| rest);
    let text = &text[text.find(is_letter)?..];
    let is_bonus = |(at, c): &(usize, char)| {
        (*c == '+' || is_minus(*c)) && text[..*at].ends_with(' ') && signed(&text[*at..]).is_some()
    };
    let (at, _) = text.char_indices().find(is_bonus)?;
    let (list, rest) = text[at..].split_once(' ').unwrap_or((&text[at..], ""));
    Some((name(&text[..at]), list.split('/').filter_map(signed).collect(), rest))
}

/// The dice that start a text, with any type named after them. `2-12` is 2d6.
fn dice_with_type(text: &str) -> Option<String> {
    let text = trim(text);
    let is_notation = |c: char| c.is_ascii_digit() || matches!(c, 'd' | 'к' | '+' | ' ') || is_minus(c);
    let (dice, rest) = text.split_at(text.find(|c| !is_notation(c)).unwrap_or(text.len()));
    let dice = dice.trim_end_matches(|c: char| !c.is_ascii_digit());
    let formula = match dice
        .split_once(is_minus)
        .and_then(|(low, high)| Some((trim(low).parse().ok()?, trim(high).parse().ok()?)))
    {
        Some((low, high)) => of_range(low, high)?,
        None => dice.to_owned(),
    };
    let kind = DamageType::named_in(&text[dice.len()..]).first().copied().filter(|_| !rest.is_empty());
    Some(Amount::of(Formula::read(&formula).ok()?, kind).id())
}

/// The fewest like dice, with no bonus if that can be.
fn of_range(low: i32, high: i32) -> Option<String> {
    let is_die = |sides| [2, 3, 4, 6, 8, 10, 12, 20].contains(&sides);
    let fits = |count: &i32| (high - low) % count == 0 && is_die((high - low) / count + 1);
    let count = [low].into_iter().chain(1..low.min(20)).filter(|count| *count > 0).find(fits)?;
    let dice = format!("{count}d{}", (high - low) / count + 1);
    Some(if count == low { dice } else { format!("{dice}+{}", low - count) })
}

/// Whole routines, parted by an "or" outside brackets.
fn alternatives(line: &str) -> Vec<&str> {
    let (mut all, mut start, mut from) = (Vec::new(), 0, 0);
    while let Some((at, end)) = find(line, from, "or|или") {
        if line[..at].rfind('(') <= line[..at].rfind(')') {
            all.push(&line[start..at]);
            start = end;
        }
        from = end;
    }
    all.push(&line[start..]);
    all
}

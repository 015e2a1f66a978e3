//! A block's figures besides its hit points and its powers.

use super::block::{Block, Entries};
use super::label::Label;
use super::line::{MOST_POINTS, more_figures};
use super::words::*;
use crate::damage::{Ability, Saves};
use crate::dice::Scanner;
use crate::monster::{Challenge, Family, Profile};
use crate::rules::RuleSet;
use crate::text::{is_letter, is_minus};

pub const ABILITIES: [&str; 6] = [
    "str|strength|сил*",
    "dex|dexterity|reflex|лов*",
    "con|constitution|fortitude|тел*|вын*",
    "int|intelligence|инт*",
    "wis|wisdom|will|мдр|муд*",
    "cha|charisma|хар*",
];

pub fn profile(block: &Block, entries: &Entries, rules: &RuleSet) -> Profile {
    let figure = |label| entries.of_label(label).find_map(small);
    let abilities = entries.of_label(Label::Abilities).find_map(abilities);
    let has_both_meanings = entries.0.iter().take_while(|(label, _)| *label != Label::Life).count() < entries.0.len();
    let mut profile = Profile {
        armour_class: figure(Label::Armour).or_else(|| figure(Label::ArmourOrDice).filter(|_| has_both_meanings)),
        initiative: figure(Label::Initiative).or_else(|| {
            if rules.wounds.rolls_perception_for_initiative { figure(Label::Perception) } else { dexterity(entries) }
        }),
        saves: saves(entries, abilities.map(|[_, saves]| saves).filter(|_| rules.wounds.has_ability_saves)),
        challenge: entries.of_label(Label::Challenge).find_map(challenge),
        family: family(&block.statistics),
        legendary_actions: legendary_actions(block).unwrap_or(0),
        legendary_resistances: legendary_resistances(block).unwrap_or(0),
        ..Profile::default()
    };
    super::defences::read_into(&mut profile, block, entries);
    profile
}

/// Whether the armour class is a summon's, to which the spell's level is added.
pub fn armour_scales(entries: &Entries) -> bool {
    entries.first(Label::Armour).is_some_and(|value| {
        let mut scanner = Scanner::new(value);
        scanner.number().is_some()
            && scanner.eat("+")
            && has(scanner.rest().split(['(', ';']).next().unwrap_or_default(), super::line::SPELL)
    })
}

/// A module's `hp 5, 4, 4`.
pub fn rolls(entries: &Entries) -> Vec<i32> {
    let list = |value| {
        let mut scanner = Scanner::new(value);
        let first = scanner.grouped_number().filter(|first| (1..=MOST_POINTS).contains(first))?;
        let more = more_figures(&mut scanner);
        (!more.is_empty()).then(|| [&[first], &more[..]].concat())
    };
    entries
        .0
        .iter()
        .filter(|(label, _)| *label == Label::Life)
        .skip(1)
        .find_map(|(_, value)| list(value))
        .unwrap_or_default()
}

pub fn small(text: &str) -> Option<i32> {
    signed(text).filter(|number| number.abs() < 100)
}

fn challenge(value: &str) -> Option<Challenge> {
    let end = value.find(|c: char| !(c.is_numeric() || c == '/' || is_minus(c))).unwrap_or(value.len());
    Challenge::read(&value[..end])
}

/// The word after a size, or among Pathfinder 2e's traits.
fn family(statistics: &str) -> Option<Family> {
    let sizes = [super::heading::SIZES, "исполинск*|колоссальн*|гигантск*"].join("|");
    let after_size =
        |line: &str| line[find(line, 0, &sizes)?.1..].split(|c| !is_letter(c)).take(8).find_map(Family::named);
    // The first line is a name, unless the block has lost its line breaks.
    statistics
        .lines()
        .take(5)
        .enumerate()
        .filter(|(at, line)| *at > 0 || line.contains(','))
        .find_map(|(_, line)| after_size(line))
}

/// Each number in a table of abilities, and whether it has a sign.
fn numbers(table: &str) -> Vec<(i32, bool)> {
    let starts = table
        .char_indices()
        .filter(|(at, c)| c.is_ascii_digit() && !table[..*at].ends_with(|c: char| c.is_ascii_digit()));
    let number = |(at, _): (usize, char)| {
        let sign = table[..at].chars().next_back().filter(|c| *c == '+' || is_minus(*c));
        Some((small(&table[at..])? * if sign.is_some_and(is_minus) { -1 } else { 1 }, sign.is_some()))
    };
    starts.take(18).map_while(number).collect()
}

/// The modifiers and the saves. A table has scores alone, each with its modifier, or each with its save too, by row or
/// by column.
fn abilities(table: &str) -> Option<[[i32; 6]; 2]> {
    let all = numbers(table);
    let signed: Vec<i32> = all.iter().filter(|(_, has_sign)| *has_sign).map(|(number, _)| *number).collect();
    let pick = |first: usize, step: usize| std::array::from_fn(|at| signed[first + at * step]);
    match (all.len(), signed.len()) {
        (6, 0) => Some([std::array::from_fn(|at| all[at].0.div_euclid(2) - 5); 2]),
        (_, 6) => Some([pick(0, 1); 2]),
        (18, 12) if all[1].1 => Some([pick(0, 2), pick(1, 2)]),
        (18, 12) => Some([pick(0, 1), pick(6, 1)]),
        _ => None,
    }
}

/// From the whole table, or else from `DEX 14 (+2)`.
fn dexterity(entries: &Entries) -> Option<i32> {
    let table = entries.first(Label::Abilities)?;
    abilities(table).map(|[modifiers, _]| modifiers[Ability::Dex as usize]).or_else(|| {
        let (_, end) = find(table, 0, ABILITIES[Ability::Dex as usize])?;
        let is_in_rows = sees_word(Scanner::new(value(&table[end..])), ABILITIES[Ability::Con as usize]);
        let mut modifiers = numbers(&table[end..]).into_iter().filter(|(_, has_sign)| *has_sign);
        modifiers.nth(is_in_rows.into()).map(|(modifier, _)| modifier)
    })
}

/// Those that are listed stand over those of the table.
fn saves(entries: &Entries, of_table: Option<[i32; 6]>) -> Saves {
    Saves(Ability::ALL.map(|ability| {
        let in_list = |list: &str| small(value(&list[find(list, 0, ABILITIES[ability as usize])?.1..]));
        let listed = entries
            .first(Label::Save(ability))
            .filter(|_| of_table.is_none())
            .and_then(small)
            .or_else(|| in_list(entries.first(Label::Saves)?));
        listed.or(of_table.map(|saves| saves[ability as usize]))
    }))
}

/// The first number of the section's opening, or the usual three.
fn legendary_actions(block: &Block) -> Option<i32> {
    let opening = block.features.iter().find(|feature| feature.timing == Some(crate::attack::Timing::Legendary))?;
    let count = first_number(&opening.text).filter(|_| opening.title.is_empty());
    Some(count.filter(|count| Profile::LEGENDARY.contains(count)).unwrap_or(3))
}

fn legendary_resistances(block: &Block) -> Option<i32> {
    const TITLE: &str =
        "legendary resistance*|легендарное сопротивление|легендарная устойчивость|легендарная стойкость";
    let count = first_number(&block.features.iter().find(|feature| has(&feature.title, TITLE))?.title);
    count.filter(|count| Profile::LEGENDARY.contains(count))
}

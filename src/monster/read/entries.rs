//! The entries of a block besides its hit points.

use super::line::{MOST_POINTS, more_figures};
use super::sum::sees_die;
use super::words::*;
use crate::dice::Scanner;
use crate::monster::{DAMAGE_TYPES, DamageTypes, Profile};

/// In the order of [`DAMAGE_TYPES`], whose ids count too.
const TYPE_WORDS: [&str; DAMAGE_TYPES.len()] = [
    "кислот*",
    "дробящ*",
    "холод|холоду|холодом",
    "огонь|огн*",
    "силов*",
    "electricity|электр*|молни*",
    "некрот*",
    "колющ*",
    "яд|яду|ядом|яды|ядам",
    "психич*",
    "излучен*|лучист*",
    "рубящ*|режущ*",
    "sonic|звук*|гром*",
];
const WEAPONS: &str = "bludgeoning|piercing|slashing|дробящ*|колющ*|рубящ*|режущ*";
const CONDITIONS: &str = "from|nonmagical|except|while|от|немагич*|кроме|пока";
/// A block has each entry once, but its prose may use the same word.
const MOST_MENTIONS: usize = 20;

/// `before` is the part of the block before its hit point line.
pub fn profile(block: &str, before: &str) -> Profile {
    let figure = |text, label| mentions(text, label).iter().find_map(|(_, rest)| small(value(rest)));
    let [resistant, immune, vulnerable] = DEFENCES.map(|label| damage_types(block, label));
    // Pathfinder 2e rolls Perception, which there begins a line.
    let perception = || {
        let mentions = mentions(block, "perception|восприятие|внимание");
        mentions.iter().find_map(|(mark, rest)| small(value(rest)).filter(|_| mark.is_none()))
    };
    Profile {
        // КЗ is hit dice in one translation, and armour class in another.
        armour_class: figure(block, ARMOUR).or_else(|| figure(before, "кз")),
        saves: None,
        initiative: figure(block, INITIATIVE).or_else(|| dexterity(block)).or_else(perception),
        resistant,
        immune,
        vulnerable,
        regeneration: mentions(block, REGENERATION).iter().find_map(|(_, rest)| regeneration(rest)).unwrap_or(0),
    }
}

/// A module's `hp 5, 4, 4`.
pub fn rolls(block: &str) -> Vec<i32> {
    let list = |rest| {
        let mut scanner = Scanner::new(unwrapped(value(rest)));
        let first = scanner.grouped_number().filter(|first| (1..=MOST_POINTS).contains(first))?;
        let more = more_figures(&mut scanner);
        (!more.is_empty()).then(|| [&[first], &more[..]].concat())
    };
    mentions(block, HIT_POINTS).iter().find_map(|(_, rest)| list(rest)).unwrap_or_default()
}

/// For each use of a label, the mark before it and the text after it.
fn mentions<'a>(block: &'a str, label: &str) -> Vec<(Option<char>, &'a str)> {
    let (mut mentions, mut from) = (Vec::new(), 0);
    while mentions.len() < MOST_MENTIONS
        && let Some((start, end)) = find(block, from, label)
    {
        // A capital makes a label of a word anywhere.
        let is_capital = block[start..].starts_with(|c| matches!(c, 'A'..='Z' | 'А'..='Я'));
        mentions.push((last_mark(&block[..start]).map(|mark| if is_capital { ';' } else { mark }), &block[end..]));
        from = end;
    }
    mentions
}

fn small(text: &str) -> Option<i32> {
    signed(text).filter(|number| number.abs() < 100)
}

/// The modifier in `DEX 14 (+2)`, or in the second cell under `STR DEX CON`.
fn dexterity(block: &str) -> Option<i32> {
    mentions(block, "dex|лов").iter().find_map(|(_, rest)| {
        let in_table = sees_word(Scanner::new(value(rest)), "con|тел|вын");
        let (cell, modifier) = rest.splitn(2, ')').nth(usize::from(in_table))?.split_once('(')?;
        value(cell).trim_end().parse::<i32>().ok().and(small(modifier))
    })
}

/// `Regeneration 5`, or `Regeneration. The troll regains 10 hit points`.
fn regeneration(rest: &str) -> Option<i32> {
    let sentence = value(rest).split('.').next().unwrap_or_default();
    let from = find(sentence, 0, "regains|восстанавлива*").filter(|_| signed(sentence).is_none());
    let mut scanner = Scanner::new(&sentence[from.map_or(0, |(_, end)| end)..]);
    scanner.number().filter(|&points| points < 1000 && !sees_die(scanner))
}

fn damage_types(block: &str, label: &str) -> DamageTypes {
    let mut types = DamageTypes::default();
    for (mark, rest) in mentions(block, label) {
        // After a word it is prose, and before a full stop the name of a trait.
        if !matches!(mark, None | Some(',' | ';' | ':')) || rest.starts_with('.') {
            continue;
        }
        for clause in before_label(unwrapped(value(rest)).split('.').next().unwrap_or_default()).split(';') {
            // `Resist fire 10` takes points off, which is not the halving that a plain resistance means.
            let has_amount = label != DEFENCES[1] && clause.contains(|c: char| c.is_ascii_digit());
            let (has_condition, has_weapons) = (has(clause, CONDITIONS), has(clause, WEAPONS));
            for (index, (id, _)) in DAMAGE_TYPES.iter().enumerate() {
                let is_type = |mut scanner: Scanner| {
                    (eat_word(&mut scanner, id) || eat_word(&mut scanner, TYPE_WORDS[index]))
                        && !sees_word(scanner, "iron")
                };
                if find_by(clause, 0, is_type).is_some() {
                    types.add(index, has_amount || has_condition && (!has_weapons || has(id, WEAPONS)));
                }
            }
        }
    }
    types
}

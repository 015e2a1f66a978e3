//! The entries of a block besides its hit points.

use super::line::{MOST_POINTS, more_figures};
use super::words::*;
use crate::dice::Scanner;
use crate::monster::Profile;

/// `before` is the part of the block before its hit point line.
pub fn profile(block: &str, before: &str) -> Profile {
    let figure = |text, label| mentions(text, label).iter().find_map(|(_, rest)| small(value(rest)));
    // Pathfinder 2e rolls Perception, which there begins a line.
    let perception = || {
        let mentions = mentions(block, "perception|восприятие|внимание");
        mentions.iter().find_map(|(mark, rest)| small(value(rest)).filter(|_| mark.is_none()))
    };
    let mut profile = Profile {
        // КЗ is hit dice in one translation, and armour class in another.
        armour_class: figure(block, ARMOUR).or_else(|| figure(before, "кз")),
        initiative: figure(block, INITIATIVE).or_else(|| dexterity(block)).or_else(perception),
        ..Profile::default()
    };
    super::defences::read_into(&mut profile, block);
    profile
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

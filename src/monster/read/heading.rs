//! The name at the head of a block.

use super::words::{ARMOUR, before_label, find, has};
use crate::dice::Scanner;
use crate::text::is_blank;

const LONGEST_NAME: usize = 60;
const SIZES: &str =
    "tiny|small|medium|large|huge|gargantuan|крошечн*|маленьк*|небольш*|средн*|больш*|крупн*|огромн*|громадн*";

/// The name in the text before the hit point line, and how many there are if it says: `Goblins (6)`, `6 goblins`.
pub fn heading(before: &str) -> (&str, Option<i32>) {
    let is_markup = |line: &&str| line.is_empty() || line.starts_with("{{") || line.starts_with("<div");
    let line = before.split('\n').map(bare).find(|line| !is_markup(line)).unwrap_or_default();
    let mut name = before_label(line);
    // A block on one line goes on with its size and type.
    if let Some((size, _)) = find(name, 0, SIZES)
        && (name[size..].contains(',') || size > 0 && has(line, ARMOUR))
    {
        name = &name[..size];
    }
    let (mut scanner, mut count) = (Scanner::new(name), None);
    if let Some(number) = scanner.number().filter(|_| scanner.start() > scanner.end()) {
        (name, count) = (scanner.rest(), Some(number));
    } else if let Some((start, rest)) = name.split_once('(') {
        scanner = Scanner::new(rest);
        if let Some(number) = scanner.number().filter(|_| scanner.eat(")")) {
            (name, count) = (start, Some(number));
        }
    }
    // Russian sources add the English name in brackets.
    let name = bare(name.split('[').next().unwrap_or_default());
    if fits(name) { (name, count.filter(|&count| count > 0)) } else { ("", None) }
}

/// Whether a number after these words can be hit points: it is not in `Hit: 7` or `Ogre CR 3`.
pub fn is_name(words: &str) -> bool {
    let numbered = [words, " 1"].concat();
    fits(words) && before_label(&numbered) == numbered
}

fn fits(name: &str) -> bool {
    name.chars().count() <= LONGEST_NAME && !name.contains([':', '\n', ';'])
}

fn bare(line: &str) -> &str {
    let is_edge = |c| is_blank(c) || matches!(c, '#' | '|' | ':' | ',' | ';' | '.' | '(' | '-' | '—' | '–');
    line.trim_start_matches(|c| is_edge(c) || c == '>').trim_end_matches(is_edge)
}

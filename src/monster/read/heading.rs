//! The name at the head of a block.

use super::block::Entries;
use super::label::{Label, before_figure, label_at};
use super::words::{find, sees_word};
use crate::dice::Scanner;
use crate::text::{clipped, is_blank};

const LONGEST_NAME: usize = 60;
const NO_NAME: &str = "size|type|source|climate|frequency|размер|тип|источник";
pub const SIZES: &str =
    "tiny|small|medium|large|huge|gargantuan|крошечн*|маленьк*|небольш*|средн*|больш*|крупн*|огромн*|громадн*";

/// The name in the text before the hit point line, and how many there are if it says: `Goblins (6)`, `6 goblins`.
pub fn heading(before: &str) -> (String, Option<i32>) {
    let is_markup = |line: &&str| line.is_empty() || line.starts_with("{{") || line.starts_with("<div");
    let line = before.split('\n').map(bare).find(|line| !is_markup(line)).unwrap_or_default();
    let mut name = before_figure(line);
    // A block on one line goes on with its size and type.
    if let Some((size, _)) = find(name, 0, SIZES)
        && (name[size..].contains(',') || size > 0 && Entries::of(line).first(Label::Armour).is_some())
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
    let is_entry = matches!(label_at(name), Some((Label::Defence(_), ..))) && name.contains(':')
        || sees_word(Scanner::new(name), NO_NAME) && name.contains(':');
    if is_entry { Default::default() } else { (shortened(name), count.filter(|&count| count > 0)) }
}

/// Whether a number after these words can be hit points: it is not in `Hit: 7` or `Ogre CR 3`.
pub fn is_name(words: &str) -> bool {
    let numbered = [words, " 1"].concat();
    words.chars().count() <= LONGEST_NAME && !words.contains([':', '\n', ';']) && before_figure(&numbered) == numbered
}

/// A long one loses its remarks in brackets, and then its end.
fn shortened(name: &str) -> String {
    let fits = |name: &&str| name.chars().count() <= LONGEST_NAME;
    let whole = [name, bare(name.split('(').next().unwrap_or_default())].into_iter().find(fits);
    whole.map_or_else(|| clipped(name, LONGEST_NAME - 1), str::to_owned)
}

fn bare(line: &str) -> &str {
    let is_edge = |c| is_blank(c) || matches!(c, '#' | '|' | ':' | ',' | ';' | '.' | '(' | '-' | '—' | '–');
    line.trim_start_matches(|c| is_edge(c) || c == '>').trim_end_matches(is_edge)
}

//! Known monsters as a game master lists them: «2 тролля», `2d4 goblins`, `1 troll, 4 goblins`.

use crate::dice::is_die_letter;
use crate::monster::{Found, Known, index, look_up, unknown_name};
use crate::rules::RuleSet;
use crate::text::{Phrase, is_letter, trim};

const MOST_KINDS: usize = 20;

/// Each kind with its count as typed, which is empty where the text gives none. There is at least one.
pub fn read(text: &str, rules: &'static RuleSet, own: &[Known]) -> Result<Vec<(String, Found)>, Phrase> {
    let error = match look_up(text, rules, own) {
        Ok(found) => return Ok(vec![(String::new(), found)]),
        Err(error) => error,
    };
    let items: Vec<(&str, &str)> = items(text).map(counted).take(MOST_KINDS + 1).collect();
    let is_name = |name: &str| name.contains(is_letter) && !name.contains(|c: char| c.is_numeric() || c == '\n');
    if items.is_empty() || !items.iter().all(|(_, name)| is_name(name)) {
        return Err(error);
    }
    if items.len() > MOST_KINDS {
        return Err(phrase!(
            "За раз можно добавить не больше {0} видов.",
            "Add at most {0} kinds at once.",
            MOST_KINDS
        ));
    }
    let kind = |(count, name): (&str, &str)| match index::find_in_any_form(name, rules, own) {
        Some(known) => Ok((count.to_owned(), Found::of(known)?)),
        None => Err(unknown_name(name, rules, own)),
    };
    items.into_iter().map(kind).collect()
}

/// The name that is being typed: the last one, without its count.
pub fn last_name(text: &str) -> &str {
    items(text).last().map_or("", |item| counted(item).1)
}

pub fn with_last_name(text: &str, name: &str) -> String {
    let old = last_name(text);
    text.rsplit_once(old).map_or(name.to_owned(), |(before, after)| [before, name, after].concat())
}

fn items(text: &str) -> impl Iterator<Item = &str> {
    let parts = text.split([',', ';']).flat_map(|part| part.split(" and ")).flat_map(|part| part.split(" и "));
    parts.map(trim).filter(|item| !item.is_empty())
}

/// `3 goblins`, `2d4+1 goblins`, `3x goblin` or `goblin ×3`.
fn counted(item: &str) -> (&str, &str) {
    let is_times = |c| matches!(c, 'x' | 'х' | '×' | '*');
    let is_count = |count: &str| {
        count.ends_with(|c: char| c.is_ascii_digit())
            && count.chars().all(|c| c.is_ascii_digit() || is_die_letter(c) || "+-".contains(c))
    };
    let leading = item.split_once(' ').map(|(count, name)| {
        (count.trim_end_matches(is_times), name.strip_prefix("× ").or(name.strip_prefix("x ")).unwrap_or(name))
    });
    let trailing =
        item.rsplit_once(is_times).filter(|(name, _)| name.ends_with(' ')).map(|(name, count)| (trim(count), name));
    [leading, trailing]
        .into_iter()
        .flatten()
        .find(|(count, _)| is_count(count))
        .map_or(("", item), |(count, name)| (count, trim(name)))
}

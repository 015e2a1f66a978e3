//! Finding the hit point line in whatever was pasted.

use super::LineError;
use super::heading::is_name;
use super::line::Line;
use super::sum::{Bare, count, sees_die};
use super::words::{HIT_DICE, HIT_POINTS, eat_word, find_by, last_mark, sees_word, unwrapped, value};
use crate::dice::Scanner;
use crate::text::{is_blank, is_minus, trim};

/// A block gives hit points a few times; a text that does so more often is not looked through.
const MOST_PLACES: usize = 40;

/// A line, and where its label starts and its reading ends.
pub struct Found {
    pub line: Line,
    pub start: usize,
    pub end: usize,
    /// Whether it is a lone number that only the name before it makes hit points of.
    pub is_named_number: bool,
}

/// The likeliest line: dice beat points, a label that begins a line beats one inside it, and the first beats the rest.
/// `sides` is the usual hit die of the rules.
pub fn best_line(text: &str, sides: Option<i32>) -> Result<Found, LineError> {
    let mut best = (-1, Err(LineError::NotALine));
    for start in places(text) {
        let found = read_at(text, start, sides);
        let leads = 2 * i32::from(last_mark(&text[..start]).is_none() && label(&text[start..], sides).is_some());
        let rank = match &found {
            // Wrapped prose may begin a line with `Hit Points 10 at a time`.
            Ok(Found { line, .. }) if line.runs_on && !line.sum.has_dice() => 0,
            Ok(Found { line, .. }) => leads + 2 * i32::from(line.sum.has_dice()) + i32::from(line.printed.is_some()),
            Err(LineError::NotALine) => continue,
            Err(LineError::NoDice) => leads / 2,
            Err(_) => leads,
        };
        if rank > best.0 {
            best = (rank, found);
        }
    }
    best.1
}

/// Labels with a number after them, numbers with a label after them, and the first number of the text.
fn places(text: &str) -> Vec<usize> {
    let (mut places, mut from) = (Vec::new(), 0);
    let is_label = |scanner: Scanner| sees_word(scanner, HIT_POINTS) || sees_word(scanner, HIT_DICE);
    while places.len() < MOST_PLACES
        && let Some(start) = find_by(text, from, is_label)
    {
        let Some((_, rest)) = label(&text[start..], None) else { break };
        from = text.len() - rest.len();
        let before =
            text[..start].trim_end_matches(|c: char| c.is_ascii_digit() || is_minus(c) || " +/½dк".contains(c));
        if starts_with_number(rest) {
            places.push(start);
        } else if starts_with_number(&text[before.len()..]) && matches!(last_mark(before), None | Some(',' | ';' | ':'))
        {
            places.push(before.len());
        }
    }
    let first = if starts_with_number(text) { Some(0) } else { text.find(|c: char| c.is_ascii_digit() || c == '½') };
    let is_named = |&at: &usize| {
        let before = &text[..at];
        at == 0 || before.ends_with(is_blank) && !trim(before).is_empty() && is_name(trim(before))
    };
    places.extend(first.filter(is_named));
    places
}

fn starts_with_number(text: &str) -> bool {
    let mut scanner = Scanner::new(text);
    count(&mut scanner).is_some() || sees_die(scanner)
}

/// What the label that starts the text makes of a bare number, and the text of its value.
fn label(text: &str, sides: Option<i32>) -> Option<(Bare, &str)> {
    let mut scanner = Scanner::new(text);
    let bare = if eat_word(&mut scanner, HIT_DICE) { Bare::Dice(sides) } else { Bare::Points };
    (bare != Bare::Points || eat_word(&mut scanner, HIT_POINTS))
        .then(|| (bare, value(value(scanner.rest()).trim_start_matches(['—', '–']))))
}

fn read_at(text: &str, start: usize, sides: Option<i32>) -> Result<Found, LineError> {
    let label = label(&text[start..], sides);
    let rest = label.map_or(&text[start..], |(_, rest)| rest);
    let mut number = Scanner::new(rest);
    let is_named_number = label.is_none() && start > 0 && number.grouped_number().is_some() && number.peek().is_none();
    let bare = if is_named_number { Some(Bare::Points) } else { label.map(|(bare, _)| bare) };
    let line = Line::read(&unwrapped(rest).replace('\n', " "), bare, sides)?;
    // With no label, words after it make it something else: `3 goblins`, `Bite 7 (2d6) piercing`.
    if label.is_none() && line.runs_on && (start > 0 || line.printed.is_none()) {
        return Err(LineError::NotALine);
    }
    Ok(Found { start, end: text.len() - rest.len() + line.length, line, is_named_number })
}

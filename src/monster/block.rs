//! Finding the hit point line in whatever was pasted.

use std::ops::RangeInclusive;

use super::line::{HIT_DICE, HIT_POINTS, Line, Reader};
use super::{LineError, Monster};
use crate::dice::Scanner;
use crate::rules::RuleSet;
use crate::text::{is_blank, is_letter, trim};

pub const MOST_CHARACTERS: usize = 20_000;
/// A block mentions hit points a few times; a text that does so more often is not looked through.
const MOST_LABELS: usize = 20;
const LONGEST_NAME: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub struct StatLine {
    /// The part of the text that was read.
    pub text: String,
    /// The heading of a whole block.
    pub name: String,
    rules: &'static RuleSet,
    line: Line,
}

impl StatLine {
    /// The numbers of dice to choose from, if the line gives a range.
    pub fn range(&self) -> Option<RangeInclusive<i32>> {
        self.line.up_to.map(|most| self.line.groups[0].count..=most)
    }

    /// `dice` is a choice from the range.
    pub fn monster(&self, dice: Option<i32>) -> Monster {
        let mut groups = self.line.groups.clone();
        groups[0].count = dice.unwrap_or(groups[0].count);
        Monster { rules: self.rules, groups, printed: self.line.printed }
    }
}

/// A line with a label wins over a bare first line, and that over a label in the middle of a line.
pub fn read(text: &str, rules: &'static RuleSet) -> Result<StatLine, LineError> {
    if text.chars().nth(MOST_CHARACTERS).is_some() {
        return Err(LineError::TooLong);
    }
    // Markdown's emphasis and the asterisks of special abilities mean nothing here.
    let text: String = text.chars().map(|c| if matches!(c, '*' | '_' | '\\' | '`') { ' ' } else { c }).collect();
    let [leading, inner] = labels(&text);
    let starts = if leading.is_empty() { [&[0], &inner[..]].concat() } else { leading };
    let mut best = Err(LineError::NotALine);
    for start in starts {
        match read_from(&text[start..], rules) {
            Ok(mut found) => {
                found.name = heading(&text[..start]).to_owned();
                if found.line.groups[0].count > 0 {
                    return Ok(found);
                }
                best = best.or(Ok(found));
            }
            Err(error) if best == Err(LineError::NotALine) => best = Err(error),
            Err(_) => {}
        }
    }
    if best == Err(LineError::NotALine) { named_line(&text, rules).ok_or(LineError::NotALine) } else { best }
}

/// A line such as `Goblin 7 (2d6)`. Without its printed figure, `Bite 2d6` could as well be damage.
fn named_line(text: &str, rules: &'static RuleSet) -> Option<StatLine> {
    let (before, line) = text.split_at(text.find(|c: char| c.is_ascii_digit())?);
    let (found, name) = (read_from(line, rules).ok()?, heading(before));
    let is_whole = !name.is_empty()
        && before.ends_with(is_blank)
        && !trim(text).contains(is_line_end)
        && trim(line).ends_with(')');
    (is_whole && found.line.printed.is_some()).then(|| StatLine { name: name.to_owned(), ..found })
}

/// Where labels start: those that begin a line, and the others.
fn labels(text: &str) -> [Vec<usize>; 2] {
    let mut found = [Vec::new(), Vec::new()];
    let (mut in_word, mut in_line) = (false, false);
    for (at, c) in text.char_indices() {
        let list = &mut found[usize::from(in_line)];
        if is_letter(c) && !in_word && list.len() < MOST_LABELS && label(&mut Scanner::new(&text[at..])).is_some() {
            list.push(at);
        }
        in_word = is_letter(c) || c.is_ascii_digit();
        in_line = (in_line || in_word) && !is_line_end(c);
    }
    found
}

fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r')
}

/// Passes over a label, and says whether it names hit points rather than dice.
fn label(scanner: &mut Scanner) -> Option<bool> {
    let gives_points = !scanner.eat(HIT_DICE);
    let is_label = !gives_points || scanner.eat(HIT_POINTS);
    let runs_on = scanner.start() == scanner.end() && scanner.peek().is_some_and(is_letter);
    (is_label && !runs_on).then_some(gives_points)
}

fn read_from(text: &str, rules: &'static RuleSet) -> Result<StatLine, LineError> {
    let mut scanner = Scanner::new(text);
    let label = label(&mut scanner);
    // A page's text often has the value on the line below its label.
    let value = if label.is_some() { scanner.rest() } else { text };
    let value = value.trim_start_matches(|c| is_blank(c) || matches!(c, ':' | '|' | '=' | '.' | '—' | '–'));
    let line_text = value.split(is_line_end).next().unwrap_or_default();
    let mut reader = Reader {
        scanner: Scanner::new(line_text),
        bare_number: rules.monsters.bare_number,
        gives_points: label == Some(true),
    };
    let line = reader.line()?;
    let end = text.len() - value.len() + reader.scanner.end();
    if !ends_well(reader.scanner, label.is_some() || text[..end].ends_with(')')) {
        return Err(LineError::NotALine);
    }
    let words: Vec<&str> = text[..end].split(is_blank).filter(|word| !word.is_empty()).collect();
    Ok(StatLine { text: words.join(" "), name: String::new(), rules, line })
}

/// What is left must not look like more of the dice, or we would have read only a part of them.
fn ends_well(mut rest: Scanner, may_run_on: bool) -> bool {
    let mut ahead = rest;
    if ahead.eat("to|or|x|до|или") && ahead.sees_digit() || rest.eat("plus|плюс") {
        return false;
    }
    match rest.peek() {
        None | Some(';' | '|') => true,
        Some('.' | ',') => rest.eat(".|,") && !rest.sees_digit(),
        Some(c) => may_run_on && (is_letter(c) || c == '(') && !rest.sees_die(),
    }
}

fn heading(before: &str) -> &str {
    let mut lines = trim(before).split(is_line_end);
    let first = lines.next().unwrap_or_default().trim_start_matches(|c| is_blank(c) || c == '>');
    // Russian sources add the English name in brackets.
    let first = first.split_once('[').map_or(first, |(name, _)| name);
    let first = first.trim_matches(|c| is_blank(c) || matches!(c, '#' | '|'));
    let is_name = first.chars().count() <= LONGEST_NAME && !first.contains(|c: char| c.is_ascii_digit() || c == ':');
    if is_name { first } else { "" }
}

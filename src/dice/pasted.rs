//! The words around a formula that is pasted from a stat block or a chat.
//!
//! They are read where they stand, so that an error points into what was typed, and each leaves an edit that turns it
//! into plain notation.

use super::bounds::Bounds;
use super::error::{ErrorKind, FormulaError};
use super::expr::{Expr, Function, Kind, Span};
use super::odds::Budget;
use super::parse::Parser;
use super::pool::{Faces, Modifier};
use super::scanner::Scanner;
use super::tweak::Tweak;
use crate::text::{is_letter, trim};

/// All the letters that notation has. A word that is not made of these is a label.
const NOTATION: &str = "floor|ceil|abs|min|max|мин|макс|mi|ma|kh|kl|кh|кl|dh|dl|ro|xo|хо|cs|cf|k|d|r|x|f|к|д|в|ф";
const PLUS: &str = "plus|and|плюс|и";
const DAMAGE: &str = "damage|урона|урон";
const ADVANTAGE: &str = "with advantage|advantage|adv|с преимуществом|преимущество";
const DISADVANTAGE: &str = "with disadvantage|disadvantage|disadv|dis|с помехой|помеха";
const HALF: &str = "halved|half|пополам|половина";
const CRITICAL: &str = "critical|crit|крит";
/// As labels, these would seem to have been obeyed.
const NO_LABEL: &str = "plus|and|плюс|и|drop|keep|reroll|minus|times|or|минус|или";

/// A part of the text, and what takes its place.
pub type Edit = (Span, String);

#[derive(Default)]
pub struct Pasted {
    /// Whether it is a stat block's sentence, which may go on after the damage.
    is_sentence: bool,
    is_inline: bool,
    /// One that came before its value.
    label: String,
    /// Where the last "plus" ended.
    plus_end: usize,
    /// The word for advantage or disadvantage, and its keep.
    twice: Option<(Span, &'static str)>,
}

/// The edits do not overlap, and come in the order of the text.
pub fn edited(text: &str, edits: Vec<Edit>) -> String {
    let mut text = text.to_owned();
    for (span, new) in edits.into_iter().rev() {
        text.replace_range(span, &new);
    }
    text
}

/// Takes one of the spellings, if it is a whole word.
fn eat_word(scanner: &mut Scanner, text: &str, spellings: &str) -> bool {
    let mut ahead = *scanner;
    let found = ahead.eat(spellings) && !text[ahead.end()..].starts_with(is_letter);
    if found {
        *scanner = ahead;
    }
    found
}

/// Whether some letters are no notation.
fn is_word(letters: &str) -> bool {
    let mut word = Scanner::new(letters);
    word.eat("p");
    while word.eat(NOTATION) {}
    word.peek().is_some()
}

fn next_word<'a>(scanner: &Scanner<'a>) -> &'a str {
    scanner.rest().split(|c| !is_letter(c)).next().unwrap_or("")
}

/// Takes a type that comes before its damage, as in Russian stat blocks: «колющий урон 5», «урон ядом 7».
fn type_first(scanner: &mut Scanner, text: &str) -> Option<String> {
    let mut ahead = *scanner;
    let is_last = eat_word(&mut ahead, text, DAMAGE);
    let word = next_word(&ahead);
    ahead.eat(word);
    ((is_last || eat_word(&mut ahead, text, DAMAGE)) && ahead.sees_digit() && ahead.start() > ahead.end()).then(|| {
        *scanner = ahead;
        word.to_owned()
    })
}

/// Where a sentence first names an amount of damage: `11 (2d6 + 4) piercing damage`, «урон ядом 7».
pub fn find_damage(text: &str) -> Option<usize> {
    let is_amount = |text: &str| {
        let mut scanner = Scanner::new(text);
        let starts = scanner.sees_digit() || scanner.sees_die();
        while scanner.number().is_some() || scanner.sees_die() && scanner.eat_die_letter() || scanner.eat("+|-|(|)") {}
        // A bare number may be a range or a DC, so only its type may stand before the word.
        let most_words = if text[..scanner.end()].contains(super::is_die_letter) { 2 } else { 1 };
        let is_named = |_| {
            let (is_damage, is_other) =
                (eat_word(&mut scanner, text, DAMAGE), eat_word(&mut { scanner }, text, "or|from|to|или|из|к"));
            let word = next_word(&scanner);
            scanner.eat(word);
            (is_damage || is_other || word.is_empty()).then_some(is_damage)
        };
        starts && (0..=most_words).find_map(is_named) == Some(true)
    };
    let starts =
        text.char_indices().filter(|(at, c)| c.is_alphanumeric() && !text[..*at].ends_with(char::is_alphanumeric));
    starts
        .map(|(at, _)| at)
        .find(|&at| is_amount(&text[at..]) || type_first(&mut Scanner::new(&text[at..]), &text[at..]).is_some())
}

impl Parser<'_> {
    fn edit(&mut self, span: Span, new: &str) {
        let edits = &mut self.notes.cleaning;
        let place = edits.iter().take_while(|(other, _)| other.start < span.start || other.end <= span.start).count();
        edits.insert(place, (span, new.to_owned()));
    }

    /// Rewrites all that was read since `start`.
    fn rewrite(&mut self, start: usize, new: &str) {
        self.edit(start..self.scanner.end(), new);
    }

    pub fn eat_word(&mut self, spellings: &str) -> bool {
        eat_word(&mut self.scanner, self.text, spellings)
    }

    /// Passes over a chat's command, or all up to "Hit:".
    pub fn opening(&mut self) {
        self.scanner.eat("/roll|/r");
        let (kept, mut ahead) = (self.scanner.end(), self.scanner);
        while !matches!(ahead.peek(), None | Some('#' | '[')) && !self.pasted.is_sentence {
            if ahead.eat("hit:|попадание:|попадании:|failure:|провал:") {
                (self.scanner, self.pasted.is_sentence) = (ahead, true);
            }
            ahead.skip();
        }
        // In a spell's or a breath's sentence, a word that is no notation comes before the damage.
        let (start, rest) = (self.scanner.start(), self.scanner.rest());
        let is_prose = is_word(next_word(&self.scanner)) && !rest.starts_with(['/', '!']);
        let at = find_damage(rest.split(['#', '[']).next().unwrap_or_default());
        if let Some(at) = at.filter(|at| is_prose && *at > 0) {
            self.pasted.is_sentence = true;
            while self.scanner.start() < start + at {
                self.scanner.skip();
            }
        }
        self.scanner.eat("/gmroll|/gmr|/gr|!roll|!r");
        self.pasted.is_inline = self.scanner.eat("[[");
        if self.scanner.end() > kept {
            self.scanner.eat("/roll|/r");
            self.rewrite(0, "");
        }
    }

    /// Reads what follows the formula, and gives its d20 the advantage that was asked for.
    pub fn closing(&mut self, expr: &Expr) -> Result<(), FormulaError> {
        let end = self.scanner.end();
        if self.pasted.is_inline && self.scanner.eat("]]") {
            self.rewrite(end, "");
            self.words_after(expr)?;
        }
        let (end, mut ahead) = (self.scanner.end(), self.scanner);
        let has_stop = ahead.eat(".|,|;") && !self.text[ahead.end()..].starts_with(|c: char| c.is_ascii_digit());
        if self.pasted.is_sentence && (has_stop || self.scanner.peek().is_some_and(is_letter)) {
            // The rest of the sentence stays in sight, as a comment.
            self.edit(end..ahead.start(), if ahead.peek().is_some() { " # " } else { "" });
            self.scanner = Scanner::new("");
        }
        let Some((word, keep)) = self.pasted.twice.take() else { return Ok(()) };
        let pools = expr.pools();
        let d20 = pools.iter().find(|(pool, _)| pool.die == Faces::of_die(20));
        match d20.map(|(pool, span)| (pool.count, &pool.modifiers[..], &pool.count_span, span.end)) {
            Some((1 | 2, [] | [Modifier::Reroll { .. } | Modifier::Clamp(_)], count, end)) => {
                self.edit(count.clone(), "2");
                self.edit(end..end, keep);
                Ok(())
            }
            _ => Err(ErrorKind::NoD20.at(word)),
        }
    }

    /// Whether a word comes next, set off by a space, that is no notation.
    pub fn sees_word(&self) -> bool {
        let (start, rest) = (self.scanner.start(), self.scanner.rest());
        let after = rest.trim_start_matches(is_letter);
        start > self.scanner.end()
            && is_word(&rest[..rest.len() - after.len()])
            && !after.starts_with(|c: char| c.is_ascii_digit())
    }

    /// Takes a "plus" that a number or dice follow.
    pub fn eat_plus_word(&mut self) -> bool {
        let (start, mut ahead) = (self.scanner.end(), self.scanner);
        ahead.eat(",");
        let is_plus = eat_word(&mut ahead, self.text, PLUS);
        let found =
            is_plus && (ahead.sees_digit() || ahead.sees_die() || type_first(&mut { ahead }, self.text).is_some());
        if found {
            (self.scanner, self.pasted.plus_end) = (ahead, ahead.end());
            self.rewrite(start, " +");
        }
        found
    }

    pub fn words_before(&mut self) {
        let start = self.scanner.start();
        if let Some(label) = type_first(&mut self.scanner, self.text) {
            (self.pasted.label, self.pasted.is_sentence, self.pasted.plus_end) = (label, true, self.scanner.end());
            self.edit(start..self.scanner.start(), "");
        }
    }

    /// The words after a value: its label, "damage", and advantage.
    pub fn words_after(&mut self, expr: &Expr) -> Result<(), FormulaError> {
        let mut label = if self.depth == 0 { std::mem::take(&mut self.pasted.label) } else { String::new() };
        let (start, mut is_named) = (self.scanner.end(), !label.is_empty());
        loop {
            let word = self.scanner.start();
            let keep = if self.eat_word(ADVANTAGE) {
                "kh1"
            } else if self.eat_word(DISADVANTAGE) {
                "kl1"
            } else {
                ""
            };
            if !keep.is_empty() {
                if self.pasted.twice.replace((word..self.scanner.end(), keep)).is_some() {
                    return Err(self.since(word, ErrorKind::NoD20));
                }
            } else if self.depth == 0 && !self.pasted.is_sentence && self.eat_word(HALF) {
                self.notes.tweaks.push(Tweak::Half);
            } else if self.depth == 0 && !self.pasted.is_sentence && self.eat_word(CRITICAL) {
                self.notes.tweaks.push(Tweak::Critical);
            } else if self.eat_word(DAMAGE) {
                // Russian names the type before or after it: «рубящего урона», «урона огнём».
                (is_named, self.pasted.is_sentence) = (!label.is_empty(), true);
            } else if is_named
                || !expr.label.is_empty()
                || !self.sees_word()
                || eat_word(&mut { self.scanner }, self.text, NO_LABEL)
            {
                break;
            } else {
                self.scanner.eat(next_word(&self.scanner));
                label = [&label, " ", &self.text[word..self.scanner.end()]].concat();
            }
        }
        if self.scanner.end() > start || is_named {
            self.rewrite(start, &if label.is_empty() { label } else { ["[", trim(&label), "]"].concat() });
        }
        Ok(())
    }

    /// The number, unless it is the average that a stat block prints before its dice: `12 (2d6 + 5)`.
    pub fn after_number(&mut self, number: i32, start: usize) -> Result<Kind, FormulaError> {
        let bracket = self.scanner.start();
        let is_set_off = bracket > self.scanner.end() || self.pasted.is_sentence;
        if self.scanner.peek() != Some('(') || !is_set_off || self.depth > 0 {
            return Ok(Kind::Number(number));
        }
        let inner = self.bracketed(start, None)?;
        let (Bounds { min, max, .. }, terms) = (Bounds::of(&inner, &mut Budget::small())?, inner.terms());
        // Any other number may be meant to multiply.
        if terms.is_empty() || !(self.pasted.is_sentence || ((min + max) / 2.0 - f64::from(number)).abs() <= 1.0) {
            return Err(ErrorKind::NoOperator.at(bracket..bracket + 1));
        }
        // The brackets go too around dice and a bonus that are only added, and that one label covers anyway.
        let (before, mut after) = (trim(&self.text[..start]), self.scanner);
        let is_added = before.is_empty() || before.ends_with(['+', ':']) || self.pasted.plus_end == before.len();
        while after.peek().is_some_and(is_letter) {
            after.skip();
        }
        let is_bare = is_added
            && matches!(after.peek(), None | Some('+' | '.' | ',' | '0'..='9'))
            && !self.text[self.scanner.end()..after.end()].ends_with(['x', 'X', 'х', 'Х'])
            && terms.len() == 1;
        self.edit(start..bracket + usize::from(is_bare), "");
        if is_bare {
            self.rewrite(self.scanner.end() - 1, "");
        }
        Ok(Kind::Unary(Function::Brackets, Box::new(inner)))
    }
}

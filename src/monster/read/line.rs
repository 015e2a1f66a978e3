//! What follows the label of a stat line.
//!
//! ```text
//! line    = sum ["HD"] [scaling] {"(" part {";" part} ")"} [figures] [remark]
//! part    = sum | ("+" | "-") sum | number "HD" | figures | remark
//! figures = "hp" number {"," number} | number "hp"
//! scaling = "for each spell level above" number
//! ```

use super::LineError;
use super::label::before_label;
use super::sum::{Bare, Sum, count, eat_unit, sees_die, sign};
use super::words::{HIT_DICE, HIT_POINTS, eat_word, find, has, runs_on, sees_word};
use crate::dice::{MOST_SIDES, Scanner};
use crate::monster::MOST_DICE;
use crate::text::{is_blank, is_letter, trim};

pub const MOST_POINTS: i32 = 1_000_000;
pub const TOP_SPELL_LEVEL: i32 = 9;
const FOR_EACH: &str = "for each|for every|per|times|за";
pub const SPELL: &str = "spell|заклинани*|ячейк*";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line {
    pub sum: Sum,
    pub printed: Option<i32>,
    pub scaling: Option<Scaling>,
    /// What was passed over.
    pub remarks: Vec<String>,
    /// How much of the text was read.
    pub length: usize,
    /// Whether words follow that are not in brackets.
    pub runs_on: bool,
}

/// A summoned creature gains `points` for each spell level over `above`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scaling {
    pub points: i32,
    pub above: i32,
}

impl Line {
    /// `label` is what the label makes of a bare number, and `sides` the rules' usual hit die.
    pub fn read(text: &str, label: Option<Bare>, sides: Option<i32>) -> Result<Line, LineError> {
        let (mut scanner, mut line) = (Scanner::new(text), Line::default());
        let mut ahead = scanner;
        let first = ahead.grouped_number();
        let is_figure = first.is_some() && sign(&mut { ahead }).is_none() && !{ ahead }.eat("/|,|to|до|or|или");
        let mut step = ahead;
        let is_summon = step.eat("+") && step.number().is_some() && sees_word(step, FOR_EACH);
        let bare = label.unwrap_or(match () {
            _ if is_figure && sides.is_none() && !sees_word(ahead, HIT_DICE) || is_summon => Bare::Points,
            _ => Bare::Dice(sides),
        });
        line.sum = Sum::read(&mut scanner, bare)?;
        eat_word(&mut ahead, HIT_POINTS);
        // A number alone is the printed figure if dice follow it in brackets.
        let figure = first.filter(|_| scanner.end() <= ahead.end() && !matches!(label, Some(Bare::Dice(Some(_)))));
        if label.is_none() {
            eat_word(&mut scanner, HIT_DICE);
        }
        if sees_word(scanner, FOR_EACH) {
            line.scale(text, &mut scanner)?;
        }
        eat_word(&mut scanner, "each|кажд*");
        while scanner.eat("(") {
            let (rest, mut depth) = (scanner.rest(), 1);
            let end = rest.find(|c| {
                depth += i32::from(c == '(') - i32::from(c == ')');
                depth == 0
            });
            let inside = &rest[..end.ok_or(LineError::Unread)?];
            for part in inside.split(';').flat_map(|part| part.split(", ")) {
                line.part(part, figure)?;
            }
            skip_to(&mut scanner, text.len() - rest.len() + inside.len() + 1);
        }
        line.figures(&mut scanner);
        line.length = scanner.end();
        line.runs_on = line.remark(scanner)?;
        line.checked()
    }

    /// Turns the last term of `35 + 15` into what each spell level adds.
    fn scale(&mut self, text: &str, scanner: &mut Scanner) -> Result<(), LineError> {
        let clause = text[scanner.end()..].split(['(', ';', ',', '.']).next().unwrap_or_default();
        let above = find(clause, 0, "above|over|beyond|выше|свыше|сверх|после");
        let words = above.map_or_else(|| before_label(clause), |(start, _)| &clause[..start]);
        let step = text[..scanner.end()].rsplit_once('+').and_then(|(_, step)| trim(step).parse().ok());
        let (Some(points), true, [group]) = (step, has(words, SPELL), &mut self.sum.groups[..]) else {
            return Err(LineError::Unread);
        };
        group.bonus = group.bonus.saturating_sub(points);
        skip_to(scanner, scanner.end() + above.map_or(words.trim_end_matches(is_blank).len(), |(_, end)| end));
        let above = if above.is_some() { scanner.number() } else { Some(0) };
        let above = above.filter(|&level| level <= TOP_SPELL_LEVEL && self.sum.counts.is_empty());
        self.scaling = Some(Scaling { points, above: above.ok_or(LineError::Unread)? });
        eat_word(scanner, "st|nd|rd|th|-го|-ого|го");
        Ok(())
    }

    /// One of the parts in brackets.
    fn part(&mut self, text: &str, figure: Option<i32>) -> Result<(), LineError> {
        let (mut scanner, mut ahead) = (Scanner::new(text), Scanner::new(text));
        let is_labelled = eat_word(&mut ahead, HIT_POINTS);
        let number = count(&mut ahead);
        let is_open = self.printed.is_none() && self.scaling.is_none();
        if sign(&mut { scanner }).is_some() {
            self.sum.extend(&mut scanner)?;
            // With more words it holds only at times: `+10 while raging`.
            return if scanner.peek().is_none() { Ok(()) } else { Err(LineError::Unread) };
        } else if is_open && figure.is_some() && !is_labelled && starts_with_dice(scanner) {
            (self.sum, self.printed) = (Sum::read(&mut scanner, Bare::Points)?, figure);
        } else if number.is_some() && eat_word(&mut ahead, HIT_DICE) && ahead.peek().is_none() {
            return Ok(());
        } else if let Some((printed, 1)) = number.filter(|_| is_open && self.sum.has_dice())
            && (ahead.peek().is_none() || eat_unit(&mut ahead) && ahead.peek().is_none())
        {
            self.printed = Some(printed);
            return Ok(());
        } else {
            self.remarks.extend(Some(trim(text).to_owned()).filter(|remark| !remark.is_empty()));
            return Ok(());
        }
        self.remark(scanner).map(|_| ())
    }

    /// The `hp 20` after dice. A list of them is a group's, and none is the line's own figure.
    fn figures(&mut self, scanner: &mut Scanner) {
        let mut ahead = *scanner;
        if self.sum.has_dice() {
            ahead.eat(";|,");
            let is_labelled = eat_word(&mut ahead, HIT_POINTS);
            ahead.eat(":");
            let figure = ahead.grouped_number();
            if figure.is_none() || !(eat_unit(&mut ahead) || is_labelled) || sees_die(ahead) {
                return;
            }
            if more_figures(&mut ahead).is_empty() {
                if sign(&mut { ahead }).is_some() {
                    return;
                }
                self.printed = self.printed.or(figure);
            }
            eat_word(&mut ahead, "each|кажд*");
        } else {
            more_figures(&mut ahead);
        }
        *scanner = ahead;
    }

    /// Notes what is left, and says if anything is. It must not look like more of the sum.
    fn remark(&mut self, rest: Scanner) -> Result<bool, LineError> {
        let (mut factor, mut other) = (rest, rest);
        other.eat(".|,");
        let is_other = eat_word(&mut other, "to|or|до|или");
        let is_whole = self.printed.is_some()
            && (is_other || rest.peek() == Some(',') && has(rest.rest(), "with|while|in|if|с|под|при|в"));
        if runs_on(rest) && !before_label(rest.rest()).is_empty()
            || sign(&mut { rest }).is_some()
            || sees_word(rest, FOR_EACH)
            || factor.eat("*|/") && factor.peek().is_some_and(char::is_alphanumeric)
            || eat_word(&mut { rest }, "x")
            || !is_whole && (count(&mut other).is_some() || sees_die(other))
        {
            return Err(LineError::Unread);
        }
        let remark = before_label(rest.rest().split([';', '|']).next().unwrap_or_default());
        let remark = remark.trim_matches(|c| is_blank(c) || matches!(c, ',' | '.' | ')' | '#' | '-' | '—' | '–' | '>'));
        self.remarks.extend((!remark.is_empty()).then(|| remark.to_owned()));
        Ok(!remark.is_empty())
    }

    fn checked(self) -> Result<Line, LineError> {
        let mut dice = self.sum.counts.last().map_or(0, |most| most - self.sum.groups[0].count);
        let mut points = self.scaling.map_or(0, |scaling| scaling.points.saturating_mul(TOP_SPELL_LEVEL));
        for group in &self.sum.groups {
            if !(1..=MOST_SIDES).contains(&group.sides) {
                return Err(LineError::Sides);
            }
            (dice, points) = (dice.saturating_add(group.count), points.saturating_add(group.bonus.saturating_abs()));
        }
        match () {
            _ if dice > MOST_DICE => Err(LineError::TooManyDice),
            _ if points.max(self.printed.unwrap_or(0)) > MOST_POINTS => Err(LineError::TooLarge),
            _ => Ok(self),
        }
    }
}

/// The rest of a list such as `5, 4, and 3`.
pub fn more_figures(scanner: &mut Scanner) -> Vec<i32> {
    let (mut figures, mut ahead) = (Vec::new(), *scanner);
    while (ahead.eat(",") | eat_word(&mut ahead, "and|и"))
        && let Some(figure @ 1..=MOST_POINTS) = ahead.number()
        && (!ahead.peek().is_some_and(is_letter) || sees_word(ahead, "and|и|each|mv|at|att|ac|d|dmg|кд"))
        && !sees_die(ahead)
    {
        figures.push(figure);
        *scanner = ahead;
    }
    figures
}

/// `4d8`, or `20 + 2d8`.
fn starts_with_dice(mut scanner: Scanner) -> bool {
    if count(&mut scanner).is_some() && scanner.eat("+") {
        count(&mut scanner);
    }
    sees_die(scanner)
}

fn skip_to(scanner: &mut Scanner, end: usize) {
    while scanner.start() < end && scanner.peek().is_some() {
        scanner.skip();
    }
}

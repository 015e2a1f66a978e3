//! Dice and points added up.
//!
//! ```text
//! sum  = term {("+" | "-" | "plus") term}
//! term = ((number | fraction) "d" number | number ("-" | "to") number | number) ["hp"]
//! ```
//!
//! Under old-school rules a first term with no die is hit dice: `6`, `½`, `5-12`, `8, 12, or 16`.

use super::LineError;
use super::words::{HIT_POINTS, eat_word, sees_word, value};
use crate::dice::Scanner;
use crate::monster::{Group, MOST_DICE};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sum {
    pub groups: Vec<Group>,
    /// The numbers of dice that the first group may have, if there are several.
    pub counts: Vec<i32>,
    /// Whether the first group is dice that name no die. Any dice after those are only a bonus.
    is_bare: bool,
}

/// What a number is when it has neither a die nor a unit.
#[derive(Clone, Copy, PartialEq)]
pub enum Bare {
    Points,
    /// Hit dice, with these sides if the rules have a usual die.
    Dice(Option<i32>),
}

impl Sum {
    pub fn has_dice(&self) -> bool {
        self.groups.iter().any(|group| group.count > 0)
    }

    pub fn read(scanner: &mut Scanner, bare: Bare) -> Result<Sum, LineError> {
        let mut sum = Sum::default();
        sum.term(scanner, 1, bare)?;
        sum.extend(scanner)?;
        Ok(sum)
    }

    /// Adds the terms that follow, each after its sign.
    pub fn extend(&mut self, scanner: &mut Scanner) -> Result<(), LineError> {
        while let Some(sign) = sign(scanner) {
            self.term(scanner, sign, Bare::Points)?;
        }
        Ok(())
    }

    fn term(&mut self, scanner: &mut Scanner, sign: i32, bare: Bare) -> Result<(), LineError> {
        let number = count(scanner);
        let (low, divisor) = number.unwrap_or((1, 1));
        if sign > 0 && sees_die(*scanner) {
            scanner.skip();
            let sides = scanner.number().unwrap_or(0);
            let is_points = eat_unit(scanner) || self.is_bare;
            return self.add_dice(Group { divisor, share: divisor, is_points, ..Group::new(low, sides, 0) });
        }
        number.ok_or(LineError::Unread)?;
        let (mut ahead, is_first) = (*scanner, self.groups.is_empty());
        let high = if sign > 0 && divisor == 1 && ahead.eat("-|to|до") { ahead.grouped_number() } else { None };
        let high = high.filter(|&high| high > low && !sees_die(ahead));
        if high.is_none() {
            ahead = *scanner;
        }
        let is_points = eat_unit(&mut ahead) || is_first && bare == Bare::Points;
        match (high, bare) {
            (_, Bare::Dice(sides)) if !is_points => {
                *scanner = ahead;
                return self.bare_dice(scanner, sides.ok_or(LineError::NoDice)?, (low, divisor), high);
            }
            // `3+1 to 7+1` is a range of whole sums, not a small die.
            (Some(_), _)
                if self.is_bare && !is_points && (scanner.peek() != Some('-') || ahead.peek() == Some('+')) =>
            {
                return Err(LineError::Unread);
            }
            (Some(high), _) if is_points || self.is_bare => {
                let sides = (high - low).saturating_add(1);
                self.add_dice(Group { is_points: true, ..Group::new(1, sides, low - 1) })?;
            }
            _ if divisor > 1 => return Err(LineError::Unread),
            _ => {
                match self.groups.last_mut() {
                    Some(group) => group.bonus = group.bonus.saturating_add(sign * low),
                    None => self.groups.push(Group::new(0, 1, low)),
                }
                if high.is_some() {
                    return Ok(());
                }
            }
        }
        *scanner = ahead;
        Ok(())
    }

    fn add_dice(&mut self, mut group: Group) -> Result<(), LineError> {
        if let Some(points) = self.groups.pop_if(|last| last.count == 0) {
            group.bonus = group.bonus.saturating_add(points.bonus);
        }
        self.groups.push(group);
        if group.count == 0 { Err(LineError::TooManyDice) } else { Ok(()) }
    }

    fn bare_dice(
        &mut self,
        scanner: &mut Scanner,
        sides: i32,
        (low, divisor): (i32, i32),
        high: Option<i32>,
    ) -> Result<(), LineError> {
        let mut counts: Vec<i32> = (low..=high.unwrap_or(low).min(low.max(MOST_DICE + 1))).collect();
        let mut ahead = *scanner;
        while divisor == 1
            && (ahead.eat(",|/") | eat_word(&mut ahead, "or|или"))
            && let Some(next) = ahead.number().filter(|next| Some(next) > counts.last())
            && !(eat_unit(&mut { ahead }) || sees_die(ahead))
        {
            counts.push(next);
            *scanner = ahead;
        }
        if counts.len() > 1 {
            self.counts = counts;
        }
        self.is_bare = true;
        self.add_dice(match divisor {
            2 => Group { share: 2, ..Group::new(1, 4, 0) },
            _ => Group { divisor, share: divisor, ..Group::new(low, sides, 0) },
        })
    }
}

/// Takes the sign of a further term. A dash before words is none, and temporary hit points are not part of the sum.
pub fn sign(scanner: &mut Scanner) -> Option<i32> {
    let mut ahead = *scanner;
    let (is_plus, is_minus) = (ahead.eat("+|plus|плюс"), ahead.eat("-"));
    let mut term = ahead;
    let is_term = count(&mut term).is_some() || sees_die(term) || term.peek().is_none();
    ((is_plus || is_minus && is_term) && !sees_word(term, "temp*|врем*")).then(|| {
        *scanner = ahead;
        if is_minus { -1 } else { 1 }
    })
}

/// Takes the `hp` after a number, unless it is the label of the next one.
pub fn eat_unit(scanner: &mut Scanner) -> bool {
    let mut ahead = *scanner;
    let is_unit = eat_word(&mut ahead, HIT_POINTS) && !Scanner::new(value(ahead.rest())).sees_digit();
    if is_unit {
        *scanner = ahead;
    }
    is_unit
}

/// A letter with a space on each side is no die: in `HD 1 D 1-6` it labels damage.
pub fn sees_die(scanner: Scanner) -> bool {
    let mut ahead = scanner;
    ahead.skip();
    scanner.sees_die() && (scanner.start() == scanner.end() || ahead.start() == ahead.end())
}

/// A whole number over 1, or 1 over a whole number.
pub fn count(scanner: &mut Scanner) -> Option<(i32, i32)> {
    if let Some((_, divisor)) = [("½", 2), ("⅓", 3), ("¼", 4), ("⅛", 8)].iter().find(|(sign, _)| scanner.eat(sign))
    {
        return Some((1, *divisor));
    }
    let count = scanner.grouped_number()?;
    let mut ahead = *scanner;
    match (count, ahead.eat("/"), ahead.number()) {
        (1, true, Some(divisor @ 2..=16)) => {
            *scanner = ahead;
            Some((1, divisor))
        }
        _ => Some((count, 1)),
    }
}

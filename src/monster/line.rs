//! What follows the label of a stat line.
//!
//! ```text
//! line   = figure "(" [number "HD;"] dice ")" | dice ["(" figure ")" | ";" "hp" number] | figure
//! dice   = term {("+" | "-" | "plus") term}
//! term   = (number | fraction) "d" number | number
//! figure = number ["hp"]
//! ```
//!
//! Old-school rules also take `6+3`, `½`, `1-4 hp`, and the ranges `3 to 7` and `4–6`.

use super::{Group, LineError, MOST_DICE};
use crate::dice::{MOST_SIDES, Scanner};
use crate::rules::BareNumber;

pub const MOST_POINTS: i32 = 1_000_000;

pub const HIT_POINTS: &str = "hit points|hit point|hp|хитов|хиты|хита|хит|хп|пз|очки здоровья";
pub const HIT_DICE: &str = "hit dice|hit die|hd|кость хитов|кости хитов|кх";
const PLUS: &str = "+|plus|плюс";

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Line {
    pub groups: Vec<Group>,
    pub printed: Option<i32>,
    /// The most dice of a range; the group has the fewest.
    pub up_to: Option<i32>,
}

pub(super) struct Reader<'a> {
    pub scanner: Scanner<'a>,
    pub bare_number: BareNumber,
    /// Whether the label said hit points, so that a number alone is not dice.
    pub gives_points: bool,
}

impl Reader<'_> {
    pub fn line(&mut self) -> Result<Line, LineError> {
        let start = self.scanner;
        if let Some(printed) = self.scanner.grouped_number() {
            let says_points = self.scanner.eat(HIT_POINTS);
            self.scanner.eat("each");
            let after = self.scanner;
            if self.scanner.eat("(") {
                let mut ahead = self.scanner;
                if ahead.number().is_some() && ahead.eat(HIT_DICE) && ahead.eat(";|,") {
                    self.scanner = ahead;
                }
                match self.terms() {
                    Ok(groups) if self.scanner.eat(")") => return checked(groups, Some(printed), None),
                    Ok(_) => return Err(LineError::NotALine),
                    Err(LineError::NoDice) => self.scanner = after,
                    Err(LineError::NotALine) if self.bare_number != BareNumber::Refused => self.scanner = after,
                    Err(error) => return Err(error),
                }
            }
            let mut ahead = after;
            let stands_alone = !ahead.eat("+|-|/") && (says_points || !ahead.sees_die());
            let is_points = says_points || self.gives_points || self.bare_number == BareNumber::Points;
            if stands_alone && is_points && self.bare_number != BareNumber::Refused {
                return checked(vec![Group::new(0, 1, printed)], None, None);
            }
            if says_points {
                return Err(if stands_alone { LineError::NoDice } else { LineError::NotALine });
            }
            self.scanner = start;
        }
        let (groups, up_to) = match self.old_school()? {
            Some((group, up_to)) => (vec![group], up_to),
            None => (self.terms()?, None),
        };
        checked(groups, self.figure_after(), up_to)
    }

    /// Dice that name no die, if the rules have such and the line does.
    fn old_school(&mut self) -> Result<Option<(Group, Option<i32>)>, LineError> {
        let BareNumber::Dice(sides) = self.bare_number else { return Ok(None) };
        let start = self.scanner;
        let (count, divisor) = self.count().unwrap_or((1, 1));
        let half = |sides| Group { share: 2, ..Group::new(1, sides, 0) };
        if self.scanner.sees_die() {
            self.scanner = start;
            let lone = self.terms()?;
            let is_points = lone.len() == 1 && lone[0].count == 1 && self.scanner.eat(HIT_POINTS);
            if is_points {
                return Ok(Some((Group { share: 2, ..lone[0] }, None)));
            }
            self.scanner = start;
            return Ok(None);
        }
        if self.scanner.end() == start.end() {
            return Err(LineError::NotALine);
        }
        let mut group = match divisor {
            1 => Group::new(count, sides, 0),
            2 => half(4),
            _ => Group { divisor, share: divisor, ..Group::new(1, sides, 0) },
        };
        if group.count == 0 {
            return Err(LineError::TooManyDice);
        }
        let is_long_dash = self.scanner.rest().starts_with(['–', '—']);
        let mut ahead = self.scanner;
        let (is_range, is_plus) = (ahead.eat("to|до"), ahead.eat(PLUS));
        if is_range || is_plus || ahead.eat("-") {
            let number = ahead.grouped_number().ok_or(LineError::NotALine)?;
            self.scanner = ahead;
            match () {
                _ if !is_plus && count == 1 && number > 1 && self.scanner.eat(HIT_POINTS) => group = half(number),
                _ if (is_range || is_long_dash) && number > count && divisor == 1 => {
                    return Ok(Some((group, Some(number))));
                }
                _ if is_range => return Err(LineError::NotALine),
                _ => group.bonus = if is_plus { number } else { -number },
            }
        }
        Ok(Some((group, None)))
    }

    fn terms(&mut self) -> Result<Vec<Group>, LineError> {
        let (mut groups, mut loose, mut sign): (Vec<Group>, i32, i32) = (Vec::new(), 0, 1);
        loop {
            let number = self.count();
            let (count, divisor) = number.unwrap_or((1, 1));
            if sign > 0 && self.scanner.sees_die() {
                self.scanner.skip();
                let sides = self.scanner.number().unwrap_or(0);
                if count == 0 {
                    return Err(LineError::TooManyDice);
                }
                groups.push(Group { divisor, share: divisor, ..Group::new(count, sides, std::mem::take(&mut loose)) });
            } else if number.is_some() && divisor == 1 {
                let bonus = groups.last_mut().map_or(&mut loose, |group| &mut group.bonus);
                *bonus = bonus.saturating_add(sign * count);
            } else {
                return Err(if number.is_some() && groups.is_empty() {
                    LineError::NoDice
                } else {
                    LineError::NotALine
                });
            }
            sign = match () {
                _ if self.scanner.eat("-") => -1,
                _ if self.scanner.eat(PLUS) => 1 - 2 * i32::from(self.scanner.eat("-")),
                _ if groups.is_empty() => return Err(LineError::NoDice),
                _ => return Ok(groups),
            };
        }
    }

    /// A whole number over 1, or 1 over a whole number.
    fn count(&mut self) -> Option<(i32, i32)> {
        if let Some((_, divisor)) =
            [("½", 2), ("⅓", 3), ("¼", 4), ("⅛", 8)].iter().find(|(sign, _)| self.scanner.eat(sign))
        {
            return Some((1, *divisor));
        }
        let count = self.scanner.grouped_number()?;
        let mut ahead = self.scanner;
        match (count, ahead.eat("/"), ahead.number()) {
            (1, true, Some(divisor @ 2..=16)) => {
                self.scanner = ahead;
                Some((1, divisor))
            }
            _ => Some((count, 1)),
        }
    }

    fn figure_after(&mut self) -> Option<i32> {
        let mut ahead = self.scanner;
        let in_brackets = ahead.eat("(");
        ahead.eat(";|,");
        let is_labelled = ahead.eat(HIT_POINTS);
        ahead.eat(":");
        let printed = ahead.grouped_number()?;
        ahead.eat(HIT_POINTS);
        (if in_brackets { ahead.eat(")") } else { is_labelled }).then(|| {
            self.scanner = ahead;
            printed
        })
    }
}

fn checked(groups: Vec<Group>, printed: Option<i32>, up_to: Option<i32>) -> Result<Line, LineError> {
    let (mut dice, mut points) = (0_i32, 0_i32);
    for group in &groups {
        if !(1..=MOST_SIDES).contains(&group.sides) {
            return Err(LineError::Sides);
        }
        (dice, points) = (dice.saturating_add(group.count), points.saturating_add(group.bonus.saturating_abs()));
    }
    match () {
        _ if dice.max(up_to.unwrap_or(0)) > MOST_DICE => Err(LineError::TooManyDice),
        _ if points.max(printed.unwrap_or(0)) > MOST_POINTS => Err(LineError::TooLarge),
        _ => Ok(Line { groups, printed, up_to }),
    }
}

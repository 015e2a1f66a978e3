//! The notation; `docs/dice.md` says what it means.
//!
//! ```text
//! formula   = sum ["#" comment]
//! sum       = product {("+" | "-") product}
//! product   = signed {("*" | "x" | "/") signed}
//! signed    = {"+" | "-"} value ["[" label "]"]
//! value     = number | dice | [function] "(" sum {"," sum} ")"
//! dice      = [number] "d" (number | "%" | "F") {modifier}
//! modifier  = ("kh" | "kl" | "k" | "dh" | "dl" | "d") [number]
//!           | ("rr" | "ro" | "r" | "xo" | "x" | "!" | "cs" | "cf") [faces]
//!           | ("min" | "max") number
//! faces     = ["=" | "<" | "<=" | ">" | ">="] number
//! ```

use super::error::{ErrorKind, FormulaError};
use super::expr::{Expr, Function, Kind, Operator};
use super::pool::{Faces, Keep, MOST_DICE, MOST_SIDES, Modifier, Pool};
use super::scanner::Scanner;
use crate::text::trim;

pub const MOST_CHARACTERS: usize = 500;
pub const MOST_BRACKETS: i32 = 16;

const MIN: &str = "min|мин";
const MAX: &str = "max|макс";

pub fn parse(text: &str) -> Result<Expr, FormulaError> {
    if let Some((cut, _)) = text.char_indices().nth(MOST_CHARACTERS) {
        return Err(ErrorKind::TooLong.at(cut..text.len()));
    }
    let mut parser = Parser { scanner: Scanner::new(text), depth: 0, in_list: false };
    // What a chat wants before a formula comes along when one is pasted.
    parser.scanner.eat("/roll|/r");
    if parser.is_at_end() {
        return Err(ErrorKind::Empty.at(0..0));
    }
    let expr = parser.sum()?;
    if parser.is_at_end() { Ok(expr) } else { Err(parser.stray()) }
}

struct Parser<'a> {
    scanner: Scanner<'a>,
    depth: i32,
    /// Inside `min` or `max` a comma parts values, not thousands.
    in_list: bool,
}

fn binary(operator: Operator, left: Expr, right: Expr) -> Expr {
    Expr { span: left.span.start..right.span.end, kind: Kind::Binary(operator, Box::new(left), Box::new(right)) }
}

fn round_up(expr: &mut Expr) {
    match &mut expr.kind {
        Kind::Binary(operator @ Operator::DivideDown, ..) => *operator = Operator::DivideUp,
        Kind::Unary(Function::Brackets, inner) => round_up(inner),
        _ => {}
    }
}

impl Parser<'_> {
    fn is_at_end(&self) -> bool {
        matches!(self.scanner.peek(), None | Some('#'))
    }

    /// An error at the next token.
    fn here(&self, kind: ErrorKind) -> FormulaError {
        let mut after = self.scanner;
        if after.number().is_none() {
            after.skip();
        }
        kind.at(self.scanner.start()..after.end())
    }

    /// An error in all that was read since `start`.
    fn since(&self, start: usize, kind: ErrorKind) -> FormulaError {
        kind.at(start..self.scanner.end())
    }

    /// What is wrong where a value has ended and no operator follows.
    fn stray(&self) -> FormulaError {
        let mut ahead = self.scanner;
        let is_fraction = ahead.eat(".|,") && ahead.sees_digit();
        self.here(match self.scanner.peek() {
            Some('0'..='9' | '(') => ErrorKind::NoOperator,
            _ if is_fraction => ErrorKind::Fraction,
            _ => ErrorKind::Unexpected,
        })
    }

    fn sum(&mut self) -> Result<Expr, FormulaError> {
        self.chain([("+", Operator::Add), ("-", Operator::Subtract)], Self::product)
    }

    fn product(&mut self) -> Result<Expr, FormulaError> {
        self.chain([("*|x", Operator::Multiply), ("/", Operator::DivideDown)], Self::signed)
    }

    fn chain(
        &mut self,
        operators: [(&str, Operator); 2],
        operand: fn(&mut Self) -> Result<Expr, FormulaError>,
    ) -> Result<Expr, FormulaError> {
        let mut expr = operand(self)?;
        while let Some((_, operator)) = operators.iter().find(|(sign, _)| self.scanner.eat(sign)) {
            expr = binary(*operator, expr, operand(self)?);
        }
        Ok(expr)
    }

    fn signed(&mut self) -> Result<Expr, FormulaError> {
        while self.scanner.eat("+") {}
        let start = self.scanner.start();
        let kind =
            if self.scanner.eat("-") { Kind::Unary(Function::Negate, Box::new(self.signed()?)) } else { self.value()? };
        let mut expr = Expr { kind, span: start..self.scanner.end() };
        let unclosed = self.here(ErrorKind::Unclosed);
        if self.scanner.eat("[") {
            let label = self.scanner.until(']').ok_or(unclosed)?;
            if let Kind::Dice(pool) = &mut expr.kind {
                pool.label = trim(label).to_owned();
            }
        }
        Ok(expr)
    }

    fn value(&mut self) -> Result<Kind, FormulaError> {
        let start = self.scanner.start();
        let number = if self.in_list { self.scanner.number() } else { self.scanner.grouped_number() };
        let count_end = self.scanner.end().max(start);
        if self.scanner.eat_die_letter() {
            return self.dice(number.unwrap_or(1), start, count_end).map(Kind::Dice);
        }
        if let Some(number) = number {
            return Ok(Kind::Number(number));
        }
        let (function, list, up) = match () {
            _ if self.scanner.peek() == Some('(') => (Function::Brackets, None, false),
            _ if self.scanner.eat("floor") => (Function::Rounded, None, false),
            _ if self.scanner.eat("ceil") => (Function::Rounded, None, true),
            _ if self.scanner.eat("abs") => (Function::Abs, None, false),
            _ if self.scanner.eat(MIN) => (Function::Brackets, Some(Operator::Min), false),
            _ if self.scanner.eat(MAX) => (Function::Brackets, Some(Operator::Max), false),
            _ => return Err(self.here(ErrorKind::NoValue)),
        };
        let mut inner = self.bracketed(start, list)?;
        if up {
            round_up(&mut inner);
        }
        Ok(if list.is_some() { inner.kind } else { Kind::Unary(function, Box::new(inner)) })
    }

    /// `list` joins the values between the brackets, if there are to be several.
    fn bracketed(&mut self, start: usize, list: Option<Operator>) -> Result<Expr, FormulaError> {
        let bracket = self.scanner.start();
        if !self.scanner.eat("(") {
            return Err(self.since(start, ErrorKind::NoBracket));
        }
        if self.depth == MOST_BRACKETS {
            return Err(self.since(bracket, ErrorKind::TooDeep));
        }
        let outer = (self.depth, self.in_list);
        (self.depth, self.in_list) = (self.depth + 1, self.in_list || list.is_some());
        let mut inner = self.sum()?;
        let mut is_alone = true;
        while let Some(operator) = list.filter(|_| self.scanner.eat(",|;")) {
            (inner, is_alone) = (binary(operator, inner, self.sum()?), false);
        }
        (self.depth, self.in_list) = outer;
        match self.scanner.eat(")") {
            true if list.is_some() && is_alone => Err(self.since(start, ErrorKind::OneArgument)),
            true => Ok(inner),
            false if self.is_at_end() => Err(ErrorKind::Unclosed.at(bracket..bracket + 1)),
            false => Err(self.stray()),
        }
    }

    fn dice(&mut self, count: i32, start: usize, count_end: usize) -> Result<Pool, FormulaError> {
        let sides_start = self.scanner.start();
        let die = match self.scanner.number() {
            Some(sides @ 1..=MOST_SIDES) => Faces::of_die(sides),
            Some(_) => return Err(self.since(start, ErrorKind::Sides)),
            None if self.scanner.eat("%") => Faces::of_die(100),
            None if self.scanner.eat("f|ф") => Faces::FATE,
            None => return Err(self.since(start, ErrorKind::NoSides)),
        };
        if count > MOST_DICE {
            return Err(self.since(start, ErrorKind::TooManyDice));
        }
        let sides_span = sides_start..self.scanner.end();
        let mut modifiers = Vec::new();
        while let (at, Some(modifier)) = (self.scanner.start(), self.modifier(die)?) {
            match modifier {
                _ if matches!(modifiers.last(), Some(Modifier::Count(_))) => {
                    return Err(self.since(at, ErrorKind::AfterCount));
                }
                Modifier::Reroll { faces, once: false } | Modifier::Explode { faces, once: false }
                    if faces.has(die.lowest) && faces.has(die.highest) =>
                {
                    return Err(self.since(start, ErrorKind::Endless));
                }
                _ => modifiers.push(modifier),
            }
        }
        Ok(Pool { count, die, modifiers, label: String::new(), count_span: start..count_end, sides_span })
    }

    fn modifier(&mut self, die: Faces) -> Result<Option<Modifier>, FormulaError> {
        let start = self.scanner.start();
        let mut ahead = self.scanner;
        // Books print `3d6x10` for times ten.
        if ahead.eat("x") && (ahead.sees_digit() || ahead.eat("(")) {
            return Ok(None);
        }
        Ok(Some(match () {
            _ if self.scanner.eat("!!|!p") => return Err(self.since(start, ErrorKind::Compounding)),
            _ if self.scanner.eat("kl|кl") => self.keep(false, false),
            _ if self.scanner.eat("kh|кh|k") => self.keep(true, false),
            _ if self.scanner.eat("dh") => self.keep(true, true),
            _ if self.scanner.eat("dl|d") => self.keep(false, true),
            _ if self.scanner.eat("rr") => Modifier::Reroll { faces: self.faces(die.lowest)?, once: false },
            _ if self.scanner.eat("ro|r") => Modifier::Reroll { faces: self.faces(die.lowest)?, once: true },
            _ if self.scanner.eat("xo|хо|!o") => Modifier::Explode { faces: self.faces(die.highest)?, once: true },
            _ if self.scanner.eat("x|!") => Modifier::Explode { faces: self.faces(die.highest)?, once: false },
            _ if self.scanner.eat("cs") => Modifier::Count(self.faces(die.highest)?),
            _ if self.scanner.eat("cf") => Modifier::Count(self.faces(die.lowest)?),
            _ if self.scanner.eat(MIN) || self.scanner.eat("mi") => Modifier::Clamp(Faces::from(self.face()?)),
            _ if self.scanner.eat(MAX) || self.scanner.eat("ma") => Modifier::Clamp(Faces::up_to(self.face()?)),
            _ => return Ok(None),
        }))
    }

    fn keep(&mut self, highest: bool, drops: bool) -> Modifier {
        Modifier::Keep(Keep { count: self.scanner.number().unwrap_or(1), highest, drops })
    }

    fn faces(&mut self, default: i32) -> Result<Faces, FormulaError> {
        Ok(match () {
            _ if self.scanner.eat("<=|≤") => Faces::up_to(self.face()?),
            _ if self.scanner.eat(">=|≥") => Faces::from(self.face()?),
            _ if self.scanner.eat("<") => Faces::up_to(self.face()? - 1),
            _ if self.scanner.eat(">") => Faces::from(self.face()? + 1),
            _ if self.scanner.eat("=") || self.scanner.sees_digit() => Faces::only(self.face()?),
            _ => Faces::only(default),
        })
    }

    fn face(&mut self) -> Result<i32, FormulaError> {
        let start = self.scanner.start();
        let sign = if self.scanner.eat("-") { -1 } else { 1 };
        match self.scanner.number() {
            Some(face @ ..=MOST_SIDES) => Ok(sign * face),
            Some(_) => Err(self.since(start, ErrorKind::FaceTooLarge)),
            None => Err(self.here(ErrorKind::NoNumber)),
        }
    }
}

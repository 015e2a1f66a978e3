//! The notation; `docs/dice.md` says what it means. `term` reads the dice, and `pasted` the words around them.
//!
//! ```text
//! formula   = sum ["#" comment]
//! sum       = product {("+" | "-") product}
//! product   = signed {("*" | "x" | "/") signed}
//! signed    = {"+" | "-"} value ["[" label "]"]
//! value     = number | [number | brackets] dice | brackets | "{" sum {"," sum} "}" ("kh" | "kl") [number]
//! brackets  = [function] "(" sum {"," sum} ")"
//! dice      = "d" (number | "%" | "F") {modifier}
//! modifier  = ("kh" | "kl" | "k" | "dh" | "dl" | "d") [number]
//!           | ("rr" | "ro" | "r" | "xo" | "x" | "!" | "!!" | "!p" | "p" | "cs" | "cf") [faces]
//!           | ("min" | "max") number | "-L" | "-H"
//! faces     = ["=" | "<" | "<=" | ">" | ">="] number
//! ```

use super::error::{ErrorKind, FormulaError};
use super::expr::{Expr, Function, Kind, Operator};
use super::pasted::{Edit, Pasted};
use super::pool::Keep;
use super::scanner::Scanner;
use super::tweak::Tweak;
use crate::text::{Text, trim};

pub const MOST_CHARACTERS: usize = 500;
pub const MOST_BRACKETS: i32 = 16;

pub const MIN: &str = "min|мин";
pub const MAX: &str = "max|макс";

/// What the parser noticed on its way.
#[derive(Default)]
pub struct Notes {
    /// They turn pasted text into plain notation.
    pub cleaning: Vec<Edit>,
    /// Those that its words ask for, as in `8d6 half`.
    pub tweaks: Vec<Tweak>,
    /// They give the other reading, and `doubt` says why there is one.
    pub respelling: Vec<Edit>,
    pub doubt: Option<Text>,
}

pub fn parse(text: &str) -> Result<(Expr, Notes), FormulaError> {
    if let Some((cut, _)) = text.char_indices().nth(MOST_CHARACTERS) {
        return Err(ErrorKind::TooLong.at(cut..text.len()));
    }
    let mut parser = Parser {
        text,
        scanner: Scanner::new(text),
        notes: Notes::default(),
        pasted: Pasted::default(),
        depth: 0,
        in_list: false,
    };
    parser.opening();
    if parser.is_at_end() {
        return Err(ErrorKind::Empty.at(0..0));
    }
    let expr = parser.sum()?;
    parser.closing(&expr)?;
    if parser.is_at_end() { Ok((expr, parser.notes)) } else { Err(parser.stray()) }
}

pub struct Parser<'a> {
    pub text: &'a str,
    pub scanner: Scanner<'a>,
    pub notes: Notes,
    pub pasted: Pasted,
    pub depth: i32,
    /// Inside `min`, `max` or braces a comma parts values, not thousands.
    in_list: bool,
}

fn binary(operator: Operator, left: Expr, right: Expr) -> Expr {
    let span = left.span.start..right.span.end;
    Expr::new(Kind::Binary(operator, Box::new(left), Box::new(right)), span)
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
    pub fn here(&self, kind: ErrorKind) -> FormulaError {
        let mut after = self.scanner;
        if after.number().is_none() {
            after.skip();
        }
        kind.at(self.scanner.start()..after.end())
    }

    /// An error in all that was read since `start`.
    pub fn since(&self, start: usize, kind: ErrorKind) -> FormulaError {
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
        while let Some((_, operator)) =
            operators.iter().find(|(sign, _)| self.scanner.eat(sign) || (*sign == "+" && self.eat_plus_word()))
        {
            expr = binary(*operator, expr, operand(self)?);
        }
        Ok(expr)
    }

    fn signed(&mut self) -> Result<Expr, FormulaError> {
        while self.scanner.eat("+") {}
        self.words_before();
        let start = self.scanner.start();
        let kind =
            if self.scanner.eat("-") { Kind::Unary(Function::Negate, Box::new(self.signed()?)) } else { self.value()? };
        let mut expr = Expr::new(kind, start..self.scanner.end());
        let unclosed = self.here(ErrorKind::Unclosed);
        if self.scanner.eat("[") {
            expr.label = trim(self.scanner.until(']').ok_or(unclosed)?).to_owned();
        }
        self.words_after(&expr)?;
        Ok(expr)
    }

    fn value(&mut self) -> Result<Kind, FormulaError> {
        let start = self.scanner.start();
        let number = if self.in_list { self.scanner.number() } else { self.scanner.grouped_number() };
        let count_end = self.scanner.end().max(start);
        if (number.is_none() || !self.sees_word()) && self.scanner.eat_die_letter() {
            return self.dice(number.unwrap_or(1), start, count_end).map(Kind::Dice);
        }
        if let Some(number) = number {
            return self.after_number(number, start);
        }
        if self.scanner.peek() == Some('{') {
            return self.group(start);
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
        let count_end = self.scanner.end();
        let kind = if list.is_some() { inner.kind } else { Kind::Unary(function, Box::new(inner)) };
        if !self.sees_word() && self.scanner.eat_die_letter() {
            return Ok(Kind::Counted(Box::new(Expr::new(kind, start..count_end)), self.dice(0, start, count_end)?));
        }
        Ok(kind)
    }

    /// `{a,b,c}kh2`
    fn group(&mut self, start: usize) -> Result<Kind, FormulaError> {
        let all = self.listed(start, true, ["{", "}"])?;
        let highest = !self.scanner.eat("kl|кl");
        if highest && !self.scanner.eat("kh|кh|k") {
            return Err(self.since(start, ErrorKind::GroupKeep));
        }
        Ok(Kind::Group(all, Keep { count: self.scanner.number().unwrap_or(1), highest, drops: false }))
    }

    /// `list` joins the values between the brackets, if there are to be several.
    pub fn bracketed(&mut self, start: usize, list: Option<Operator>) -> Result<Expr, FormulaError> {
        let mut all = self.listed(start, list.is_some(), ["(", ")"])?;
        let first = all.remove(0);
        Ok(all
            .into_iter()
            .zip(list.into_iter().cycle())
            .fold(first, |left, (right, operator)| binary(operator, left, right)))
    }

    /// One value between brackets, or with `is_list` at least two.
    fn listed(&mut self, start: usize, is_list: bool, [open, close]: [&str; 2]) -> Result<Vec<Expr>, FormulaError> {
        let bracket = self.scanner.start();
        if !self.scanner.eat(open) {
            return Err(self.since(start, ErrorKind::NoBracket));
        }
        if self.depth == MOST_BRACKETS {
            return Err(self.since(bracket, ErrorKind::TooDeep));
        }
        let outer = (self.depth, self.in_list);
        (self.depth, self.in_list) = (self.depth + 1, self.in_list || is_list);
        let mut all = vec![self.sum()?];
        while is_list && self.scanner.eat(",|;") {
            all.push(self.sum()?);
        }
        (self.depth, self.in_list) = outer;
        match self.scanner.eat(close) {
            true if is_list && all.len() == 1 => Err(self.since(start, ErrorKind::OneArgument)),
            true => Ok(all),
            false if self.is_at_end() => Err(ErrorKind::Unclosed.at(bracket..bracket + 1)),
            false => Err(self.stray()),
        }
    }
}

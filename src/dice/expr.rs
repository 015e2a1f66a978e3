//! A formula as a tree. Its arithmetic is written once, here, for rolls, bounds and odds alike.
//!
//! Values are whole numbers held in `f64`: they are exact within the limits, and a bound can be infinite.

use std::ops::Range;

use super::pool::Pool;

/// No value, on the way or at the end, may be further than this from zero.
pub const LARGEST_VALUE: i32 = 1_000_000_000;

/// Bytes of the formula's text.
pub type Span = Range<usize>;

#[derive(Clone, Debug, PartialEq)]
pub struct Expr {
    pub kind: Kind,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Number(i32),
    Dice(Pool),
    Unary(Function, Box<Expr>),
    Binary(Operator, Box<Expr>, Box<Expr>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Function {
    Brackets,
    /// `floor` and `ceil`, which only settle how the division inside them rounds.
    Rounded,
    Negate,
    Abs,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    DivideDown,
    DivideUp,
    Min,
    Max,
}

impl Function {
    pub fn apply(self, value: f64) -> f64 {
        match self {
            Function::Brackets | Function::Rounded => value,
            Function::Negate => -value,
            Function::Abs => value.abs(),
        }
    }
}

impl Operator {
    pub fn apply(self, left: f64, right: f64) -> f64 {
        // An endless divisor is merely huge, so that −1 over it still rounds down to −1.
        let quotient = || left / right.clamp(-1e12, 1e12);
        match self {
            Operator::Add => left + right,
            Operator::Subtract => left - right,
            Operator::Multiply if left == 0.0 || right == 0.0 => 0.0,
            Operator::Multiply => left * right,
            Operator::DivideDown => quotient().floor(),
            Operator::DivideUp => quotient().ceil(),
            Operator::Min => left.min(right),
            Operator::Max => left.max(right),
        }
    }

    pub fn divides(self) -> bool {
        matches!(self, Operator::DivideDown | Operator::DivideUp)
    }
}

impl Expr {
    /// Its dice terms from left to right, each with its place in the text.
    pub fn pools(&self) -> Vec<(&Pool, &Span)> {
        match &self.kind {
            Kind::Number(_) => Vec::new(),
            Kind::Dice(pool) => vec![(pool, &self.span)],
            Kind::Unary(_, inner) => inner.pools(),
            Kind::Binary(_, left, right) => [left.pools(), right.pools()].concat(),
        }
    }
}

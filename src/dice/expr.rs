//! A formula as a tree. Its arithmetic is written once, here, for rolls, bounds and odds alike.
//!
//! Values are whole numbers held in `f64`: they are exact within the limits, and a bound can be infinite.

use std::ops::Range;

use super::pool::{Keep, Pool};

/// No value, on the way or at the end, may be further than this from zero.
pub const LARGEST_VALUE: i32 = 1_000_000_000;

/// Bytes of the formula's text.
pub type Span = Range<usize>;

#[derive(Clone, Debug, PartialEq)]
pub struct Expr {
    pub kind: Kind,
    /// Without the label.
    pub span: Span,
    pub label: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Number(i32),
    Dice(Pool),
    /// `(1d4)d6`: the first part gives the count of the pool.
    Counted(Box<Expr>, Pool),
    /// `{a,b,c}kh2`: the sum of those that are kept. Dice that lose to a plain number are dropped too.
    Group(Vec<Expr>, Keep),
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
    pub fn new(kind: Kind, span: Span) -> Expr {
        Expr { kind, span, label: String::new() }
    }

    /// Where each dice term is, in the order in which they are thrown.
    pub fn terms(&self) -> Vec<&Span> {
        match &self.kind {
            Kind::Number(_) => Vec::new(),
            Kind::Dice(_) => vec![&self.span],
            Kind::Counted(count, _) => [count.terms(), vec![&self.span]].concat(),
            Kind::Group(all, _) => all.iter().flat_map(Expr::terms).collect(),
            Kind::Unary(_, inner) => inner.terms(),
            Kind::Binary(_, left, right) => [left.terms(), right.terms()].concat(),
        }
    }

    /// The label that all of it comes under, as in `8d6[fire]/2`; empty if there is none.
    pub fn shared_label(&self) -> &str {
        match &self.kind {
            Kind::Unary(_, inner) if self.label.is_empty() => inner.shared_label(),
            Kind::Binary(_, left, right) if self.label.is_empty() => {
                match (left.shared_label(), right.shared_label()) {
                    (one, other) if one == other => one,
                    (label, "") if right.terms().is_empty() => label,
                    ("", label)
                        if matches!(left.kind, Kind::Number(_) | Kind::Dice(_))
                            && (left.terms().is_empty() || right.terms().is_empty()) =>
                    {
                        label
                    }
                    _ => "",
                }
            }
            _ => &self.label,
        }
    }

    /// Its dice terms with a written count, from left to right, each with its place in the text.
    pub fn pools(&self) -> Vec<(&Pool, &Span)> {
        match &self.kind {
            Kind::Number(_) => Vec::new(),
            Kind::Dice(pool) => vec![(pool, &self.span)],
            Kind::Group(all, _) => all.iter().flat_map(Expr::pools).collect(),
            Kind::Unary(_, inner) | Kind::Counted(inner, _) => inner.pools(),
            Kind::Binary(_, left, right) => [left.pools(), right.pools()].concat(),
        }
    }
}

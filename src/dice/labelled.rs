//! The parts of a sum that each come under one label, as the types of damage do.

use super::expr::{Expr, Kind, Operator};
use super::formula::Formula;

impl Formula {
    /// The text of each, and its label. A label ends its part, as in `1d8 + 3 slashing`, but a plain number straight
    /// after it still belongs there, as in `1d8[slashing] + 3 + 1d6[fire]`. So does whatever is subtracted.
    pub fn labelled_parts(&self) -> Vec<(&str, &str)> {
        let mut parts: Vec<(usize, usize, &str)> = Vec::new();
        for (term, is_subtracted) in self.expr.summands() {
            let (label, end) = (term.shared_label(), self.after_label(term.span.end));
            let is_bonus = label.is_empty() && term.terms().is_empty();
            match parts.last_mut() {
                Some((_, last_end, own @ "")) => (*last_end, *own) = (end, label),
                Some((_, last_end, _)) if is_bonus || is_subtracted => *last_end = end,
                _ => parts.push((term.span.start, end, label)),
            }
        }
        parts.into_iter().map(|(start, end, label)| (&self.text()[start..end], label)).collect()
    }
}

impl Expr {
    /// Each with whether it is subtracted.
    fn summands(&self) -> Vec<(&Expr, bool)> {
        match &self.kind {
            Kind::Binary(operator @ (Operator::Add | Operator::Subtract), left, right) if self.label.is_empty() => {
                [left.summands(), vec![(right, *operator == Operator::Subtract)]].concat()
            }
            _ => vec![(self, false)],
        }
    }
}

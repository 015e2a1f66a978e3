//! Changes to a formula that take one tap. They rewrite its text, so the player's spelling and labels stay.

use super::expr::Kind;
use super::formula::Formula;
use super::pool::{Faces, Keep, MOST_DICE, Modifier};
use crate::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tweak {
    Advantage,
    Disadvantage,
    Critical,
    Half,
}

impl Tweak {
    /// In the order in which they apply.
    pub const ALL: [Tweak; 4] = [Tweak::Advantage, Tweak::Disadvantage, Tweak::Critical, Tweak::Half];

    pub fn name(self) -> Text {
        match self {
            Tweak::Advantage => text!("Преимущество", "Advantage"),
            Tweak::Disadvantage => text!("Помеха", "Disadvantage"),
            Tweak::Critical => text!("Крит", "Critical"),
            Tweak::Half => text!("Половина", "Half"),
        }
    }

    pub fn cancels(self, other: Tweak) -> bool {
        matches!((self, other), (Tweak::Advantage, Tweak::Disadvantage) | (Tweak::Disadvantage, Tweak::Advantage))
    }

    pub fn apply(self, formula: &Formula) -> String {
        let mut text = formula.text().to_owned();
        match self {
            Tweak::Advantage => roll_twice(formula, &mut text, "kh1", "max("),
            Tweak::Disadvantage => roll_twice(formula, &mut text, "kl1", "min("),
            Tweak::Critical => double_dice(formula, &mut text),
            Tweak::Half => {
                let span = formula.expr.span.start..formula.after_label(formula.expr.span.end);
                let [open, close] = if let Kind::Binary(..) = formula.expr.kind { ["(", ")/2"] } else { ["", "/2"] };
                text.replace_range(span.clone(), &[open, formula.at(&span), close].concat());
            }
        }
        text
    }
}

/// The d20 if there is one, else the first dice.
fn roll_twice(formula: &Formula, text: &mut String, keep: &str, function: &str) {
    let pools = formula.expr.pools();
    let Some(&(pool, span)) = pools.iter().find(|(pool, _)| pool.die == Faces::of_die(20)).or(pools.first()) else {
        return;
    };
    let after_count = |end| formula.at(&(pool.count_span.end..end));
    let twice = match (pool.count, &pool.modifiers[..]) {
        (1, [] | [Modifier::Reroll { .. } | Modifier::Clamp(_)]) => ["2", after_count(span.end), keep].concat(),
        (2, [Modifier::Keep(Keep { count: 1, .. })]) => ["2", after_count(pool.sides_span.end), keep].concat(),
        _ => [function, formula.at(span), ", ", formula.at(span), ")"].concat(),
    };
    text.replace_range(span.clone(), &twice);
}

fn double_dice(formula: &Formula, text: &mut String) {
    for (pool, span) in formula.expr.pools().into_iter().rev() {
        // Twice the dice under one keep would not be twice the term.
        if pool.count * 2 > MOST_DICE || pool.modifiers.iter().any(|modifier| modifier.keep().is_some()) {
            text.replace_range(span.clone(), &["(", formula.at(span), "+", formula.at(span), ")"].concat());
        } else {
            text.replace_range(pool.count_span.clone(), &(pool.count * 2).to_string());
        }
    }
}

impl Formula {
    /// As a critical hit rolls it: each die twice, and flat bonuses once.
    pub fn doubled(&self) -> String {
        let mut text = self.text().to_owned();
        double_dice(self, &mut text);
        text
    }
}

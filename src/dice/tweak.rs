//! Changes to a formula that take one tap. They rewrite its text, so the player's spelling and labels stay, and the
//! text alone says whether one is on.

use super::expr::{Expr, Function, Kind, Operator, Span};
use super::formula::Formula;
use super::pool::{Faces, Keep, MOST_DICE, Modifier, Pool};
use crate::text::Text;

/// Nothing else tells doubled dice from dice that were typed so.
const CRITICAL_MARK: &str = " # crit";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tweak {
    Advantage,
    Disadvantage,
    Critical,
    Half,
}

impl Tweak {
    pub const ALL: [Tweak; 4] = [Tweak::Advantage, Tweak::Disadvantage, Tweak::Critical, Tweak::Half];

    pub fn name(self) -> Text {
        match self {
            Tweak::Advantage => text!("Преимущество", "Advantage"),
            Tweak::Disadvantage => text!("Помеха", "Disadvantage"),
            Tweak::Critical => text!("Крит", "Critical"),
            Tweak::Half => text!("Половина", "Half"),
        }
    }

    /// The text with this turned on, or off if it is on. `None` where it has nothing to act on.
    pub fn toggled(self, formula: &Formula) -> Option<String> {
        let toggled = self.undone(formula).or_else(|| {
            let opposite = match self {
                Tweak::Advantage => Tweak::Disadvantage.undone(formula),
                Tweak::Disadvantage => Tweak::Advantage.undone(formula),
                _ => None,
            };
            self.applied(&Formula::read(opposite.as_deref().unwrap_or(formula.text())).ok()?)
        });
        toggled.filter(|text| Formula::read(text).is_ok())
    }

    pub fn is_on(self, formula: &Formula) -> bool {
        self.undone(formula).is_some()
    }

    pub(super) fn applied(self, formula: &Formula) -> Option<String> {
        match self {
            Tweak::Advantage => roll_twice(formula, "kh1", "max("),
            Tweak::Disadvantage => roll_twice(formula, "kl1", "min("),
            Tweak::Critical => {
                let doubled = double_dice(formula, is_damage);
                (doubled != formula.text()).then(|| doubled + CRITICAL_MARK)
            }
            Tweak::Half => {
                let span = formula.expr.span.start..formula.after_label(formula.expr.span.end);
                // Each type is halved by itself, and so keeps its label.
                if let parts @ [_, _, ..] = &formula.labelled_parts()[..] {
                    let halves: Vec<String> = parts.iter().map(|(part, _)| format!("({part})/2")).collect();
                    return Some(formula.with(&span, &halves.join(" + ")));
                }
                let [open, close] = if let Kind::Binary(..) = formula.expr.kind { ["(", ")/2"] } else { ["", "/2"] };
                Some(formula.with(&span, &[open, formula.at(&span), close].concat()))
            }
        }
    }

    fn undone(self, formula: &Formula) -> Option<String> {
        match self {
            Tweak::Advantage => roll_once(formula, true, "max("),
            Tweak::Disadvantage => roll_once(formula, false, "min("),
            Tweak::Critical => {
                let unmarked = formula.text().strip_suffix(CRITICAL_MARK)?;
                halve_dice(&Formula::read(unmarked).ok()?).or(Some(unmarked.to_owned()))
            }
            Tweak::Half if formula.labelled_parts().len() > 1 => {
                let wholes =
                    formula.labelled_parts().into_iter().map(|(part, _)| part.strip_prefix('(')?.strip_suffix(")/2"));
                Some(formula.with(&formula.expr.span, &wholes.collect::<Option<Vec<_>>>()?.join(" + ")))
            }
            Tweak::Half => {
                let (whole, two) = formula.halved()?;
                let kept = formula.at(&(formula.expr.span.start..two.span.start)).trim_end().strip_suffix('/')?;
                let is_bracketed = matches!(whole.kind, Kind::Unary(Function::Brackets, _));
                let bare = kept.strip_prefix('(').and_then(|kept| kept.strip_suffix(')')).filter(|_| is_bracketed);
                Some(formula.with(&formula.expr.span, bare.unwrap_or(kept)))
            }
        }
    }
}

impl Formula {
    /// As a critical hit rolls it: each die twice, and flat bonuses once.
    pub fn doubled(&self) -> String {
        double_dice(self, |_| true)
    }

    /// The damage of a hit that is not critical.
    pub fn uncritical(&self) -> Formula {
        Tweak::Critical.undone(self).and_then(|text| Formula::read(&text).ok()).unwrap_or_else(|| self.clone())
    }

    /// With one more die: one more of a plain term's, or a term of its own. A critical roll has it twice.
    pub fn with_die(&self, sides: i32) -> String {
        if Tweak::Critical.is_on(self) {
            let more = self.uncritical().with_die(sides);
            return Formula::read(&more).ok().and_then(|more| Tweak::Critical.applied(&more)).unwrap_or(more);
        }
        let is_plain = |pool: &Pool| pool.die == Faces::of_die(sides) && pool.modifiers.is_empty();
        match added_pools(&self.expr).into_iter().find(|pool| is_plain(pool) && pool.count < MOST_DICE) {
            Some(pool) => self.with(&pool.count_span, &(pool.count + 1).to_string()),
            None => {
                let end = self.after_label(self.split_modifier().0.span.end);
                self.with(&(end..end), &format!("+1d{sides}"))
            }
        }
    }

    fn with(&self, span: &Span, new: &str) -> String {
        [&self.text()[..span.start], new, &self.text()[span.end..]].concat()
    }

    /// What is divided by 2 as a whole, and that 2.
    fn halved(&self) -> Option<(&Expr, &Expr)> {
        match &self.expr.kind {
            Kind::Binary(Operator::DivideDown, whole, two) if two.kind == Kind::Number(2) => Some((whole, two)),
            _ => None,
        }
    }
}

/// The dice terms that are simply added, and have no label.
fn added_pools(expr: &Expr) -> Vec<&Pool> {
    match &expr.kind {
        _ if !expr.label.is_empty() => Vec::new(),
        Kind::Dice(pool) => vec![pool],
        Kind::Binary(Operator::Add, left, right) => [added_pools(left), added_pools(right)].concat(),
        Kind::Binary(Operator::Subtract, left, _) => added_pools(left),
        _ => Vec::new(),
    }
}

/// A d20 is the attack itself.
fn is_damage(pool: &Pool) -> bool {
    pool.die != Faces::of_die(20)
}

/// The d20 if there is one, else the first dice.
fn deciding_pool(formula: &Formula) -> Option<(&Pool, &Span)> {
    let pools = formula.expr.pools();
    pools.iter().find(|(pool, _)| !is_damage(pool)).or(pools.first()).copied()
}

fn roll_twice(formula: &Formula, keep: &str, function: &str) -> Option<String> {
    let (pool, span) = deciding_pool(formula)?;
    let twice = match (pool.count, &pool.modifiers[..]) {
        (1, [] | [Modifier::Reroll { .. } | Modifier::Clamp(_)]) if !is_damage(pool) => {
            ["2", formula.at(&(pool.count_span.end..span.end)), keep].concat()
        }
        _ => [function, formula.at(span), ", ", formula.at(span), ")"].concat(),
    };
    Some(formula.with(span, &twice))
}

fn roll_once(formula: &Formula, highest: bool, function: &str) -> Option<String> {
    let (pool, span) = deciding_pool(formula)?;
    if pool.count == 2 && pool.modifiers.last() == Some(&Modifier::Keep(Keep { count: 1, highest, drops: false })) {
        let rest = formula.at(&(pool.count_span.end..span.end));
        let before_keep = rest.rfind(['k', 'K']).filter(|at| pool.count_span.end + at >= pool.sides_span.end)?;
        return Some(formula.with(span, &["1", &rest[..before_keep]].concat()));
    }
    let term = formula.at(span);
    let twice = [function, term, ", ", term, ")"].concat();
    formula.text().contains(&twice).then(|| formula.text().replacen(&twice, term, 1))
}

/// Twice the dice under one keep would not be twice the term.
fn is_doubled_by_count(pool: &Pool) -> bool {
    pool.modifiers.iter().all(|modifier| modifier.keep().is_none())
}

fn double_dice(formula: &Formula, applies: fn(&Pool) -> bool) -> String {
    let mut text = formula.text().to_owned();
    for (pool, span) in formula.expr.pools().into_iter().rev().filter(|(pool, _)| applies(pool)) {
        if pool.count * 2 <= MOST_DICE && is_doubled_by_count(pool) {
            text.replace_range(pool.count_span.clone(), &(pool.count * 2).to_string());
        } else {
            text.replace_range(span.clone(), &["(", formula.at(span), "+", formula.at(span), ")"].concat());
        }
    }
    text
}

/// `None` unless every die of the damage is there twice.
fn halve_dice(formula: &Formula) -> Option<String> {
    let (mut text, mut pools) = (formula.text().to_owned(), formula.expr.pools());
    pools.retain(|(pool, _)| is_damage(pool));
    while let Some((pool, span)) = pools.pop() {
        let term = formula.at(span);
        let twice = ["(", term, "+", term, ")"].concat();
        let is_twice = formula.text().get(..span.end + 1).is_some_and(|before| before.ends_with(&twice));
        match is_twice && (pool.count * 2 > MOST_DICE || !is_doubled_by_count(pool)) {
            true => text.replace_range(pools.pop()?.1.start - 1..span.end + 1, term),
            false if pool.count % 2 == 0 => text.replace_range(pool.count_span.clone(), &(pool.count / 2).to_string()),
            false => return None,
        }
    }
    Some(text)
}

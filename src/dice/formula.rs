use super::bounds::Bounds;
use super::doubt::Doubt;
use super::error::FormulaError;
use super::expr::{Expr, Kind, Operator, Span};
use super::odds::{self, Budget, Odds};
use super::parse::parse;
use super::pasted::edited;
use super::pool::{Faces, Pool};
use super::roll::Roll;
use super::roller::Roller;
use super::tweak::Tweak;
use crate::text::{Decimal, Lang, Phrase, trim};

/// A formula that can be rolled: it ends, and never divides by zero.
#[derive(Clone, Debug, PartialEq)]
pub struct Formula {
    text: String,
    pub(super) expr: Expr,
    bounds: Bounds,
}

/// What the simple form shows of a formula: its first dice term, and the number added at its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Count,
    Sides,
    Modifier,
}

impl Part {
    pub const ALL: [Part; 3] = [Part::Count, Part::Sides, Part::Modifier];
}

impl Formula {
    /// What is pasted from a stat block or a chat is rewritten as plain notation.
    pub fn read(text: &str) -> Result<Formula, FormulaError> {
        let (expr, notes) = parse(text)?;
        let bounds = Bounds::of(&expr, &mut Budget::small())?;
        if notes.cleaning.is_empty() {
            return Ok(Formula { text: text.to_owned(), expr, bounds });
        }
        let mut formula = Formula::read(trim(&edited(text, notes.cleaning)));
        // A critical's dice are doubled before anything is halved.
        for tweak in [Tweak::Critical, Tweak::Half].into_iter().filter(|own| notes.tweaks.contains(own)) {
            formula = formula.and_then(|own| tweak.applied(&own).map_or(Ok(own), |text| Formula::read(&text)));
        }
        formula.map_err(|error| error.kind.at(0..text.len()))
    }

    /// Another reading that may have been meant.
    pub fn doubt(&self) -> Option<Doubt> {
        Doubt::of(&self.text)
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Without its comment.
    pub fn bare_text(&self) -> &str {
        &self.text[self.expr.span.start..self.after_label(self.expr.span.end)]
    }

    /// Without its labels and spaces, and with that language's letter for a die.
    pub fn compact(&self, lang: Lang) -> String {
        let mut text = self.text.clone();
        for (pool, _) in self.expr.pools().into_iter().rev() {
            text.replace_range(pool.count_span.end..pool.sides_span.start, lang.pick("к", "d"));
        }
        let unlabelled = text.split('#').take(1).flat_map(|text| text.split(['[', ']']).step_by(2));
        let text = unlabelled.flat_map(str::split_whitespace).collect::<String>().replace('-', "−");
        let inside =
            text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).filter(|inside| !inside.contains('('));
        inside.unwrap_or(&text).to_owned()
    }

    pub fn words(&self) -> Phrase {
        Phrase::of(&self.expr)
    }

    pub fn has_dice(&self) -> bool {
        !self.expr.terms().is_empty()
    }

    pub fn roll(&self, roller: &mut dyn Roller) -> Result<Roll, FormulaError> {
        Roll::of(&self.expr, roller)
    }

    pub fn odds(&self) -> Odds {
        self.odds_within(&mut Budget::default())
    }

    pub fn odds_within(&self, budget: &mut Budget) -> Odds {
        odds::of(&self.expr, budget)
    }

    /// The lowest and highest totals, where they are certain without the odds.
    pub fn range(&self) -> Option<(f64, f64)> {
        self.bounds.are_tight.then_some((self.bounds.min, self.bounds.max))
    }

    /// The text of each dice term.
    pub fn terms(&self) -> Vec<&str> {
        self.expr.terms().iter().map(|span| self.at(span)).collect()
    }

    /// The mean of a plain `XdY+M`, worked out: `2 × (6 + 1) / 2 + 3 = 10`.
    pub fn mean_working(&self) -> Option<Phrase> {
        let (dice, modifier) = self.split_modifier();
        let Kind::Dice(Pool { count, die: Faces { lowest: 1, highest: sides }, modifiers, .. }) = &dice.kind else {
            return None;
        };
        let mut working = phrase!("{0} × ({1} + 1) / 2", "{0} × ({1} + 1) / 2", count, sides);
        if modifier != 0 {
            working.append(if modifier < 0 { " − " } else { " + " }, &modifier.abs());
        }
        working.append(" = ", &Decimal(f64::from(count * (sides + 1)) / 2.0 + f64::from(modifier), 1));
        modifiers.is_empty().then_some(working)
    }

    /// As a field shows it; empty if the formula has no such part.
    pub fn part(&self, part: Part) -> String {
        match (part, self.expr.pools().first(), self.split_modifier().1) {
            (Part::Count, Some((pool, _)), _) => pool.count.to_string(),
            (Part::Sides, Some((Pool { die: Faces::FATE, .. }, _)), _) => "F".to_owned(),
            (Part::Sides, Some((pool, _)), _) => pool.die.highest.to_string(),
            (Part::Modifier, _, modifier) if modifier != 0 => modifier.to_string(),
            _ => String::new(),
        }
    }

    /// The text with some parts rewritten, given in the order of [`Part`]. A modifier comes with its sign.
    pub fn with_parts(&self, [count, sides, modifier]: &[Option<String>; 3]) -> String {
        let mut text = self.text.clone();
        if let Some(modifier) = modifier {
            // A label stays with its term, so a new modifier goes after it.
            let (before, end) = (self.split_modifier().0, self.expr.span.end);
            let start = if std::ptr::eq(before, &self.expr) {
                self.after_label(end)
            } else {
                self.after_label(before.span.end)
            };
            let end = if modifier.is_empty() { self.after_label(end) } else { end.max(start) };
            text.replace_range(start..end, modifier);
        }
        if let Some((pool, _)) = self.expr.pools().first() {
            for (new, span) in [(sides, &pool.sides_span), (count, &pool.count_span)] {
                if let Some(new) = &new {
                    text.replace_range(span.clone(), new);
                }
            }
        }
        text
    }

    /// What comes before the number that is added last, and that number.
    pub(super) fn split_modifier(&self) -> (&Expr, i32) {
        match &self.expr.kind {
            Kind::Binary(operator, left, right) => match (operator, &right.kind) {
                (Operator::Add, Kind::Number(number)) => (left, *number),
                (Operator::Subtract, Kind::Number(number)) => (left, -number),
                _ => (&self.expr, 0),
            },
            _ => (&self.expr, 0),
        }
    }

    pub(super) fn at(&self, span: &Span) -> &str {
        &self.text[span.clone()]
    }

    /// The end of the label that follows a term, or of the term if there is none.
    pub(super) fn after_label(&self, end: usize) -> usize {
        let mut scanner = super::Scanner::new(&self.text[end..]);
        while scanner.eat("[") {
            scanner.until(']');
        }
        end + scanner.end()
    }
}

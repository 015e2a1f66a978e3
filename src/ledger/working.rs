//! The ledger in words: a formula, a sentence on each part of it, and notes on rounding and minimums.

use super::formula::Formula;
use super::step::telling;
use super::{Die, Face, Ledger, Levels, Op, Points, Row, Scale, Source, Step};
use crate::dice::die_name;
use crate::text::{Phrase, Say, Signed, Terms};

#[derive(Clone, Debug, PartialEq)]
pub struct Working {
    pub formula: Phrase,
    pub parts: Vec<Part>,
    pub notes: Vec<Phrase>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    pub title: Phrase,
    pub sentence: Phrase,
    /// What the part comes to.
    pub amount: Phrase,
}

impl Ledger {
    pub fn working(&self) -> Working {
        let runs: Vec<Run> = self.rows.chunk_by(are_alike).map(Run).collect();
        let alone = runs.len() == 1 && self.rows.len() == 1;
        let sum = runs.iter().fold(Formula::default(), |sum, run| sum.plus(run.formula(alone)));
        let closing = telling(self.sum_of_rows(), &self.closing);
        let mut formula = closing.iter().fold(sum, Formula::then);
        if !self.exact_total().is_whole() {
            formula = formula.rounded_down();
        }
        let mut parts: Vec<Part> = runs.iter().map(|run| run.part(self.terms)).collect();
        parts.extend(closing.iter().filter_map(closing_part));
        Working {
            formula: phrase!("{0} =\u{a0}{1}", "{0} =\u{a0}{1}", formula.into_text(), self.total()),
            parts,
            notes: self.all_notes(&closing),
        }
    }

    fn all_notes(&self, closing: &[Step]) -> Vec<Phrase> {
        let mut notes = self.notes.clone();
        let raised = self.rows.iter().filter(|row| telling(Points::ZERO, &row.steps).contains(&Step::AT_LEAST_ONE));
        match raised.count() {
            0 => {}
            count => notes.push(phrase!(
                "Уровень всегда даёт хотя бы {1}. Этот минимум сработал {0} {0:раз|раза|раз}.",
                "A level always gives at least {1}. That minimum applied {0} {0:time|times}.",
                count,
                self.terms.points(1)
            )),
        }
        if closing.contains(&Step::AT_LEAST_ONE) {
            notes.push(phrase!("Итог не бывает меньше 1.", "The total is never less than 1."));
        }
        if self.dice().any(|die| die.face == Face::Fixed && die.sides % 2 == 1) {
            notes.push(phrase!(
                "Число граней нечётное, поэтому половина кости округлена вниз.",
                "Half of an odd die is rounded down."
            ));
        }
        if !self.exact_total().is_whole() {
            notes.push(phrase!(
                "Сумма {0} округлена вниз — один раз, в самом конце.",
                "The sum, {0}, is rounded down once, at the very end.",
                self.exact_total()
            ));
        }
        notes
    }
}

/// Neighbouring rows that differ in nothing but what was rolled.
struct Run<'a>(&'a [Row]);

fn are_alike(one: &Row, other: &Row) -> bool {
    let same_step = |(one, other): (&Step, &Step)| match (one.op.die(), other.op.die()) {
        (Some(one), Some(other)) => {
            one.sides == other.sides
                && (one.face == other.face || one.varies() && other.varies() && one.is_rolled() == other.is_rolled())
        }
        _ => one == other,
    };
    one.subject == other.subject
        && one.steps.len() == other.steps.len()
        && one.steps.iter().zip(&other.steps).all(same_step)
}

impl Run<'_> {
    fn first(&self) -> &Row {
        &self.0[0]
    }

    fn varies(&self) -> bool {
        self.first().dice().any(Die::varies)
    }

    /// A first level is written as its value, unless it is all that there is to show.
    fn formula(&self, alone: bool) -> Formula {
        let one_row = Formula::of(&telling(Points::ZERO, &self.first().steps));
        let is_first_level = self.first().dice().any(|die| die.face == Face::Maximised);
        match self.0 {
            [_] if alone => one_row,
            [row] if is_first_level => Formula::number(row.value()),
            [_] => Formula::term(one_row.bracketed()),
            rows if self.varies() => {
                let sum = rows.iter().fold(Formula::default(), |sum, row| sum.plus(Formula::number(row.value())));
                Formula::term(sum.bracketed())
            }
            rows => one_row.times(rows.len() as i32),
        }
    }

    fn part(&self, terms: Terms) -> Part {
        let sum = self.0.iter().fold(Points::ZERO, |sum, row| sum + row.value());
        Part { title: self.title(), sentence: self.sentence(terms), amount: Phrase::of(&sum) }
    }

    fn title(&self) -> Phrase {
        let subject = &self.first().subject;
        match (self.first().levels, self.0[self.0.len() - 1].levels) {
            (Some(Levels(first, _)), Some(Levels(_, last))) if first == last => {
                phrase!("Уровень {1} · {0}", "Level {1} · {0}", subject, first)
            }
            (Some(Levels(first, _)), Some(Levels(_, last))) => {
                phrase!("Уровни {1} · {0}", "Levels {1} · {0}", subject, Levels(first, last))
            }
            _ => subject.clone(),
        }
    }

    fn sentence(&self, terms: Terms) -> Phrase {
        let mut clauses = Phrase::default();
        for (index, step) in self.first().steps.iter().enumerate() {
            let took_effect = |row: &Row| {
                let before = super::step::fold(Points::ZERO, &row.steps[..index]);
                row.steps[index].op.apply(before) != before
            };
            if !matches!(step.op, Op::AtLeast(_)) || self.0.iter().any(took_effect) {
                let shown = self.each(|row| row.steps[index].op.die().map(Die::shown).unwrap_or_default());
                clauses.append(if let Op::Roll(_) = step.op { ". " } else { "; " }, &clause(step, &shown, terms));
                if let Some(die) = step.op.die().filter(|die| die.floor > die.lowest && die.face != Face::Maximised) {
                    clauses.append(" ", &phrase!("(но не меньше {0})", "(counting as at least {0})", die.floor));
                }
            }
        }
        let gain = self.each(Row::value);
        match self.0.len() {
            1 => phrase!("{0}.", "{0}.", clauses),
            _ if self.varies() => phrase!("{0}. Выходит {1}.", "{0}. That gives {1}.", clauses, gain),
            count => phrase!(
                "{0}. Выходит {1}\u{a0}×\u{a0}{2}.",
                "{0}. That gives {1}\u{a0}×\u{a0}{2}.",
                clauses,
                count,
                gain
            ),
        }
    }

    /// One figure where the rows agree, and a list where they were rolled.
    fn each(&self, figure: impl Fn(&Row) -> Points) -> Phrase {
        let rows = if self.varies() { self.0 } else { &self.0[..1] };
        let mut list = Phrase::default();
        for row in rows {
            list.append(", ", &figure(row));
        }
        list
    }
}

fn clause(step: &Step, shown: &Phrase, terms: Terms) -> Phrase {
    let action = match step.op {
        Op::Roll(die) => return die_clause(&die, shown),
        Op::BestOf(_) => {
            return phrase!("переброс — {0}, берётся лучший результат", "the re-roll is {0}, keep the better", shown);
        }
        Op::Add(points) => Phrase::of(&Signed(points)),
        Op::AtLeast(least) => phrase!("не меньше {0}", "at least {0}", least),
        Op::Scale(Scale::Times(factor)) => phrase!("×{0}", "×{0}", factor),
        Op::Scale(Scale::Over(divisor)) => {
            phrase!("делится на {0} с округлением вниз", "divide by {0}, rounding down", divisor)
        }
    };
    let name: &dyn Say = match &step.source {
        Source::Constitution => &terms.constitution(),
        Source::Base(name) | Source::Feature(name) => name,
        Source::Die | Source::Rule => return action,
    };
    phrase!("{0}\u{a0}{1}", "{0}\u{a0}{1}", name, action)
}

fn die_clause(die: &Die, shown: &Phrase) -> Phrase {
    let template = match die.face {
        Face::Maximised => template!("Первая кость {0} даёт максимум — {1}", "The first {0} gives its maximum, {1}"),
        Face::Fixed => {
            template!("Вместо броска {0} — половина кости плюс один, то есть {1}", "Half the {0} plus one is {1}")
        }
        Face::Average => template!("Среднее на {0} — {1}", "The {0} averages {1}"),
        Face::Half | Face::Typical(_) => {
            template!("За среднее на {0} взято {1}", "For the average of the {0} we take {1}")
        }
        Face::Highest => template!("Максимум на {0} — {1}", "The {0} at its highest is {1}"),
        Face::Rolled(_) => template!("На {0} выпало {1}", "The {0} rolled {1}"),
    };
    template.fill(&[&die_name(die.sides), shown])
}

fn closing_part(step: &Step) -> Option<Part> {
    let (Op::Add(points), Source::Feature(name)) = (step.op, step.source) else { return None };
    Some(Part {
        title: Phrase::of(&name),
        sentence: phrase!("Прибавляется один раз.", "Added once."),
        amount: Phrase::of(&Signed(points)),
    })
}

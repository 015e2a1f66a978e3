//! The ledger as a table of levels whose gains add up to the total.

use super::step::contributions;
use super::{Ledger, Points, Source, Step};
use crate::text::{Phrase, Signed, Text};

#[derive(Clone, Debug, PartialEq)]
pub struct LevelTable {
    pub headings: [Text; 6],
    pub lines: Vec<Line>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// Set where a new class or a bonus begins.
    pub subject: Option<Phrase>,
    /// The text under each heading.
    pub cells: [Phrase; 6],
    /// Whole points: the half of an average is carried to the next line.
    pub gain: i32,
}

impl Ledger {
    pub fn level_table(&self) -> LevelTable {
        let mut lines = Vec::new();
        let mut total = Points::ZERO;
        let mut previous = None;
        for row in &self.rows {
            let subject = (previous != Some(&row.subject)).then(|| row.subject.clone());
            let level = row.levels.map(|levels| Phrase::of(&levels)).unwrap_or_default();
            lines.push(line(subject, level, &contributions(Points::ZERO, &row.steps), &mut total));
            previous = Some(&row.subject);
        }
        for (step, change) in contributions(total, &self.closing) {
            let subject = match step.source {
                Source::Feature(name) => name,
                _ => text!("Минимум", "Minimum"),
            };
            if change != Points::ZERO {
                lines.push(line(Some(Phrase::of(&subject)), Phrase::default(), &[(step, change)], &mut total));
            }
        }
        let headings = [
            text!("Ур.", "Level"),
            if self.dice().next().is_some() { text!("Кость", "Die") } else { text!("Основа", "Base") },
            self.terms.con(),
            text!("Прочее", "Other"),
            text!("Прирост", "Gain"),
            text!("Итог", "Total"),
        ];
        LevelTable { headings, lines }
    }
}

fn line(subject: Option<Phrase>, level: Phrase, changes: &[(Step, Points)], total: &mut Points) -> Line {
    let before = total.floor();
    let (mut die, mut constitution, mut other) = (None, None, None);
    for &(step, change) in changes {
        *total = *total + change;
        let column = match step.source {
            Source::Die | Source::Base(_) => &mut die,
            Source::Constitution => &mut constitution,
            _ if change == Points::ZERO => continue,
            _ => &mut other,
        };
        *column = Some(column.unwrap_or(Points::ZERO) + change);
    }
    let gain = total.floor() - before;
    let signed = |points: Option<Points>| points.map(|points| Phrase::of(&Signed(points))).unwrap_or_default();
    let cells = [
        level,
        die.map(|points| Phrase::of(&points)).unwrap_or_default(),
        signed(constitution),
        signed(other),
        Phrase::of(&Signed(gain)),
        Phrase::of(&total.floor()),
    ];
    Line { subject, cells, gain }
}

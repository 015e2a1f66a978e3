//! Checking the maximum that is written on a character sheet.

use super::Fix;
use super::mistakes::mistakes;
use crate::rules::{Character, Method};
use crate::text::Phrase;

#[derive(Clone, Debug, PartialEq)]
pub struct SheetCheck {
    pub verdict: Verdict,
    pub sentence: Phrase,
    /// Of rolling at least that much, if it can be rolled.
    pub chance: Option<f64>,
    /// Every mistake that gives exactly this number, the likeliest first.
    pub causes: Vec<Cause>,
    /// Ways to agree with the sheet that are no mistake.
    pub offers: Vec<Fix>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Exact,
    Possible,
    Impossible,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cause {
    pub id: &'static str,
    pub sentence: Phrase,
    pub arithmetic: Phrase,
    pub fix: Option<Fix>,
}

impl Verdict {
    pub fn id(self) -> &'static str {
        match self {
            Verdict::Exact => "exact",
            Verdict::Possible => "possible",
            Verdict::Impossible => "impossible",
        }
    }
}

impl SheetCheck {
    pub fn of(character: &Character, sheet: i32) -> SheetCheck {
        let ledger = character.ledger();
        let (total, (min, max)) = (ledger.total(), ledger.range());
        let odds = ledger.odds().ok().filter(|odds| min < max && odds.exactly(sheet.into()) > 0.0);
        let (verdict, template) = match odds {
            _ if sheet == total => (Verdict::Exact, template!("Всё сходится: {0}.", "It matches: {0}.")),
            Some(_) => (
                Verdict::Possible,
                template!(
                    "У нас выходит {1}, но {0} можно получить бросками: они дают от {2} до {3}.",
                    "We get {1}, but rolling can give {0}: it runs from {2} to {3}."
                ),
            ),
            None if min == max => (
                Verdict::Impossible,
                template!(
                    "По этим правилам {0} не получить: должно быть {1}.",
                    "These rules cannot give {0}: they give {1}."
                ),
            ),
            None => (
                Verdict::Impossible,
                template!(
                    "У нас выходит {1}, а {0} не получить даже бросками: они дают от {2} до {3}.",
                    "We get {1}, and no rolls give {0}: they run from {2} to {3}."
                ),
            ),
        };
        let is_off = verdict != Verdict::Exact;
        SheetCheck {
            verdict,
            sentence: template.fill(&[&sheet, &total, &min, &max]),
            chance: odds.map(|odds| odds.at_least(sheet.into())),
            causes: if is_off { causes(character, sheet, sheet - total) } else { Vec::new() },
            offers: if is_off { offers(character, sheet, sheet - total) } else { Vec::new() },
        }
    }
}

fn causes(character: &Character, sheet: i32, excess: i32) -> Vec<Cause> {
    let template = match excess {
        ..0 => template!("{0} — выходит на {1} меньше.", "{0}: {1} short."),
        _ => template!("{0} — выходит на {1} больше.", "{0}: {1} over."),
    };
    let mut causes = Vec::new();
    for mistake in mistakes(character, sheet) {
        let sentence = template.fill(&[&mistake.what, &excess.abs()]);
        causes.push(Cause { id: mistake.id, sentence, arithmetic: mistake.ledger.working().formula, fix: mistake.fix });
    }
    causes
}

fn offers(character: &Character, sheet: i32, excess: i32) -> Vec<Fix> {
    let methods =
        character.rules.methods.iter().filter(|method| **method != Method::Rolled).map(|method| Fix::Method(*method));
    let bonus = Some(character.bonus + excess).filter(|bonus| Character::BONUS.contains(bonus));
    methods.chain(bonus.map(Fix::Bonus)).filter(|fix| character.with(*fix).ledger().total() == sheet).collect()
}

//! Spellings that may have been meant otherwise.

use super::formula::Formula;
use super::history::MOST_TIMES;
use super::parse::{Notes, parse};
use super::pasted::edited;
use super::pool::{Faces, Modifier};
use super::scanner::Scanner;
use crate::text::Phrase;

#[derive(Clone, Debug, PartialEq)]
pub struct Doubt {
    pub note: Phrase,
    /// The whole formula, spelled so that it is read the other way.
    pub other: String,
    /// How often that is rolled, if that is what differs.
    pub times: Option<i32>,
}

impl Doubt {
    pub(super) fn of(text: &str) -> Option<Doubt> {
        let (_, notes) = parse(text).ok()?;
        let respelt = notes.doubt.map(|note| Doubt {
            note: Phrase::of(&note),
            other: edited(text, notes.respelling),
            times: None,
        });
        Doubt::of_repeats(text)
            .or(respelt)
            .filter(|doubt| Formula::read(&doubt.other).is_ok_and(|other| other.has_dice()))
    }

    /// `6x4d6kh3`
    fn of_repeats(text: &str) -> Option<Doubt> {
        let mut scanner = Scanner::new(text);
        let times = scanner.number().filter(|times| (2..=MOST_TIMES).contains(times) && scanner.eat("x|×"))?;
        let note = phrase!(
            "Здесь один бросок умножается на {0}. Может быть, нужны отдельные броски?",
            "This is one roll times {0}. Did you mean separate rolls?",
            times
        );
        (!text.contains('*')).then(|| Doubt { note, other: scanner.rest().to_owned(), times: Some(times) })
    }

    /// What its button says.
    pub fn offer(&self) -> Phrase {
        match self.times {
            Some(times) => phrase!("Бросить {0} {1} {1:раз|раза|раз}", "Roll {0} {1} times", self.other, times),
            None => phrase!("Заменить на {0}", "Use {0}", self.other),
        }
    }
}

/// Looks at a modifier of `count` dice, which `scanner` stands before and which reaches to `end`.
pub fn note(notes: &mut Notes, mut scanner: Scanner, end: usize, modifier: Modifier, count: i32, die: Faces) {
    let (gap, start) = (scanner.end(), scanner.start());
    let mut doubt = |span, new: &str, note| {
        notes.respelling.push((span, new.to_owned()));
        notes.doubt.get_or_insert(note);
    };
    match modifier {
        Modifier::Keep(keep)
            if keep.drops && keep.count > 1 && scanner.sees_die() && (gap < start || keep.count >= count) =>
        {
            let note = text!(
                "Вторая буква d отбрасывает худшие кости. Может быть, пропущен плюс?",
                "The second d drops the lowest dice. Is a plus missing?"
            );
            return doubt(gap..start, " + ", note);
        }
        Modifier::Count(_) if die == Faces::of_die(20) && count <= 2 => {
            let note = text!(
                "Здесь cs и cf считают успехи, а в Roll20 только подсвечивают криты.",
                "Here cs and cf count successes; in Roll20 they only colour criticals."
            );
            return doubt(gap..end, "", note);
        }
        Modifier::Reroll { once: true, .. }
            if !scanner.eat("ro") && scanner.eat("r") && !{ scanner }.eat("<=|>=|≤|≥") =>
        {
            let note = text!(
                "Здесь r перебрасывает один раз, а в Roll20 — пока выпадает такая грань.",
                "Here r rerolls once; in Roll20 it rerolls for as long as the die matches."
            );
            doubt(start..start, "r", note);
        }
        _ => {}
    }
    while scanner.end() < end && !scanner.eat("<=|>=") {
        if scanner.eat("<|>") {
            let note = text!(
                "Здесь < и > не включают само число, а в Roll20 включают.",
                "Here < and > leave out the number itself; in Roll20 they include it."
            );
            return doubt(scanner.end()..scanner.end(), "=", note);
        }
        scanner.skip();
    }
}

//! Spellings that may have been meant otherwise.

use super::formula::Formula;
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
}

impl Doubt {
    pub(super) fn of(text: &str) -> Option<Doubt> {
        let (_, notes) = parse(text).ok()?;
        let doubt = Doubt { note: Phrase::of(&notes.doubt?), other: edited(text, notes.respelling) };
        Formula::read(&doubt.other).is_ok().then_some(doubt)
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

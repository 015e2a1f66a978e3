//! What a card says of a file's maximum, and why it is not ours.

use super::{CharacterFile, Recorded, Stated};
use crate::character::{Fix, SheetCheck, Verdict};
use crate::monster::Monster;
use crate::rules::{Character, Method};
use crate::text::{Chance, Phrase};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Findings {
    /// `None` for a monster, and where the file has no maximum.
    pub verdict: Option<Verdict>,
    /// Each mistake that gives exactly the sheet's maximum, the likeliest first.
    pub causes: Vec<LikelyCause>,
    /// Whether the maximum is at odds with what the file itself records of its levels.
    contradicts_file: bool,
    /// What is to be said of a difference besides its causes.
    pub explanation: Phrase,
    /// The verdict, with how likely such rolls would be.
    pub sentence: Phrase,
    pub notes: Vec<Phrase>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct LikelyCause {
    /// The mistake's.
    pub id: &'static str,
    pub sentence: Phrase,
}

/// How much a file needs the game master, the most first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Concern {
    Impossible,
    /// Rolls could give it, but so does a mistake, or the file records other gains.
    Doubtful,
    Unread,
    Noted,
    /// Nothing but rolls explains it.
    Rolled,
    None,
}

impl Findings {
    pub(super) fn of_character(character: &Character, read: &CharacterFile) -> Findings {
        let (notes, ours) = (read.stated.notes.clone(), character.ledger().total());
        let Some(sheet) = read.stated.maximum else {
            let sentence = phrase!("По правилам выходит {0}.", "The rules give {0}.", ours);
            return Findings { sentence, notes, ..Findings::default() };
        };
        let check = SheetCheck::of(character, sheet);
        let mut findings =
            Findings { verdict: Some(check.verdict), sentence: check.sentence.clone(), notes, ..Findings::default() };
        if check.verdict != Verdict::Exact {
            findings.causes = causes(character, sheet, &check, read.dice);
            findings.contradicts_file = read.dice == Recorded::EveryLevel;
            findings.explanation = explanation(character, &check, read.dice, !findings.causes.is_empty());
            if let Some(luck) = luck(character, sheet, &check) {
                findings.sentence.append(" ", &luck);
            }
        }
        findings
    }

    pub(super) fn of_monster(monster: Option<&Monster>, stated: &Stated) -> Findings {
        let sentence = match monster {
            Some(monster) => phrase!("Монстр. По костям выходит {0}.", "A monster. Its dice give {0}.", monster.line()),
            None => phrase!("Монстр без костей хитов.", "A monster with no hit dice."),
        };
        Findings { sentence, notes: stated.notes.clone(), ..Findings::default() }
    }

    pub fn concern(&self) -> Concern {
        match self.verdict {
            Some(Verdict::Impossible) => Concern::Impossible,
            _ if self.contradicts_file || !self.causes.is_empty() => Concern::Doubtful,
            _ if !self.notes.is_empty() => Concern::Noted,
            Some(Verdict::Possible) => Concern::Rolled,
            _ => Concern::None,
        }
    }

    /// All of it in one line, in the card's order.
    pub fn in_full(&self) -> Phrase {
        let causes = self.causes.iter().map(|cause| &cause.sentence);
        let mut line = Phrase::default();
        for part in causes.chain([&self.explanation, &self.sentence]).chain(&self.notes).filter(|part| !part.is_empty())
        {
            line.append(" ", part);
        }
        line
    }
}

fn causes(character: &Character, sheet: i32, check: &SheetCheck, dice: Recorded) -> Vec<LikelyCause> {
    let mistakes = check.causes.iter().map(|cause| (cause.id, cause.sentence.clone()));
    let stale = never_raised(character, sheet).filter(|_| check.verdict == Verdict::Impossible);
    let cause = |(place, (id, what)): (usize, (&'static str, Phrase))| {
        let lead = match (place, dice, check.verdict) {
            (0, Recorded::Rolling, Verdict::Possible) => template!("Возможная причина. {0}", "A possible cause. {0}"),
            (0, ..) => template!("Вероятная причина. {0}", "The likely cause. {0}"),
            _ => template!("Другой вариант. {0}", "Another possibility. {0}"),
        };
        LikelyCause { id, sentence: lead.fill(&[&what]) }
    };
    mistakes.chain(stale.map(|what| ("level-off", what))).enumerate().map(cause).collect()
}

/// A maximum that is just right for a much earlier level. The sheet check looks only one level back.
fn never_raised(character: &Character, sheet: i32) -> Option<Phrase> {
    let level = (1..character.level() - 1).find(|level| character.at_level(*level).ledger().total() == sheet)?;
    Some(phrase!("Максимум не поднимали с {0}-го уровня.", "The maximum has not been raised since level {0}.", level))
}

fn explanation(character: &Character, check: &SheetCheck, dice: Recorded, has_causes: bool) -> Phrase {
    let (mut words, ours) = (Phrase::default(), character.ledger().total());
    match (dice, character.method) {
        (Recorded::Nothing, _) => {}
        (Recorded::Rolling, _) => {
            words = phrase!("Судя по файлу, хиты бросали.", "The file says that the dice were rolled.")
        }
        (Recorded::EveryLevel, Method::Rolled) => {
            words = phrase!("Броски, записанные в файле, дают {0}.", "The rolls that the file records give {0}.", ours)
        }
        (Recorded::EveryLevel, method) => {
            words = phrase!(
                "В файле записан способ «{0}», а он даёт {1}.",
                "The file records the method “{0}”, which gives {1}.",
                method.name(),
                ours
            )
        }
    }
    match check.offers.iter().find_map(|fix| if let Fix::Method(method) = fix { Some(method) } else { None }) {
        Some(method) => words.append(
            " ",
            &phrase!(
                "Число из листа получается способом «{0}».",
                "The method “{0}” gives the sheet’s figure.",
                method.name()
            ),
        ),
        None if has_causes => {}
        None => words.append(
            " ",
            &text!("Ни одна из частых ошибок не даёт числа из листа.", "No common mistake gives the sheet’s figure."),
        ),
    }
    words
}

/// The chance of rolling at least as far from our maximum, if the sheet's can be rolled.
fn luck(character: &Character, sheet: i32, check: &SheetCheck) -> Option<Phrase> {
    let (ledger, at_least) = (character.ledger(), check.chance?);
    Some(match sheet < ledger.total() {
        true => phrase!(
            "Шанс выбросить столько или меньше — {0}.",
            "The chance of rolling that or less is {0}.",
            Chance(ledger.odds().ok()?.at_most(sheet.into()))
        ),
        false => phrase!(
            "Шанс выбросить столько или больше — {0}.",
            "The chance of rolling that or more is {0}.",
            Chance(at_least)
        ),
    })
}

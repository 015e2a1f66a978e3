use std::ops::RangeInclusive;

use super::Character;
use crate::ledger::Points;
use crate::text::{Phrase, Signed, Terms, Text};

/// What a rule set makes of Constitution.
#[derive(Debug)]
pub struct Constitution {
    pub scores: RangeInclusive<i32>,
    /// Whether sheets give the modifier alone, so that the field takes that.
    pub is_typed_as_modifier: bool,
    pub(super) modifier: fn(&Character) -> Modifier,
}

impl Constitution {
    pub const NAME: Text = Terms::Dnd.constitution();

    pub(super) const fn new(scores: RangeInclusive<i32>, modifier: fn(&Character) -> Modifier) -> Constitution {
        Constitution { scores, is_typed_as_modifier: false, modifier }
    }

    /// With the modifier of [`Modifier::of_score`].
    pub(super) const fn modern(scores: RangeInclusive<i32>) -> Constitution {
        Constitution::new(scores, |character| Modifier::of_score(character.constitution))
    }

    pub fn modifiers(&self) -> RangeInclusive<i32> {
        Modifier::of_score(*self.scores.start()).value..=Modifier::of_score(*self.scores.end()).value
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Modifier {
    pub value: i32,
    /// How the score gives it.
    pub sentence: Phrase,
    /// Set when it was rounded down.
    pub note: Option<Phrase>,
}

impl Modifier {
    pub(super) fn new(value: i32, sentence: Phrase) -> Modifier {
        Modifier { value, sentence, note: None }
    }

    /// The lowest score that [`Modifier::of_score`] turns into a modifier.
    pub fn score_for(modifier: i32) -> i32 {
        10 + 2 * modifier
    }

    /// The rule since the third edition. It rounds toward negative infinity: a score of 9 gives -1.
    pub fn of_score(score: i32) -> Modifier {
        let exact = Points::halves(score - 10);
        let value = exact.floor();
        let note = (!exact.is_whole()).then(|| {
            phrase!(
                "Модификатор округляется вниз: из {0} выходит {1}.",
                "The modifier is rounded down: {0} becomes {1}.",
                exact,
                Signed(value)
            )
        });
        let sentence = phrase!(
            "Из значения вычитают 10 и делят пополам: ({0}\u{a0}−\u{a0}10)\u{a0}/\u{a0}2\u{a0}=\u{a0}{1}.",
            "Subtract 10 from the score and halve it: ({0}\u{a0}−\u{a0}10)\u{a0}/\u{a0}2\u{a0}=\u{a0}{1}.",
            score,
            exact
        );
        Modifier { value, sentence, note }
    }
}

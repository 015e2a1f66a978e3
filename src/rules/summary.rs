use super::{Character, Method};
use crate::ledger::{Part, Points, Working};
use crate::text::{Phrase, Signed, Text};

/// Everything that the calculator shows first, read from the character's ledger.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub maximum: i32,
    pub modifier: i32,
    /// With the features that each level has, and without what is added once.
    pub first_level: Points,
    /// Likewise; `None` where the levels differ.
    pub per_level: Option<Points>,
    pub figures: Vec<Figure>,
    pub working: Working,
}

/// A number that one rule set derives from hit points.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub id: &'static str,
    pub name: Text,
    pub value: i32,
}

impl Character {
    pub fn summary(&self) -> Summary {
        let ledger = self.ledger();
        let modifier = self.modifier();
        let mut working = ledger.working();
        let title = phrase!("Модификатор {0}", "{0} modifier", self.rules.terms.of_constitution());
        working
            .parts
            .insert(0, Part { title, sentence: modifier.sentence, amount: Phrase::of(&Signed(modifier.value)) });
        working.notes.extend([modifier.note, self.missing_rolls(), self.sources_note()].into_iter().flatten());
        Summary {
            maximum: ledger.total(),
            modifier: modifier.value,
            first_level: ledger.up_to_level(1).unwrap_or_else(|| self.at_level(1).ledger().sum_of_rows()),
            per_level: self.gain_per_level(),
            figures: (self.rules.figures)(self, ledger.total()),
            working,
        }
    }

    /// A first-level character is shown what the second level will give.
    fn gain_per_level(&self) -> Option<Points> {
        if self.classes.len() > 1 || self.method == Method::Rolled {
            return None;
        }
        let mut later = self.clone();
        later.classes[0].levels = self.level().max(2);
        let ledger = later.ledger();
        let (level, are_paired) = (later.level(), ledger.up_to_level(1).is_none());
        Some(ledger.up_to_level(level).filter(|_| !are_paired)? - ledger.up_to_level(level - 1)?)
    }

    fn missing_rolls(&self) -> Option<Phrase> {
        let missing = if self.method == Method::Rolled { self.unrolled_dice().len() } else { 0 };
        let stand_in = match self.rules.default_method() {
            Method::Fixed => text!("фиксированное значение", "the fixed value"),
            _ => text!("среднее", "the average"),
        };
        (missing > 0).then(|| {
            phrase!(
                "Не хватает {0} {0:броска|бросков|бросков}: пока взято {1}.",
                "{0} {0:roll is|rolls are} missing, so {1} stands in.",
                missing,
                stand_in
            )
        })
    }

    fn sources_note(&self) -> Option<Phrase> {
        let mut names = Phrase::default();
        for entry in self.classes.iter().filter(|entry| entry.class.secondary) {
            names.append(", ", &entry.class.name());
        }
        for (feature, _) in self.features.iter().filter(|(feature, _)| feature.secondary) {
            names.append(", ", &feature.name);
        }
        if self.rules.secondary {
            names.append(", ", &self.rules.name);
        }
        (!names.is_empty()).then(|| {
            phrase!(
                "† {0}: числа взяты из вторичных источников, сверьтесь с книгой.",
                "† {0}: the numbers come from secondary sources, so check them against the book.",
                names
            )
        })
    }
}

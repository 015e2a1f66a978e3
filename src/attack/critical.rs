//! What each edition makes of the best rolls to hit.

use crate::damage::Amount;
use crate::dice::{Formula, FormulaError};
use crate::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Criticals {
    /// A 20 is only a sure hit.
    None,
    DoubleDice,
    /// If a second roll hits too, the whole damage is rolled twice.
    Confirmed,
    Maximum,
    /// Pathfinder 2e's: ten over the armour class doubles the damage.
    Degrees,
}

impl Criticals {
    pub fn rule(self) -> Text {
        match self {
            Criticals::None => text!("1 — всегда промах, 20 — попадание.", "A 1 always misses, and a 20 hits."),
            Criticals::DoubleDice => text!(
                "1 — всегда промах, а 20 удваивает кости урона.",
                "A 1 always misses, and a 20 doubles the damage dice."
            ),
            Criticals::Confirmed => text!(
                "1 — всегда промах, а подтверждённая 20 удваивает урон.",
                "A 1 always misses, and a confirmed 20 doubles the damage."
            ),
            Criticals::Maximum => text!(
                "1 — всегда промах, а 20 даёт максимум урона.",
                "A 1 always misses, and a 20 deals the most that it can."
            ),
            Criticals::Degrees => text!(
                "На 10 выше КБ — двойной урон; 20 и 1 сдвигают исход на ступень.",
                "Ten over the AC doubles the damage; a 20 or a 1 moves the result one step."
            ),
        }
    }

    pub fn damage(self, usual: &Amount) -> Result<Amount, FormulaError> {
        usual.rewritten(|part: &Formula| match (self, part.range()) {
            (Criticals::DoubleDice, _) => part.doubled(),
            (Criticals::Confirmed, _) => format!("({0})+({0})", part.bare_text()),
            (Criticals::Degrees, _) => format!("({})*2", part.bare_text()),
            (Criticals::Maximum, Some((_, most))) if most.is_finite() => most.to_string(),
            (Criticals::Maximum | Criticals::None, _) => part.text().to_owned(),
        })
    }
}

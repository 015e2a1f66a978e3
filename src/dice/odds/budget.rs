use crate::text::{Lang, Say};

/// The work that one calculation may still do, in steps of about one multiplication.
///
/// Each operation pays its estimate before it allocates, so what is too large is refused at once.
pub struct Budget(f64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoOdds {
    TooLarge,
    /// Modifiers in an order that we have no exact method for.
    TooTangled,
}

impl Default for Budget {
    /// Enough for 100d1000 three times over.
    fn default() -> Budget {
        Budget(50e6)
    }
}

impl Budget {
    /// What making a table costs, however short.
    pub(super) const TABLE: f64 = 150.0;
    /// Entries in one table: 8 MB.
    const WIDEST: f64 = 1e6;

    /// For a look at the odds while a formula is being read.
    pub(in crate::dice) fn small() -> Budget {
        Budget(2e6)
    }

    pub(super) fn left(&self) -> f64 {
        self.0
    }

    pub(super) fn foresee(&self, steps: f64) -> Result<(), NoOdds> {
        if steps <= self.0 { Ok(()) } else { Err(NoOdds::TooLarge) }
    }

    pub fn spend(&mut self, steps: f64) -> Result<(), NoOdds> {
        self.foresee(steps).map(|()| self.0 -= steps)
    }

    pub(super) fn spend_on_table(&mut self, entries: f64) -> Result<(), NoOdds> {
        if entries <= Budget::WIDEST { self.spend(Budget::TABLE + entries) } else { Err(NoOdds::TooLarge) }
    }
}

impl Say for NoOdds {
    fn say(&self, lang: Lang) -> String {
        match self {
            NoOdds::TooLarge => text!(
                "Точного графика нет: исходов слишком много. Бросить всё равно можно.",
                "There is no exact chart: the outcomes are too many. It still rolls."
            ),
            NoOdds::TooTangled => text!(
                "Точного графика нет: модификаторы в таком порядке мы считать не умеем. Бросить всё равно можно.",
                "There is no exact chart for modifiers in this order. It still rolls."
            ),
        }
        .say(lang)
    }
}

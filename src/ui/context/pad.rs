//! The table's amount, which the dice page fills too.

use leptos::prelude::*;

use super::{Saved, Selected};
use crate::dice::{Distribution, Formula};
use crate::form::table::{likely_purpose, read_amount};
use crate::tracker::{Creature, Forecast, HitOptions, PendingHit, Selection};
use crate::ui::kit::*;

/// As it is typed.
#[derive(Clone, Copy, Default)]
pub struct Amount(pub RwSignal<String>);

/// The amount, and what goes with it until it is used.
#[derive(Clone, Copy)]
pub struct Pad {
    pub amount: Input<Option<Formula>>,
    pub pending: RwSignal<PendingHit>,
    odds: Memo<Option<Distribution>>,
}

impl Pad {
    pub(super) fn connect() -> Pad {
        let (saved, selected) = (expect_context::<Saved>(), expect_context::<Selected>());
        let amount = Input::new(expect_context::<Amount>().0, read_amount);
        let odds = Memo::new(move |_| amount.value()??.odds().ok());
        let pending = RwSignal::new(PendingHit::default());
        Effect::new(move |before: Option<Selection>| {
            let (before, now) = (before.unwrap_or_default(), selected.now.get());
            pending.set_if_changed(saved.campaign(|campaign| pending.get_untracked().kept(&before, &now, campaign)));
            now
        });
        Pad { amount, pending, odds }
    }

    pub fn options(self) -> HitOptions {
        self.pending.read().options
    }

    pub fn reset(self) {
        self.pending.set_if_changed(PendingHit::default());
    }

    /// What Enter would do to it.
    pub fn forecast(self, creature: &Creature) -> Option<Forecast> {
        self.pending.read().forecast(likely_purpose(&self.amount.text.read()), self.odds.read().as_ref()?, creature)
    }
}

//! The table's amount, which the dice page fills too.

use leptos::prelude::*;

use super::{Saved, Selected};
use crate::dice::{Distribution, Formula};
use crate::form::table::read_amount;
use crate::tracker::{Creature, HitOptions, PendingHit, Risk, Selection};
use crate::ui::kit::*;

/// As it is typed.
#[derive(Clone, Copy, Default)]
pub struct Amount(pub RwSignal<String>);

/// The amount, and what goes with it until it is used.
#[derive(Clone, Copy)]
pub struct Pad {
    pub amount: Input<Option<Formula>>,
    pub pending: RwSignal<PendingHit>,
    /// While the amount holds dice.
    odds: Memo<Option<Distribution>>,
}

impl Pad {
    pub(super) fn connect() -> Pad {
        let (saved, selected) = (expect_context::<Saved>(), expect_context::<Selected>());
        let amount = Input::new(expect_context::<Amount>().0, read_amount);
        let odds = Memo::new(move |_| amount.value()?.filter(Formula::has_dice)?.odds().ok());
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

    /// What the dice in the amount may do to it.
    pub fn risk(self, creature: &Creature) -> Option<Risk> {
        self.pending.read().risk(self.odds.read().as_ref()?, creature)
    }
}

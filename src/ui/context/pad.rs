//! The table's amount, which the dice page fills too.

use leptos::prelude::*;

use super::{Saved, Selected};
use crate::browser::entropy;
use crate::damage::{self, PartOdds, Save};
use crate::dice::Formula;
use crate::form::table::{likely_purpose, read_amount};
use crate::tracker::{Concerns, Creature, Forecast, PendingHit, Selection};
use crate::ui::kit::*;

/// As it is typed.
#[derive(Clone, Copy, Default)]
pub struct Amount(pub RwSignal<String>);

/// The amount, and what goes with it until it is used.
#[derive(Clone, Copy)]
pub struct Pad {
    pub amount: Input<Option<Formula>>,
    pub pending: RwSignal<PendingHit>,
    /// With its types.
    pub typed: Memo<Option<damage::Amount>>,
    /// Of the targets.
    pub concerns: Memo<Concerns>,
    odds: Memo<Option<Vec<PartOdds>>>,
    saved: Saved,
    selected: Selected,
}

impl Pad {
    pub(super) fn connect() -> Pad {
        let (saved, selected) = (expect_context::<Saved>(), expect_context::<Selected>());
        let (amount, pending) =
            (Input::new(expect_context::<Amount>().0, read_amount), RwSignal::new(PendingHit::default()));
        let typed = Memo::new(move |_| pending.with(|pending| Some(pending.amount(pending.formula(amount.value()?)?))));
        let concerns = Memo::new(move |_| saved.campaign(|campaign| campaign.concerns(&selected.now.read())));
        Effect::new(move |before: Option<Selection>| {
            let (before, now) = (before.unwrap_or_default(), selected.now.get());
            let mut kept = pending.get_untracked().kept(&before, &now, &concerns.read());
            let joined: Vec<_> = now.0.iter().copied().filter(|id| !before.has(*id)).collect();
            untrack(|| saved.campaign(|campaign| kept.roll_saves(&joined, campaign, &mut entropy::roller())));
            pending.set_if_changed(kept);
            now
        });
        let odds = Memo::new(move |_| typed.read().as_ref()?.odds().ok());
        Pad { amount, pending, typed, concerns, odds, saved, selected }
    }

    pub fn reset(self) {
        self.pending.set_if_changed(PendingHit::default());
    }

    /// Everyone's result starts anew.
    pub fn set_save(self, save: Option<Save>) {
        let mut pending = PendingHit { saves: Vec::new(), ..self.pending.get() };
        pending.options.save = save;
        self.start(pending);
    }

    pub fn start(self, mut pending: PendingHit) {
        self.saved.campaign(|campaign| pending.roll_saves(&self.selected.ids(), campaign, &mut entropy::roller()));
        self.pending.set(pending);
    }

    /// What Enter would do to it.
    pub fn forecast(self, creature: &Creature) -> Option<Forecast> {
        self.pending.read().forecast(likely_purpose(&self.amount.text.read()), self.odds.read().as_ref()?, creature)
    }
}

//! The table's link. Coming in it is an offer, and going out it is the selection.

use leptos::prelude::*;

use super::Pad;
use super::folded::Folded;
use crate::browser::device;
use crate::export::Report;
use crate::form::Offer;
use crate::link::{Page, Panel, Params, Settings};
use crate::text::Phrase;
use crate::tracker::{Campaign, Creature};
use crate::ui::context::{PageInputs, Route, Saved, Selected};
use crate::ui::kit::*;

#[derive(Clone, Copy)]
pub struct TableInputs {
    pub pad: Pad,
    pub folded: Folded,
    /// `None` while the link makes none.
    pub offer: Memo<Option<Result<Offer, Phrase>>>,
    params: RwSignal<Params>,
    route: Route,
    saved: Saved,
    selected: Selected,
}

impl TableInputs {
    pub fn connect() -> TableInputs {
        let (route, params) = (expect_context::<Route>(), RwSignal::new(Params::default()));
        let offer = memo(move || params.with(|params| params.has_any(Offer::KEYS).then(|| Offer::read(params))));
        let inputs = TableInputs {
            pad: Pad::new(),
            folded: Folded::restore(),
            offer,
            params,
            route,
            saved: expect_context(),
            selected: expect_context(),
        };
        provide_context(inputs.pad);
        route.connect(Page::Table, Box::new(inputs));
        inputs
    }

    pub fn dismiss(self) {
        self.params.set(Params::default());
    }

    fn with_selected<T>(self, read: impl FnOnce(&[&Creature], &Campaign) -> T) -> T {
        let selection = self.selected.now.get();
        self.saved.campaign(|campaign| {
            read(&campaign.creatures.iter().filter(|one| selection.has(one.id)).collect::<Vec<_>>(), campaign)
        })
    }

    pub fn report(self) -> Option<Report> {
        self.with_selected(|creatures, _| Report::of_creatures(creatures))
    }
}

impl PageInputs for TableInputs {
    fn keys(&self) -> &'static [&'static str] {
        Offer::KEYS
    }

    fn params(&self) -> Params {
        self.params.get()
    }

    fn open(&self, params: &Params) {
        self.params.set(params.without(Settings::KEYS));
    }

    fn panels_in_use(&self) -> Vec<Panel> {
        if device::is_wide() && !self.route.is_embed.get() { vec![Panel::Log] } else { Vec::new() }
    }

    fn shared(&self) -> Result<Params, Phrase> {
        self.with_selected(Offer::share)
    }

    fn carried(&self) -> Result<Params, Phrase> {
        self.saved.campaign(|campaign| Offer::write(&campaign.creatures.iter().collect::<Vec<_>>(), campaign))
    }
}

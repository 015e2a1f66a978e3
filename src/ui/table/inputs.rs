//! The table's link. Coming in it is an offer, and going out it is the selection.

use leptos::prelude::*;

use super::Pad;
use crate::browser::{device, entropy};
use crate::export::Report;
use crate::form::Offer;
use crate::link::{Page, Panel, Params, Settings};
use crate::monster::Points;
use crate::text::Phrase;
use crate::tracker::{Creature, Tracker};
use crate::ui::context::{PageInputs, Route, Saved, Selected};
use crate::ui::kit::*;

#[derive(Clone, Copy)]
pub struct TableInputs {
    pub pad: Pad,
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
            pad: Pad::default(),
            offer,
            params,
            route,
            saved: expect_context(),
            selected: expect_context(),
        };
        provide_context(inputs.pad);
        route.connect(Page::Table, Box::new(inputs));
        // An embedded offer is a fight of its own, which touches nothing that is saved.
        effect(move || {
            if offer.read().is_some() && route.is_embed.get() && inputs.saved.is_scratch() {
                untrack(|| {
                    inputs.saved.change(|tracker| *tracker = Tracker::default());
                    inputs.add(Points::Average);
                });
            }
        });
        inputs
    }

    /// Says whether they were added.
    pub fn add(self, points: Points) -> bool {
        let Some(Ok(offer)) = self.offer.get() else { return false };
        self.selected
            .bring_to(offer.destination(), offer.creatures(points, Language::current(), &mut entropy::roller()))
    }

    pub fn dismiss(self) {
        self.params.set(Params::default());
    }

    fn with_selected<T>(self, read: impl FnOnce(&[&Creature], &Tracker) -> T) -> T {
        self.saved.with(|tracker| {
            let mut creatures = tracker.present();
            creatures.retain(|creature| self.selected.now.read().has(creature.id));
            read(&creatures, tracker)
        })
    }

    /// The link to the selected creatures.
    fn selection(self) -> Result<Params, Phrase> {
        self.with_selected(|creatures, tracker| Offer::write(creatures, tracker.table()))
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
        if self.offer.read().is_some() { Ok(self.params.get()) } else { self.selection() }
    }
}

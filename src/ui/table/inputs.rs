//! The table's link. Coming in it is an offer, and going out it is the selection.

use leptos::prelude::*;

use super::folded::Folded;
use crate::browser::device;
use crate::export::Report;
use crate::form::Offer;
use crate::form::table::read_view;
use crate::link::{Page, Panel, Params, Settings};
use crate::text::Phrase;
use crate::tracker::{Campaign, Creature, Destination};
use crate::ui::context::{PageInputs, Route, Saved, Selected};

#[derive(Clone, Copy)]
pub struct TableInputs {
    pub is_for_players: Memo<Result<bool, Phrase>>,
    /// Where Add last put its newcomers.
    pub last_group: RwSignal<Option<Destination>>,
    pub folded: Folded,
    /// `None` while the link makes none.
    pub offer: Memo<Option<Result<Offer, Phrase>>>,
    form: RwSignal<Params>,
    route: Route,
    saved: Saved,
    selected: Selected,
}

impl TableInputs {
    pub fn connect() -> TableInputs {
        let route = expect_context::<Route>();
        let form = RwSignal::new(route.params(Page::Table).without(Settings::KEYS));
        let offer = Memo::new(move |_| form.with(|params| params.has_any(Offer::KEYS).then(|| Offer::read(params))));
        let inputs = TableInputs {
            is_for_players: Memo::new(move |_| read_view(&form.read())),
            last_group: RwSignal::default(),
            folded: Folded::restore(),
            offer,
            form,
            route,
            saved: expect_context(),
            selected: expect_context(),
        };
        route.connect(Page::Table, inputs);
        inputs
    }

    pub fn dismiss(self) {
        self.form.set(Params::default());
    }

    fn with_selected<T>(self, read: impl FnOnce(&[&Creature], &Campaign) -> T) -> T {
        let selection = self.selected.now.get();
        self.saved.campaign(|campaign| {
            read(&campaign.creatures.iter().filter(|one| selection.has(one.id)).collect::<Vec<_>>(), campaign)
        })
    }

    pub fn report(self) -> Option<Report> {
        self.with_selected(|creatures, campaign| {
            let group = campaign
                .group_of(creatures.first()?)
                .filter(|group| creatures.iter().all(|one| one.place.group == Some(group.id)));
            let title = group.map(|group| &group.name).filter(|name| !name.is_empty());
            Report::of_creatures(creatures, title.map_or(Phrase::of(&Page::Table.name()), |name| Phrase::of(name)))
        })
    }
}

impl PageInputs for TableInputs {
    fn params(&self) -> Params {
        self.form.get()
    }

    fn open(&self, params: &Params) {
        self.form.set(params.without(Settings::KEYS));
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

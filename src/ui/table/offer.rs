//! What a link offers to add. Nothing changes until it is accepted.

use leptos::prelude::*;

use super::TableInputs;
use crate::browser::entropy;
use crate::form::{Acceptance, Offer};
use crate::monster::Points;
use crate::text::{Isolated, Phrase};
use crate::ui::context::{Saved, Selected};
use crate::ui::kit::*;
use crate::ui::shared::{PointsChoice, bind_points};

/// An offer, and how the player means to take it.
#[derive(Clone, Copy)]
pub struct Offered {
    /// `None` while there is no link.
    pub offer: Memo<Option<Result<Offer, Phrase>>>,
    points: RwSignal<Points>,
    updates: RwSignal<bool>,
}

impl Offered {
    pub fn new(offer: Memo<Option<Result<Offer, Phrase>>>) -> Offered {
        Offered { offer, points: RwSignal::default(), updates: RwSignal::new(true) }
    }

    pub fn valid(self) -> Option<Offer> {
        self.offer.get()?.ok()
    }

    /// Says whether they were added.
    pub fn accept(self, saved: Saved, selected: Selected) -> bool {
        let terms = Acceptance { points: self.points.get(), lang: Language::current(), updates: self.updates.get() };
        let action = |offer: Offer| saved.campaign(|campaign| offer.action(campaign, terms, &mut entropy::roller()));
        self.valid().map(action).is_some_and(|action| selected.bring(action))
    }
}

#[component]
pub fn OfferTerms(offered: Offered) -> impl IntoView {
    let saved = expect_context::<Saved>();
    let lines = move || {
        let lines =
            offered.valid().map(|offer| saved.campaign(|campaign| offer.lines(campaign, offered.updates.get())));
        lines.into_iter().flatten().map(|line| view! { <li>{say(&line)}</li> }).collect_view()
    };
    view! {
        <Alert text=words(move || offered.offer.get()?.err()) />
        <ul class="log">{lines}</ul>
        <Show when=move || offered.valid().is_some_and(|offer| offer.has_dice())>
            <PointsChoice binding=bind_points(offered.points) has_own_figure=false />
        </Show>
        <Show when=move || {
            offered.valid().is_some_and(|offer| saved.campaign(|campaign| offer.has_namesakes(campaign)))
        }>
            <Switch
                label=t!(
                    "Обновить тех, кто уже за столом", "Update those who are already here"
                )
                hint=t!("иначе появятся их тёзки", "otherwise they get namesakes")
                test_id="offer-updates"
                is_on=offered.updates
                on_flip=move || offered.updates.set(!offered.updates.get())
            />
        </Show>
    }
}

/// For the link that the page was opened with.
#[component]
pub fn OfferCard(inputs: TableInputs) -> impl IntoView {
    let (saved, selected) = (expect_context::<Saved>(), expect_context::<Selected>());
    let offered = Offered::new(inputs.offer);
    let title = words(move || match offered.valid() {
        Some(offer) if !offer.group.is_empty() => {
            phrase!("По ссылке: {0}", "In this link: {0}", Isolated(&offer.group))
        }
        _ => phrase!("По ссылке", "In this link"),
    });
    let accept = move || {
        if offered.accept(saved, selected) {
            inputs.dismiss();
        }
    };
    view! {
        <Show when=move || inputs.offer.read().is_some() && !saved.is_embedded_fight()>
            <div class="card stack tight offer">
                <h2>{title}</h2>
                <OfferTerms offered />
                <div class="keys">
                    <Show when=move || offered.valid().is_some()>
                        <Button
                            class="primary"
                            test_id="accept"
                            label=t!("Добавить на стол", "Add to the table")
                            on_press=accept
                        />
                    </Show>
                    <Button label=t!("Не добавлять", "No, thanks") on_press=move || inputs.dismiss() />
                </div>
            </div>
        </Show>
    }
}

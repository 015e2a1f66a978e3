//! One file's card.

use leptos::prelude::*;

use super::Imports;
use super::findings::{Figures, FindingsList};
use super::guesses::Guesses;
use super::update::UpdateChoice;
use crate::character::Verdict;
use crate::form::import::{Card, CardId, Concern, Review};
use crate::link::Page;
use crate::text::Phrase;
use crate::ui::context::{Calculator, Route, Saved};
use crate::ui::kit::*;

#[derive(Clone, Copy)]
pub struct CardState {
    pub id: CardId,
    pub imports: Imports,
    /// `None` once it has been left out.
    pub now: Memo<Option<Card>>,
}

impl CardState {
    pub fn edit(self, change: &dyn Fn(&mut Card)) {
        if let Some(card) = self.imports.cards.write().get_mut(self.id) {
            change(card);
        }
    }

    pub fn is(self, test: impl Fn(&Card) -> bool + Send + Sync + 'static) -> Signal<bool> {
        Signal::derive(move || self.now.read().as_ref().is_some_and(&test))
    }
}

#[component]
pub fn FileCard(id: CardId, imports: Imports) -> impl IntoView {
    let calculator = expect_context::<Calculator>();
    let (saved, route) = (expect_context::<Saved>(), expect_context::<Route>());
    let card = CardState { id, imports, now: Memo::new(move |_| imports.cards.read().get(id).cloned()) };
    let old = Memo::new(move |_| saved.campaign(|campaign| imports.cards.read().updated(id, campaign).cloned()));
    let reading = Memo::new(move |_| Some(card.now.read().as_ref()?.review(old.read().as_ref())));
    let review = Memo::new(move |_| reading.get()?.ok());
    let review_is = move |test: fn(&Review) -> bool| Signal::derive(move || review.read().as_ref().is_some_and(test));
    let name =
        Signal::derive(move || review.read().as_ref().map(|review| review.name().to_owned()).unwrap_or_default());
    let title = words_of(review, |review| {
        Phrase::of(&review.character.as_ref().map(|one| phrase!("{0} · {1}", "{0} · {1}", one.title(), one.rules.name)))
    });
    let open = move || {
        if let Some(form) = review.get().and_then(|review| review.in_calculator()) {
            calculator.open(form);
            imports.sheet.close();
            route.go_to(Page::Hp);
        }
    };
    view! {
        <div
            class="card stack tight imported"
            class:exact=review_is(|review| review.findings.verdict == Some(Verdict::Exact))
            class:doubtful=review_is(|review| review.findings.concern() == Concern::Doubtful)
            class:impossible=review_is(|review| review.findings.concern() == Concern::Impossible)
        >
            <div class="row">
                <Alert text=words(move || reading.get()?.err()) />
                <Show when=move || review_is(|_| true).get()>
                    <h3 class="entry" data-testid="import-name" data-value=name>
                        <bdi>{name}</bdi>
                        <small>{title}</small>
                    </h3>
                </Show>
                <IconButton
                    icon=icon::CLOSE
                    name=t!("Убрать этот файл", "Leave this file out")
                    on_press=move || imports.cards.write().remove(id)
                />
            </div>
            <Show when=move || review_is(|_| true).get()>
                <Figures review />
                <FindingsList review />
            </Show>
            <Guesses card />
            <Show when=move || review_is(|review| review.has_choice).get()>
                <Switch
                    label=t!("Взять наш максимум", "Take our maximum")
                    test_id="import-take-ours"
                    is_on=card.is(|card| card.takes_ours)
                    on_flip=move || card.edit(&|card| card.takes_ours ^= true)
                />
            </Show>
            <Show when=move || card.is(|card| card.form.is_some()).get()>
                <UpdateChoice card review />
            </Show>
            <Show when=move || {
                review.read().as_ref().is_some_and(|review| review.character.is_some()) && !route.is_embed.get()
            }>
                <Button
                    class="quiet"
                    test_id="import-open"
                    label=t!("Открыть в калькуляторе", "Open in the calculator")
                    on_press=open
                />
            </Show>
        </div>
    }
}

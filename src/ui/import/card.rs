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
use crate::ui::context::{Route, Saved};
use crate::ui::hp::Calculator;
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
        self.imports.cards.write().get_mut(self.id).into_iter().for_each(change);
    }

    pub fn is(self, test: impl Fn(&Card) -> bool + Send + Sync + 'static) -> Signal<bool> {
        derive(move || self.now.read().as_ref().is_some_and(&test))
    }
}

#[component]
pub fn FileCard(id: CardId, imports: Imports, calculator: Calculator) -> impl IntoView {
    let (saved, route) = (expect_context::<Saved>(), expect_context::<Route>());
    let card = CardState { id, imports, now: memo(move || imports.cards.read().get(id).cloned()) };
    let old = memo(move || saved.campaign(|campaign| imports.cards.read().updated(id, campaign).cloned()));
    let reading = memo(move || Some(card.now.read().as_ref()?.review(old.read().as_ref())));
    let review = memo(move || reading.get()?.ok());
    let review_is = move |test: fn(&Review) -> bool| derive(move || review.read().as_ref().is_some_and(test));
    let name = derive(move || review.read().as_ref().map(|review| review.name().to_owned()).unwrap_or_default());
    let title = words_of(review, |review| {
        Phrase::of(&review.character.as_ref().map(|one| phrase!("{0} · {1}", "{0} · {1}", one.title(), one.rules.name)))
    });
    let open = press(move || {
        if let Some(form) = review.get().and_then(|review| review.in_calculator()) {
            calculator.open(form);
            imports.sheet.close();
            route.go_to(Page::Hp);
        }
    });
    view! {
        <div
            class="card stack tight imported"
            class:exact=review_is(|review| review.findings.verdict == Some(Verdict::Exact))
            class:doubtful=review_is(|review| review.findings.concern() == Concern::Doubtful)
            class:impossible=review_is(|review| review.findings.concern() == Concern::Impossible)
        >
            <div class="row">
                <Alert text=words(move || reading.get()?.err()) />
                <When is=review_is(|_| true)>
                    <h3 class="entry" data-testid="import-name" data-value=name>
                        <bdi>{name}</bdi>
                        <small>{title}</small>
                    </h3>
                </When>
                <IconButton
                    icon=icon::CLOSE
                    name=t!("Убрать этот файл", "Leave this file out")
                    on_press=press(move || imports.cards.write().remove(id))
                />
            </div>
            <When is=review_is(|_| true)>
                <Figures review />
                <FindingsList review />
            </When>
            <Guesses card />
            <When is=review_is(|review| review.has_choice)>
                <Switch
                    label=t!("Взять наш максимум", "Take our maximum")
                    test_id="import-take-ours"
                    is_on=card.is(|card| card.takes_ours)
                    on_flip=press(move || card.edit(&|card| card.takes_ours ^= true))
                />
            </When>
            <When is=card.is(|card| card.form.is_some())>
                <UpdateChoice card review />
            </When>
            <When is=derive(move || {
                review.read().as_ref().is_some_and(|review| review.character.is_some()) && !route.is_embed.get()
            })>
                <Button
                    class="quiet"
                    test_id="import-open"
                    label=t!("Открыть в калькуляторе", "Open in the calculator")
                    on_press=open
                />
            </When>
        </div>
    }
}

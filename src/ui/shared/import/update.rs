//! Whom a card updates, and what that would change.

use leptos::prelude::*;

use super::card::CardState;
use crate::form::import::Review;
use crate::text::Isolated;
use crate::tracker::Creature;
use crate::ui::context::Saved;
use crate::ui::kit::*;

#[component]
pub fn UpdateChoice(card: CardState, review: Memo<Option<Review>>) -> impl IntoView {
    let (saved, cards) = (expect_context::<Saved>(), card.imports.cards);
    let choices = move || {
        let choice = |one: &Creature| Choice::new(&one.id.to_string(), &Isolated(&one.name));
        let nobody = Choice::new("", &text!("Никого: добавить нового", "Nobody: add as new"));
        saved.campaign(|campaign| [nobody].into_iter().chain(campaign.characters().map(choice)).collect::<Vec<_>>())
    };
    let chosen = move || {
        saved.campaign(|campaign| {
            cards.read().updated(card.id, campaign).map(|old| old.id.to_string()).unwrap_or_default()
        })
    };
    let binding = Binding::new(chosen, move |id| cards.write().choose(card.id, id.parse().ok()));
    let changes = Memo::new(move |_| Some(review.read().as_ref()?.update()?.lines()));
    let heading = words(move || {
        changes.read().as_ref().map(|lines| match lines.is_empty() {
            true => text!("Ничего не изменится.", "Nothing will change."),
            false => text!("Что изменится:", "What will change:"),
        })
    });
    let line = |line| view! { <li data-testid="import-change">{say(&line)}</li> };
    view! {
        <Show when=move || { choices().len() > 1 }>
            <Select
                label=t!("Кого обновить за столом", "Whom to update at the table")
                choices
                binding=binding.test_id("import-update")
            />
            <Show when=move || changes.read().is_some()>
                <div class="changes">
                    <Hint text=heading />
                    <ul>{move || changes.get().into_iter().flatten().map(line).collect_view()}</ul>
                </div>
            </Show>
        </Show>
    }
}

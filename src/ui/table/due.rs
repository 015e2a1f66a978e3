//! The first thing that waits for an answer, whoever is selected.

use leptos::prelude::*;

use super::desk::Desk;
use crate::text::{Isolated, Phrase};
use crate::tracker::{Answer, Due};
use crate::ui::kit::*;

#[component]
pub fn Question() -> impl IntoView {
    let desk = expect_context::<Desk>();
    let asked = desk.asked;
    let who = words(move || {
        let waiting =
            desk.saved.campaign(|campaign| campaign.fighters().iter().map(|one| one.dues.len()).sum::<usize>());
        let name = asked.read().as_ref().filter(|_| !desk.is_alone()).map(|(one, _)| Phrase::of(&Isolated(&one.name)));
        let more = (waiting > 1).then(|| phrase!("и ещё {0}", "{0} more", waiting - 1));
        Phrase::joined(" · ", name.into_iter().chain(more))
    });
    let concentration = move || match asked.get()? {
        (one, Due::Concentration(own)) if desk.selected.now.read().chosen() == Some(one.id) => Some(own),
        _ => None,
    };
    let label = move |at: usize| words(move || asked.read().as_ref().map(|(_, due)| due.answers()[at]));
    view! {
        <Show when=move || asked.read().is_some()>
            <div class="question" data-testid="due">
                <p role="status">
                    <small>{who}</small>
                    <span data-testid="concentration-dc" data-value=concentration>
                        {words_of(asked, |(one, due)| one.question(due))}
                    </span>
                </p>
                <Show when=move || asked.get().is_some_and(|(one, due)| one.check_for(&due).is_some())>
                    <Button
                        class="icon-only"
                        test_id="due-roll"
                        icon=icon::D20
                        name=t!("Бросить", "Roll")
                        on_press=move || desk.answer(Answer::Roll)
                    />
                </Show>
                <Button class="strong" test_id="due-yes" label=label(0) on_press=move || desk.answer(Answer::Yes) />
                <Button test_id="due-no" label=label(1) on_press=move || desk.answer(Answer::No) />
            </div>
        </Show>
    }
}

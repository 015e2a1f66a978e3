//! Walking the turn order.

use leptos::prelude::*;

use crate::browser::screen;
use crate::tracker::Tracker;
use crate::ui::context::{Saved, Selected};
use crate::ui::kit::*;

/// Whose turn it is, and what is due at its start.
#[component]
pub fn TurnBar() -> impl IntoView {
    let (saved, selected) = (expect_context::<Saved>(), expect_context::<Selected>());
    let dying = move || saved.with(|tracker| tracker.whose_turn().and_then(|one| Some((one.id, one.due()?))));
    let regeneration = move || saved.with(Tracker::regeneration_due);
    let next = press(move || {
        saved.change(Tracker::next_turn);
        dying().into_iter().for_each(|(id, _)| selected.set(vec![id]));
        reveal_turn();
    });
    view! {
        <When is=derive(move || saved.with(|tracker| tracker.whose_turn().is_some()))>
            <div class="turn-bar">
                <p role="status" data-testid="turn">
                    <span>{words(move || saved.with(Tracker::turn_in_words))}</span>
                    <small>{words(move || dying().and_then(|(_, due)| due.hint))}</small>
                </p>
                <When is=derive(move || regeneration().is_some())>
                    <Button
                        test_id="regenerate"
                        label=t!("Реген. +{0}", "Regen +{0}", regeneration())
                        on_press=press(move || saved.change(Tracker::regenerate))
                    />
                </When>
                <Button class="primary" test_id="next-turn" label=t!("Дальше", "Next") on_press=next />
            </div>
        </When>
    }
}

pub fn reveal_turn() {
    screen::reveal_soon(".roster .turn".to_owned());
}

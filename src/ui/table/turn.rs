//! Walking the turn order.

use leptos::prelude::*;

use crate::browser::screen;
use crate::tracker::{Action, Campaign};
use crate::ui::context::{Saved, Selected};
use crate::ui::kit::*;

/// Whose turn it is, and what is due at its start.
#[component]
pub fn TurnBar() -> impl IntoView {
    let (saved, selected) = (expect_context::<Saved>(), expect_context::<Selected>());
    let dying = move || {
        saved.campaign(|campaign| campaign.whose_turn().and_then(|one| Some((one.id, one.due()?.hint(one.rules())))))
    };
    let regeneration = move || saved.campaign(Campaign::regeneration_due);
    let next = move || {
        saved.act(Action::NextTurn);
        if let Some((id, _)) = dying() {
            selected.set(vec![id]);
        }
        reveal_turn();
    };
    view! {
        <Show when=move || saved.campaign(|campaign| campaign.whose_turn().is_some())>
            <div class="turn-bar">
                <p role="status" data-testid="turn">
                    <span>{words(move || saved.campaign(Campaign::turn_event))}</span>
                    <small>{words(move || dying().and_then(|(_, hint)| hint))}</small>
                </p>
                <Show when=move || regeneration().is_some()>
                    <Button
                        test_id="regenerate"
                        label=t!("Реген. +{0}", "Regen +{0}", regeneration())
                        on_press=move || { _ = saved.act(Action::Regenerate) }
                    />
                </Show>
                <Button class="primary" test_id="next-turn" label=t!("Дальше", "Next") on_press=next />
            </div>
        </Show>
    }
}

pub fn reveal_turn() {
    screen::reveal_soon(".roster .turn".to_owned());
}

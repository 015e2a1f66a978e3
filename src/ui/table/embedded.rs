//! What an embedded fight has in place of campaigns and a backup.

use leptos::prelude::*;

use crate::library::Command;
use crate::ui::context::{Saved, Selected, Undo};
use crate::ui::kit::*;

#[component]
pub fn EmbeddedFight() -> impl IntoView {
    let (saved, selected, undo) = (expect_context::<Saved>(), expect_context::<Selected>(), expect_context::<Undo>());
    let select_first = move || selected.set(saved.campaign(|campaign| campaign.order().into_iter().take(1).collect()));
    untrack(select_first);
    let start_over = move || {
        if let Some(Ok(fight)) = saved.fresh_fight()
            && saved.run(Command::StartOver(Box::new(fight))).is_some()
        {
            select_first();
            undo.offer();
        }
    };
    let error =
        untrack(|| saved.campaign(|campaign| campaign.creatures.is_empty()).then(|| saved.fresh_fight()?.err()));
    view! {
        <Alert text=words(move || error.clone()) />
        <div class="actions">
            <Button
                class="quiet"
                test_id="start-over"
                label=t!("Начать бой заново", "Start over")
                on_press=start_over
            />
        </div>
    }
}

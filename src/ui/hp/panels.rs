//! All that unfolds from the first screen.

use leptos::prelude::*;

use super::classes::MulticlassPanel;
use super::features::FeaturesPanel;
use super::identity::NameField;
use super::method::MethodPanel;
use super::questions::Questions;
use crate::link::Panel;
use crate::ui::context::{Calculator, Route};
use crate::ui::kit::*;
use crate::ui::shared::Levels;
use crate::ui::shared::import::ImportPanel;

#[component]
pub fn HpPanels() -> impl IntoView {
    let (calculator, route) = (expect_context::<Calculator>(), expect_context::<Route>());
    let (draft, panels) = (calculator.draft, expect_context::<OpenPanels>());
    let levels = move || draft.character.read().as_ref().map(|character| character.ledger().level_table());
    // No message may hide in a folded panel.
    Effect::new(move || {
        for panel in draft.bad_fields().iter().filter_map(|field| field.panel()) {
            panels.set(panel, true);
        }
    });
    view! {
        <Show when=move || !route.is_embed.get()>
            <NameField draft />
        </Show>
        <div class="folds">
            <MulticlassPanel calculator />
            <MethodPanel calculator />
            <FeaturesPanel draft />
            <Fold panel=Panel::Levels title=t!("Таблица уровней", "Level by level") always=true>
                <div class="stack">
                    <Steady is_ready=move || draft.character.read().is_some()>
                        <Levels table=levels />
                    </Steady>
                    <Hint text=words(move || draft.rules.get().about) />
                </div>
            </Fold>
            <Show when=move || !route.is_embed.get()>
                <ImportPanel />
            </Show>
        </div>
        <Questions calculator />
    }
}

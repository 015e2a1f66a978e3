//! Views that come with a later part of the app.

use leptos::prelude::*;

use crate::text::Text;
use crate::ui::context::{Part, Parts, Slot, Stage};
use crate::ui::kit::*;

pub const LOADING: Text = text!("Загружается…", "Loading…");

#[component]
pub fn Late(at: Slot, #[prop(optional, into)] fallback: ViewFn) -> impl IntoView {
    let parts = expect_context::<Parts>();
    view! {
        <Show when=move || parts.view(at).is_some() fallback>
            {untrack(|| parts.view(at).map(|view| view.run()))}
        </Show>
    }
}

/// Says that some parts are on their way, or that one has failed.
#[component]
pub fn Awaited(parts: &'static [Part]) -> impl IntoView {
    let (awaited, parts) = (parts, expect_context::<Parts>());
    view! {
        <Show
            when=move || awaited.iter().any(|part| parts.stage(*part) == Stage::Failed)
            fallback=|| view! { <p class="hint awaited">{fixed(LOADING)}</p> }
        >
            <div class="banner" data-testid="part-failed">
                <Alert text=t!(
                    "Часть приложения не загрузилась. Проверьте связь; если не помогло — обновите страницу.",
                    "A part of the app did not load. Check your connection; if that fails, reload the page."
                ) />
                <Button label=t!("Повторить", "Try again") on_press=move || parts.retry() />
            </div>
        </Show>
    }
}

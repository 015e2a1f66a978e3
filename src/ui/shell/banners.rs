//! What needs an answer before the page can be trusted: a bad link, or data that is not being saved.

use leptos::prelude::*;

use crate::browser::{file, screen};
use crate::link::Page;
use crate::saved::{ReadError, SaveError};
use crate::ui::context::{Route, Saved};
use crate::ui::kit::*;
use crate::ui::shared::BackupButton;

#[component]
pub fn BadLink() -> impl IntoView {
    let route = expect_context::<Route>();
    view! {
        <Show when=move || route.error.read().is_some()>
            <div class="banner">
                <Alert text=words(move || route.error.get()) />
                <Button label=t!("Пропустить", "Go on without it") on_press=move || route.dismiss_error() />
            </div>
        </Show>
    }
}

#[component]
pub fn SaveNotices() -> impl IntoView {
    let (route, saved) = (expect_context::<Route>(), expect_context::<Saved>());
    // One who only wants a number need not hear that the table cannot be saved.
    let is_at_stake = move || match *saved.store.error.read() {
        Some(SaveError::Refused) => saved.store.has_unsaved() || route.page.get() == Page::Table,
        ref error => error.is_some(),
    };
    view! {
        <Show when=move || is_at_stake() && !saved.is_embedded_fight()>
            <SaveWarning />
        </Show>
        <Show when=move || is_at_stake() && saved.is_embedded_fight()>
            <Note text=t!(
                "Здесь браузер не даёт сохранить бой: после перезагрузки он начнётся заново. «Открыть полностью» перенесёт его как есть.",
                "The browser keeps nothing here, so a reload starts this fight afresh. “Open the full app” carries it over as it stands."
            ) />
        </Show>
    }
}

#[component]
fn SaveWarning() -> impl IntoView {
    let (store, route) = (expect_context::<Saved>().store, expect_context::<Route>());
    // It stands at the top, out of sight of someone far down the page.
    screen::scroll_to_top();
    let unreadable = move || match store.error.get() {
        Some(SaveError::Unreadable(error)) => Some(error),
        _ => None,
    };
    view! {
        <div class="banner warning" role="status">
            <p>{words(move || store.error.get())}</p>
            <Show when=move || unreadable().is_none() && !route.is_embed.get()>
                <BackupButton />
            </Show>
            <Show when=move || unreadable().is_some()>
                <Button
                    label=t!("Скачать как есть", "Download it as it is")
                    icon=icon::DOWNLOAD
                    on_press=move || file::download(
                        "hitdice-unreadable.json",
                        store.copy.read().stored().unwrap_or_default(),
                    )
                />
            </Show>
            <Show when=move || unreadable().is_some_and(|error| !matches!(error, ReadError::Newer { .. }))>
                <Button
                    label=t!("Отложить и начать заново", "Set it aside and start anew")
                    on_press=move || store.set_aside()
                />
            </Show>
        </div>
    }
}

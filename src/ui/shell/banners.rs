//! What needs an answer before the page can be trusted: a bad link, or data that is not being saved.

use leptos::prelude::*;

use crate::browser::{file, screen};
use crate::saved::{ReadError, SaveError};
use crate::ui::context::{Route, Saved};
use crate::ui::kit::*;
use crate::ui::table::BackupButton;

#[component]
pub fn Banners() -> impl IntoView {
    let (route, saved) = (expect_context::<Route>(), expect_context::<Saved>());
    view! {
        <When is=derive(move || route.error.read().is_some())>
            <div class="banner">
                <Alert text=words(move || route.error.get()) />
                <Button
                    label=t!("Пропустить", "Go on without it")
                    on_press=press(move || route.dismiss_error())
                />
            </div>
        </When>
        <When is=derive(move || saved.error.read().is_some())>
            <SaveWarning />
        </When>
    }
}

#[component]
fn SaveWarning() -> impl IntoView {
    let saved = expect_context::<Saved>();
    // It stands at the top, out of sight of someone far down the page.
    screen::scroll_to_top();
    let unreadable = move || match saved.error.get() {
        Some(SaveError::Unreadable(error)) => Some(error),
        _ => None,
    };
    view! {
        <div class="banner warning" role="status">
            <p>{words(move || saved.error.get())}</p>
            <When is=derive(move || unreadable().is_none())>
                <BackupButton />
            </When>
            <When is=derive(move || unreadable().is_some())>
                <Button
                    label=t!("Скачать как есть", "Download it as it is")
                    icon=icon::DOWNLOAD
                    on_press=press(move || file::download("hitdice-unreadable.json", &saved.stored()))
                />
            </When>
            <When is=derive(move || unreadable().is_some_and(|error| !matches!(error, ReadError::Newer { .. })))>
                <Button
                    label=t!("Отложить и начать заново", "Set it aside and start anew")
                    on_press=press(move || saved.set_aside())
                />
            </When>
        </div>
    }
}

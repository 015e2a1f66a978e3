//! The table's own menu: what has no room on the page.

use leptos::prelude::*;

use super::backup::Backup;
use super::campaigns::{Campaigns, Switcher};
use super::desk::Desk;
use super::log::Log;
use super::tools::Tools;
use crate::browser::{device, location};
use crate::library::Command;
use crate::link::{Link, Page, Params};
use crate::ui::context::{Preferences, Route};
use crate::ui::kit::*;

#[component]
pub fn MoreSheet(has_log: bool) -> impl IntoView {
    let (desk, route) = (expect_context::<Desk>(), expect_context::<Route>());
    let sheets = desk.sheets;
    view! {
        <Sheet handle=sheets.more title=t!("Стол", "Table") always=true>
            <Show when=move || !desk.is_at_leisure()>
                <Switcher />
                <Tools />
            </Show>
            <div class="menu">
                <Show when=move || !route.is_embed.get() && { desk.count.get() > 1 }>
                    <OpenAudience />
                </Show>
                {has_log.then(|| view! { <Log /> })}
                <Show when=move || !route.is_embed.get()>
                    <Campaigns />
                    <Backup sheet=sheets.more />
                </Show>
            </div>
            <KeepAwake />
            <Show when=move || !route.is_embed.get() && sheets.more.is_open()>
                <Looks />
            </Show>
        </Sheet>
    }
}

#[component]
fn OpenAudience() -> impl IntoView {
    let (desk, messages) = (expect_context::<Desk>(), expect_context::<Messages>());
    let open = move || {
        let mut params = Params::default();
        params.set("view", "players");
        params.set("lang", Language::current().id());
        let address = location::address() + &Link::new(Page::Table, params).fragment();
        desk.saved.run(Command::Open(desk.saved.campaign_id()));
        desk.sheets.more.close();
        if !location::open_in_new_window(&address) {
            messages.tell(phrase!(
                "Браузер не дал открыть окно. Откройте этот адрес в новом окне сами: {0}",
                "The browser allowed no new window. Open this address in one: {0}",
                address
            ));
        }
    };
    view! {
        <Button test_id="players" icon=icon::SCREEN on_press=open>
            <span class="entry">
                {t!("Экран игроков", "The players’ view")}
                <small>
                    {t!(
                        "второе окно на этом же устройстве", "a second window, on this device only"
                    )}
                </small>
            </span>
        </Button>
    }
}

#[component]
fn KeepAwake() -> impl IntoView {
    let is_refused = reported(device::refused_to_keep_awake);
    let refusal = text!("браузер этого не позволяет", "the browser does not allow it");
    view! {
        <Switch
            label=t!("Не гасить экран", "Keep the screen awake")
            hint=words(move || is_refused.get().then_some(refusal))
            is_on=reported(device::is_kept_awake)
            on_flip=device::toggle_awake
        />
    }
}

/// On a phone the table takes the header's room, where these two are.
#[component]
fn Looks() -> impl IntoView {
    let preferences = expect_context::<Preferences>();
    view! {
        <div class="keys for-phones">
            <Button label=t!("Тема", "Theme") icon=icon::THEME on_press=move || preferences.switch_theme() />
            <Button
                label=t!("English", "Русский")
                attr:lang=move || preferences.lang.get().other().id()
                on_press=move || preferences.switch_lang()
            />
        </div>
    }
}

//! What is needed rarely: Undo, the theme, sharing, installing, and about.

use leptos::prelude::*;

use super::about::About;
use super::offline::Install;
use crate::browser::offline::{self, Readiness};
use crate::link::{Page, Panel};
use crate::ui::context::{Part, Preferences, Route, Slot, Undo};
use crate::ui::kit::*;
use crate::ui::shared::{Awaited, CopyLink, Late, ShareOptions, WhoIsShared};

#[component]
pub fn Menu() -> impl IntoView {
    let menu = SheetHandle::new();
    view! {
        <div data-testid="offline-ready" data-value=reported(|| (offline::readiness() == Readiness::Ready).to_string())>
            <Button
                class="icon-only quiet"
                test_id="menu"
                icon=icon::MENU
                name=t!("Меню", "Menu")
                on_press=move || menu.open()
            />
        </div>
        <Sheet handle=menu title=t!("Меню", "Menu")>
            <Late at=Slot::Menu fallback=|| view! { <Awaited parts=&[Part::Table] /> } />
        </Sheet>
    }
}

#[component]
pub fn MenuItems() -> impl IntoView {
    let (preferences, undo, messages) =
        (expect_context::<Preferences>(), expect_context::<Undo>(), expect_context::<Messages>());
    let (route, sheet) = (expect_context::<Route>(), expect_context::<OpenSheet>());
    let take_back = move || {
        sheet.close();
        messages.tell(undo.run());
    };
    view! {
        <div class="menu">
            <Button
                test_id="menu-undo"
                label=t!("Отменить", "Undo")
                icon=icon::UNDO
                disabled=move || undo.next().is_none()
                on_press=take_back
            >
                <small>{words(move || undo.next_in_words())}</small>
            </Button>
            <Show when=move || route.shared_link().is_ok()>
                <CopyLink />
            </Show>
            <Button
                label=t!("Светлая или тёмная тема", "Light or dark theme")
                icon=icon::THEME
                on_press=move || preferences.switch_theme()
            />
            <Fold panel=Panel::Share title=t!("Поделиться", "Share and embed")>
                <div class="stack tight">
                    <Show when=move || route.page.get() == Page::Table>
                        <WhoIsShared />
                    </Show>
                    <ShareOptions />
                </div>
            </Fold>
            <Install />
            <About />
        </div>
    }
}

//! What is needed rarely: Undo, the theme, sharing, installing, and about.

use leptos::prelude::*;

use super::about::About;
use super::offline::Install;
use super::share::ShareOptions;
use crate::browser::offline::{self, Readiness};
use crate::export::Report;
use crate::link::{Page, Panel};
use crate::ui::context::{Preferences, Route, Undo};
use crate::ui::copy_link::CopyLink;
use crate::ui::kit::*;
use crate::ui::table::WhoIsShared;

#[component]
pub fn Menu(report: Signal<Option<Report>>) -> impl IntoView {
    let (preferences, undo, messages) =
        (expect_context::<Preferences>(), expect_context::<Undo>(), expect_context::<Messages>());
    let (route, menu) = (expect_context::<Route>(), SheetHandle::default());
    let take_back = press(move || {
        menu.close();
        messages.tell(undo.run());
    });
    view! {
        <div data-testid="offline-ready" data-value=reported(|| (offline::readiness() == Readiness::Ready).to_string())>
            <Button
                class="icon-only quiet"
                test_id="menu"
                icon=icon::MENU
                name=t!("Меню", "Menu")
                on_press=menu.opener()
            />
        </div>
        <Sheet handle=menu title=t!("Меню", "Menu")>
            <div class="menu">
                <Button
                    test_id="menu-undo"
                    label=t!("Отменить", "Undo")
                    icon=icon::UNDO
                    disabled=derive(move || undo.next().is_none())
                    on_press=take_back
                >
                    <small>{words(move || undo.next_in_words())}</small>
                </Button>
                <When is=derive(move || route.shared_link().is_ok())>
                    <CopyLink />
                </When>
                <Button
                    label=t!("Светлая или тёмная тема", "Light or dark theme")
                    icon=icon::THEME
                    on_press=press(move || preferences.switch_theme())
                />
                <Fold panel=Panel::Share title=t!("Поделиться", "Share and embed")>
                    <div class="stack tight">
                        <When is=derive(move || route.page.get() == Page::Table)>
                            <WhoIsShared />
                        </When>
                        <ShareOptions report />
                    </div>
                </Fold>
                <Install />
                <About />
            </div>
        </Sheet>
    }
}

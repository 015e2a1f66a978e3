use leptos::ev::MouseEvent;
use leptos::prelude::*;

use super::menu::Menu;
use crate::browser::location;
use crate::link::Page;
use crate::text::Lang;
use crate::ui::context::{Preferences, Route};
use crate::ui::kit::*;

#[component]
pub fn Header() -> impl IntoView {
    let preferences = expect_context::<Preferences>();
    view! {
        <header class="top">
            <Brand />
            <nav>{Page::ALL.into_iter().map(|page| view! { <Tab page /> }).collect_view()}</nav>
            <span lang=move || preferences.lang.get().other().id()>
                <Button
                    class="quiet"
                    label=t!("English", "Русский")
                    on_press=move || preferences.switch_lang()
                />
            </span>
            <Menu />
        </header>
    }
}

#[component]
pub fn EmbedFooter() -> impl IntoView {
    let route = expect_context::<Route>();
    // It is the same reader, so the language stays.
    let full_app = move || {
        let mut link = route.carried_link().unwrap_or_else(|_| route.link_or_bare());
        link.params.set_unless_empty("lang", route.lang.get().map_or("", Lang::id));
        Route::address().of(&link)
    };
    let messages = expect_context::<Messages>();
    // A sandbox may forbid new tabs, and a plain link would then do nothing.
    let open = move |event: MouseEvent| {
        event.prevent_default();
        if let Err(obstacle) = route.carried_link() {
            messages.tell(obstacle);
        } else if !location::open_in_new_tab(&full_app()) {
            messages.tell(phrase!(
                "Этот сайт не даёт открыть вкладку. Скопируйте адрес: {0}",
                "This site allows no new tab. Copy the address: {0}",
                full_app()
            ));
        }
    };
    view! {
        <footer class="top">
            <Brand />
            <a class="button quiet" href=full_app on:click=open>
                {t!("Открыть полностью", "Open the full app")}
            </a>
        </footer>
    }
}

#[component]
fn Brand() -> impl IntoView {
    view! {
        <Icon shape=icon::D20 />
        <h1>{t!("Кость хитов", "Hit Dice")}</h1>
    }
}

/// Its link carries the page's inputs, for opening in a new tab.
#[component]
fn Tab(page: Page) -> impl IntoView {
    let route = expect_context::<Route>();
    let shape = match page {
        Page::Hp => icon::HEART,
        Page::Dice => icon::D20,
        Page::Monster => icon::SKULL,
        Page::Table => icon::PARTY,
    };
    let go = move |event: MouseEvent| {
        if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
            event.prevent_default();
            route.go_to(page);
        }
    };
    let current = move || if route.page.get() == page { "page" } else { "false" };
    view! {
        <a href=move || route.link(page).fragment() aria-current=current on:click=go>
            <Icon shape />
            <span>{fixed(page.name())}</span>
        </a>
    }
}

//! What surrounds every page.

mod about;
mod banners;
mod header;
mod menu;
mod offline;
mod parts;
mod styles;
mod update;

use leptos::prelude::*;

use super::context::{self, Preferences, Route, Slot};
use super::hp::{HpPage, MiniHp};
use super::kit::*;
use super::shared::{Awaited, Late, answer_asks};
use crate::browser::page;
use crate::browser::storage::Storage;
use crate::link::{Page, Theme};
use banners::BadLink;
use header::{EmbedFooter, Header};

#[component]
pub fn App() -> impl IntoView {
    guard_against_double_taps();
    keep_focus();
    context::provide();
    let route = expect_context::<Route>();
    route.start();
    dress_document(route);
    parts::fetch_parts();
    answer_asks(Page::Table, || Err(phrase!("стол в строку не помещается", "a table does not fit into a sentence")));

    let late = move |at| {
        let parts = route.parts();
        view! { <Late at fallback=move || view! { <Awaited parts /> } /> }.into_any()
    };
    let page = move || match route.page.get() {
        Page::Hp if route.is_mini.get() => view! { <MiniHp /> }.into_any(),
        Page::Hp => view! { <HpPage /> }.into_any(),
        Page::Dice => late(Slot::DicePage),
        Page::Monster => late(Slot::MonsterPage),
        Page::Table => late(Slot::TablePage),
    };
    let is_whole = move || !route.is_embed.get();
    view! {
        <div class="app" class:embed=route.is_embed>
            <Show when=is_whole>
                <Header />
            </Show>
            <main>
                <Late at=Slot::Notices />
                <BadLink />
                {page}
                <Late at=Slot::Import />
                <Late at=Slot::Messages />
            </main>
            <Show
                when=is_whole
                fallback=move || (!route.is_mini.get() || route.page.get() == Page::Table).then(EmbedFooter)
            >
                <footer>
                    {Storage::Device
                        .is_blocked()
                        .then(|| {
                            view! {
                                <Note text=t!(
                                    "Браузер не даёт ничего сохранить: всё работает, но только пока открыта страница.",
                            "The browser allows no saving: everything works, but only while this page is open."
                                ) />
                            }
                        })}
                </footer>
            </Show>
        </div>
    }
}

fn dress_document(route: Route) {
    let preferences = expect_context::<Preferences>();
    Effect::new(move || {
        page::set_root_attribute("lang", preferences.lang.get().id());
        page::set_root_attribute("data-theme", preferences.theme().map_or("", Theme::id));
        document().set_title(&say(&phrase!("{0} · Кость хитов", "{0} · Hit Dice", route.page.get().name())));
    });
}

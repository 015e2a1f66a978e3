//! What surrounds every page.

mod about;
mod banners;
mod header;
mod menu;
mod offline;
mod share;
mod update;

pub use share::ShareOptions;

use leptos::prelude::*;

use super::context::{self, Preferences, Route, Saved};
use super::dice::{DicePage, DiceTray};
use super::hp::{Calculator, HpPage};
use super::import::ImportSheet;
use super::kit::*;
use super::monster::{MonsterInputs, MonsterPage};
use super::table::{TableInputs, TablePage};
use crate::browser::page;
use crate::browser::storage::Storage;
use crate::link::{Page, Theme};
use banners::Banners;
use header::{EmbedFooter, Header};
use update::UpdateBanner;

#[component]
pub fn App() -> impl IntoView {
    guard_against_double_taps();
    keep_focus();
    context::provide();
    let route = expect_context::<Route>();
    // A page's signals outlive its view, so that a look at another page loses nothing.
    let calculator = Calculator::connect();
    let (tray, monster, table) = (DiceTray::connect(), MonsterInputs::connect(), TableInputs::connect());
    route.start();
    dress_document(route);
    offline::announce_readiness();

    // The other two pages show nothing saved at first sight, and do not wait for it.
    let saved = expect_context::<Saved>();
    let shown =
        memo(move || Some(route.page.get()).filter(|page| matches!(page, Page::Hp | Page::Dice) || saved.is_loaded()));
    let page = move || {
        shown.get().map(|page| match page {
            Page::Hp => view! { <HpPage calculator /> }.into_any(),
            Page::Dice => view! { <DicePage tray /> }.into_any(),
            Page::Monster => view! { <MonsterPage inputs=monster /> }.into_any(),
            Page::Table => view! { <TablePage inputs=table calculator /> }.into_any(),
        })
    };
    let report = derive(move || match route.page.get() {
        Page::Hp => calculator.report(),
        Page::Dice => tray.report(),
        Page::Monster => monster.report(),
        Page::Table => table.report(),
    });
    let is_whole = derive(move || !route.is_embed.get());
    view! {
        <div class=derive(move || (if is_whole.get() { "app" } else { "app embed" }).to_owned())>
            <When is=is_whole>
                <Header report />
            </When>
            <main>
                <UpdateBanner />
                <Banners />
                {live(page)}
                <ImportSheet calculator />
                <MessageLine />
            </main>
            <When is=is_whole>
                <footer>
                    <When is=Storage::Device.is_blocked().into()>
                        <Note text=t!(
                            "Браузер не даёт ничего сохранить: всё работает, но только пока открыта страница.",
                            "The browser allows no saving: everything works, but only while this page is open."
                        ) />
                    </When>
                </footer>
            </When>
            <When is=route.is_embed.into()>
                <EmbedFooter />
            </When>
        </div>
    }
}

fn dress_document(route: Route) {
    let preferences = expect_context::<Preferences>();
    effect(move || {
        page::set_root_attribute("lang", preferences.lang.get().id());
        page::set_root_attribute("data-theme", preferences.theme().map_or("", Theme::id));
        document().set_title(&say(&phrase!("{0} · Кость хитов", "{0} · Hit Dice", route.page.get().name())));
    });
}

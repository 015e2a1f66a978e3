//! What goes into which part of the wasm, and when each is fetched.
//!
//! A release build moves the code that only these three functions reach into files of their own, and makes the
//! functions async. So whatever the first wasm calls stays in it: reach a later view through its [`Slot`] alone.

use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos::wasm_split::SplitLoaderError;
#[cfg(feature = "split")]
use leptos::wasm_split::wasm_split;

use super::banners::SaveNotices;
use super::menu::MenuItems;
use super::offline::announce_readiness;
use super::update::UpdateBanner;
use crate::link::Page;
use crate::ui::context::{self, Calculator, Part, Parts, Reports, Route, Saved, Slot, Stage};
use crate::ui::dice::{DicePage, DiceTray};
use crate::ui::hp::{CharacterList, HpPanels, Identity, LevelUpDraft, Saver};
use crate::ui::kit::MessageLine;
use crate::ui::monster::{MonsterInputs, MonsterPage};
use crate::ui::shared::import::{ImportSheet, Imports};
use crate::ui::table::{TableInputs, TablePage};

#[cfg_attr(feature = "split", wasm_split(calculator, wasm_split_path = ::leptos::wasm_split, fallible))]
fn calculator(app: Owner) -> Result<(), SplitLoaderError> {
    with_saved_data(app, |parts, reports| {
        let calculator = expect_context::<Calculator>();
        reports.connect(Page::Hp, move || calculator.report());
        announce_readiness();
        provide_context(Imports::listen());
        parts.fill(Slot::Menu, MenuItems);
        parts.fill(Slot::Import, ImportSheet);
        parts.fill(Slot::LevelUp, LevelUpDraft);
        parts.fill(Slot::CalculatorPanels, HpPanels);
        once_loaded(move || {
            parts.fill(Slot::Identity, Identity);
            parts.fill(Slot::Saver, Saver);
            parts.fill(Slot::Characters, CharacterList);
        });
    });
    Ok(())
}

#[cfg_attr(feature = "split", wasm_split(dice, wasm_split_path = ::leptos::wasm_split, fallible))]
fn dice(app: Owner) -> Result<(), SplitLoaderError> {
    with_saved_data(app, |parts, reports| {
        // A page's signals outlive its view, so that a look at another page loses nothing.
        let tray = DiceTray::connect();
        reports.connect(Page::Dice, move || tray.report());
        parts.fill(Slot::DicePage, move || view! { <DicePage tray /> });
    });
    Ok(())
}

#[cfg_attr(feature = "split", wasm_split(table, wasm_split_path = ::leptos::wasm_split, fallible))]
fn table(app: Owner) -> Result<(), SplitLoaderError> {
    with_saved_data(app, |parts, reports| {
        let (monster, table) = (MonsterInputs::connect(), TableInputs::connect());
        reports.connect(Page::Monster, move || monster.report());
        reports.connect(Page::Table, move || table.report());
        once_loaded(move || {
            parts.fill(Slot::MonsterPage, move || view! { <MonsterPage inputs=monster /> });
            parts.fill(Slot::TablePage, move || view! { <TablePage inputs=table /> });
        });
    });
    Ok(())
}

/// Runs under the app's own owner, so that what it makes lasts, and every view finds its contexts.
fn with_saved_data(app: Owner, connect: impl FnOnce(Parts, Reports)) {
    app.with(|| {
        let parts = expect_context::<Parts>();
        if use_context::<Saved>().is_none() {
            context::provide_saved_data();
            parts.fill(Slot::Notices, || (UpdateBanner(), SaveNotices()));
            parts.fill(Slot::Messages, MessageLine);
        }
        connect(parts, expect_context());
    });
}

/// For views that would mislead with an empty library.
fn once_loaded(fill: impl Fn() + 'static) {
    let saved = expect_context::<Saved>();
    Effect::new(move || {
        if saved.is_loaded() {
            fill();
        }
    });
}

#[cfg(feature = "split")]
async fn load(part: Part, app: Owner) -> Result<(), SplitLoaderError> {
    match part {
        Part::Calculator => calculator(app).await,
        Part::Dice => dice(app).await,
        Part::Table => table(app).await,
    }
}

#[cfg(not(feature = "split"))]
async fn load(part: Part, app: Owner) -> Result<(), SplitLoaderError> {
    match part {
        Part::Calculator => calculator(app),
        Part::Dice => dice(app),
        Part::Table => table(app),
    }
}

/// The open page's part has the connection to itself. The others follow it, except in an embed.
pub fn fetch_parts() {
    let (parts, route) = (expect_context::<Parts>(), expect_context::<Route>());
    let app = Owner::current().expect("the app is mounted");
    let ask = move |part| {
        if parts.stage(part) == Stage::Unasked {
            parts.set_stage(part, Stage::Asked);
            let loading = load(part, app.clone());
            spawn_local(async move { parts.set_stage(part, loading.await.map_or(Stage::Failed, |()| Stage::Arrived)) });
        }
    };
    Effect::new(move || {
        let own = Part::of(route.page.get());
        ask(own);
        if parts.stage(own) != Stage::Asked && !route.is_embed.get() {
            for part in Part::ALL {
                ask(part);
            }
        }
    });
    // What failed out of sight gets another chance before anyone is told.
    Effect::watch(move || route.page.get(), move |_, _, _| parts.retry(), false);
}

//! What goes into which part of the wasm, and when each is fetched.
//!
//! A release build moves the code that only these four functions reach into files of their own, and makes the
//! functions async. So whatever the first wasm calls stays in it: reach a later view through its [`Slot`] alone.

use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos::wasm_split::SplitLoaderError;
#[cfg(feature = "split")]
use leptos::wasm_split::wasm_split;

use super::banners::SaveNotices;
use super::menu::MenuItems;
use super::offline::announce_readiness;
use super::styles;
use super::update::UpdateBanner;
use crate::browser::page::add_styles;
use crate::link::Page;
use crate::ui::context::{self, Bestiary, Calculator, Part, Parts, Reports, RollHistory, Route, Slot, Stage};
use crate::ui::dice::{DicePage, DiceTray, KeptRolls, MiniDice, RollChips, TableTargets};
use crate::ui::hp::{CharacterList, HpPanels, Identity, LevelUpDraft, Saver};
use crate::ui::kit::MessageLine;
use crate::ui::monster::{MiniMonster, MonsterInputs, MonsterPage, MonsterToTable, OwnMonsters, PreparedGroup};
use crate::ui::shared::import::{ImportSheet, Imports, ReadFiles};
use crate::ui::table::{TableInputs, TablePage};

#[cfg_attr(feature = "split", wasm_split(calculator, wasm_split_path = ::leptos::wasm_split, fallible))]
fn calculator(app: Owner) -> Result<(), SplitLoaderError> {
    join(app, |parts, reports| {
        let calculator = expect_context::<Calculator>();
        calculator.offer_undo_in_embeds();
        reports.connect(Page::Hp, move || calculator.report());
        parts.fill(Slot::LevelUp, LevelUpDraft);
        parts.fill(Slot::CalculatorPanels, HpPanels);
    });
    Ok(())
}

#[cfg_attr(feature = "split", wasm_split(dice, wasm_split_path = ::leptos::wasm_split, fallible))]
fn dice(app: Owner) -> Result<(), SplitLoaderError> {
    join(app, |parts, reports| {
        RollHistory::provide();
        // A page's signals outlive its view, so that a look at another page loses nothing.
        let tray = DiceTray::connect();
        provide_context(tray);
        reports.connect(Page::Dice, move || tray.report());
        parts.fill(Slot::DicePage, move || {
            by_size(move || view! { <DicePage tray /> }, move || view! { <MiniDice tray /> })
        });
    });
    Ok(())
}

#[cfg_attr(feature = "split", wasm_split(monster, wasm_split_path = ::leptos::wasm_split, fallible))]
fn monster(app: Owner) -> Result<(), SplitLoaderError> {
    join(app, |parts, reports| {
        let (inputs, route) = (MonsterInputs::connect(), expect_context::<Route>());
        provide_context(inputs);
        reports.connect(Page::Monster, move || inputs.report());
        let is_loaded = expect_context::<Bestiary>().is_loaded;
        once(
            move || route.is_embed.get() || is_loaded.get(),
            move || {
                parts.fill(Slot::MonsterPage, move || {
                    by_size(move || view! { <MonsterPage inputs /> }, move || view! { <MiniMonster inputs /> })
                })
            },
        );
    });
    Ok(())
}

#[cfg_attr(feature = "split", wasm_split(table, wasm_split_path = ::leptos::wasm_split, fallible))]
fn table(app: Owner) -> Result<(), SplitLoaderError> {
    join(app, |parts, reports| {
        add_styles(styles::TABLE);
        context::provide_saved_data();
        provide_context(Imports::listen());
        announce_readiness();
        let (inputs, is_loaded) = (TableInputs::connect(), expect_context::<Bestiary>().is_loaded);
        reports.connect(Page::Table, move || inputs.report());
        parts.fill(Slot::Notices, || (UpdateBanner(), SaveNotices()));
        parts.fill(Slot::Menu, MenuItems);
        parts.fill(Slot::Import, ImportSheet);
        parts.fill(Slot::ReadFiles, ReadFiles);
        parts.fill(Slot::RollChips, RollChips);
        parts.fill(Slot::KeptRolls, KeptRolls);
        parts.fill(Slot::Targets, TableTargets);
        parts.fill(Slot::MonsterToTable, MonsterToTable);
        parts.fill(Slot::OwnMonsters, OwnMonsters);
        parts.fill(Slot::PreparedGroup, PreparedGroup);
        // These would mislead with an empty library.
        once(
            move || is_loaded.get(),
            move || {
                parts.fill(Slot::Identity, Identity);
                parts.fill(Slot::Saver, Saver);
                parts.fill(Slot::Characters, CharacterList);
                parts.fill(Slot::TablePage, move || view! { <TablePage inputs /> });
            },
        );
    });
    Ok(())
}

/// Runs under the app's own owner, so that what it makes lasts, and every view finds its contexts. The first part to
/// come brings what all of them need.
fn join(app: Owner, connect: impl FnOnce(Parts, Reports)) {
    app.with(|| {
        let parts = expect_context::<Parts>();
        if untrack(|| parts.view(Slot::Messages)).is_none() {
            add_styles(styles::COMMON);
            parts.fill(Slot::Messages, || view! { <MessageLine /> });
        }
        connect(parts, expect_context());
    });
}

fn by_size(whole: impl Into<ViewFn>, mini: impl Into<ViewFn>) -> impl IntoView {
    let (route, whole, mini) = (expect_context::<Route>(), whole.into(), mini.into());
    view! {
        <Show when=move || route.is_mini.get() fallback=whole>
            {mini.run()}
        </Show>
    }
}

fn once(is_time: impl Fn() -> bool + 'static, then: impl FnOnce() + 'static) {
    let mut then = Some(then);
    Effect::new(move || {
        if let Some(then) = then.take_if(|_| is_time()) {
            then();
        }
    });
}

#[cfg(feature = "split")]
async fn load(part: Part, app: Owner) -> Result<(), SplitLoaderError> {
    match part {
        Part::Calculator => calculator(app).await,
        Part::Dice => dice(app).await,
        Part::Monster => monster(app).await,
        Part::Table => table(app).await,
    }
}

#[cfg(not(feature = "split"))]
async fn load(part: Part, app: Owner) -> Result<(), SplitLoaderError> {
    match part {
        Part::Calculator => calculator(app),
        Part::Dice => dice(app),
        Part::Monster => monster(app),
        Part::Table => table(app),
    }
}

/// The open page's parts have the connection to themselves. The others follow, except in an embed.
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
        let own = route.parts();
        for part in own {
            ask(*part);
        }
        if own.iter().all(|part| parts.stage(*part) != Stage::Asked) && !route.is_embed.get() {
            for part in Part::ALL {
                ask(part);
            }
        }
    });
    // What failed out of sight gets another chance before anyone is told.
    Effect::watch(move || route.page.get(), move |_, _, _| parts.retry(), false);
}

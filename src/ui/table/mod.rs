//! The table: who is there, and their wounds. One creature has the screen to itself; several are a list above the pad.

mod acting;
mod add;
mod audience;
mod backup;
mod bar;
mod campaigns;
mod concerns;
mod controls;
mod desk;
mod details;
mod due;
mod dying;
mod effects;
mod embedded;
mod folded;
mod group;
mod inputs;
mod keyboard;
mod keypad;
mod log;
mod maximum;
mod more;
mod offer;
mod options;
mod order;
mod pad;
mod prepare;
mod record;
mod remedies;
mod remedy_form;
mod rest;
mod roster;
mod row;
mod share;
mod tools;
mod vitals;
mod volley;

pub use inputs::TableInputs;

use leptos::prelude::*;

use super::context::{Route, Saved};
use super::kit::*;
use crate::browser::device;
use crate::text::{Phrase, Quoted};
use crate::ui::shared::import::FilePicker;
use add::AddForm;
use audience::Audience;
use bar::Bar;
use desk::Desk;
use details::DetailsSheet;
use embedded::EmbeddedFight;
use keyboard::Keyboard;
use log::Log;
use more::MoreSheet;
use offer::OfferCard;
use pad::PadCard;
use roster::Roster;
use tools::{ToolSheets, Tools};

#[component]
pub fn TablePage(inputs: TableInputs) -> impl IntoView {
    move || match inputs.is_for_players.get() {
        Ok(true) => view! { <Audience /> }.into_any(),
        Ok(false) => view! { <Table inputs /> }.into_any(),
        Err(error) => view! {
            <div class="page">
                <Alert text=words(move || error.clone()) />
            </div>
        }
        .into_any(),
    }
}

#[component]
fn Table(inputs: TableInputs) -> impl IntoView {
    provide_context(inputs);
    let desk = Desk::provide();
    let (count, is_wide) = (desk.count, device::is_wide());
    name_screen(move || match count.get() {
        0 => "",
        1 => "seated",
        _ => "seated many",
    });
    let is_offered = move || inputs.offer.read().is_some() && !desk.saved.is_embedded_fight();
    view! {
        <OfferCard inputs />
        <div
            class="page table"
            class:empty=move || count.get() == 0
            class:alone=move || count.get() == 1
            class:many=move || { count.get() > 1 }
        >
            <Bar />
            <div class="seating">
                <Unreadable />
                <Show when=move || count.get() == 0 && !is_offered()>
                    <Welcome />
                </Show>
                <Show when=move || { count.get() > 1 }>
                    <Show when=move || desk.is_at_leisure()>
                        <Tools />
                    </Show>
                    <Roster folded=inputs.folded />
                </Show>
                <Show when=move || desk.saved.is_embedded_fight()>
                    <EmbeddedFight />
                </Show>
            </div>
            <Show when=move || { count.get() > 0 }>
                <PadCard />
                {is_wide
                    .then(|| {
                        view! {
                            <div class="folds journal">
                                <Log />
                            </div>
                        }
                    })}
            </Show>
        </div>
        <MoreSheet has_log=!is_wide />
        <DetailsSheet />
        <ToolSheets />
        <Keyboard />
    }
}

#[component]
fn Welcome() -> impl IntoView {
    let route = expect_context::<Route>();
    view! {
        <div class="card stack">
            <h2>{t!("За столом пока никого", "Nobody is at the table yet")}</h2>
            <Hint text=t!(
                "Персонажа добавляет кнопка «Сохранить на стол» на странице «Хиты». Всех остальных можно вписать здесь.",
                "Bring a character with “Save to the table” under Hit points. Anyone else can be entered here."
            ) />
            <AddForm />
            <Show when=move || !route.is_embed.get()>
                <Hint text=t!(
                    "Или загрузите листы персонажей: Long Story Short, Foundry, D&D Beyond, Pathbuilder 2e, PDF с полями.",
                    "Or load character sheets: Long Story Short, Foundry, D&D Beyond, Pathbuilder 2e or fillable PDFs."
                ) />
                <FilePicker label=t!("Листы из файлов", "Sheets from files") test_id="import" />
            </Show>
        </div>
    }
}

#[component]
fn Unreadable() -> impl IntoView {
    let saved = expect_context::<Saved>();
    let text = words(move || {
        let mut lines = Phrase::default();
        for creature in saved.campaign(|campaign| campaign.unreadable.clone()) {
            let line = phrase!(
                "{0} не читается: {1}. Запись не тронута и попадёт в резервную копию.",
                "{0} cannot be read: {1}. Its record is kept as it is, and goes into backups.",
                Quoted(creature.name()),
                creature.reason
            );
            lines.append(" ", &line);
        }
        lines
    });
    view! { <Note text /> }
}

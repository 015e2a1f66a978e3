//! The table: who is there, and their wounds.

mod add;
mod backup;
mod campaigns;
mod chosen;
mod controls;
mod details;
mod embedded;
mod folded;
mod group;
mod inputs;
mod log;
mod maximum;
mod offer;
mod options;
mod order;
mod pad;
mod record;
mod rest;
mod roster;
mod row;
mod share;
mod tools;
mod turn;

pub use inputs::TableInputs;

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use super::context::{Route, Saved, Selected, Undo};
use super::kit::*;
use crate::browser::{device, screen};
use crate::form::table::starts_amount;
use crate::text::{Phrase, Quoted};
use crate::tracker::Creature;
use crate::ui::shared::import::FilePicker;
use add::AddForm;
use backup::Backup;
use campaigns::{Campaigns, Switcher};
use chosen::ChosenCard;
use details::DetailsSheet;
use embedded::EmbeddedFight;
use log::Log;
use offer::OfferCard;
use pad::PadCard;
use roster::Roster;
use tools::Tools;

/// The creature that was selected last.
type Chosen = Memo<Option<Creature>>;

/// Whether there is a chosen creature, and this is true of it.
fn chosen_is(chosen: Chosen, test: fn(&Creature) -> bool) -> Signal<bool> {
    Signal::derive(move || chosen.read().as_ref().is_some_and(test))
}

#[component]
pub fn TablePage(inputs: TableInputs) -> impl IntoView {
    let (saved, selected, pad) = (expect_context::<Saved>(), expect_context::<Selected>(), inputs.pad);
    let chosen =
        Memo::new(move |_| saved.campaign(|campaign| campaign.creature(selected.now.read().chosen()?).cloned()));
    let count = Memo::new(move |_| saved.campaign(|campaign| campaign.creatures.len()));
    let has_anyone = move || count.get() > 0;
    let (route, undo) = (expect_context::<Route>(), expect_context::<Undo>());
    let is_whole = move || !route.is_embed.get();
    let details = SheetHandle::new();
    // Whatever is typed after choosing a row is an amount.
    let on_key = move |event: KeyboardEvent| {
        if starts_amount(&event.key()) && !(event.ctrl_key() || event.meta_key() || event.alt_key()) {
            screen::focus_unless_typing(".pad .amount input");
        }
    };
    view! {
        <Show when=is_whole>
            <Switcher />
        </Show>
        <OfferCard inputs />
        <div
            class="page table"
            class:empty=move || count.get() == 0
            class:alone=move || count.get() == 1
            class:many=move || { count.get() > 1 }
            on:keydown=on_key
        >
            <Show when=has_anyone>
                <div class="seating">
                    <Tools />
                    <Roster pad folded=inputs.folded />
                </div>
            </Show>
            <Show when=move || !has_anyone() && (inputs.offer.read().is_none() || saved.is_embedded_fight())>
                <div class="card stack seating">
                    <h2>{t!("За столом пока никого", "Nobody is at the table yet")}</h2>
                    <Hint text=t!(
                        "Персонажа добавляет кнопка «Сохранить на стол» на странице «Хиты». Всех остальных можно вписать здесь.",
                        "Bring a character with “Save to the table” under Hit points. Anyone else can be entered here."
                    ) />
                    <AddForm />
                    <Show when=is_whole>
                        <Hint text=t!(
                            "Или загрузите листы персонажей: Long Story Short, Foundry, D&D Beyond, Pathbuilder 2e, PDF с полями.",
                            "Or load character sheets: Long Story Short, Foundry, D&D Beyond, Pathbuilder 2e or fillable PDFs."
                        ) />
                        <FilePicker label=t!("Листы из файлов", "Sheets from files") test_id="import" />
                    </Show>
                </div>
            </Show>
            <div class="controls">
                <Show when=has_anyone>
                    <ChosenCard chosen pad />
                </Show>
                <Show when=move || has_anyone() || undo.next().is_some()>
                    <PadCard chosen pad details />
                </Show>
                <div class="stack">
                    <Unreadable />
                    <div class="folds">
                        <Log />
                        <Show when=is_whole>
                            <Campaigns />
                            <Backup />
                        </Show>
                    </div>
                    <Show when=move || saved.is_embedded_fight()>
                        <EmbeddedFight />
                    </Show>
                    <KeepAwake />
                </div>
            </div>
        </div>
        <DetailsSheet handle=details chosen pad />
    }
}

#[component]
fn KeepAwake() -> impl IntoView {
    let is_refused = reported(device::refused_to_keep_awake);
    let refusal = text!("браузер этого не позволяет", "the browser does not allow it");
    view! {
        <div class="apart">
            <Switch
                label=t!("Не гасить экран", "Keep the screen awake")
                hint=words(move || is_refused.get().then_some(refusal))
                is_on=reported(device::is_kept_awake)
                on_flip=device::toggle_awake
            />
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

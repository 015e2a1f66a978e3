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

pub use backup::BackupButton;
pub use inputs::TableInputs;
pub use pad::Pad;
pub use share::WhoIsShared;

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use super::context::{Route, Saved, Selected, Undo};
use super::hp::Calculator;
use super::import::FilePicker;
use super::kit::*;
use crate::browser::{device, screen};
use crate::form::table::starts_amount;
use crate::text::{Phrase, Quoted};
use crate::tracker::Creature;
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
    derive(move || chosen.read().as_ref().is_some_and(test))
}

#[component]
pub fn TablePage(inputs: TableInputs, calculator: Calculator) -> impl IntoView {
    let (saved, selected, pad) = (expect_context::<Saved>(), expect_context::<Selected>(), inputs.pad);
    let chosen = memo(move || saved.campaign(|campaign| campaign.creature(selected.now.read().chosen()?).cloned()));
    let class = memo(move || {
        let size = ["empty", "alone", "many"][saved.campaign(|campaign| campaign.creatures.len().min(2))];
        ["page table ", size].concat()
    });
    let has_anyone = derive(move || !class.read().ends_with("empty"));
    let (route, undo) = (expect_context::<Route>(), expect_context::<Undo>());
    let is_whole = derive(move || !route.is_embed.get());
    let details = SheetHandle::default();
    // Whatever is typed after choosing a row is an amount.
    let on_key = move |event: KeyboardEvent| {
        if starts_amount(&event.key()) && !(event.ctrl_key() || event.meta_key() || event.alt_key()) {
            screen::focus_unless_typing(".pad .amount input");
        }
    };
    view! {
        <When is=is_whole>
            <Switcher />
        </When>
        <OfferCard inputs />
        <div class=Words::from(class) on:keydown=on_key>
            <When is=has_anyone>
                <div class="seating">
                    <Tools inputs />
                    <Roster pad folded=inputs.folded />
                </div>
            </When>
            <When is=derive(move || !has_anyone.get() && (inputs.offer.read().is_none() || saved.is_embedded_fight()))>
                <div class="card stack seating">
                    <h2>{t!("За столом пока никого", "Nobody is at the table yet")}</h2>
                    <Hint text=t!(
                        "Персонажа добавляет кнопка «Сохранить на стол» на странице «Хиты». Всех остальных можно вписать здесь.",
                        "Bring a character with “Save to the table” under Hit points. Anyone else can be entered here."
                    ) />
                    <AddForm />
                    <When is=is_whole>
                        <Hint text=t!(
                            "Или загрузите листы персонажей: Long Story Short, Foundry, D&D Beyond, Pathbuilder 2e, PDF с полями.",
                            "Or load character sheets: Long Story Short, Foundry, D&D Beyond, Pathbuilder 2e or fillable PDFs."
                        ) />
                        <FilePicker label=t!("Листы из файлов", "Sheets from files") test_id="import" />
                    </When>
                </div>
            </When>
            <div class="controls">
                <When is=has_anyone>
                    <ChosenCard chosen pad />
                </When>
                <When is=derive(move || has_anyone.get() || undo.next().is_some())>
                    <PadCard chosen pad details />
                </When>
                <div class="stack">
                    <Unreadable />
                    <div class="folds">
                        <Log />
                        <When is=is_whole>
                            <Campaigns />
                            <Backup />
                        </When>
                    </div>
                    <When is=saved.is_embedded_fight().into()>
                        <EmbeddedFight />
                    </When>
                    <KeepAwake />
                </div>
            </div>
        </div>
        <DetailsSheet handle=details chosen pad calculator />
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
                on_flip=press(device::toggle_awake)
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

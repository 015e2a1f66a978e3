//! The table: who is there, and their wounds.

mod backup;
mod chosen;
mod creature;
mod maximum;
mod pad;
mod party;
mod rest;
mod roster;

pub use backup::BackupButton;
pub use pad::Pad;

use leptos::prelude::*;

use super::context::{Saved, Selected};
use super::hp::Calculator;
use super::kit::*;
use crate::browser::device;
use crate::export::Report;
use crate::link::Panel;
use crate::text::{Phrase, Quoted};
use crate::tracker::{Creature, UnreadableCreature};
use backup::Backup;
use chosen::ChosenCard;
use creature::CreaturePanel;
use maximum::MaximumPanel;
use pad::PadCard;
use party::PartyActions;
use rest::RestPanel;
use roster::{Newcomer, Roster};

/// The creature that was selected last.
type Chosen = Memo<Option<Creature>>;

/// Whether there is a chosen creature, and this is true of it.
fn chosen_is(chosen: Chosen, test: fn(&Creature) -> bool) -> Signal<bool> {
    derive(move || chosen.read().as_ref().is_some_and(test))
}

pub fn table_report() -> Option<Report> {
    expect_context::<Saved>().with(|tracker| Report::of_creatures(&tracker.creatures))
}

#[component]
pub fn TablePage(pad: Pad, calculator: Calculator) -> impl IntoView {
    let (saved, selected) = (expect_context::<Saved>(), expect_context::<Selected>());
    let chosen = memo(move || saved.with(|tracker| tracker.creature(selected.now.read().chosen()?).cloned()));
    let has_anyone = derive(move || saved.with(|tracker| !tracker.creatures.is_empty()));
    view! {
        <div class="page table">
            <When is=has_anyone>
                <ChosenCard chosen pad />
                <Roster pad />
            </When>
            <When is=derive(move || !has_anyone.get())>
                <div class="card stack">
                    <h2>{t!("За столом пока никого", "Nobody is at the table yet")}</h2>
                    <Hint text=t!(
                        "Нажмите «На стол» в «Хитах» или «Монстрах» — или впишите имя и число здесь.",
                        "Press “To the table” under Hit points or Monsters, or enter a name and a number here."
                    ) />
                    <Newcomer />
                </div>
            </When>
            <When is=derive(move || has_anyone.get() || saved.with(|tracker| !tracker.journal.is_empty()))>
                <PadCard chosen pad />
            </When>
            <div class="stack">
                <PartyActions calculator />
                <Unreadable />
                <When is=chosen_is(chosen, |_| true)>
                    <div class="folds">
                        <RestPanel chosen />
                        <MaximumPanel chosen />
                        <CreaturePanel chosen />
                    </div>
                </When>
                <div class="folds">
                    <When is=has_anyone>
                        <Fold panel=Panel::Newcomer title=t!("Добавить", "Add someone")>
                            <Newcomer />
                        </Fold>
                    </When>
                    <Log />
                    <Backup />
                </div>
                <div class="apart">
                    <Switch
                        label=t!("Не гасить экран", "Keep the screen awake")
                        hint={
                            let is_refused = reported(device::refused_to_keep_awake);
                            words(move || {
                                is_refused
                                    .get()
                                    .then_some(
                                        text!(
                                            "браузер этого не позволяет", "the browser does not allow it"
                                        ),
                                    )
                            })
                        }
                        is_on=reported(device::is_kept_awake)
                        on_flip=press(device::toggle_awake)
                    />
                </div>
            </div>
        </div>
    }
}

#[component]
fn Log() -> impl IntoView {
    let saved = expect_context::<Saved>();
    let entries = move || {
        saved.with(|tracker| tracker.journal.iter().map(|entry| view! { <li>{say(&entry.words)}</li> }).collect_view())
    };
    let invitation = text!("Здесь будет каждое действие.", "Every action will be listed here.");
    view! {
        <Fold panel=Panel::Log title=t!("Журнал", "Log")>
            <div>
                <Hint text=words(move || saved.with(|tracker| tracker.journal.is_empty()).then_some(invitation)) />
                <ul class="log">{live(entries)}</ul>
            </div>
        </Fold>
    }
}

#[component]
fn Unreadable() -> impl IntoView {
    let saved = expect_context::<Saved>();
    let text = words(move || {
        let mut lines = Phrase::default();
        for UnreadableCreature { name, reason, .. } in saved.with(|tracker| tracker.unreadable.clone()) {
            let line = phrase!(
                "{0} не читается: {1}. Запись не тронута и попадает в резервную копию.",
                "{0} cannot be read: {1}. Its record is kept as it is, and goes into backups.",
                Quoted(&name),
                reason
            );
            lines.append(" ", &line);
        }
        lines
    });
    view! { <Note text /> }
}

//! The target, what has just happened, and the next amount, kept under the thumb.

use leptos::prelude::*;

use super::acting::Acting;
use super::concerns::{HitChips, Reminder};
use super::desk::Desk;
use super::keypad::Keypad;
use super::remedies::Remedies;
use super::vitals::Vitals;
use crate::form::table::likely_purpose;
use crate::library::Latest;
use crate::text::Phrase;
use crate::tracker::{Campaign, CreatureId, GroupId, Outcome, log_entry, log_line};
use crate::ui::context::Undo;
use crate::ui::kit::*;

pub const AMOUNT_FIELD: &str = ".pad .amount input";

#[component]
pub fn PadCard() -> impl IntoView {
    let desk = expect_context::<Desk>();
    let (amount, has_letters) = (desk.pad.amount, RwSignal::new(false));
    let is_open = move || desk.has_digits.get() || !amount.text.read().is_empty();
    let blast = move || desk.pad.typed.get().filter(|_| desk.pad.pending.read().source.is_some());
    let typing_error = amount.error();
    view! {
        <div class="pad" class:open=is_open class:blasting=move || blast().is_some()>
            <Vitals />
            <Acting />
            <Show when=move || !desk.has_several_targets() && !desk.is_picking.get()>
                <Remedies />
            </Show>
            <Show when=move || desk.is_picking.get()>
                <WholeGroups members=Campaign::standing_members />
            </Show>
            <div class="news">
                <Alert text=move || typing_error.get() + &say(&desk.refusal.get()) />
                <Reminder />
                <MessageLine is_in_place=true />
                <LastAction />
            </div>
            <div class="entry-line">
                <OnEnter class="amount" action=move || desk.deal(likely_purpose(&amount.text.get()))>
                    <TextField
                        label=t!("Сколько: число или формула", "How much: a number or a formula")
                        placeholder=words(move || {
                            blast().map_or(phrase!("сколько", "amount"), |own| own.words(true))
                        })
                        keyboard=move || if has_letters.get() { "text" } else { "none" }
                        binding=amount.binding("amount")
                        on:click=move |_| desk.has_digits.set_if_changed(true)
                        on:focusout=move |_| has_letters.set_if_changed(false)
                    />
                </OnEnter>
                <Foresight />
                <Show when=move || !desk.is_alone()>
                    <Button
                        class="several"
                        test_id="several"
                        label=t!("Несколько", "Several")
                        name=t!("Несколько целей", "Several targets")
                        icon=icon::PARTY
                        pressed=desk.is_picking
                        on_press=move || desk.toggle_picking()
                    />
                    <Button
                        class="icon-only fold-away"
                        test_id="put-away"
                        icon=icon::CHEVRON
                        name=t!("Стереть и убрать цифры", "Clear, and put the digits away")
                        on_press=move || desk.put_away()
                    />
                </Show>
            </div>
            <HitChips />
            <Keypad has_letters />
            <Button
                class="quiet for-keyboards"
                test_id="keys"
                label=t!("Клавиши", "Keys")
                icon=icon::KEYBOARD
                on_press=move || desk.sheets.keys.open()
            >
                <kbd>"?"</kbd>
            </Button>
        </div>
    }
}

#[component]
fn LastAction() -> impl IntoView {
    let (desk, undo) = (expect_context::<Desk>(), expect_context::<Undo>());
    let last = words(move || {
        let (next, undone) = desk.undone.get();
        desk.saved.with(|library| match library.latest(desk.saved.campaign_id()) {
            _ if next == undo.next() && !undone.is_empty() => undone,
            Some(Latest::InCampaign(entry)) if desk.is_alone() => log_line(&entry.logged()),
            Some(Latest::InCampaign(entry)) => log_entry(&entry.logged()),
            Some(Latest::InLibrary(_)) | None => Phrase::default(),
        })
    });
    view! {
        <p class="last" role="status" tabindex="0" data-testid="last-action">
            {last}
        </p>
    }
}

/// What the amount would do to a single target. Several have it on their rows.
#[component]
fn Foresight() -> impl IntoView {
    let desk = expect_context::<Desk>();
    let forecast =
        Memo::new(move |_| desk.of_chosen(|one| desk.pad.forecast(one)).filter(|_| !desk.has_several_targets()));
    let figure = move |label: Words, test_id, value| {
        view! {
            <p class="outcome">
                <small>{label}</small>
                <Figure test_id value=Some(value) />
            </p>
        }
    };
    move || match forecast.get()?.outcome {
        Outcome::Left { hp, .. } => Some(figure(t!("останется", "leaves"), "left", Value::whole(hp))),
        Outcome::Risk(risk) => Some(match risk.drops {
            Some(chance) => figure(t!("шанс свалить", "drops"), "drop-chance", Value::roughly(chance)),
            None => figure(t!("шанс убить", "kills"), "death-chance", Value::roughly(risk.dies)),
        }),
    }
}

/// Each selects the `members` of a group, or of the party.
#[component]
pub fn WholeGroups(members: fn(&Campaign, Option<GroupId>) -> Vec<CreatureId>) -> impl IntoView {
    let Desk { saved, selected, .. } = expect_context();
    let chip = move |id: Option<GroupId>| {
        let members = move || saved.campaign(|campaign| members(campaign, id));
        view! {
            <Button
                test_id="select-group"
                label=words(move || saved.campaign(|campaign| campaign.title_of(id)))
                pressed=move || selected.now.with(|now| members().iter().all(|id| now.has(*id)))
                on_press=move || selected.toggle_all(&members())
            />
        }
    };
    let groups = move || {
        saved.campaign(|campaign| {
            campaign.sides().into_iter().filter(|id| !members(campaign, *id).is_empty()).collect::<Vec<_>>()
        })
    };
    view! {
        <div class="chips whole-groups">
            <For each=groups key=|id| *id children=chip />
        </div>
    }
}

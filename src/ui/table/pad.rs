//! The amount and what to do with it, kept under the thumb.

use leptos::prelude::*;

use super::options::Options;
use super::{Chosen, chosen_is};
use crate::form::table::{likely_purpose, next_dice_key};
use crate::library::Command;
use crate::text::{Isolated, Phrase};
use crate::tracker::{Deed, Effect, Purpose};
use crate::ui::context::{Pad, Saved, Selected, Undo};
use crate::ui::kit::*;

#[component]
pub fn PadCard(chosen: Chosen, pad: Pad, details: SheetHandle) -> impl IntoView {
    let (saved, selected, amount) = (expect_context::<Saved>(), expect_context::<Selected>(), pad.amount);
    let undo = expect_context::<Undo>();
    // Why the last tap did nothing, and what the last one undid.
    let (error, undone) = (RwSignal::new(Phrase::default()), RwSignal::new((None, Phrase::default())));
    leptos::prelude::Effect::new(move || {
        amount.text.track();
        error.set_if_changed(Phrase::default());
    });
    let has_no_target = move || chosen.read().is_none();
    let apply = move |purpose| match amount.value() {
        Some(Some(formula)) if !has_no_target() => {
            let action = pad.pending.read().action(purpose, formula, &selected.now.read());
            match saved.try_run(Command::Act(saved.campaign_id(), action)) {
                Ok(_) => {
                    amount.clear();
                    pad.reset();
                    undone.set(Default::default());
                }
                Err(refusal) => error.set(Phrase::of(&refusal)),
            }
        }
        Some(None) => error.set(phrase!("Сначала введите число или формулу.", "First enter a number or a formula.")),
        _ => {}
    };
    let take_back = move || {
        pad.reset();
        let words = undo.run();
        undone.set((undo.next(), words));
    };
    let reminder = move || {
        let defences = chosen.read().as_ref().filter(|_| !amount.text.read().is_empty())?.profile.defences();
        Some(defences).filter(|defences| !defences.is_empty())
    };
    let is_concentrating = chosen_is(chosen, |creature| creature.has(&Effect::CONCENTRATION));
    let concentrate = move || {
        selected.do_to_chosen(if is_concentrating.get() { Deed::End } else { Deed::Begin }(Effect::CONCENTRATION))
    };
    let last = words(move || match undone.get() {
        _ if reminder().is_some() => reminder(),
        (next, words) if next == undo.next() && !words.is_empty() => Some(words),
        _ => Some(undo.next_in_words()),
    });
    let (typing_error, key) = (
        amount.error(),
        Signal::derive(move || next_dice_key(&amount.text.read(), Language::current().pick("к", "d")).to_owned()),
    );
    // In a long list the selection may be out of sight.
    let target = words(move || match (chosen.get(), selected.ids().len()) {
        (Some(one), 1) if saved.campaign(|campaign| campaign.creatures.len() > 1) => {
            phrase!("→ {0}", "→ {0}", Isolated(&one.name))
        }
        (_, count @ 2..) => phrase!("→ выбрано {0}", "→ {0} selected", count),
        _ => phrase!("сколько", "amount"),
    });
    let button = move |purpose: Purpose, test_id, class| {
        view! { <Button class test_id label=fixed(purpose.name()) disabled=has_no_target on_press=move || apply(purpose) /> }
    };
    view! {
        <div class="card pad stack tight">
            <OnEnter class="stack tight" action=move || apply(likely_purpose(&amount.text.get()))>
                <div class="row news">
                    <div class="reserved">
                        <Alert text=move || typing_error.get() + &say(&error.get()) />
                        <p class="hint" class:reminder=move || reminder().is_some() role="status">
                            {last}
                        </p>
                    </div>
                    <Button
                        class="quiet"
                        test_id="details"
                        label=t!("Ещё", "More")
                        icon=icon::MORE
                        disabled=has_no_target
                        on_press=move || details.open()
                    />
                </div>
                <div class="row">
                    <TextField
                        class="amount"
                        label=t!("Сколько: число или формула", "How much: a number or a formula")
                        placeholder=target
                        digits=true
                        binding=amount.binding("amount")
                    >
                        <Button
                            label=key
                            name=t!("Дописать {0}", "Type {0}", key.get())
                            leaves_focus=true
                            on_press=move || amount.text.set(amount.text.get() + &key.get())
                        />
                    </TextField>
                    <Button
                        label="½"
                        name=t!("Половина", "Half")
                        pressed=move || pad.options().is_halved
                        on_press=move || { pad.pending.write().options.is_halved ^= true }
                    />
                    <Button
                        label="×2"
                        name=t!("Вдвое", "Double")
                        pressed=move || pad.options().is_doubled
                        on_press=move || { pad.pending.write().options.is_doubled ^= true }
                    />
                    <Button
                        class="icon-only"
                        test_id="undo"
                        icon=icon::UNDO
                        name=t!("Отменить", "Undo")
                        repeats=true
                        disabled=move || undo.next().is_none()
                        on_press=take_back
                    />
                </div>
                <div class="keys">
                    {button(Purpose::Damage, "damage", "primary")} {button(Purpose::Heal, "heal", "")}
                    {button(Purpose::Temporary, "temp", "")}
                    <Show when=move || chosen_is(chosen, |creature| creature.is_open_to(&Effect::CONCENTRATION)).get()>
                        <Button
                            class="concentration"
                            test_id="concentrating"
                            label=t!("Концентрация", "Concentrating")
                            icon=icon::EYE
                            pressed=is_concentrating
                            on_press=concentrate
                        />
                    </Show>
                </div>
            </OnEnter>
            <div class="extras">
                <Options chosen pad />
            </div>
        </div>
    }
}

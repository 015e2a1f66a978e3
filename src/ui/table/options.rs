//! What the pad offers only when the chosen creature calls for it.

use leptos::prelude::*;

use super::controls::Controls;
use super::{Chosen, chosen_is};
use crate::tracker::{Deed, Effect, Spot};
use crate::ui::context::{Pad, Saved, Selected};
use crate::ui::kit::*;

#[component]
pub fn Options(chosen: Chosen, pad: Pad) -> impl IntoView {
    let (saved, selected) = (expect_context::<Saved>(), expect_context::<Selected>());
    let any_resists = move || saved.campaign(|campaign| campaign.any_resists(&selected.now.read()));
    let kept = words_of(chosen, |one| {
        phrase!("Концентрация (Сл {0}) удержана", "Concentration (DC {0}) kept", one.concentration_dc())
    });
    let answer = move |deed: fn(Effect) -> Deed| move || selected.do_to_chosen(deed(Effect::CONCENTRATION));
    let roll = move |(name, formula): (String, String)| {
        view! { <Button label=Signal::stored(name) on_press=move || pad.amount.text.set(formula.clone()) /> }
    };
    let rolls = move || {
        saved.with(|library| {
            library.rolls.iter().map(|roll| (roll.title().to_owned(), roll.formula.clone())).collect::<Vec<_>>()
        })
    };
    view! {
        <div class="chips">
            <For each=rolls key=|roll: &(String, String)| roll.clone() children=roll />
        </div>
        <div class="options">
            <Show when=move || chosen_is(chosen, |one| one.concentration_dc().is_some()).get()>
                <Button label=kept on_press=answer(Deed::Begin) />
                <Button label=t!("Сбита", "Lost") on_press=answer(Deed::End) />
            </Show>
            <Show when=any_resists>
                <Switch
                    label=t!("Сопротивление", "Resisted")
                    test_id="resisted"
                    is_on=move || !pad.options().is_unresisted
                    on_flip=move || { pad.pending.write().options.is_unresisted ^= true }
                />
            </Show>
            <Controls spot=Spot::Pad chosen pad />
            <Controls spot=Spot::Turn chosen pad />
        </div>
    }
}

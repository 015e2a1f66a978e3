//! What a hit seldom needs. On a touch screen it takes the digits' place.

use leptos::prelude::*;

use super::controls::Controls;
use super::desk::Desk;
use crate::dice::NamedRoll;
use crate::tracker::Spot;
use crate::ui::kit::*;

#[component]
pub fn Options(#[prop(into)] to_letters: Callback<()>) -> impl IntoView {
    let Desk { saved, selected, pad, .. } = expect_context();
    let any_resists = move || saved.campaign(|campaign| campaign.any_resists(&selected.now.read()));
    let roll = move |roll: NamedRoll| {
        let label = roll.title().to_owned();
        view! { <Button label icon=icon::D20 on_press=move || pad.amount.text.set(roll.formula.clone()) /> }
    };
    let rolls = move || saved.with(|library| saved.campaign(|campaign| library.rolls_for_anyone(campaign)));
    view! {
        <div class="options">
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
                class="for-fingers"
                icon=icon::KEYBOARD
                name=t!("Клавиатура", "The keyboard")
                on_press=to_letters
            />
            <Show when=any_resists>
                <Button
                    label=t!("Мимо сопротивления", "Not resisted")
                    test_id="unresisted"
                    pressed=move || pad.options().is_unresisted
                    on_press=move || { pad.pending.write().options.is_unresisted ^= true }
                />
            </Show>
            <Controls spot=Spot::Hit />
            <For each=rolls key=NamedRoll::clone children=roll />
        </div>
    }
}

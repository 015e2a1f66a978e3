//! What a hit seldom needs. On a touch screen it takes the digits' place.

use leptos::prelude::*;

use super::concerns::SaveButton;
use super::desk::Desk;
use crate::dice::NamedRoll;
use crate::tracker::HitSwitch;
use crate::ui::kit::*;

#[component]
pub fn Options(#[prop(into)] to_letters: Callback<()>) -> impl IntoView {
    let desk @ Desk { saved, selected, pad, .. } = expect_context();
    let switch = move |switch: HitSwitch| {
        let (test_id, label) = switch.names();
        let flip = move || *switch.of(&mut pad.pending.write().options) ^= true;
        view! { <Button test_id label=fixed(label) pressed=move || *switch.of(&mut pad.pending.get().options) on_press=flip /> }
    };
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
                pressed=move || pad.pending.read().options.is_halved
                on_press=move || { pad.pending.write().options.is_halved ^= true }
            />
            <Button
                label="×2"
                name=t!("Вдвое", "Double")
                pressed=move || pad.pending.read().options.is_doubled
                on_press=move || { pad.pending.write().options.is_doubled ^= true }
            />
            <Button
                class="for-fingers"
                icon=icon::KEYBOARD
                name=t!("Клавиатура", "The keyboard")
                on_press=to_letters
            />
            {move || pad.concerns.get().switches.into_iter().map(switch).collect_view()}
            <Show when=move || !pad.pending.read().asks_for_saves(&selected.now.read()) && !desk.is_alone()>
                <SaveButton />
            </Show>
            <For each=rolls key=NamedRoll::clone children=roll />
        </div>
    }
}

//! Our own digits, so that no keyboard covers the table, and the keys that deal the amount.

use leptos::prelude::*;

use super::desk::Desk;
use super::options::Options;
use super::pad::AMOUNT_FIELD;
use crate::browser::screen;
use crate::form::table::next_dice_key;
use crate::tracker::{HitOptions, Purpose};
use crate::ui::kit::*;

#[component]
pub fn Keypad(has_letters: RwSignal<bool>) -> impl IntoView {
    let desk = expect_context::<Desk>();
    let (typed, shows_options) = (desk.pad.amount.text, RwSignal::new(false));
    let append = move |key: &str| typed.write().push_str(key);
    let digit = move |digit: u8| {
        view! {
            <Button
                attr:data-testid=format!("key-{digit}")
                label=digit.to_string()
                repeats=true
                leaves_focus=true
                on_press=move || append(&digit.to_string())
            />
        }
    };
    let dice_key = Signal::derive(move || next_dice_key(&typed.read(), Language::current().pick("к", "d")).to_owned());
    let deed = move |purpose: Purpose, test_id, class| {
        let deal = move || {
            shows_options.set_if_changed(false);
            desk.deal(purpose);
        };
        view! { <Button class test_id label=fixed(purpose.name()) on_press=deal /> }
    };
    let to_letters = move || {
        screen::blur();
        has_letters.set(true);
        shows_options.set(false);
        screen::focus_soon(AMOUNT_FIELD.to_owned());
    };
    view! {
        <div class="keypad" class:with-options=shows_options>
            <div class="digits">
                {[7, 8, 9, 4, 5, 6, 1, 2, 3].map(digit).into_iter().collect_view()}
                <Button
                    test_id="key-dice"
                    label=dice_key
                    name=t!("Дописать {0}", "Type {0}", dice_key.get())
                    repeats=true
                    leaves_focus=true
                    on_press=move || append(&dice_key.get())
                /> {digit(0)}
                <Button
                    test_id="key-erase"
                    icon=icon::ERASE
                    name=t!("Стереть знак", "Erase")
                    repeats=true
                    leaves_focus=true
                    on_press=move || _ = typed.write().pop()
                />
            </div>
            <div class="deeds">
                {deed(Purpose::Damage, "damage", "primary")} {deed(Purpose::Heal, "heal", "healing")}
                {deed(Purpose::Temporary, "temp", "")}
                <Button
                    test_id="options"
                    label=move || (if shows_options.get() { "1 2 3" } else { "½ · ×2 …" }).to_owned()
                    name=t!("Особенности удара", "The hit’s options")
                    attr:aria-expanded=move || shows_options.get().to_string()
                    class:set=move || desk.pad.pending.read().options != HitOptions::default()
                    on_press=move || shows_options.set(!shows_options.get())
                />
            </div>
            <Show when=move || shows_options.get()>
                <Options to_letters />
            </Show>
        </div>
    }
}

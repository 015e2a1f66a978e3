//! The one-tap changes to a roll.

use leptos::prelude::*;

use super::DiceTray;
use crate::dice::Tweak;
use crate::form::DiceForm;
use crate::form::dice::TIMES;
use crate::ui::kit::*;

#[component]
pub fn Tweaks(tray: DiceTray) -> impl IntoView {
    let (page_form, form, is_gathering) = (tray.form, tray.typed_formula, tray.is_gathering);
    let times = field!(page_form.times);
    let gather = move || {
        is_gathering.set(!is_gathering.get());
        if is_gathering.get() {
            tray.form.update(DiceForm::start_handful);
        }
    };
    let tweak = move |tweak: Tweak| {
        view! {
            <Button
                label=fixed(tweak.name())
                pressed=move || form.read().has(tweak)
                disabled=move || form.read().toggled(tweak).is_none()
                on_press=move || {
                    if let Some(toggled) = form.get().toggled(tweak) {
                        form.set(toggled)
                    }
                }
            />
        }
    };
    let repeats = move || times.read().is_some();
    let times = Binding::new(move || times.get().unwrap_or_default(), move |typed| times.set(Some(typed)));
    view! {
        <OnEnter class="stack tight" action=move || tray.roll()>
            <div class="tweaks">
                {Tweak::ALL.into_iter().map(tweak).collect_view()}
                <Button test_id="handful" label=t!("Горсть", "Handful") pressed=is_gathering on_press=gather />
                <Button
                    label=t!("Серия", "Repeat")
                    pressed=repeats
                    on_press=move || tray.form.update(DiceForm::toggle_repeats)
                />
            </div>
            <Show when=repeats>
                <Stepper field=TIMES binding=times.invalid_if(move || tray.times.read().is_err()).test_id("times") />
            </Show>
        </OnEnter>
    }
}

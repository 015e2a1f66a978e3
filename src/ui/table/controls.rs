//! Draws the controls that an edition declares. Nothing here knows any edition.

use leptos::prelude::*;

use super::Chosen;
use crate::dice::die_name;
use crate::form::NumberField;
use crate::form::table::face_field;
use crate::text::Phrase;
use crate::tracker::{Control, Deed, MOST_AMOUNT, Spot};
use crate::ui::context::{Pad, Selected};
use crate::ui::kit::*;

/// The chosen creature's controls for one spot. Those of a sheet act on all who are selected, and the others on it alone.
#[component]
pub fn Controls(spot: Spot, chosen: Chosen, pad: Pad, #[prop(optional)] sheet: Option<SheetHandle>) -> impl IntoView {
    // To save room, a hit's number is shown only once it is set or an amount is typed.
    let is_needed = move |control: &Control| match control {
        Control::HitNumber(number) => *number.of(&mut pad.options()) > 0 || !pad.amount.text.read().is_empty(),
        _ => true,
    };
    let controls = move || {
        let all = chosen.read().as_ref().map(|one| one.controls()).unwrap_or_default();
        all.into_iter().filter(|control| control.spot() == spot).filter(is_needed).collect::<Vec<_>>()
    };
    view! {
        <For each=controls key=|control: &Control| *control children=move |control| draw(control, chosen, pad, sheet) />
    }
}

fn draw(control: Control, chosen: Chosen, pad: Pad, sheet: Option<SheetHandle>) -> AnyView {
    let (selected, label, test_id) = (expect_context::<Selected>(), fixed(control.label()), control.id());
    let hint = words(move || control.hint(chosen.read().as_ref()?.rules()));
    let act = move |deed| if sheet.is_some() { selected.do_to_all(deed) } else { selected.do_to_chosen(deed) };
    let finish = move |deed| {
        act(deed);
        if let Some(sheet) = sheet {
            sheet.close();
        }
    };
    let switch =
        |is_on: Signal<bool>, on_flip: Callback<()>| view! { <Switch label hint test_id is_on on_flip /> }.into_any();
    match control {
        Control::Button(button) => {
            view! { <Button label test_id on_press=move || finish(Deed::Press(button)) /> }.into_any()
        }
        Control::Switch(own) => {
            let is_on = Signal::derive(move || chosen.read().as_ref().is_some_and(|one| one.is_on(own)));
            switch(is_on, Callback::new(move |()| finish(Deed::Flip(own, !is_on.get()))))
        }
        Control::HitSwitch(own) => switch(
            Signal::derive(move || *own.of(&mut pad.options())),
            Callback::new(move |()| *own.of(&mut pad.pending.write().options) ^= true),
        ),
        Control::Counter(counter) => number(
            control,
            hint,
            counter.most_set(),
            Signal::derive(move || chosen.read().as_ref().map_or(0, |one| one.dying.count(counter))),
            move |value| act(Deed::Count(counter, value)),
        ),
        Control::HitNumber(own) => {
            number(control, hint, MOST_AMOUNT, Signal::derive(move || *own.of(&mut pad.options())), move |value| {
                *own.of(&mut pad.pending.write().options) = value
            })
        }
        Control::DeathRoll(roll) => {
            let sides = roll.sides();
            let field = face_field(sides);
            let face = Input::number(RwSignal::default(), field);
            let roll = move || {
                if let Some(typed) = face.value() {
                    face.clear();
                    act(Deed::RollAgainstDeath(typed));
                }
            };
            view! {
                <OnEnter class="fields death-save" action=roll>
                    <TextField
                        label=fixed(field.name)
                        placeholder=t!("свой {0}", "your own {0}", die_name(sides))
                        digits=true
                        binding=face.binding(test_id)
                    />
                    <Button label icon=icon::D20 disabled=move || face.value().is_none() on_press=roll />
                    <Alert text=face.error() />
                </OnEnter>
            }
            .into_any()
        }
    }
}

/// What cannot be read gets its message, and the field goes back to the value that counts.
fn number(
    control: Control,
    hint: Words,
    most: i32,
    value: Signal<i32>,
    set: impl Fn(i32) + Send + Sync + 'static,
) -> AnyView {
    let (field, error) = (NumberField::new(control.label(), 0..=most).blank_means(0), RwSignal::new(Phrase::default()));
    let text = move || {
        error.track();
        Some(value.get()).filter(|value| *value != 0).map(|value| value.to_string()).unwrap_or_default()
    };
    let on_input = move |typed: String| error.set(field.read(&typed).map(&set).err().unwrap_or_default());
    view! {
        <div class="counter">
            <Stepper field binding=Binding::new(text, on_input).test_id(control.id()) />
            <Hint text=hint />
            <Alert text=words(move || error.get()) />
        </div>
    }
    .into_any()
}

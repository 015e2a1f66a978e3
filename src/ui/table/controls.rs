//! Draws the controls that an edition declares. Nothing here knows any edition.

use leptos::prelude::*;

use super::{Chosen, Pad};
use crate::dice::{Roller, die_name};
use crate::form::NumberField;
use crate::form::table::face_field;
use crate::text::Phrase;
use crate::tracker::{Control, MOST_AMOUNT, Shape, Spot};
use crate::ui::context::Selected;
use crate::ui::kit::*;

/// The chosen creature's controls for one spot. Those of a sheet act on all who are selected, and the others on it alone.
#[component]
pub fn Controls(spot: Spot, chosen: Chosen, pad: Pad, #[prop(optional)] sheet: Option<SheetHandle>) -> impl IntoView {
    let controls = move || {
        let mut controls = chosen.read().as_ref().map(|one| one.controls()).unwrap_or_default();
        // To save room, a hit's number is shown only once it is set or an amount is typed.
        controls.retain(|control| {
            control.spot == spot
                && match control.shape {
                    Shape::HitNumber(part) => *part(&mut pad.hit.get()) > 0 || !pad.amount.text.read().is_empty(),
                    _ => true,
                }
        });
        controls
    };
    view! {
        <Each
            each=controls
            key=|control: &&'static Control| std::ptr::from_ref(*control).addr()
            children=move |control| draw(control, chosen, pad, sheet)
        />
    }
}

fn draw(control: &'static Control, chosen: Chosen, pad: Pad, sheet: Option<SheetHandle>) -> AnyView {
    let (selected, label, test_id) = (expect_context::<Selected>(), fixed(control.label), control.id);
    let act = move |number: Option<i32>, sides: i32| {
        let ids = if sheet.is_some() { selected.ids() } else { selected.now.read().chosen().into_iter().collect() };
        selected.act_on(
            ids,
            Phrase::default(),
            Box::new(move |one, roller| one.operate(control.id, number.unwrap_or_else(|| roller.roll(sides)))),
        );
    };
    let finish = move |number: i32| {
        act(Some(number), 0);
        sheet.into_iter().for_each(|sheet| sheet.close());
    };
    let switch =
        |is_on, on_flip| view! { <Switch label hint=words(move || control.hint) test_id is_on on_flip /> }.into_any();
    match control.shape {
        Shape::Tap => view! { <Button label test_id on_press=press(move || finish(0)) /> }.into_any(),
        Shape::Switch(is_on) => {
            let is_on = super::chosen_is(chosen, is_on);
            switch(is_on, press(move || finish((!is_on.get()).into())))
        }
        Shape::HitSwitch(part) => {
            switch(derive(move || *part(&mut pad.hit.get())), press(move || *part(&mut pad.hit.write()) ^= true))
        }
        Shape::Counter(most, value) => number(
            control,
            most,
            derive(move || chosen.read().as_ref().map_or(0, value).to_string()),
            Box::new(move |value| act(Some(value), 0)),
        ),
        Shape::HitNumber(part) => number(
            control,
            MOST_AMOUNT,
            derive(move || part(&mut pad.hit.get()).to_string()),
            Box::new(move |value| *part(&mut pad.hit.write()) = value),
        ),
        Shape::Roll(sides) => {
            let field = face_field(sides);
            let face = Input::number(RwSignal::default(), field);
            let roll = press(move || {
                if let Some(typed) = face.value() {
                    face.clear();
                    act(typed, sides);
                }
            });
            view! {
                <OnEnter class="fields death-save" action=roll>
                    <TextField
                        label=fixed(field.name)
                        placeholder=t!("свой {0}", "your own {0}", die_name(sides))
                        digits=true
                        binding=face.binding(test_id)
                    />
                    <Button label icon=icon::D20 disabled=derive(move || face.value().is_none()) on_press=roll />
                    <Alert text=face.error() />
                </OnEnter>
            }
            .into_any()
        }
    }
}

/// What cannot be read gets its message, and the field goes back to the value that counts.
fn number(control: &'static Control, most: i32, value: Words, set: Box<dyn Fn(i32) + Send + Sync>) -> AnyView {
    let (field, error) = (NumberField::new(control.label, 0..=most).blank_means(0), RwSignal::new(Phrase::default()));
    let text = derive(move || {
        error.track();
        Some(value.get()).filter(|value| value != "0").unwrap_or_default()
    });
    let on_input = typing(move |typed| error.set(field.read(&typed).map(&set).err().unwrap_or_default()));
    view! {
        <div class="counter">
            <Stepper field binding=Binding::new(text, on_input).test_id(control.id) />
            <Hint text=words(move || control.hint) />
            <Alert text=words(move || error.get()) />
        </div>
    }
    .into_any()
}

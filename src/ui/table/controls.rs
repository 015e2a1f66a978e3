//! Draws the controls that an edition declares. Nothing here knows any edition.

use leptos::prelude::*;

use super::desk::Desk;
use crate::dice::die_name;
use crate::form::NumberField;
use crate::text::Phrase;
use crate::tracker::{Control, Creature, Deed, Spot};
use crate::ui::kit::*;

/// The chosen creature's controls for one spot. Those of a sheet act on all who are selected, and the others on it alone.
#[component]
pub fn Controls(spot: Spot, #[prop(optional)] sheet: Option<SheetHandle>) -> impl IntoView {
    let desk = expect_context::<Desk>();
    let controls = move || {
        desk.of_chosen(Creature::controls).into_iter().filter(|control| control.spot() == spot).collect::<Vec<_>>()
    };
    view! { <For each=controls key=|control: &Control| *control children=move |control| draw(control, desk, sheet) /> }
}

fn draw(control: Control, desk: Desk, sheet: Option<SheetHandle>) -> AnyView {
    let (Desk { selected, chosen, .. }, label, test_id) = (desk, fixed(control.label()), control.id());
    let hint = words(move || control.hint(chosen.read().as_ref()?.rules()));
    let act = move |deed| if sheet.is_some() { selected.do_to_all(deed) } else { selected.do_to_chosen(deed) };
    let finish = move |deed| {
        act(deed);
        if let Some(sheet) = sheet {
            sheet.close();
        }
    };
    match control {
        Control::Button(button) => {
            view! { <Button label test_id on_press=move || finish(Deed::Press(button)) /> }.into_any()
        }
        Control::Switch(own) => {
            let is_on = Signal::derive(move || chosen.read().as_ref().is_some_and(|one| one.is_on(own)));
            view! { <Switch label hint test_id is_on on_flip=move || finish(Deed::Flip(own, !is_on.get())) /> }
                .into_any()
        }
        Control::Counter(counter) => number(
            control,
            hint,
            counter.most_set(),
            Signal::derive(move || chosen.read().as_ref().map_or(0, |one| one.dying.count(counter))),
            move |value| act(Deed::Count(counter, value)),
        ),
        Control::DeathRoll(roll) => {
            let (label, name) = (t!("Бросить {0}", "Roll a {0}", die_name(roll.sides())), label);
            let name = t!("{0}: {1}", "{0}: {1}", label.get(), name.get());
            view! { <Button class="strong" label name test_id on_press=move || act(Deed::RollAgainstDeath(None)) /> }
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

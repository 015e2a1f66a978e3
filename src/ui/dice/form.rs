//! The simple form, the formula field and the one-tap changes.

use leptos::prelude::*;

use super::DiceTray;
use crate::dice::{ErrorKind, Formula, Part, Tweak, die_name};
use crate::form::dice::{Field, TIMES, part_field};
use crate::form::{DiceForm, FormulaForm};
use crate::ui::kit::*;

const USUAL_SIDES: [i32; 7] = [4, 6, 8, 10, 12, 20, 100];

#[component]
pub fn FormulaCard(tray: DiceTray) -> impl IntoView {
    let (form, times) = (tray.inputs.formula, tray.inputs.times);
    let is_bad = move |field| {
        derive(move || tray.reading.read().as_ref().is_err_and(|errors| errors.fields().any(|bad| bad == field)))
    };
    let part = move |part, test_id| {
        let binding = Binding::new(
            derive(move || form.read().part(part)),
            typing(move |typed| form.write().set_part(part, &typed)),
        );
        view! { <Stepper field=part_field(part) binding=binding.invalid_if(is_bad(Field::Part(part))).test_id(test_id) /> }
    };
    let die = move |sides: i32| {
        view! {
            <Button
                label=words(move || die_name(sides))
                pressed=derive(move || form.read().part(Part::Sides) == sides.to_string())
                on_press=press(move || form.write().set_part(Part::Sides, &sides.to_string()))
            />
        }
    };
    let tweak = move |tweak: Tweak| {
        view! {
            <Button
                label=fixed(tweak.name())
                pressed=derive(move || form.read().has(tweak))
                on_press=press(move || form.write().toggle(tweak))
            />
        }
    };
    let text = memo(move || form.read().text());
    let whole = Binding::new(text.into(), typing(move |typed| form.set(FormulaForm::new(&typed))));
    let repeats = derive(move || times.read().is_some());
    let times =
        Binding::new(derive(move || times.get().unwrap_or_default()), typing(move |typed| times.set(Some(typed))));
    let message = words(move || tray.reading.get().err().map(|errors| errors.message()).or(tray.times.get().err()));
    view! {
        <OnEnter class="card fields" action=press(move || tray.roll())>
            <div class="keys joined">{USUAL_SIDES.into_iter().map(die).collect_view()}</div>
            {part(Part::Count, "count")}
            {part(Part::Sides, "sides")}
            {part(Part::Modifier, "modifier")}
            <div class="row beside">
                <Button
                    label="±".into()
                    name=t!("Сменить знак", "Change the sign")
                    on_press=press(move || form.write().flip_sign())
                />
                <Button
                    label=t!("Серия", "Repeat")
                    pressed=repeats
                    on_press=press(move || tray.edit(DiceForm::toggle_repeats))
                />
            </div>
            <When is=repeats>
                <Stepper
                    field=TIMES
                    binding=times.invalid_if(derive(move || tray.times.read().is_err())).test_id("times")
                />
            </When>
            <TextField
                class="wide"
                label=t!("Формула", "Formula")
                placeholder="4d6kh3".into()
                binding=whole.invalid_if(is_bad(Field::Whole)).test_id("formula")
            >
                <IconButton
                    icon=icon::CLOSE
                    name=t!("Очистить формулу", "Clear the formula")
                    on_press=press(move || form.set(FormulaForm::new("")))
                />
            </TextField>
            <div class="reserved">
                <Alert text=message />
                <When is=is_bad(Field::Whole)>{live(move || place_of_error(&text.read()))}</When>
                <Hint text=words_of(tray.formula, Formula::words) />
            </div>
            <div class="keys">{Tweak::ALL.into_iter().map(tweak).collect_view()}</div>
        </OnEnter>
    }
}

/// The formula, with the place of its error marked.
fn place_of_error(text: &str) -> Option<AnyView> {
    let span =
        Formula::read(text).err().filter(|error| error.kind != ErrorKind::TooLong && !error.span.is_empty())?.span;
    let [before, place, after] = [&text[..span.start], &text[span.clone()], &text[span.end..]].map(str::to_owned);
    Some(
        view! {
            <p class="place" aria-hidden="true">
                {before}
                <b>{place}</b>
                {after}
            </p>
        }
        .into_any(),
    )
}

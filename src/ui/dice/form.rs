//! The simple form, and the formula field.

use leptos::prelude::*;

use super::DiceTray;
use crate::dice::{Doubt, ErrorKind, Formula, Part, die_name};
use crate::form::FormulaForm;
use crate::form::dice::{Field, part_field};
use crate::ui::context::Slot;
use crate::ui::kit::*;
use crate::ui::shared::Late;

const USUAL_SIDES: [i32; 7] = [4, 6, 8, 10, 12, 20, 100];

#[component]
pub fn FormulaCard(tray: DiceTray) -> impl IntoView {
    let (form, is_gathering) = (tray.typed_formula, tray.is_gathering);
    let is_bad = move |field| tray.reading.read().as_ref().is_err_and(|errors| errors.fields().any(|bad| bad == field));
    let part = move |part, test_id| {
        let binding = Binding::new(move || form.read().part(part), move |typed| form.write().set_part(part, &typed));
        let field = part_field(part);
        let step = move |by| Callback::new(move |()| binding.on_input.run(field.stepped(&binding.text.get(), by)));
        view! {
            <TextField
                label=fixed(field.name)
                placeholder=words(move || field.blank)
                digits=true
                arrows=[step(-1), step(1)]
                binding=binding.invalid_if(move || is_bad(Field::Part(part))).test_id(test_id)
            />
        }
    };
    let die = move |sides: i32| {
        let tap = move || match is_gathering.get() {
            true => form.write().add_die(sides),
            false => {
                form.write().pick_die(sides);
                tray.roll();
            }
        };
        view! {
            <Button test_id="die-key" repeats=true on_press=tap>
                <span class=format!("die d{sides}")>{words(move || die_name(sides))}</span>
            </Button>
        }
    };
    let doubt = move || tray.formula.read().as_ref()?.doubt();
    let is_empty_handful = move || is_gathering.get() && form.read().text().is_empty();
    let text = Memo::new(move |_| form.read().text());
    let whole = Binding::new(move || text.get(), move |typed| form.set(FormulaForm::new(&typed)));
    let message = words(move || tray.error().filter(|_| !is_empty_handful()));
    let reading = words(move || match is_empty_handful() {
        true => Some(phrase!("Наберите кости и нажмите «Бросить».", "Tap the dice that you want, then Roll.")),
        false => tray.formula.read().as_ref().map(Formula::words),
    });
    let is_bad_whole = move || is_bad(Field::Whole) && !is_empty_handful();
    view! {
        <OnEnter class="card stack tight" action=move || tray.roll()>
            <Late at=Slot::RollChips />
            <div class="dice-keys">{USUAL_SIDES.into_iter().map(die).collect_view()}</div>
            <div class="row dice-parts">
                {part(Part::Count, "count")} {part(Part::Sides, "sides")} {part(Part::Modifier, "modifier")}
                <Button
                    label="±"
                    name=t!("Сменить знак", "Change the sign")
                    on_press=move || form.write().flip_sign()
                />
            </div>
            <div class="row">
                <TextField
                    label=t!("Формула", "Formula")
                    placeholder="4d6kh3"
                    binding=whole.invalid_if(is_bad_whole).test_id("formula")
                >
                    <IconButton
                        icon=icon::CLOSE
                        name=t!("Очистить формулу", "Clear the formula")
                        on_press=move || form.set(FormulaForm::new(""))
                    />
                </TextField>
            </div>
            <div class="reserved">
                <Alert text=message />
                <Show when=move || is_bad(Field::Whole)>{move || place_of_error(&text.read())}</Show>
                <Hint text=reading />
            </div>
            <Show when=move || doubt().is_some()>
                <Note text=words(move || doubt().map(|doubt| doubt.note)) />
                <Button
                    class="quiet"
                    test_id="other-spelling"
                    label=words(move || doubt().map(|doubt| doubt.offer()))
                    on_press=move || {
                        match doubt() {
                            Some(Doubt { other, times: Some(times), .. }) => tray.roll_again(&other, times),
                            Some(doubt) => form.set(FormulaForm::new(&doubt.other)),
                            None => {}
                        }
                    }
                />
            </Show>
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

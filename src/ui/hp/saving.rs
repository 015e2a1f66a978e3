//! The Save button.

use leptos::prelude::*;

use super::dispute::DisputeSheet;
use crate::library::Standing;
use crate::ui::context::{Calculator, Part, Parts, Stage};
use crate::ui::kit::*;
use crate::ui::shared::Awaited;

/// The context that tells the button, which is on the first screen, what it would save. Unknown until the library comes.
#[derive(Clone, Copy, Default)]
pub struct SaveTarget(RwSignal<Option<Target>>);

#[derive(Clone, Copy, PartialEq)]
enum Target {
    Nobody,
    Unchanged,
    Changed,
}

#[component]
pub fn SaveButton() -> impl IntoView {
    let (calculator, SaveTarget(target)) = (expect_context::<Calculator>(), expect_context());
    let guess = move || {
        calculator.form.with(|form| match &form.origin {
            None => Target::Nobody,
            Some(origin) if origin.is_edited_in(&form.character) => Target::Changed,
            Some(_) => Target::Unchanged,
        })
    };
    let target = move || target.get().unwrap_or_else(guess);
    let to_table = move || {
        view! {
            <Button
                test_id="to-table"
                label=words(move || {
                    if calculator.is_saving() {
                        text!("Сохраняем…", "Saving…")
                    } else {
                        text!("Сохранить на стол", "Save to the table")
                    }
                })
                icon=icon::PARTY
                disabled=move || calculator.draft.is_unread()
                on_press=move || calculator.ask_to_save()
            />
        }
    };
    view! {
        <Show when=move || target() != Target::Nobody fallback=to_table>
            <Button
                class="save"
                test_id="save"
                label=t!("Сохранить", "Save")
                icon=icon::PARTY
                disabled=move || target() == Target::Unchanged
                on_press=move || calculator.ask_to_save()
            />
        </Show>
    }
}

/// The library's side of [`SaveButton`].
#[component]
pub fn Saver() -> impl IntoView {
    let (calculator, SaveTarget(target)) = (expect_context::<Calculator>(), expect_context());
    let subject = calculator.subject();
    Effect::new(move || {
        target.set(Some(match subject.get().map(|subject| subject.standing) {
            None => Target::Nobody,
            Some(Standing::Same | Standing::Unread) => Target::Unchanged,
            Some(Standing::Edited(_) | Standing::Disputed(_)) => Target::Changed,
        }))
    });
    view! { <DisputeSheet calculator /> }
}

/// Stands in for [`Saver`]. A tap on Save must not wait in silence for a part that has failed.
#[component]
pub fn AwaitedSaver() -> impl IntoView {
    let (parts, calculator) = (expect_context::<Parts>(), expect_context::<Calculator>());
    view! {
        <Show when=move || calculator.is_saving() && parts.stage(Part::Table) == Stage::Failed>
            <Awaited parts=&[Part::Table] />
        </Show>
    }
}

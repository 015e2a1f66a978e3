//! Saving the character on show, or a new one.

use leptos::prelude::*;

use super::dispute::DisputeSheet;
use crate::library::Standing;
use crate::rules::Character;
use crate::tracker::Action;
use crate::ui::context::{Calculator, Part, Parts, Saved, Selected, Stage, Undo};
use crate::ui::kit::*;
use crate::ui::shared::Awaited;

/// The context that ties the Save button, which is on the first screen, to the library, which comes later.
#[derive(Clone, Copy, Default)]
pub struct Saving {
    is_asked: RwSignal<bool>,
    /// Unknown until the library has come.
    target: RwSignal<Option<Target>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Target {
    Nobody,
    Unchanged,
    Changed,
}

/// The usual button: it updates the character on show, and makes one only if there is none.
#[component]
pub fn SaveButton() -> impl IntoView {
    let (calculator, Saving { is_asked, target }) = (expect_context::<Calculator>(), expect_context());
    let guess = move || match &calculator.form.read().origin {
        None => Target::Nobody,
        Some(origin) if origin.base == calculator.draft.character.get() => Target::Unchanged,
        Some(_) => Target::Changed,
    };
    let target = move || target.get().unwrap_or_else(guess);
    let to_table = move || {
        view! {
            <Button
                test_id="to-table"
                label=words(move || {
                    if is_asked.get() {
                        text!("Сохраняем…", "Saving…")
                    } else {
                        text!("Сохранить на стол", "Save to the table")
                    }
                })
                icon=icon::PARTY
                disabled=move || calculator.draft.is_unread()
                on_press=move || is_asked.set(true)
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
                on_press=move || is_asked.set(true)
            />
        </Show>
    }
}

pub fn save_as_new(calculator: Calculator) {
    let (saved, selected) = (expect_context::<Saved>(), expect_context::<Selected>());
    let character = calculator.draft.character.get().map(|one| one.or_named_by_class(Language::current()));
    if let Some(outcome) = character.and_then(|character| saved.act(Action::Save { character, over: None })) {
        for id in outcome.arrived() {
            calculator.become_saved(id);
        }
        selected.welcome(&outcome);
    }
}

/// Does what [`SaveButton`] asks for.
#[component]
pub fn Saver() -> impl IntoView {
    let (calculator, Saving { is_asked, target }) = (expect_context::<Calculator>(), expect_context());
    let subject = calculator.subject();
    let (saved, undo, dispute) = (expect_context::<Saved>(), expect_context::<Undo>(), SheetHandle::new());
    let keep = Callback::new(move |character: Character| {
        if let Some(subject) = subject.get()
            && saved.run(subject.save(character)).is_some()
        {
            calculator.become_saved(subject.id);
            undo.offer_in(subject.campaign);
        }
    });
    let standing = move || subject.get().map(|subject| subject.standing);
    let save = move || match standing() {
        None => save_as_new(calculator),
        Some(Standing::Edited(changes)) => keep.run(changes.to),
        Some(Standing::Disputed(_)) => dispute.open(),
        Some(Standing::Same | Standing::Unread) => {}
    };
    Effect::new(move || {
        if is_asked.get() {
            is_asked.set(false);
            watch_focus();
            untrack(save);
        }
    });
    Effect::new(move || {
        target.set(Some(match standing() {
            None => Target::Nobody,
            Some(Standing::Same | Standing::Unread) => Target::Unchanged,
            Some(Standing::Edited(_) | Standing::Disputed(_)) => Target::Changed,
        }))
    });
    view! { <DisputeSheet handle=dispute calculator keep /> }
}

/// Stands in for [`Saver`]. A tap on Save must not wait in silence for a part that has failed.
#[component]
pub fn AwaitedSaver() -> impl IntoView {
    let (parts, Saving { is_asked, .. }) = (expect_context::<Parts>(), expect_context());
    view! {
        <Show when=move || is_asked.get() && parts.stage(Part::Calculator) == Stage::Failed>
            <Awaited part=Part::Calculator />
        </Show>
    }
}

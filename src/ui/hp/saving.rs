//! Naming the character, and saving it to the table.

use leptos::prelude::*;

use super::Calculator;
use super::draft::Draft;
use super::recent::change_recent;
use crate::form::character::Field;
use crate::library::Command;
use crate::tracker::Action;
use crate::ui::context::{Saved, Selected, Undo};
use crate::ui::kit::*;

#[component]
pub fn NameField(draft: Draft) -> impl IntoView {
    let name = Binding::to(draft.inputs().name).invalid_if(draft.is_invalid(Field::Name)).test_id("name");
    view! { <TextField class="card" label=t!("Имя персонажа", "Character’s name") binding=name /> }
}

/// Once saved, a character leaves the list of the unsaved; undoing the action puts it back.
fn forget_unsaved(calculator: Calculator) {
    let form = calculator.form();
    change_recent(&|recent| recent.forget(&form));
}

#[component]
pub fn SaveAsNew(calculator: Calculator) -> impl IntoView {
    let (saved, selected) = (expect_context::<Saved>(), expect_context::<Selected>());
    let save = press(move || {
        let character = calculator.draft.character.get().map(|one| one.or_named_by_class(Language::current()));
        if character.is_some_and(|character| selected.bring(Action::Save { character, over: None })) {
            forget_unsaved(calculator);
        }
    });
    let label = words(move || match *calculator.original.read() {
        Some(_) => text!("Сохранить как нового", "Save as new"),
        None => text!("Сохранить на стол", "Save to the table"),
    });
    let is_unread = calculator.draft.is_unread();
    let disabled = derive(move || is_unread.get() || !saved.is_loaded());
    view! { <Button test_id="to-table" label icon=icon::PARTY disabled on_press=save /> }
}

/// For a character that was opened from the table.
#[component]
pub fn SaveChanges(calculator: Calculator) -> impl IntoView {
    let Calculator { draft, original, .. } = calculator;
    let (saved, undo) = (expect_context::<Saved>(), expect_context::<Undo>());
    let changed = move || {
        original.get().zip(draft.character.get()).filter(|((_, old), new)| old != new).map(|((id, _), new)| (id, new))
    };
    let save = press(move || {
        if let Some((id, character)) = changed()
            && let Some(campaign) = saved.with(|library| Some(library.home_of(id)?.id))
            && saved.run(Command::Act(campaign, Action::Save { character, over: Some(id) })).is_some()
        {
            forget_unsaved(calculator);
            undo.offer_in(campaign);
        }
    });
    let state = words(move || {
        let name = original.get()?.1.name;
        Some(match changed() {
            Some(_) => phrase!("{0}: изменения ещё не сохранены.", "{0} has changes that are not saved.", name),
            None => phrase!("Открыт сохранённый персонаж: {0}.", "{0} is open, as saved.", name),
        })
    });
    view! {
        <div class="row saving">
            <Hint text=state />
            <Button
                class="primary"
                test_id="save"
                label=t!("Сохранить", "Save")
                disabled=derive(move || changed().is_none())
                on_press=save
            />
        </div>
    }
}

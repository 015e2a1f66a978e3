//! Naming the character, and saving it to the table.

use leptos::prelude::*;

use super::Calculator;
use super::draft::Draft;
use super::recent::change_recent;
use crate::form::character::Field;
use crate::tracker::{Change, Creature};
use crate::ui::context::{Saved, Selected, Undo};
use crate::ui::kit::*;

#[component]
pub fn NameField(draft: Draft) -> impl IntoView {
    let name = Binding::to(draft.inputs().name).invalid_if(draft.is_invalid(Field::Name)).test_id("name");
    view! { <TextField class="card" label=t!("Имя персонажа", "Character’s name") binding=name /> }
}

/// Once saved, a character leaves the list of the unsaved; undoing the action puts it back.
fn settle(calculator: Calculator, saved: Saved) {
    let form = calculator.form();
    change_recent(&|recent| recent.forget(&form));
    let link = form.link();
    saved.change(move |tracker| tracker.add_to_last_action(Change::Calculator([link.clone(), link.clone()])));
}

#[component]
pub fn SaveAsNew(calculator: Calculator) -> impl IntoView {
    let (saved, selected) = (expect_context::<Saved>(), expect_context::<Selected>());
    let save = press(move || {
        let creature = calculator.draft.character.get().map(|one| Creature::of_character(&one, Language::current()));
        if creature.is_some_and(|creature| selected.bring(vec![creature])) {
            settle(calculator, saved);
        }
    });
    let label = words(move || match *calculator.original.read() {
        Some(_) => text!("Сохранить как нового", "Save as new"),
        None => text!("Сохранить на стол", "Save to the table"),
    });
    view! { <Button test_id="to-table" label icon=icon::PARTY disabled=calculator.draft.is_unread() on_press=save /> }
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
        if let Some(changed) = changed() {
            saved.change(move |tracker| tracker.rebuild(std::slice::from_ref(&changed)));
            settle(calculator, saved);
            undo.offer();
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

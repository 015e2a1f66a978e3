use leptos::prelude::*;

use super::MonsterInputs;
use crate::form::monster::Field;
use crate::ui::kit::*;

/// The monster's name and armour class, which can be corrected.
#[component]
pub fn Details(inputs: MonsterInputs) -> impl IntoView {
    let detail = move |field, key: &'static str, test_id| {
        let shown = move || inputs.form.read().shown_details(Language::current()).0.text(key);
        Binding::new(shown, move |typed| inputs.edit(|form| form.details.0.set(key, &typed)))
            .invalid_if(move || inputs.is_invalid(field))
            .test_id(test_id)
    };
    view! {
        <div class="card fields name-and-number">
            <TextField
                label=t!("Имя", "Name")
                placeholder=t!("Монстр", "Monster")
                binding=detail(Field::Name, "name", "name")
            />
            <TextField label=t!("КД", "AC") binding=detail(Field::ArmourClass, "ac", "armour-class") />
        </div>
    }
}

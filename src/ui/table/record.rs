//! A creature's name, armour class and note. Each is kept by itself, as it is typed.

use leptos::prelude::*;

use super::desk::Desk;
use crate::form::monster::ARMOUR_CLASS;
use crate::form::read_name;
use crate::form::table::read_note;
use crate::text::Phrase;
use crate::tracker::{Creature, Deed, Detail};
use crate::ui::kit::*;

#[component]
pub fn Record() -> impl IntoView {
    let (name, name_error) = field(
        |one| one.name.clone(),
        |typed| read_name(typed).map(|name| (!name.is_empty()).then_some(Detail::Name(name))),
    );
    let (armour, armour_error) = field(
        |one| one.profile.armour_class.map(|class| class.to_string()).unwrap_or_default(),
        |typed| ARMOUR_CLASS.read_optional(typed).map(|class| Some(Detail::ArmourClass(class))),
    );
    let (note, note_error) =
        field(|one| one.note.clone(), |typed| read_note(typed).map(|note| Some(Detail::Note(note))));
    view! {
        <div class="fields name-and-number">
            <TextField label=t!("Имя", "Name") binding=name.test_id("rename") />
            <TextField label=t!("КД", "AC") binding=armour.test_id("armour-class") />
            <TextField class="wide" label=t!("Заметка", "Note") binding=note.test_id("note") />
            <Alert text=move || name_error.get() + &armour_error.get() + &note_error.get() />
        </div>
    }
}

/// `read` gives nothing for text that is no mistake, but not worth keeping yet. The field follows another tab's edit.
fn field(kept: fn(&Creature) -> String, read: fn(&str) -> Result<Option<Detail>, Phrase>) -> (Binding, Words) {
    let Desk { selected, chosen, .. } = expect_context();
    let kept = Memo::new(move |_| chosen.read().as_ref().map(kept).unwrap_or_default());
    let input = Input::new(RwSignal::new(kept.get_untracked()), read);
    Effect::new(move || {
        let kept = kept.get();
        if untrack(|| input.value()) != read(&kept).ok() {
            input.text.set(kept);
        }
    });
    let on_input = move |typed: String| {
        input.text.set(typed);
        if let Some(detail) = input.value().flatten() {
            selected.do_to_chosen(Deed::Describe(detail));
        }
    };
    (Binding::new(move || input.text.get(), on_input).with_error(input.error()), input.error())
}

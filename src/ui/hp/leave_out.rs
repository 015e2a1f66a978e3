use leptos::prelude::*;

use crate::form::character::Field;
use crate::ui::context::Draft;
use crate::ui::kit::*;

/// A way out for a value from a link that no control shows.
#[component]
pub fn LeaveOut(draft: Draft, field: Field) -> impl IntoView {
    view! {
        <Show when=move || draft.is_invalid(field)>
            <Button
                label=t!("Убрать лишнее", "Leave it out")
                on_press=move || draft.edit(|form| form.drop_unknown(field))
            />
        </Show>
    }
}

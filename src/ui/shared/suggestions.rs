use leptos::prelude::*;

use crate::monster::Known;
use crate::ui::kit::*;

/// The monsters that a half-typed name may stand for.
#[component]
pub fn Suggestions(suggestions: Memo<Vec<Known>>, #[prop(into)] choose: Callback<Known>) -> impl IntoView {
    let one = move |known: Known| {
        let (name, origin) = (say(&known.name), say(&known.origin()));
        view! {
            <Button class="quiet" test_id="suggestion" on_press=move || choose.run(known.clone())>
                <span>{name}</span>
                <small>{origin}</small>
            </Button>
        }
    };
    view! { <div class="suggestions">{move || suggestions.get().into_iter().map(one).collect_view()}</div> }
}

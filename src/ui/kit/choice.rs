//! Controls that pick from what is on offer.

use std::sync::atomic::{AtomicU32, Ordering};

use leptos::prelude::*;

use super::*;
use crate::text::{Quoted, Say, Text};

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Choice {
    id: String,
    label: String,
    heading: String,
}

impl Choice {
    pub fn new(id: &str, label: &dyn Say) -> Choice {
        Choice { id: id.to_owned(), label: say(label), heading: String::new() }
    }

    /// In a list, neighbours with the same heading form a group.
    pub fn under(self, heading: Option<Text>) -> Choice {
        Choice { heading: say(&heading), ..self }
    }
}

/// A value that is not on offer is shown as it is, so that nothing is silently replaced.
#[component]
pub fn Select(
    #[prop(into)] label: Words,
    #[prop(into)] choices: Signal<Vec<Choice>>,
    binding: Binding,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let shown = Memo::new(move |_| {
        let (mut choices, chosen) = (choices.get(), binding.text.get());
        if choices.iter().all(|choice| choice.id != chosen) {
            choices.push(Choice::new(&chosen, &Quoted(&chosen)));
        }
        (choices, chosen)
    });
    let options = move || {
        let (choices, chosen) = shown.get();
        let option = |choice: &Choice| {
            let Choice { id, label, .. } = choice.clone();
            let is_chosen = id == chosen;
            view! {
                <option value=id prop:selected=is_chosen>
                    {label}
                </option>
            }
        };
        let group = |group: &[Choice]| {
            let options = group.iter().map(option).collect_view();
            match group[0].heading.clone() {
                heading if heading.is_empty() => options.into_any(),
                heading => view! { <optgroup label=heading>{options}</optgroup> }.into_any(),
            }
        };
        choices.chunk_by(|one, next| one.heading == next.heading).map(group).collect_view()
    };
    view! {
        <div class=format!("field {class}")>
            <label>
                <span>{label}</span>
                <select
                    data-testid=binding.test_id
                    aria-invalid=binding.aria_invalid()
                    on:change=move |event| binding.on_input.run(event_target_value(&event))
                >
                    {options}
                </select>
            </label>
            <Icon shape=icon::CHEVRON />
        </div>
    }
}

/// A few choices side by side.
#[component]
pub fn Segments(
    #[prop(into)] label: Words,
    #[prop(into)] choices: Signal<Vec<Choice>>,
    binding: Binding,
) -> impl IntoView {
    // Radio buttons with the same name are one group, wherever they stand.
    static GROUPS: AtomicU32 = AtomicU32::new(0);
    let group = GROUPS.fetch_add(1, Ordering::Relaxed);
    let segment = move |Choice { id, label: name, .. }| {
        let own = id.clone();
        view! {
            <label>
                <input
                    type="radio"
                    name=format!("segments-{group}")
                    prop:checked=move || *binding.text.read() == own
                    on:change=move |_| binding.on_input.run(id.clone())
                />
                <span>{name}</span>
            </label>
        }
    };
    view! {
        <div class="segments" role="radiogroup" aria-label=label>
            <For each=move || choices.get() key=Choice::clone children=segment />
        </div>
    }
}

#[component]
pub fn Switch(
    #[prop(into)] is_on: Signal<bool>,
    #[prop(into)] on_flip: Callback<()>,
    #[prop(optional, into)] label: Option<Words>,
    #[prop(optional, into)] hint: Option<Words>,
    /// Its name for screen readers, where it has no label.
    #[prop(optional, into)]
    name: Option<Words>,
    #[prop(optional)] test_id: Option<&'static str>,
) -> impl IntoView {
    // The signal alone decides what the box shows, as a flip may be refused.
    let flip = move |event| {
        event_target::<web_sys::HtmlInputElement>(&event).set_checked(is_on.get());
        on_flip.run(());
    };
    view! {
        <label class="switch">
            <input type="checkbox" aria-label=name data-testid=test_id prop:checked=is_on on:change=flip />
            {label
                .map(|label| {
                    view! {
                        <span>
                            <span>{label}</span>
                            <small>{hint}</small>
                        </span>
                    }
                })}
        </label>
    }
}

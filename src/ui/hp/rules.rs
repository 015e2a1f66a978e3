use leptos::prelude::*;

use super::leave_out::LeaveOut;
use crate::form::character::Field;
use crate::rules::{Group, RULE_SETS};
use crate::ui::context::{Calculator, Draft};
use crate::ui::kit::*;

#[component]
pub fn Edition(calculator: Calculator) -> impl IntoView {
    let choices = || {
        RULE_SETS
            .iter()
            .filter(|rules| rules.has_characters())
            .map(|rules| Choice::new(rules.id, &rules.label()))
            .collect::<Vec<_>>()
    };
    let binding = calculator.draft.bind(Field::Rules).on_input(move |id| calculator.switch_rules(&id));
    view! { <Select class="edition" label=t!("Редакция", "Edition") choices binding=binding.test_id("rules") /> }
}

#[component]
pub fn Ancestry(draft: Draft) -> impl IntoView {
    let ancestries = move || draft.rules.get().ancestries;
    let choices = move || {
        let is_long = ancestries().iter().any(|ancestry| ancestry.group != Group::Core);
        ancestries()
            .iter()
            .map(|one| Choice::new(one.name.id, &one.label()).under(is_long.then(|| one.group.name())))
            .collect::<Vec<_>>()
    };
    view! {
        <Show
            when=move || ancestries().is_empty()
            fallback=move || {
                view! {
                    <Select
                        class="wide"
                        label=t!("Народ", "Ancestry")
                        choices
                        binding=draft.bind(Field::Ancestry)
                    />
                }
            }
        >
            <LeaveOut draft field=Field::Ancestry />
        </Show>
    }
}

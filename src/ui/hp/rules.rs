use leptos::prelude::*;

use super::Calculator;
use super::draft::{Draft, LeaveOut};
use crate::form::character::Field;
use crate::rules::{Group, RULE_SETS};
use crate::ui::kit::*;

#[component]
pub fn Edition(calculator: Calculator) -> impl IntoView {
    let choices = derive(|| {
        RULE_SETS
            .iter()
            .filter(|rules| rules.has_characters())
            .map(|rules| Choice::new(rules.id, &rules.label()))
            .collect()
    });
    let binding =
        Binding { on_input: typing(move |id| calculator.switch_rules(&id)), ..calculator.draft.bind(Field::Rules) };
    view! { <Select class="edition" label=t!("Редакция", "Edition") choices binding=binding.test_id("rules") /> }
}

#[component]
pub fn Ancestry(draft: Draft) -> impl IntoView {
    let ancestries = move || draft.rules.get().ancestries;
    let choices = derive(move || {
        let is_long = ancestries().iter().any(|ancestry| ancestry.group != Group::Core);
        ancestries()
            .iter()
            .map(|one| Choice::new(one.name.id, &one.label()).under(is_long.then(|| one.group.name())))
            .collect()
    });
    view! {
        <When is=derive(move || ancestries().is_empty())>
            <LeaveOut draft field=Field::Ancestry />
        </When>
        <When is=derive(move || !ancestries().is_empty())>
            <Select class="wide" label=t!("Народ", "Ancestry") choices binding=draft.bind(Field::Ancestry) />
        </When>
    }
}

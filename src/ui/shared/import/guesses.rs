//! A field for each thing that a file left open.

use leptos::prelude::*;

use super::card::CardState;
use crate::form::character::Field;
use crate::form::{CharacterForm, Guess};
use crate::rules::{Class, RuleSet};
use crate::ui::kit::*;

#[component]
pub fn Guesses(card: CardState) -> impl IntoView {
    let as_read = StoredValue::new(card.now.get_untracked().filter(|card| !card.guesses().is_empty())?.form?);
    let form = Memo::new(move |_| card.now.get().and_then(|card| card.form));
    let edit = move |change: &dyn Fn(&mut CharacterForm)| {
        card.edit(&|card| {
            if let Some(form) = &mut card.form {
                change(form);
            }
        })
    };
    let bind = move |field: Field| {
        Binding::new(
            move || form.read().as_ref().map(|form| form.typed(field)).unwrap_or_default(),
            move |typed| edit(&|form| form.type_in(field, &typed)),
        )
    };
    let guessed = move |guess| card.is(move |card| card.guesses().contains(&guess));
    let rules = move || form.read().as_ref().map_or(RuleSet::standard(), CharacterForm::rule_set);
    let editions = || {
        ["5e", "5e24"]
            .into_iter()
            .filter_map(RuleSet::find)
            .map(|rules| Choice::new(rules.id, &rules.name))
            .collect::<Vec<_>>()
    };
    let edition = Binding::new(move || rules().id.to_owned(), move |id| card.edit(&|card| card.switch_edition(&id)));
    let tough = move || rules().feature("tough");
    let has_tough = move || form.read().as_ref().zip(tough()).is_some_and(|(form, feat)| form.has_feature(feat));
    let flip_tough = move || {
        let count = if has_tough() { "" } else { "1" };
        if let Some(feat) = tough() {
            edit(&|form| form.set_feature(feat, count));
        }
    };
    let class = move |index: usize| {
        let id = bind(Field::Class(index));
        let choice = move |class: &Class| Choice::new(&class.id(), &class.label()).under(rules().heading(class));
        let choices = move || rules().classes.iter().map(choice).collect();
        let levels = words(move || {
            rules().class(&id.text.read()).map(|class| phrase!("Уровней: {0}", "Levels: {0}", class.name()))
        });
        view! {
            <Show when=move || guessed(Guess::Class).get()>
                <Select label=t!("Класс", "Class") choices binding=id />
            </Show>
            <Show when=move || guessed(Guess::Levels).get()>
                <Stepper
                    field=as_read.with_value(|form| form.classes[index].levels_field(form.rule_set()))
                    label=levels
                    binding=bind(Field::Levels(index)).test_id("import-levels")
                />
            </Show>
        }
    };
    let classes = as_read.read_value().classes.len();
    Some(view! {
        <div class="fields guesses">
            <Hint text=t!(
                "В файле это не указано точно — проверьте:", "The file does not say this for certain, so check it:"
            ) />
            <Show when=move || guessed(Guess::Rules).get()>
                <Select
                    label=t!("Редакция", "Edition")
                    choices=editions
                    binding=edition.test_id("import-rules")
                />
            </Show>
            {(0..classes).map(class).collect_view()}
            <Show when=move || guessed(Guess::Constitution).get()>
                <Stepper field=as_read.read_value().constitution_field() binding=bind(Field::Constitution) />
            </Show>
            <Show when=move || guessed(Guess::Tough).get()>
                <Switch
                    label=t!("Черта «Крепкий»", "The feat Tough")
                    test_id="import-tough"
                    is_on=has_tough
                    on_flip=flip_tough
                />
            </Show>
        </div>
    })
}

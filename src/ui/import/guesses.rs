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
    let form = memo(move || card.now.get().and_then(|card| card.form));
    let edit = move |change: &dyn Fn(&mut CharacterForm)| card.edit(&|card| card.form.iter_mut().for_each(change));
    let bind = move |field: Field| {
        Binding::new(
            derive(move || form.read().as_ref().map(|form| form.typed(field)).unwrap_or_default()),
            typing(move |typed| edit(&|form| form.type_in(field, &typed))),
        )
    };
    let guessed = move |guess| card.is(move |card| card.guesses().contains(&guess));
    let rules = move || form.read().as_ref().map_or(RuleSet::standard(), CharacterForm::rule_set);
    let editions = derive(|| {
        ["5e", "5e24"].into_iter().filter_map(RuleSet::find).map(|rules| Choice::new(rules.id, &rules.name)).collect()
    });
    let edition = Binding::new(
        derive(move || rules().id.to_owned()),
        typing(move |id| card.edit(&|card| card.switch_edition(&id))),
    );
    let tough = move || rules().feature("tough");
    let has_tough =
        derive(move || form.read().as_ref().zip(tough()).is_some_and(|(form, feat)| form.has_feature(feat)));
    let flip_tough = press(move || {
        let count = if has_tough.get() { "" } else { "1" };
        tough().into_iter().for_each(|feat| edit(&|form| form.set_feature(feat, count)));
    });
    let class = move |index: usize| {
        let id = bind(Field::Class(index));
        let choice = move |class: &Class| Choice::new(&class.id(), &class.label()).under(rules().heading(class));
        let choices = derive(move || rules().classes.iter().map(choice).collect());
        let levels = words(move || {
            rules().class(&id.text.read()).map(|class| phrase!("Уровней: {0}", "Levels: {0}", class.name()))
        });
        view! {
            <When is=guessed(Guess::Class)>
                <Select label=t!("Класс", "Class") choices binding=id />
            </When>
            <When is=guessed(Guess::Levels)>
                <Stepper
                    field=as_read.with_value(|form| form.classes[index].levels_field(form.rule_set()))
                    label=levels
                    binding=bind(Field::Levels(index)).test_id("import-levels")
                />
            </When>
        }
    };
    let classes = as_read.read_value().classes.len();
    Some(view! {
        <div class="fields guesses">
            <Hint text=t!(
                "В файле это не указано точно — проверьте:", "The file does not say this for certain, so check it:"
            ) />
            <When is=guessed(Guess::Rules)>
                <Select
                    label=t!("Редакция", "Edition")
                    choices=editions
                    binding=edition.test_id("import-rules")
                />
            </When>
            {(0..classes).map(class).collect_view()}
            <When is=guessed(Guess::Constitution)>
                <Stepper field=as_read.read_value().constitution_field() binding=bind(Field::Constitution) />
            </When>
            <When is=guessed(Guess::Tough)>
                <Switch
                    label=t!("Черта «Крепкий»", "The feat Tough")
                    test_id="import-tough"
                    is_on=has_tough
                    on_flip=flip_tough
                />
            </When>
        </div>
    })
}

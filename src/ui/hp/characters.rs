//! The list of characters: those at the table, and the last unsaved ones.

use leptos::prelude::*;

use super::Calculator;
use super::recent::read_recent;
use crate::form::HpForm;
use crate::link::Params;
use crate::rules::Character;
use crate::text::Phrase;
use crate::ui::context::Saved;
use crate::ui::kit::*;

#[component]
pub fn CharacterList(calculator: Calculator, list: SheetHandle) -> impl IntoView {
    let party = untrack(|| {
        expect_context::<Saved>().with(|library| library.characters().map(|(_, id, one)| (id, one)).collect::<Vec<_>>())
    });
    let open = move |form: HpForm| {
        press(move || {
            calculator.open(form.clone());
            list.close();
        })
    };
    let entry = move |test_id, value: String, title: Phrase, about: Phrase, maximum: Option<i32>, form| {
        view! {
            <li data-testid=test_id data-value=value>
                <Button on_press=open(form)>
                    <span class="entry">
                        <bdi>{say(&title)}</bdi>
                        <small>{say(&about)}</small>
                    </span>
                    <b>{say(&maximum)}</b>
                </Button>
            </li>
        }
    };
    let saved = party.iter().map(|(id, character)| {
        let name = character.name.clone();
        entry(
            "character",
            name.clone(),
            Phrase::of(&name),
            character.outline(),
            Some(character.ledger().total()),
            HpForm::of(character, Some(*id)),
        )
    });
    let unsaved = read_recent().forms().into_iter().filter_map(|form| {
        let character = form.character.read().ok();
        let maximum = character.as_ref().map(|character| character.ledger().total());
        let title = match form.character.name.as_str() {
            "" => phrase!("Без имени", "No name"),
            name => Phrase::of(&name),
        };
        let about = character.as_ref().map_or(phrase!("есть ошибка в поле", "has a field to mend"), Character::outline);
        let is_saved = party.iter().any(|(_, saved)| character.as_ref() == Some(saved));
        (!is_saved).then(|| {
            entry("recent", maximum.map(|points| points.to_string()).unwrap_or_default(), title, about, maximum, form)
        })
    });
    let (saved, unsaved) = (saved.collect_view(), unsaved.collect_view());
    let none_saved = saved.is_empty().then_some(text!(
        "Сохранённых пока нет. Нажмите «Сохранить на стол» — и персонаж появится здесь.",
        "None is saved yet. Press “Save to the table”, and the character will be here."
    ));
    let heading = (!unsaved.is_empty()).then_some(text!("Несохранённые, последние 10", "Not saved: the last ten"));
    view! {
        <Hint text=words(move || none_saved) />
        <ul class="list">{saved}</ul>
        <Hint text=words(move || heading) />
        <ul class="list">{unsaved}</ul>
        <Button
            test_id="new-character"
            label=t!("Новый персонаж", "New character")
            icon=icon::PLUS
            on_press=open(HpForm::from_params(&Params::default()))
        />
    }
}

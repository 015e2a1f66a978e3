//! The list of characters: those at the table, and the last unsaved ones.

use leptos::prelude::*;

use crate::form::HpForm;
use crate::library::{Library, Standing};
use crate::link::Params;
use crate::rules::Character;
use crate::text::Phrase;
use crate::tracker::CampaignId;
use crate::ui::context::{Calculator, Saved, read_recent};
use crate::ui::kit::*;

struct Entry {
    title: Phrase,
    character: Option<Character>,
    /// Its campaign, if it has one.
    place: Option<Phrase>,
    form: HpForm,
}

fn saved_entries(library: &Library) -> Vec<Entry> {
    let entries = library.characters().map(|(campaign, id, character)| Entry {
        title: Phrase::of(&character.name),
        place: Some(campaign.title()),
        form: HpForm::of(&character, Some(id)),
        character: Some(character),
    });
    entries.collect()
}

fn unsaved_entries(library: &Library, open: CampaignId) -> Vec<Entry> {
    let entry = |form: HpForm| {
        let subject = library.subject(&form.character, form.origin.clone(), open);
        if form.rival.is_none() && subject.as_ref().is_some_and(|subject| subject.standing == Standing::Same) {
            return None;
        }
        let form = library.followed(&form);
        let mut title = match form.character.name.as_str() {
            "" => phrase!("Без имени", "No name"),
            name => Phrase::of(&name),
        };
        if form.rival.is_some() {
            title.append(" ", &text!("и вторая сборка", "and a second build"));
        }
        let place = subject.and_then(|subject| library.campaign(subject.campaign)).map(|campaign| campaign.title());
        Some(Entry { title, character: form.character.read().ok(), place, form })
    };
    read_recent().forms().into_iter().filter_map(entry).collect()
}

#[component]
pub fn CharacterList() -> impl IntoView {
    let (calculator, saved, sheet) =
        (expect_context::<Calculator>(), expect_context::<Saved>(), expect_context::<OpenSheet>());
    let open = move |form: HpForm| {
        move || {
            calculator.open(form.clone());
            sheet.close();
        }
    };
    let row = move |Entry { title, character, place, form }: Entry, is_saved: bool| {
        let maximum = character.as_ref().map(|character| character.ledger().total());
        let about = character.as_ref().map_or(phrase!("есть ошибка в поле", "has a field to mend"), Character::outline);
        let (test_id, value) = match is_saved {
            true => ("character", form.character.name.clone()),
            false => ("recent", maximum.map(|points| points.to_string()).unwrap_or_default()),
        };
        view! {
            <li data-testid=test_id data-value=value>
                <Button on_press=open(form)>
                    <span class="entry">
                        <bdi>{say(&title)}</bdi>
                        <small>{say(&about)}</small>
                        <small>{say(&place)}</small>
                    </span>
                    <b>{say(&maximum)}</b>
                </Button>
            </li>
        }
    };
    let lists = move || {
        let (kept, unsaved) =
            saved.with(|library| (saved_entries(library), unsaved_entries(library, saved.campaign_id())));
        let none_saved = kept.is_empty().then_some(text!(
            "Сохранённых пока нет. Нажмите «Сохранить на стол» — и персонаж появится здесь.",
            "None is saved yet. Press “Save to the table”, and the character will be here."
        ));
        let heading = (!unsaved.is_empty()).then_some(text!("Несохранённые, последние 10", "Not saved: the last ten"));
        view! {
            <Hint text=words(move || none_saved) />
            <ul class="list">{kept.into_iter().map(|entry| row(entry, true)).collect_view()}</ul>
            <Hint text=words(move || heading) />
            <ul class="list">{unsaved.into_iter().map(|entry| row(entry, false)).collect_view()}</ul>
        }
    };
    view! {
        {lists}
        <Button
            test_id="new-character"
            label=t!("Новый персонаж", "New character")
            icon=icon::PLUS
            on_press=open(HpForm::from_params(&Params::default()))
        />
    }
}

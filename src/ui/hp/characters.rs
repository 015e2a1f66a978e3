//! Naming and saving the character, and the list of those that are kept.

use leptos::prelude::*;

use super::Calculator;
use super::draft::Draft;
use super::level_up::LevelUpSheet;
use super::recent::{change_recent, read_recent};
use crate::form::character::Field;
use crate::form::{CharacterForm, HpForm};
use crate::link::Params;
use crate::rules::Character;
use crate::text::Phrase;
use crate::tracker::{Change, Creature, Tracker};
use crate::ui::context::{Route, Saved, Selected, Undo};
use crate::ui::kit::*;

#[component]
pub fn CharacterCard(calculator: Calculator) -> impl IntoView {
    let (draft, route) = (calculator.draft, expect_context::<Route>());
    let (list, level_up) = (SheetHandle::default(), SheetHandle::default());
    let is_whole = derive(move || !route.is_embed.get());
    let take_level = Callback::new(move |mut levelled: Vec<(i32, Character, Phrase)>| {
        if let Some((_, character, words)) = levelled.pop() {
            calculator.change(&|form| {
                form.character = CharacterForm::of(&character);
                words.clone()
            });
        }
    });
    view! {
        <div class="character">
            <div class="tools">
                <When is=is_whole>
                    <Button
                        test_id="characters"
                        label=t!("Персонажи", "Characters")
                        icon=icon::LIST
                        on_press=list.opener()
                    />
                </When>
                <Button
                    test_id="level-up"
                    label=t!("Новый уровень", "Level up")
                    icon=icon::UP
                    disabled=is_unread(calculator)
                    on_press=level_up.opener()
                />
                <When is=is_whole>
                    <SaveAsNew calculator />
                </When>
                <When is=route.is_embed.into()>
                    <CopyButton label=t!("Копировать ссылку", "Copy link") text=route.shared_url() />
                </When>
            </div>
            <When is=derive(move || is_whole.get() && calculator.original.read().is_some())>
                <SaveChanges calculator />
            </When>
            <Sheet handle=list title=t!("Персонажи", "Characters")>
                <CharacterList calculator list />
            </Sheet>
            <LevelUpSheet
                handle=level_up
                characters=derive(move || draft.character.get().map(|one| (0, one)).into_iter().collect())
                on_take=take_level
            />
        </div>
    }
}

fn is_unread(calculator: Calculator) -> Signal<bool> {
    derive(move || calculator.draft.character.read().is_none())
}

#[component]
pub fn NameField(draft: Draft) -> impl IntoView {
    let name = Binding::to(draft.inputs().name).invalid_if(draft.is_invalid(Field::Name)).test_id("name");
    view! { <TextField class="card" label=t!("Имя персонажа", "Character’s name") binding=name /> }
}

/// Once saved, a character leaves the list of the unsaved; undoing the action puts it back.
fn settle(calculator: Calculator, saved: Saved) {
    let form = calculator.form();
    change_recent(&|recent| recent.forget(&form));
    let link = form.link();
    saved.change(move |tracker| tracker.add_to_last_action(Change::Calculator([link.clone(), link.clone()])));
}

#[component]
fn SaveAsNew(calculator: Calculator) -> impl IntoView {
    let (saved, selected) = (expect_context::<Saved>(), expect_context::<Selected>());
    let save = press(move || {
        let creature = calculator.draft.character.get().map(|one| Creature::of_character(&one, Language::current()));
        if creature.is_some_and(|creature| selected.bring(vec![creature])) {
            settle(calculator, saved);
        }
    });
    let label = words(move || match *calculator.original.read() {
        Some(_) => text!("Сохранить как нового", "Save as new"),
        None => text!("Сохранить на стол", "Save to the table"),
    });
    view! { <Button test_id="to-table" label icon=icon::PARTY disabled=is_unread(calculator) on_press=save /> }
}

/// For a character that was opened from the table.
#[component]
fn SaveChanges(calculator: Calculator) -> impl IntoView {
    let Calculator { draft, original, .. } = calculator;
    let (saved, undo) = (expect_context::<Saved>(), expect_context::<Undo>());
    let changed = move || {
        original.get().zip(draft.character.get()).filter(|((_, old), new)| old != new).map(|((id, _), new)| (id, new))
    };
    let save = press(move || {
        if let Some(changed) = changed() {
            saved.change(move |tracker| tracker.rebuild(std::slice::from_ref(&changed)));
            settle(calculator, saved);
            undo.offer();
        }
    });
    let state = words(move || {
        let name = original.get()?.1.name;
        Some(match changed() {
            Some(_) => phrase!("{0}: изменения ещё не сохранены.", "{0} has changes that are not saved.", name),
            None => phrase!("Открыт сохранённый персонаж: {0}.", "{0} is open, as saved.", name),
        })
    });
    view! {
        <div class="row saving">
            <Hint text=state />
            <Button
                class="primary"
                test_id="save"
                label=t!("Сохранить", "Save")
                disabled=derive(move || changed().is_none())
                on_press=save
            />
        </div>
    }
}

#[component]
fn CharacterList(calculator: Calculator, list: SheetHandle) -> impl IntoView {
    let party = untrack(|| expect_context::<Saved>().with(Tracker::characters));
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

//! Whom the calculator shows.

use leptos::prelude::*;

use crate::form::character::Field;
use crate::library::{Standing, Subject};
use crate::text::{Isolated, Phrase, Text};
use crate::ui::context::{Calculator, Draft, Saved};
use crate::ui::kit::*;
use crate::ui::shared::LOADING;

#[component]
pub fn NameField(draft: Draft) -> impl IntoView {
    let name = draft.bind(Field::Name).test_id("name");
    view! {
        <div class="card">
            <TextField label=t!("Имя персонажа", "Character’s name") binding=name />
            <Alert text=draft.messages(|field| field == Field::Name) />
        </div>
    }
}

/// The context that says whether the answer has a line for its character, whoever that turns out to be. A form that
/// comes with a name may be a saved character's, and the line must not push the working down when that is known.
#[derive(Clone, Copy)]
pub struct Room(Signal<bool>);

impl Room {
    pub fn for_form_of(calculator: Calculator) -> Room {
        let is_named = move || calculator.form.with(|form| form.origin.is_some() || !form.character.name.is_empty());
        let came_named = untrack(is_named);
        Room(Signal::derive(move || came_named && is_named()))
    }
}

#[component]
pub fn EarlyIdentity() -> impl IntoView {
    view! { <Unknown state=LOADING /> }
}

/// For one who is not known to be saved.
#[component]
fn Unknown(state: Text) -> impl IntoView {
    let (form, Room(has_room)) = (expect_context::<Calculator>().form, expect_context());
    view! {
        <Show when=move || has_room.get()>
            <div class="identity unknown">
                <p class="entry">
                    <b>{move || form.read().character.name.clone()}</b>
                    <small>{fixed(state)}</small>
                </p>
            </div>
        </Show>
    }
}

/// Beside the answer: who this is, and what is not saved.
#[component]
pub fn Identity() -> impl IntoView {
    let calculator = expect_context::<Calculator>();
    let (saved, subject) = (expect_context::<Saved>(), calculator.subject());
    let who = words(move || {
        let Subject { campaign, saved: character, .. } = subject.get()?;
        let mut who = Phrase::of(&Isolated(&character.name));
        let title = saved
            .with(|library| library.campaign(campaign).filter(|_| library.campaigns.len() > 1).map(|one| one.title()));
        if let Some(title) = title {
            who.append(" · ", &title);
        }
        Some(who)
    });
    let state = words_of(subject, |subject| match &subject.standing {
        Standing::Same => phrase!("Всё сохранено.", "All is saved."),
        Standing::Unread => phrase!("Не сохранено: в поле ошибка.", "Not saved: a field is wrong."),
        Standing::Edited(changes) => phrase!("Не сохранено: {0}", "Not saved: {0}", **changes),
        Standing::Disputed(dispute) if dispute.theirs.is_none() => {
            phrase!(
                "Уже есть за столом, но в другом виде: {0}.",
                "Already at the table, but as {0}.",
                subject.saved.title_with_score()
            )
        }
        Standing::Disputed(_) => phrase!("Есть изменения и здесь, и за столом.", "Changed both here and at the table."),
    });
    let is_unsaved = move || subject.read().as_ref().is_some_and(|subject| subject.standing != Standing::Same);
    let own_below = Memo::new(move |_| {
        let form = calculator.form.get();
        form.is_swapped().then(|| form.rival.map(|own| own.name))?
    });
    let nobody = || view! { <Unknown state=text!("Ещё не сохранено.", "Not saved yet.") /> };
    view! {
        <Show when=move || subject.read().is_some() fallback=nobody>
            <div class="identity" class:unsaved=is_unsaved>
                <p
                    class="entry"
                    data-testid="subject"
                    data-value=move || subject.get().map(|subject| subject.saved.name)
                >
                    <b>{who}</b>
                    <small>{state}</small>
                </p>
                <Button
                    class="quiet"
                    test_id="to-table"
                    label=t!("Сохранить как нового", "Save as new")
                    icon=icon::PARTY
                    disabled=move || calculator.draft.is_unread()
                    on_press=move || calculator.save_as_new()
                />
            </div>
        </Show>
        <Show when=move || own_below.read().is_some()>
            <div class="identity">
                <p class="entry">
                    <b>{t!("Вторая сборка", "The second build")}</b>
                    <small>
                        {words_of(
                            own_below,
                            |name| {
                                phrase!(
                                    "{0} — ниже, в сравнении.", "{0} is below, in the comparison.", Isolated(name)
                                )
                            },
                        )}
                    </small>
                </p>
                <Button
                    class="quiet"
                    test_id="swap-back"
                    label=t!("Поменять обратно", "Swap back")
                    on_press=move || calculator.form.write().swap_builds()
                />
            </div>
        </Show>
    }
}

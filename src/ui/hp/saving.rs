//! Whom the calculator shows, and saving that character or a new one.

use leptos::prelude::*;

use super::dispute::DisputeSheet;
use crate::form::character::Field;
use crate::library::{Standing, Subject};
use crate::rules::Character;
use crate::text::{Isolated, Phrase};
use crate::tracker::Action;
use crate::ui::context::{Calculator, Draft, Saved, Selected, Undo};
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

/// The context that ties the Save button, which is on the first screen, to the library, which comes later.
#[derive(Clone, Copy, Default)]
pub struct Saving {
    is_asked: RwSignal<bool>,
    /// Unknown until the library has come.
    target: RwSignal<Option<Target>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Target {
    Nobody,
    Unchanged,
    Changed,
}

/// The usual button: it updates the character on show, and makes one only if there is none.
#[component]
pub fn SaveButton() -> impl IntoView {
    let (calculator, Saving { is_asked, target }) = (expect_context::<Calculator>(), expect_context());
    let guess = move || match &calculator.form.read().origin {
        None => Target::Nobody,
        Some(origin) if origin.base == calculator.draft.character.get() => Target::Unchanged,
        Some(_) => Target::Changed,
    };
    let target = move || target.get().unwrap_or_else(guess);
    let to_table = move || {
        view! {
            <Button
                test_id="to-table"
                label=words(move || {
                    if is_asked.get() {
                        text!("Сохраняем…", "Saving…")
                    } else {
                        text!("Сохранить на стол", "Save to the table")
                    }
                })
                icon=icon::PARTY
                disabled=move || calculator.draft.is_unread()
                on_press=move || is_asked.set(true)
            />
        }
    };
    view! {
        <Show when=move || target() != Target::Nobody fallback=to_table>
            <Button
                class="save"
                test_id="save"
                label=t!("Сохранить", "Save")
                icon=icon::PARTY
                disabled=move || target() == Target::Unchanged
                on_press=move || is_asked.set(true)
            />
        </Show>
    }
}

/// Keeps the room for [`Identity`].
#[component]
pub fn EarlyIdentity() -> impl IntoView {
    let form = expect_context::<Calculator>().form;
    view! {
        <Show when=move || form.read().origin.is_some()>
            <div class="identity">
                <p class="entry">
                    <b>{move || form.read().character.name.clone()}</b>
                    <small>{fixed(LOADING)}</small>
                </p>
            </div>
        </Show>
    }
}

fn save_as_new(calculator: Calculator) {
    let (saved, selected) = (expect_context::<Saved>(), expect_context::<Selected>());
    let character = calculator.draft.character.get().map(|one| one.or_named_by_class(Language::current()));
    if let Some(outcome) = character.and_then(|character| saved.act(Action::Save { character, over: None })) {
        for id in outcome.arrived() {
            calculator.become_saved(id);
        }
        selected.welcome(&outcome);
    }
}

/// Does what [`SaveButton`] asks for.
#[component]
pub fn Saver() -> impl IntoView {
    let (calculator, Saving { is_asked, target }) = (expect_context::<Calculator>(), expect_context());
    let subject = calculator.subject();
    let (saved, undo, dispute) = (expect_context::<Saved>(), expect_context::<Undo>(), SheetHandle::new());
    let keep = Callback::new(move |character: Character| {
        if let Some(subject) = subject.get()
            && saved.run(subject.save(character)).is_some()
        {
            calculator.become_saved(subject.id);
            undo.offer_in(subject.campaign);
        }
    });
    let standing = move || subject.get().map(|subject| subject.standing);
    let save = move || match standing() {
        None => save_as_new(calculator),
        Some(Standing::Edited(changes)) => keep.run(changes.to),
        Some(Standing::Disputed(_)) => dispute.open(),
        Some(Standing::Same | Standing::Unread) => {}
    };
    Effect::new(move || {
        if is_asked.get() {
            is_asked.set(false);
            watch_focus();
            untrack(save);
        }
    });
    Effect::new(move || {
        target.set(Some(match standing() {
            None => Target::Nobody,
            Some(Standing::Same | Standing::Unread) => Target::Unchanged,
            Some(Standing::Edited(_) | Standing::Disputed(_)) => Target::Changed,
        }))
    });
    view! { <DisputeSheet handle=dispute calculator keep /> }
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
                "Уже есть за столом, но другой: {0}.",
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
    view! {
        <Show when=move || subject.read().is_some()>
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
                    on_press=move || save_as_new(calculator)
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

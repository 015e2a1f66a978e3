//! Whom the calculator shows, and saving that character or a new one.

use leptos::prelude::*;

use super::Calculator;
use super::dispute::DisputeSheet;
use super::draft::Draft;
use crate::form::character::Field;
use crate::library::{Standing, Subject};
use crate::rules::Character;
use crate::text::{Isolated, Phrase};
use crate::tracker::Action;
use crate::ui::context::{Saved, Selected, Undo};
use crate::ui::kit::*;

#[component]
pub fn NameField(draft: Draft) -> impl IntoView {
    let name = Binding::to(draft.inputs().name).invalid_if(draft.is_invalid(Field::Name)).test_id("name");
    view! {
        <div class="card">
            <TextField label=t!("Имя персонажа", "Character’s name") binding=name />
            <Alert text=draft.messages(|field| field == Field::Name) />
        </div>
    }
}

/// The usual button while the calculator shows nobody who is saved, and a quiet one beside Save after that.
#[component]
pub fn SaveAsNew(calculator: Calculator, label: Words, #[prop(optional)] class: &'static str) -> impl IntoView {
    let (saved, selected) = (expect_context::<Saved>(), expect_context::<Selected>());
    let save = press(move || {
        let character = calculator.draft.character.get().map(|one| one.or_named_by_class(Language::current()));
        if let Some(outcome) = character.and_then(|character| saved.act(Action::Save { character, over: None })) {
            outcome.arrived().into_iter().for_each(|id| calculator.become_saved(id));
            selected.welcome(&outcome);
        }
    });
    let disabled = derive(move || calculator.draft.character.read().is_none() || !saved.is_loaded());
    view! { <Button class test_id="to-table" label icon=icon::PARTY disabled on_press=save /> }
}

#[component]
pub fn SaveChanges(calculator: Calculator) -> impl IntoView {
    let (saved, undo, dispute) = (expect_context::<Saved>(), expect_context::<Undo>(), SheetHandle::default());
    let keep = Callback::new(move |character: Character| {
        if let Some(subject) = calculator.subject.get()
            && saved.run(subject.save(character)).is_some()
        {
            calculator.become_saved(subject.id);
            undo.offer_in(subject.campaign);
        }
    });
    let standing = move || calculator.subject.get().map(|subject| subject.standing);
    let save = press(move || match standing() {
        Some(Standing::Edited(changes)) => keep.run(changes.to),
        Some(Standing::Disputed(_)) => dispute.open(),
        _ => {}
    });
    view! {
        <Button
            class="save"
            test_id="save"
            label=t!("Сохранить", "Save")
            icon=icon::PARTY
            disabled=derive(move || !matches!(standing(), Some(Standing::Edited(_) | Standing::Disputed(_))))
            on_press=save
        />
        <DisputeSheet handle=dispute calculator keep />
    }
}

/// Beside the answer: who this is, and what is not saved.
#[component]
pub fn Identity(calculator: Calculator) -> impl IntoView {
    let (saved, subject) = (expect_context::<Saved>(), calculator.subject);
    let who = words(move || {
        let Subject { campaign, saved: character, .. } = subject.get()?;
        let mut who = Phrase::of(&Isolated(&character.name));
        let title = saved
            .with(|library| library.campaign(campaign).filter(|_| library.campaigns.len() > 1).map(|one| one.title()));
        title.iter().for_each(|title| who.append(" · ", title));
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
    let own_below = memo(move || {
        let form = calculator.form();
        form.is_swapped().then(|| form.rival.map(|own| own.name))?
    });
    view! {
        <When is=derive(move || subject.read().is_some())>
            <div class="identity" class:unsaved=is_unsaved>
                <p
                    class="entry"
                    data-testid="subject"
                    data-value=move || subject.get().map(|subject| subject.saved.name)
                >
                    <b>{who}</b>
                    <small>{state}</small>
                </p>
                <SaveAsNew calculator class="quiet" label=t!("Сохранить как нового", "Save as new") />
            </div>
        </When>
        <When is=derive(move || own_below.read().is_some())>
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
                    on_press=press(move || calculator.swap_builds())
                />
            </div>
        </When>
    }
}

use leptos::prelude::*;

use crate::character::{Cause, Fix, SheetCheck, Verdict};
use crate::form::CharacterForm;
use crate::form::hp::SHEET;
use crate::ui::context::Calculator;
use crate::ui::kit::*;

#[component]
pub fn SheetPanel(calculator: Calculator) -> impl IntoView {
    let form = calculator.form;
    let sheet = Input::number_within(field!(form.sheet), SHEET);
    let check = Memo::new(move |_| Some(SheetCheck::of(calculator.draft.character.read().as_ref()?, sheet.get()?)));
    let verdict = move || check.read().as_ref().map(|check| check.verdict);
    let lead = words_of(check, |check| match check.causes.len() {
        0 => phrase!(
            "Ни одна из частых причин не даёт такого числа. Дело может быть в бросках, предмете или домашнем правиле.",
            "None of the common causes gives this number. It may come from rolls, an item or a house rule."
        ),
        _ => phrase!("Ровно столько получается, если:", "It comes to exactly that if:"),
    });
    let cause = move |cause: Cause| {
        view! {
            <li data-testid="sheet-cause" data-value=cause.id.to_owned()>
                <p>{say(&cause.sentence)}</p>
                <small>{say(&cause.arithmetic)}</small>
                {cause.fix.map(|fix| apply(calculator, fix))}
            </li>
        }
    };
    view! {
        <div class="stack">
            <div class="fields">
                <Stepper field=SHEET binding=sheet.binding("sheet") />
                <dl class="stats">
                    <Stat
                        label=t!("Столько или больше", "Chance of that or more")
                        test_id="sheet-chance"
                        value=move || check.read().as_ref()?.chance.map(Value::chance)
                    />
                </dl>
            </div>
            <Alert text=sheet.error() />
            <div role="status">
                <Show
                    when=move || verdict().is_none()
                    fallback=move || {
                        view! {
                            <p
                                class="note verdict"
                                data-testid="sheet-verdict"
                                data-value=move || verdict().map(|verdict| verdict.id().to_owned())
                            >
                                {words_of(check, |check| check.sentence.clone())}
                            </p>
                        }
                    }
                >
                    <Hint text=t!(
                        "Впишите максимум из листа — посмотрим, откуда он мог взяться.",
                            "Enter the maximum from your sheet, and we will see where it could come from."
                    ) />
                </Show>
            </div>
            <Show when=move || verdict().is_some_and(|verdict| verdict != Verdict::Exact)>
                <div class="stack tight">
                    <Hint text=lead />
                    <ul class="causes">
                        {move || check.get().into_iter().flat_map(|check| check.causes).map(cause).collect_view()}
                    </ul>
                    {move || {
                        check
                            .get()
                            .into_iter()
                            .flat_map(|check| check.offers)
                            .map(|fix| apply(calculator, fix))
                            .collect_view()
                    }}
                </div>
            </Show>
        </div>
    }
}

/// The button says what it will change.
fn apply(calculator: Calculator, fix: Fix) -> Option<AnyView> {
    let character = calculator.draft.character.get()?;
    let label = character.describe(fix);
    let apply = move || {
        calculator.change(|form| {
            let fixed = character.with(fix);
            form.character = CharacterForm::of(&fixed);
            phrase!("{0}. Стало {1}.", "{0}. It is now {1}.", character.describe(fix), fixed.ledger().total())
        });
    };
    Some(view! { <Button class="quiet" label=words(move || label.clone()) on_press=apply /> }.into_any())
}

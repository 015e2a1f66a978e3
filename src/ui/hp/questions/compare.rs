use leptos::prelude::*;

use super::Example;
use crate::character::Comparison;
use crate::form::HpForm;
use crate::form::character::Field;
use crate::form::hp::SAME_METHOD;
use crate::rules::Method;
use crate::text::Phrase;
use crate::ui::context::Calculator;
use crate::ui::hp::classes::FirstFields;
use crate::ui::hp::method::Rolls;
use crate::ui::kit::*;
use crate::ui::shared::{LineChart, Lines};

const EXAMPLE: &str = "#/hp?rules=3.5&class=ranger:9&con=18&vs-class=fighter:9&vs-con=14";

#[component]
pub fn ComparePanel(calculator: Calculator) -> impl IntoView {
    let add = move || calculator.form.update(HpForm::add_rival);
    view! {
        <div class="stack">
            <Show
                when=move || calculator.form.read().rival.is_some()
                fallback=move || {
                    view! {
                        <Button
                            label=t!("Добавить вторую сборку", "Add a second build")
                            icon=icon::PLUS
                            on_press=add
                        />
                        <Example
                            calculator
                            label=t!(
                                "Пример: следопыт против воина в 3.5", "Example: a ranger against a fighter in 3.5"
                            )
                            link=EXAMPLE
                        />
                    }
                }
            >
                <Rival calculator />
            </Show>
        </div>
    }
}

#[component]
fn Rival(calculator: Calculator) -> impl IntoView {
    let rival = calculator.rival;
    let comparison = Memo::new(move |_| {
        calculator.draft.character.read().as_ref()?;
        let [first, second] = calculator.form.get().compared()?.map(|form| form.read().ok());
        Some(Comparison::of([&first?, &second?]))
    });
    let lines = move || {
        let Some(Comparison { names, totals, .. }) = comparison.get() else { return Lines::default() };
        let series = names.into_iter().zip(totals.map(|totals| totals.into_iter().map(f64::from).collect()));
        Lines { axis: (phrase!("Ур.", "Level"), 1), series: series.collect() }
    };
    let swap = move || calculator.form.write().swap_builds();
    let remove = move || calculator.change(HpForm::remove_rival);
    // After a swap it may have more than these fields show.
    let rest = words_of(rival.character, |character| {
        let mut words = if character.classes.len() > 1 || !character.name.is_empty() {
            character.full_title()
        } else {
            Phrase::default()
        };
        let extras = character.extras();
        if !extras.is_empty() {
            words.append(", ", &extras);
        }
        words
    });
    view! {
        <div class="inset stack tight" role="group" aria-label=t!("Вторая сборка", "The second build")>
            <FirstFields draft=rival />
            <RivalMethod calculator />
        </div>
        <Hint text=rest />
        <Steady is_ready=move || comparison.read().is_some()>
            <p>{words_of(comparison, |comparison| comparison.lead.clone())}</p>
            <Hint text=words_of(comparison, |comparison| comparison.gap.clone()) />
            <LineChart lines />
        </Steady>
        <Hint text=t!(
            "Чтобы дать второй сборке черты или мультикласс, поменяйте сборки местами.",
            "To give the second build features or more classes, swap the two."
        ) />
        <div class="keys">
            <Button test_id="swap" label=t!("Поменять местами", "Swap them") on_press=swap />
            <Button label=t!("Убрать вторую", "Remove the second") on_press=remove />
        </div>
    }
}

#[component]
fn RivalMethod(calculator: Calculator) -> impl IntoView {
    let Calculator { form, rival, .. } = calculator;
    let shares_method = field!(form.shares_method);
    let own = rival.bind(Field::Method);
    let choose = move |id: String| {
        shares_method.set(id == SAME_METHOD);
        own.on_input.run(if id == SAME_METHOD { rival.rules.get().default_method().id().to_owned() } else { id });
    };
    let method = move || if shares_method.get() { SAME_METHOD.to_owned() } else { own.text.get() };
    let choices = move || {
        let own = rival.rules.get().methods.iter().map(|method| Choice::new(method.id(), &method.name()));
        [Choice::new(SAME_METHOD, &text!("Один на обе сборки", "The same for both"))]
            .into_iter()
            .chain(own)
            .collect::<Vec<_>>()
    };
    view! {
        <Show when=move || rival.rules.get().has_dice()>
            <Select
                label=t!("Способ", "Method")
                choices
                binding=Binding::new(method, choose).test_id("vs-method")
            />
        </Show>
        <Show when=move || method() == Method::Rolled.id()>
            <Rolls calculator is_rival=true />
        </Show>
    }
}

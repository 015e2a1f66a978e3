use leptos::prelude::*;

use super::Example;
use crate::character::Comparison;
use crate::form::HpForm;
use crate::form::character::Field;
use crate::form::hp::SAME_METHOD;
use crate::rules::Method;
use crate::text::Phrase;
use crate::ui::chart::{LineChart, Lines};
use crate::ui::hp::Calculator;
use crate::ui::hp::classes::FirstFields;
use crate::ui::hp::method::Rolls;
use crate::ui::kit::*;

const EXAMPLE: &str = "#/hp?rules=3.5&class=ranger:9&con=18&vs-class=fighter:9&vs-con=14";

#[component]
pub fn ComparePanel(calculator: Calculator) -> impl IntoView {
    let add = press(move || {
        calculator.change(&|form| {
            form.add_rival();
            Phrase::default()
        });
    });
    view! {
        <div class="stack">
            <When is=calculator.has_rival.into()>
                <Rival calculator />
            </When>
            <When is=derive(move || !calculator.has_rival.get())>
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
            </When>
        </div>
    }
}

#[component]
fn Rival(calculator: Calculator) -> impl IntoView {
    let rival = calculator.rival;
    let comparison = memo(move || {
        calculator.draft.character.read().as_ref()?;
        let [first, second] = calculator.form().compared()?.map(|form| form.read().ok());
        Some(Comparison::of([&first?, &second?]))
    });
    let lines = derive(move || {
        let Some(Comparison { names, totals, .. }) = comparison.get() else { return Lines::default() };
        let series = names.into_iter().zip(totals.map(|totals| totals.into_iter().map(f64::from).collect()));
        Lines { axis: (phrase!("Ур.", "Level"), 1), series: series.collect() }
    });
    let swap = press(move || calculator.swap_builds());
    let remove = press(move || calculator.change(&HpForm::remove_rival));
    // After a swap it may have more than these fields show.
    let rest = words_of(rival.character, |character| {
        let mut words = if character.classes.len() > 1 || !character.name.is_empty() {
            character.full_title()
        } else {
            Phrase::default()
        };
        Some(character.extras())
            .iter()
            .filter(|extras| !extras.is_empty())
            .for_each(|extras| words.append(", ", extras));
        words
    });
    view! {
        <div class="inset stack tight" role="group" aria-label=t!("Вторая сборка", "The second build")>
            <FirstFields draft=rival />
            <RivalMethod calculator />
        </div>
        <Hint text=rest />
        <Steady is_ready=derive(move || comparison.read().is_some())>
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
    let Calculator { rival, shares_method, .. } = calculator;
    let own = rival.bind(Field::Method);
    let choose = typing(move |id| {
        shares_method.set(id == SAME_METHOD);
        own.on_input.run(if id == SAME_METHOD { rival.rules.get().default_method().id().to_owned() } else { id });
    });
    let method = derive(move || if shares_method.get() { SAME_METHOD.to_owned() } else { own.text.get() });
    let choices = derive(move || {
        let own = rival.rules.get().methods.iter().map(|method| Choice::new(method.id(), &method.name()));
        [Choice::new(SAME_METHOD, &text!("Один на обе сборки", "The same for both"))].into_iter().chain(own).collect()
    });
    view! {
        <When is=derive(move || rival.rules.get().has_dice())>
            <Select
                label=t!("Способ", "Method")
                choices
                binding=Binding::new(method, choose).test_id("vs-method")
            />
        </When>
        <When is=derive(move || *method.read() == Method::Rolled.id())>
            <Rolls calculator is_rival=true />
        </When>
    }
}

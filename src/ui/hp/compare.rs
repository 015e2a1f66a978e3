use leptos::prelude::*;

use super::classes::FirstFields;
use super::{Calculator, Example};
use crate::character::Comparison;
use crate::link::Panel;
use crate::rules::Character;
use crate::text::Phrase;
use crate::ui::chart::{LineChart, Lines};
use crate::ui::kit::*;

const EXAMPLE: &str = "#/hp?rules=3.5&class=ranger:9&con=18&vs-class=fighter:9&vs-con=14";

#[component]
pub fn ComparePanel(calculator: Calculator) -> impl IntoView {
    let add = press(move || {
        calculator.change(&|form| {
            form.rival_mut();
            Phrase::default()
        });
    });
    view! {
        <Fold panel=Panel::Compare title=t!("Сравнить две сборки", "Compare two builds")>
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
        </Fold>
    }
}

#[component]
fn Rival(calculator: Calculator) -> impl IntoView {
    let Calculator { draft, rival, .. } = calculator;
    let comparison =
        memo(move || Some(Comparison::of([draft.character.read().as_ref()?, rival.character.read().as_ref()?])));
    let lines = derive(move || {
        let Some(Comparison { names, totals, .. }) = comparison.get() else { return Lines::default() };
        let series = names.into_iter().zip(totals.map(|totals| totals.into_iter().map(f64::from).collect()));
        Lines { axis: (phrase!("Ур.", "Level"), 1), series: series.collect() }
    });
    let swap = press(move || {
        calculator.change(&|form| {
            form.swap_builds();
            Phrase::default()
        });
    });
    let remove = press(move || {
        calculator.change(&|form| {
            form.rival = None;
            phrase!("Вторая сборка убрана.", "The second build is removed.")
        });
    });
    view! {
        <div class="inset" role="group" aria-label=t!("Вторая сборка", "The second build")>
            <FirstFields draft=rival is_rival=true />
        </div>
        <Hint text=words_of(rival.character, Character::extras) />
        <Steady is_ready=derive(move || comparison.read().is_some())>
            <p>{words_of(comparison, |comparison| comparison.lead.clone())}</p>
            <Hint text=words_of(comparison, |comparison| comparison.gap.clone()) />
            <LineChart lines />
        </Steady>
        <Hint text=t!(
            "Чтобы дать второй сборке черты или мультикласс, поменяйте их местами.",
            "To give the second build features or more classes, swap the two."
        ) />
        <div class="keys">
            <Button label=t!("Поменять местами", "Swap them") on_press=swap />
            <Button label=t!("Убрать вторую", "Remove the second") on_press=remove />
        </div>
    }
}

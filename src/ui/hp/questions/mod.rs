//! The four questions about a character, in one card. Each computes nothing until it is asked.

mod compare;
mod fragility;
mod rolling;
mod sheet;

use leptos::prelude::*;

use crate::browser::screen;
use crate::form::HpForm;
use crate::link::Panel;
use crate::rules::Method;
use crate::ui::context::Calculator;
use crate::ui::kit::*;
use compare::ComparePanel;
use fragility::FragilityPanel;
use rolling::RollingPanel;
use sheet::SheetPanel;

#[component]
pub fn Questions(calculator: Calculator) -> impl IntoView {
    let (draft, panels) = (calculator.draft, expect_context::<OpenPanels>());
    let ask = move |panel: Panel, test_id, label: Words| {
        view! {
            <Button
                test_id
                label
                pressed=move || panels.has(panel)
                on_press=move || {
                    panels.set(panel, !panels.has(panel));
                    screen::reveal_soon(format!("[data-answers={panel}]"));
                }
            />
        }
    };
    let (sheet, compare, fragility) = (
        t!("Проверить лист", "Check my sheet"),
        t!("Сравнить сборки", "Compare builds"),
        t!("Сколько выдержит?", "How fragile?"),
    );
    let rolling = words(move || match draft.rules.get().default_method() {
        Method::Fixed => text!("Бросать или нет?", "Roll or not?"),
        _ => text!("Что дают броски", "What rolls give"),
    });
    view! {
        <div class="card stack questions">
            <div class="fields">
                {ask(Panel::Sheet, "ask-sheet", sheet)}
                <Show when=move || {
                    draft.rules.get().has_dice() || panels.has(Panel::Odds)
                }>{ask(Panel::Odds, "ask-odds", rolling)}</Show> {ask(Panel::Compare, "ask-compare", compare)}
                {ask(Panel::Fragility, "ask-fragility", fragility)}
            </div>
            <Reply panel=Panel::Sheet title=sheet>
                <SheetPanel calculator />
            </Reply>
            <Reply panel=Panel::Odds title=rolling>
                <RollingPanel draft />
            </Reply>
            <Reply panel=Panel::Compare title=compare>
                <ComparePanel calculator />
            </Reply>
            <Reply panel=Panel::Fragility title=fragility>
                <FragilityPanel calculator />
            </Reply>
        </div>
    }
}

#[component]
fn Reply(panel: Panel, #[prop(into)] title: Words, children: ChildrenFn) -> impl IntoView {
    let panels = expect_context::<OpenPanels>();
    view! {
        <Show when=move || panels.has(panel)>
            <section class="stack" data-answers=panel.to_string()>
                <h2>{title}</h2>
                {children()}
            </section>
        </Show>
    }
}

/// A button that opens a link in place of the page's own inputs.
#[component]
fn Example(calculator: Calculator, #[prop(into)] label: Words, link: &'static str) -> impl IntoView {
    let open = move || {
        let before = calculator.form.get();
        calculator.open(HpForm::from_link(link));
        calculator.log(
            phrase!("Пример открыт вместо вашего персонажа.", "The example has taken your character’s place."),
            before,
            HpForm::from_link(link),
        );
    };
    view! { <Button class="quiet" label on_press=open /> }
}

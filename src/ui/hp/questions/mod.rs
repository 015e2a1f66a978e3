//! The four questions about a character, in one card. Each computes nothing until it is asked.

mod compare;
mod fragility;
mod rolling;
mod sheet;

use leptos::prelude::*;

use super::Calculator;
use crate::browser::screen;
use crate::form::HpForm;
use crate::link::Panel;
use crate::rules::Method;
use crate::ui::kit::*;
use compare::ComparePanel;
use fragility::FragilityPanel;
use rolling::RollingPanel;
use sheet::SheetPanel;

#[component]
pub fn Questions(calculator: Calculator) -> impl IntoView {
    let (draft, panels) = (calculator.draft, expect_context::<OpenPanels>());
    let is_asked = move |panel| derive(move || panels.0.get().has(panel));
    let ask = move |panel, test_id, label| {
        view! {
            <Button
                test_id
                label
                pressed=is_asked(panel)
                on_press=press(move || {
                    panels.set(panel, !panels.0.get().has(panel));
                    screen::reveal_soon(format!("[data-answers={test_id}]"));
                })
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
                <When is=derive(move || {
                    draft.rules.get().has_dice() || panels.0.get().has(Panel::Odds)
                })>{ask(Panel::Odds, "ask-odds", rolling)}</When> {ask(Panel::Compare, "ask-compare", compare)}
                {ask(Panel::Fragility, "ask-fragility", fragility)}
            </div>
            <Reply is_asked=is_asked(Panel::Sheet) button="ask-sheet" title=sheet>
                <SheetPanel calculator />
            </Reply>
            <Reply is_asked=is_asked(Panel::Odds) button="ask-odds" title=rolling>
                <RollingPanel draft />
            </Reply>
            <Reply is_asked=is_asked(Panel::Compare) button="ask-compare" title=compare>
                <ComparePanel calculator />
            </Reply>
            <Reply is_asked=is_asked(Panel::Fragility) button="ask-fragility" title=fragility>
                <FragilityPanel calculator />
            </Reply>
        </div>
    }
}

/// `button` is the test id of the button that asks the question, and scrolls here.
#[component]
fn Reply(is_asked: Signal<bool>, button: &'static str, title: Words, children: ChildrenFn) -> impl IntoView {
    view! {
        <When is=is_asked>
            <section class="stack" data-answers=button>
                <h2>{title}</h2>
                {children()}
            </section>
        </When>
    }
}

/// A button that opens a link in place of the page's own inputs.
#[component]
fn Example(calculator: Calculator, label: Words, link: &'static str) -> impl IntoView {
    let open = press(move || {
        let before = calculator.form();
        calculator.open(HpForm::from_link(link));
        calculator.log(
            phrase!("Пример открыт вместо вашего персонажа.", "The example has taken your character’s place."),
            before,
            HpForm::from_link(link),
        );
    });
    view! { <Button class="quiet" label on_press=open /> }
}

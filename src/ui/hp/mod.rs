//! The hit point calculator.

mod answer;
mod calculator;
mod classes;
mod compare;
mod draft;
mod features;
mod fragility;
mod level_up;
mod method;
mod rolling;
mod rules;
mod sheet;

pub use calculator::Calculator;
pub use level_up::LevelUpSheet;

use leptos::prelude::*;

use super::context::{Route, Selected};
use super::kit::*;
use super::ledger::{Levels, WorkingCard};
use crate::form::HpForm;
use crate::link::{Link, Panel};
use crate::rules::Character;
use crate::tracker::{Creature, Stats};
use answer::Answer;
use classes::{FirstFields, MulticlassPanel};
use compare::ComparePanel;
use features::FeaturesPanel;
use fragility::FragilityPanel;
use method::MethodPanel;
use rolling::RollingPanel;
use rules::RulesPanel;
use sheet::SheetPanel;

#[component]
pub fn HpPage(calculator: Calculator) -> impl IntoView {
    let (draft, route, panels) = (calculator.draft, expect_context::<Route>(), expect_context::<OpenPanels>());
    let summary = memo(move || draft.character.read().as_ref().map(Character::summary));
    let levels = derive(move || draft.character.read().as_ref().map(|character| character.ledger().level_table()));
    // No message may hide in a folded panel.
    Effect::new(move || {
        draft.bad_fields().iter().filter_map(|field| field.panel()).for_each(|panel| panels.set(panel, true))
    });
    let level_up = SheetHandle::default();
    let take_level = Callback::new(move |(form, words)| {
        calculator.change(&|hp| {
            hp.character = Clone::clone(&form);
            Clone::clone(&words)
        });
    });
    view! {
        <div class="page">
            <div class="card">
                <FirstFields draft />
            </div>
            <div class="result">
                <Answer draft summary />
                <div class="actions">
                    <When is=derive(move || !route.is_embed.get())>
                        <ToTable calculator />
                    </When>
                    <Button
                        class="quiet"
                        label=t!("Новый уровень", "Level up")
                        on_press=level_up.opener()
                    />
                    <CopyButton
                        class="quiet"
                        label=t!("Копировать ссылку", "Copy link")
                        text=route.shared_url()
                    />
                </div>
                <WorkingCard working=derive(move || summary.read().as_ref().map(|summary| summary.working.clone())) />
            </div>
            <div class="stack">
                <div class="folds">
                    <RulesPanel calculator />
                    <MulticlassPanel calculator />
                    <MethodPanel calculator />
                    <FeaturesPanel draft />
                    <Fold panel=Panel::Levels title=t!("Таблица уровней", "Level by level") always=true>
                        <Steady is_ready=derive(move || draft.character.read().is_some())>
                            <Levels table=levels />
                        </Steady>
                    </Fold>
                </div>
                <div class="folds">
                    <SheetPanel calculator />
                    <RollingPanel draft />
                    <ComparePanel calculator />
                    <FragilityPanel calculator />
                </div>
            </div>
            <LevelUpSheet handle=level_up form=draft.form.into() on_take=take_level />
        </div>
    }
}

#[component]
fn ToTable(calculator: Calculator) -> impl IntoView {
    let (draft, selected) = (calculator.draft, expect_context::<Selected>());
    let bring = press(move || {
        if let Some(character) = draft.character.get() {
            let stats = Stats::of_character(&character, draft.form.read().link());
            selected.bring(vec![Creature::new(say(&character.classes[0].class.name()), stats)]);
        }
    });
    view! {
        <Button
            class="quiet"
            test_id="to-table"
            label=t!("На стол", "To the table")
            icon=icon::PARTY
            disabled=derive(move || draft.character.read().is_none())
            on_press=bring
        />
    }
}

/// A button that puts the inputs of a link in place of the page's own.
#[component]
fn Example(calculator: Calculator, label: Words, link: &'static str) -> impl IntoView {
    let open = press(move || {
        calculator.change(&|form| {
            *form = HpForm::from_params(&Link::parse(link).params);
            phrase!("Пример открыт вместо вашего персонажа.", "The example has taken your character’s place.")
        });
    });
    view! { <Button class="quiet" label on_press=open /> }
}

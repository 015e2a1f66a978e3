//! The hit point calculator.

mod answer;
mod calculator;
mod characters;
mod classes;
mod dispute;
mod draft;
mod features;
mod level_up;
mod method;
mod questions;
mod recent;
mod rules;
mod saving;
mod tools;

pub use calculator::Calculator;
pub use level_up::{LevelUpSheet, Levelled};

use leptos::prelude::*;

use super::context::Route;
use super::import::ImportPanel;
use super::kit::*;
use super::ledger::{Levels, WorkingCard};
use crate::link::Panel;
use crate::rules::Character;
use answer::Answer;
use classes::{FirstFields, MulticlassPanel};
use features::FeaturesPanel;
use method::MethodPanel;
use questions::Questions;
use rules::Edition;
use saving::NameField;
use tools::Tools;

#[component]
pub fn HpPage(calculator: Calculator) -> impl IntoView {
    let (draft, panels) = (calculator.draft, expect_context::<OpenPanels>());
    let route = expect_context::<Route>();
    let summary = memo(move || draft.character.read().as_ref().map(Character::summary));
    let levels = derive(move || draft.character.read().as_ref().map(|character| character.ledger().level_table()));
    // No message may hide in a folded panel.
    effect(move || {
        draft.bad_fields().iter().filter_map(|field| field.panel()).for_each(|panel| panels.set(panel, true))
    });
    view! {
        <div class="page">
            <div class="card">
                <FirstFields draft>
                    <Edition calculator />
                </FirstFields>
            </div>
            <div class="result">
                <Answer draft summary />
                <Tools calculator />
                <WorkingCard working=derive(move || summary.read().as_ref().map(|summary| summary.working.clone())) />
            </div>
            <div class="stack">
                <When is=derive(move || !route.is_embed.get())>
                    <NameField draft />
                </When>
                <div class="folds">
                    <MulticlassPanel calculator />
                    <MethodPanel calculator />
                    <FeaturesPanel draft />
                    <Fold panel=Panel::Levels title=t!("Таблица уровней", "Level by level") always=true>
                        <div class="stack">
                            <Steady is_ready=derive(move || draft.character.read().is_some())>
                                <Levels table=levels />
                            </Steady>
                            <Hint text=words(move || draft.rules.get().about) />
                        </div>
                    </Fold>
                    <When is=derive(move || !route.is_embed.get())>
                        <ImportPanel />
                    </When>
                </div>
                <Questions calculator />
            </div>
        </div>
    }
}

//! The hit point calculator. `HpPage` is the first screen; the other exports fill its slots later.

mod answer;
mod characters;
mod classes;
mod dispute;
mod features;
mod identity;
mod leave_out;
mod method;
mod mini;
mod panels;
mod questions;
mod rules;
mod saving;
mod tools;

pub use characters::CharacterList;
pub use identity::Identity;
pub use mini::MiniHp;
pub use panels::HpPanels;
pub use saving::Saver;
pub use tools::LevelUpDraft;

use leptos::prelude::*;

use super::context::{Calculator, Part, Slot};
use super::shared::{Awaited, Late, WorkingCard};
use crate::rules::Character;
use answer::Answer;
use classes::FirstFields;
use rules::Edition;
use tools::Tools;

#[component]
pub fn HpPage() -> impl IntoView {
    let calculator = expect_context::<Calculator>();
    let draft = calculator.draft;
    let summary = Memo::new(move |_| draft.character.read().as_ref().map(Character::summary));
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
                <WorkingCard working=move || summary.read().as_ref().map(|summary| summary.working.clone()) />
            </div>
            <div class="stack panels">
                <Late at=Slot::CalculatorPanels fallback=|| view! { <Awaited parts=&[Part::Calculator] /> } />
            </div>
        </div>
    }
}

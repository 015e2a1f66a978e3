//! A card's figures, and why they differ.

use leptos::prelude::*;

use crate::form::import::{LikelyCause, Review};
use crate::text::Phrase;
use crate::ui::kit::*;

#[component]
pub fn Figures(review: Memo<Option<Review>>) -> impl IntoView {
    let figure = move |read: fn(&Review) -> Option<Value>| move || read(review.read().as_ref()?);
    let constitution = figure(|review| {
        let character = review.character.as_ref()?;
        Some(Value::number(&character.constitution_as_written(), character.constitution.into()))
    });
    view! {
        <dl class="stats">
            <StatIfAny
                label=t!("Уровень", "Level")
                test_id="import-level"
                value=figure(|review| Some(Value::whole(review.character.as_ref()?.level())))
            />
            <StatIfAny
                label=words_of(review, |review| Phrase::of(&review.creature.rules().terms.con()))
                test_id="import-con"
                value=constitution
            />
            <Stat
                label=t!("В листе", "The sheet")
                test_id="import-sheet"
                value=figure(|review| review.sheet.map(Value::whole))
            />
            <Stat
                label=t!("У нас", "Ours")
                test_id="import-ours"
                value=figure(|review| review.ours.map(Value::whole))
            />
        </dl>
    }
}

/// The causes come before the verdict, which may sound reassuring.
#[component]
pub fn FindingsList(review: Memo<Option<Review>>) -> impl IntoView {
    let findings = Memo::new(move |_| review.read().as_ref().map(|review| review.findings.clone()).unwrap_or_default());
    let cause = |LikelyCause { id, sentence }| {
        view! {
            <p class="cause" data-testid="import-cause" data-value=id.to_owned()>
                {say(&sentence)}
            </p>
        }
    };
    view! {
        <div class="findings">
            {move || findings.get().causes.into_iter().map(cause).collect_view()}
            <p data-testid="import-explanation">{words(move || findings.get().explanation)}</p>
            <p
                class="outcome"
                data-testid="import-verdict"
                data-value=move || findings.read().verdict.map(|verdict| verdict.id().to_owned())
            >
                {words(move || findings.get().sentence)}
            </p>
            {move || {
                findings
                    .read()
                    .notes
                    .iter()
                    .map(|note| view! { <p data-testid="import-note">{say(note)}</p> })
                    .collect_view()
            }}
        </div>
    }
}

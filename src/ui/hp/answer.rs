use leptos::prelude::*;

use crate::form::character::Field;
use crate::ledger::Points;
use crate::rules::{Character, Figure, Summary};
use crate::text::Signed;
use crate::ui::context::Draft;
use crate::ui::kit::*;

fn points(points: Points) -> Value {
    Value::number(&points, points.to_f64())
}

#[component]
pub fn Answer(draft: Draft, summary: Memo<Option<Summary>>) -> impl IntoView {
    let per_level = value_of(summary, |summary| {
        summary.per_level.map_or_else(|| Value::words(&text!("по-разному", "varies")), points)
    });
    let figures =
        Memo::new(move |_| summary.read().as_ref().map(|summary| summary.figures.clone()).unwrap_or_default());
    let figure = |Figure { id, name, value }| view! { <Stat label=fixed(name) test_id=id value=move || Some(Value::whole(value)) /> };
    // A message in a panel may be out of sight, so it is repeated here.
    let out_of_sight = draft.messages(|field| field.panel().is_some() || field == Field::Name);
    let formula = move || match (&*summary.read(), out_of_sight.get()) {
        (Some(summary), _) => say(&summary.working.formula),
        (None, message) if message.is_empty() => say(&FIX_THE_FIELD),
        (None, message) => message,
    };
    view! {
        <Headline
            title=words(move || draft.rules.get().terms.maximum())
            caption=words_of(draft.character, Character::full_title)
            test_id="max-hp"
            value=value_of(summary, |summary| Value::whole(summary.maximum))
        />
        <div class="answer">
            <dl class="stats three">
                <Stat
                    label=t!("Модификатор", "Con modifier")
                    test_id="con-mod"
                    value=value_of(summary, |summary| Value::number(&Signed(summary.modifier), summary.modifier.into()))
                />
                <Stat
                    label=t!("1-й уровень", "First level")
                    test_id="first-level"
                    value=value_of(summary, |summary| points(summary.first_level))
                />
                <Stat label=t!("За уровень", "Per level") test_id="per-level" value=per_level />
                {move || figures.get().into_iter().map(figure).collect_view()}
            </dl>
            <p class="formula">{formula}</p>
        </div>
    }
}

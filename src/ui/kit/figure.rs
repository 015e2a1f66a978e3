//! Results. Each carries its exact value in `data-value`, and nothing while there is none.

use leptos::prelude::*;

use super::*;
use crate::browser::number::exact_number;
use crate::text::{Chance, Decimal, Phrase, Say};

#[derive(Clone, PartialEq)]
pub struct Value {
    shown: String,
    exact: Option<String>,
    is_words: bool,
}

impl Value {
    pub fn whole(number: i32) -> Value {
        Value::number(&number, number.into())
    }

    pub fn number(shown: &dyn Say, exact: f64) -> Value {
        Value { shown: say(shown), exact: Some(exact_number(exact)), is_words: false }
    }

    pub fn decimal(number: f64) -> Value {
        Value::number(&Decimal(number, 2), number)
    }

    pub fn chance(chance: f64) -> Value {
        Value::number(&Chance(chance), chance)
    }

    pub fn roughly(chance: f64) -> Value {
        Value::number(&crate::text::Roughly(chance), chance)
    }

    /// Words with an id as their value.
    pub fn named(shown: &dyn Say, id: &str) -> Value {
        Value { shown: say(shown), exact: Some(id.to_owned()), is_words: true }
    }

    /// Words that stand in for a number.
    pub fn words(shown: &dyn Say) -> Value {
        Value { shown: say(shown), exact: None, is_words: false }
    }
}

/// A figure of a result, for as long as there is one.
pub fn value_of<T: Send + Sync + 'static>(result: Memo<Option<T>>, read: fn(&T) -> Value) -> Signal<Option<Value>> {
    Signal::derive(move || result.read().as_ref().map(read))
}

#[component]
pub fn Figure(test_id: &'static str, #[prop(into)] value: Signal<Option<Value>>) -> impl IntoView {
    let value = Memo::new(move |_| value.get().unwrap_or_else(|| Value::words(&"—")));
    let length = move || value.read().shown.chars().count();
    view! {
        <span
            class="figure"
            class:long=move || (4..=6).contains(&length())
            class:longest=move || { length() > 6 }
            class:words=move || value.read().is_words
            data-testid=test_id
            data-value=move || value.read().exact.clone()
        >
            {move || value.read().shown.clone()}
        </span>
    }
}

/// A page's main answer, in large type. Its child is the button that gives it, if there is one.
#[component]
pub fn Headline(
    #[prop(into)] title: Words,
    #[prop(into)] caption: Words,
    test_id: &'static str,
    #[prop(into)] value: Signal<Option<Value>>,
    /// By default it is `off` while there is no value.
    #[prop(optional, into)]
    class: Option<Signal<String>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let look = move || class.get().or_else(|| value.read().is_none().then(|| "off".to_owned())).unwrap_or_default();
    view! {
        <div class=move || {
            format!("headline {}", look())
        }>
            {children.map(|children| children())} <div role="status">
                <p>
                    <strong>{title}</strong>
                    <span>{caption}</span>
                </p>
                <Figure test_id value />
            </div>
        </div>
    }
}

/// A labelled figure, inside a `<dl class="stats">`.
#[component]
pub fn Stat(
    #[prop(into)] label: Words,
    test_id: &'static str,
    #[prop(into)] value: Signal<Option<Value>>,
) -> impl IntoView {
    view! {
        <div>
            <dt>{label}</dt>
            <dd>
                <Figure test_id value />
            </dd>
        </div>
    }
}

/// A [`Stat`] that is left out while it has no value.
#[component]
pub fn StatIfAny(
    #[prop(into)] label: Words,
    test_id: &'static str,
    #[prop(into)] value: Signal<Option<Value>>,
) -> impl IntoView {
    view! {
        <Show when=move || value.read().is_some()>
            <Stat label test_id value />
        </Show>
    }
}

/// The first row holds the headings.
#[component]
pub fn DataTable(#[prop(into)] rows: Signal<Vec<Vec<Phrase>>>) -> impl IntoView {
    move || {
        let rows = rows.get();
        let (headings, rows) = rows.split_first()?;
        let row = |cells: &Vec<Phrase>| view! { <tr>{cells.iter().map(|cell| view! { <td>{say(cell)}</td> }).collect_view()}</tr> };
        Some(
            view! {
                <table>
                    <thead>
                        <tr>{headings.iter().map(|cell| view! { <th>{say(cell)}</th> }).collect_view()}</tr>
                    </thead>
                    <tbody>{rows.iter().map(row).collect_view()}</tbody>
                </table>
            }
            .into_any(),
        )
    }
}

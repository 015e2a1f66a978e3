//! Results. Each carries its exact value in `data-value`, and nothing while there is none.

use leptos::prelude::*;

use super::*;
use crate::browser::number::exact_number;
use crate::text::{Chance, Decimal, Phrase, Say};

#[derive(Clone, PartialEq)]
pub struct Value {
    shown: String,
    exact: Option<String>,
}

impl Value {
    pub fn whole(number: i32) -> Value {
        Value::number(&number, number.into())
    }

    pub fn number(shown: &dyn Say, exact: f64) -> Value {
        Value { shown: say(shown), exact: Some(exact_number(exact)) }
    }

    pub fn decimal(number: f64) -> Value {
        Value::number(&Decimal(number, 2), number)
    }

    pub fn chance(chance: f64) -> Value {
        Value::number(&Chance(chance), chance)
    }

    /// Words with an id as their value.
    pub fn named(shown: &dyn Say, id: &str) -> Value {
        Value { shown: say(shown), exact: Some(id.to_owned()) }
    }

    /// Words that stand in for a number.
    pub fn words(shown: &dyn Say) -> Value {
        Value { shown: say(shown), exact: None }
    }
}

/// A figure of a result, for as long as there is one.
pub fn value_of<T: Send + Sync + 'static>(result: Memo<Option<T>>, read: fn(&T) -> Value) -> Signal<Option<Value>> {
    derive(move || result.read().as_ref().map(read))
}

#[component]
fn Figure(test_id: &'static str, value: Signal<Option<Value>>) -> impl IntoView {
    let value = memo(move || value.get().unwrap_or_else(|| Value::words(&"—")));
    let class = derive(move || {
        let class = match value.read().shown.chars().count() {
            ..=3 => "figure",
            4..=6 => "figure long",
            _ => "figure longest",
        };
        class.to_owned()
    });
    view! {
        <span class=class data-testid=test_id data-value=move || value.read().exact.clone()>
            {derive(move || value.read().shown.clone())}
        </span>
    }
}

/// A page's main answer, in large type. Its child is the button that gives it, if there is one.
#[component]
pub fn Headline(
    title: Words,
    caption: Words,
    test_id: &'static str,
    value: Signal<Option<Value>>,
    /// By default it is `off` while there is no value.
    #[prop(optional)]
    class: Option<Signal<String>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let class = derive(move || match class {
        Some(class) => ["headline ", &class.get()].concat(),
        None => (if value.read().is_some() { "headline" } else { "headline off" }).to_owned(),
    });
    view! {
        <div class=class>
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
pub fn Stat(label: Words, test_id: &'static str, value: Signal<Option<Value>>) -> impl IntoView {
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
pub fn StatIfAny(label: Words, test_id: &'static str, value: Signal<Option<Value>>) -> impl IntoView {
    view! {
        <When is=derive(move || value.read().is_some())>
            <Stat label test_id value />
        </When>
    }
}

/// The first row holds the headings.
#[component]
pub fn DataTable(rows: Signal<Vec<Vec<Phrase>>>) -> impl IntoView {
    live(move || {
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
    })
}

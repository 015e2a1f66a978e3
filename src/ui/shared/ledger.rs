//! A ledger on the page: its working, and its table of levels.

use leptos::prelude::*;

use crate::ledger::{LevelTable, Line, Part, Working};
use crate::link::Panel;
use crate::ui::context::Route;
use crate::ui::kit::*;

/// An embed starts with it folded, to stay compact.
#[component]
pub fn WorkingCard(#[prop(into)] working: Signal<Option<Working>>) -> impl IntoView {
    let route = expect_context::<Route>();
    let title = t!("Как это посчитано", "The working");
    view! {
        <Show
            when=move || route.is_embed.get()
            fallback=move || {
                view! {
                    <div class="card titled">
                        <h2>{title}</h2>
                        <WorkingParts working />
                    </div>
                }
            }
        >
            <div class="folds">
                <Fold panel=Panel::Working title>
                    <WorkingParts working />
                </Fold>
            </div>
        </Show>
    }
}

#[component]
pub fn WorkingParts(#[prop(into)] working: Signal<Option<Working>>) -> impl IntoView {
    let part = |part: &Part| {
        view! {
            <li>
                <strong>{say(&part.title)}</strong>
                <b>{say(&part.amount)}</b>
                <p>{say(&part.sentence)}</p>
            </li>
        }
    };
    let content = move || {
        let working = working.get()?;
        let notes = working.notes.iter().map(|note| view! { <p class="note">{say(note)}</p> });
        Some(
            view! {
                <div class="stack">
                    <ul class="parts">{working.parts.iter().map(part).collect_view()}</ul>
                    {notes.collect_view()}
                </div>
            }
            .into_any(),
        )
    };
    view! { <Steady is_ready=move || working.read().is_some()>{content}</Steady> }
}

#[component]
pub fn Levels(#[prop(into)] table: Signal<Option<LevelTable>>) -> impl IntoView {
    let line = |line: &Line| {
        view! {
            {line
                .subject
                .as_ref()
                .map(|subject| {
                    view! {
                        <tr>
                            <th colspan="6" scope="colgroup">
                                {say(subject)}
                            </th>
                        </tr>
                    }
                })}
            <tr data-testid="ledger-row" data-value=line.gain.to_string()>
                {line.cells.iter().map(|cell| view! { <td>{say(cell)}</td> }).collect_view()}
            </tr>
        }
    };
    move || {
        let table = table.get()?;
        Some(
            view! {
                <table class="levels">
                    <thead>
                        <tr>{table.headings.iter().map(|heading| view! { <th>{say(heading)}</th> }).collect_view()}</tr>
                    </thead>
                    <tbody>{table.lines.iter().map(line).collect_view()}</tbody>
                </table>
            }
            .into_any(),
        )
    }
}

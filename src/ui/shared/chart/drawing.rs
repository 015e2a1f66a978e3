//! What the charts share.

use leptos::prelude::*;

use crate::browser::number::exact_number;
use crate::link::Panel;
use crate::text::Phrase;
use crate::ui::kit::*;

/// In the drawing's own units, which stretch to fit.
pub const HEIGHT: usize = 400;

/// How far from the top a value is drawn. Whatever is above zero can be seen.
pub fn depth(value: f64, highest: f64) -> usize {
    let floor = HEIGHT as f64;
    (floor * (1.0 - value / highest)).min(if value > 0.0 { floor - 3.0 } else { floor }) as usize
}

/// Each shape is a class and a path.
#[component]
pub fn Drawing(#[prop(into)] width: Signal<usize>, shapes: Vec<(&'static str, Signal<String>)>) -> impl IntoView {
    view! {
        <svg viewBox=move || format!("0 0 {} {HEIGHT}", width.get()) preserveAspectRatio="none" aria-hidden="true">
            {shapes.into_iter().map(|(class, path)| view! { <path class=class d=path /> }).collect_view()}
        </svg>
    }
}

/// Labels for equal columns, as many of them as fit a phone.
#[component]
pub fn Axis(#[prop(into)] labels: Signal<Vec<String>>) -> impl IntoView {
    const CHARACTERS_ACROSS: usize = 36;
    let ticks = move || {
        let labels = labels.get();
        let (count, longest) =
            (labels.len(), labels.iter().fold(0, |longest, label| label.chars().count().max(longest)));
        let every = (count * (longest + 1)).div_ceil(CHARACTERS_ACROSS).max(1);
        let shown = labels.into_iter().enumerate().skip((every - 1) / 2).step_by(every);
        let tick = |(index, label)| {
            view! { <span style:left=format!("{}%", exact_number((index as f64 + 0.5) * 100.0 / count as f64))>{label}</span> }
        };
        shown.filter(|(index, _)| index + (every - 1) / 2 < count).map(tick).collect_view()
    };
    view! {
        <div class="axis" aria-hidden="true">
            {ticks}
        </div>
    }
}

/// Names the filled series and the one drawn as a line.
#[component]
pub fn Legend(#[prop(into)] names: Signal<Vec<String>>) -> impl IntoView {
    view! {
        <p class="legend">{move || names.get().into_iter().map(|name| view! { <span>{name}</span> }).collect_view()}</p>
    }
}

#[component]
pub fn AsATable(panel: Panel, #[prop(into)] rows: Signal<Vec<Vec<Phrase>>>) -> impl IntoView {
    view! {
        <Fold panel title=t!("Показать таблицей", "As a table")>
            <DataTable rows />
        </Fold>
    }
}

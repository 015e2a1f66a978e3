//! Two series of figures, as lines over the same columns.

use leptos::prelude::*;

use super::drawing::{AsATable, Axis, Drawing, Legend, depth};
use crate::link::Panel;
use crate::text::{Decimal, Phrase};
use crate::ui::kit::*;

#[derive(Clone, Default, PartialEq)]
pub struct Lines {
    /// What the columns count, and the number of the first.
    pub axis: (Phrase, i32),
    pub series: Vec<(Phrase, Vec<f64>)>,
}

impl Lines {
    fn columns(&self) -> usize {
        self.series.iter().fold(0, |most, (_, figures)| most.max(figures.len()))
    }

    fn highest(&self) -> f64 {
        self.series.iter().flat_map(|(_, figures)| figures).fold(0.0, |highest, figure| figure.max(highest))
    }

    fn path(&self, series: usize) -> String {
        let figures = self.series.get(series).map_or(&[][..], |(_, figures)| figures);
        let highest = self.highest();
        // `h0` makes a lone figure a dot.
        let point = |(at, figure): (usize, &f64)| {
            format!("{}{} {}h0", if at == 0 { "M" } else { "L" }, 2 * at + 1, depth(*figure, highest))
        };
        figures.iter().enumerate().map(point).collect()
    }

    fn table(&self) -> Vec<Vec<Phrase>> {
        let mut rows = vec![vec![self.axis.0.clone()]];
        rows.extend((0..self.columns()).map(|at| vec![Phrase::of(&(self.axis.1 + at as i32))]));
        for (name, figures) in &self.series {
            rows[0].push(name.clone());
            for (at, row) in rows[1..].iter_mut().enumerate() {
                row.push(Phrase::of(&figures.get(at).map(|figure| Decimal(*figure, 2))));
            }
        }
        rows
    }
}

#[component]
pub fn LineChart(#[prop(into)] lines: Signal<Lines>) -> impl IntoView {
    let path = move |series| Signal::derive(move || lines.read().path(series));
    view! {
        <div class="chart lines">
            <div class="plot">
                <Drawing
                    width=move || 2 * lines.read().columns()
                    shapes=vec![("line first", path(0)), ("line", path(1))]
                />
                <small>{words(move || Decimal(lines.read().highest(), 1))}</small>
            </div>
            <Axis labels=move || {
                lines.with(|lines| (lines.axis.1..).take(lines.columns()).map(|at| at.to_string()).collect())
            } />
            <Legend names=move || lines.read().series.iter().map(|(name, _)| say(name)).collect() />
            <AsATable panel=Panel::CompareTable rows=move || lines.read().table() />
        </div>
    }
}

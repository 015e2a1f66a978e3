//! The chart of a distribution, read by touch, by keyboard or as a table.

use leptos::ev::PointerEvent;
use leptos::prelude::*;

use super::drawing::{AsATable, Axis, Drawing, HEIGHT, Legend, depth};
use crate::dice::{Bar, Distribution, Histogram};
use crate::link::Panel;
use crate::text::{Chance, Phrase};
use crate::ui::kit::*;

const BAR_WIDTH: usize = 10;

/// What a bar chart shows. By default, nothing.
#[derive(Clone, Default, PartialEq)]
pub struct Bars {
    histogram: Histogram,
    /// Needed where a second distribution is laid over the first as a line.
    names: Vec<String>,
    /// A bar to point at, and why.
    mark: Option<(usize, Phrase)>,
}

impl Bars {
    pub fn of(series: &[&Distribution], names: Vec<String>, marked: Option<(i32, Phrase)>) -> Bars {
        let histogram = Histogram::of(series, marked.as_ref().map(|(total, _)| (*total).into()));
        let mark = marked.and_then(|(total, label)| Some((histogram.bar_of(total.into())?, label)));
        Bars { histogram, names, mark }
    }

    /// The bars, the one under the cursor, and the line.
    fn paths(&self, cursor: usize, shows_at_least: bool) -> [String; 3] {
        let chances: fn(&Bar) -> &[f64] = if shows_at_least { |bar| &bar.at_least } else { |bar| &bar.exactly };
        let bars = &self.histogram.bars;
        let highest = bars.iter().flat_map(chances).fold(0.0, |highest, chance| chance.max(highest));
        let [mut all, mut chosen, mut line] = [const { String::new() }; 3];
        for (index, chances) in bars.iter().map(chances).enumerate() {
            let left = index * BAR_WIDTH;
            let bar = format!("M{left}.5 {HEIGHT}V{}h{}V{HEIGHT}", depth(chances[0], highest), BAR_WIDTH - 1);
            (if index == cursor { &mut chosen } else { &mut all }).push_str(&bar);
            if let Some(chance) = chances.get(1) {
                line +=
                    &format!("{}{left} {}h{BAR_WIDTH}", if index == 0 { "M" } else { "L" }, depth(*chance, highest));
            }
        }
        [all, chosen, line]
    }

    fn readout(&self, cursor: usize) -> Option<Phrase> {
        let (bar, mut lines) = (self.histogram.bars.get(cursor)?, Phrase::default());
        for (series, (exactly, at_least)) in bar.exactly.iter().zip(&bar.at_least).enumerate() {
            let mut line = Phrase::of(&self.names.get(series));
            let (exactly, at_least) = (Chance(*exactly), Chance(*at_least));
            line.append(
                ": ",
                &phrase!(
                    "{0} — {1}; {2} или больше — {3}",
                    "{0} is {1}; {2} or more is {3}",
                    bar,
                    exactly,
                    bar.lowest,
                    at_least
                ),
            );
            lines.append("\n", &line);
        }
        Some(lines)
    }
}

#[component]
pub fn BarChart(#[prop(into)] bars: Signal<Option<Bars>>) -> impl IntoView {
    let bars = Memo::new(move |_| bars.get().unwrap_or_default());
    let count = move || bars.read().histogram.bars.len();
    let mode = RwSignal::new(String::new());
    // The reader's own choice lasts until the chart changes.
    let pointed_at = RwSignal::new(None::<(Bars, usize)>);
    let cursor = Memo::new(move |_| {
        let bars = bars.read();
        let own = pointed_at.read().as_ref().filter(|(then, _)| *then == *bars).map(|(_, bar)| *bar);
        own.or(bars.mark.as_ref().map(|(bar, _)| *bar)).unwrap_or_else(|| bars.histogram.likeliest_bar())
    });
    let point_at = move |bar: usize| _ = (bar != cursor.get()).then(|| pointed_at.set(Some((bars.get(), bar))));
    // An iPhone moves a slider only by its thumb, so the plot follows the finger itself.
    let follow = move |event: PointerEvent| {
        let width = event_target::<web_sys::Element>(&event).client_width().max(1) as usize;
        point_at((event.offset_x().max(0) as usize * count() / width).min(count().saturating_sub(1)));
    };
    let paths = Memo::new(move |_| bars.read().paths(cursor.get(), !mode.read().is_empty()).to_vec());
    let path = move |at: usize| Signal::derive(move || paths.read()[at].clone());
    let readout = words(move || bars.read().readout(cursor.get()));
    let mark = move || {
        let (bar, label) = bars.read().mark.clone()?;
        let left = (bar * 200 + 100) / count();
        Some(
            view! {
                <div class="mark" style:left=format!("calc({left}%/2)")>
                    <span style:transform=format!("translateX(-{}%)", left / 2)>{say(&label)}</span>
                </div>
            }
            .into_any(),
        )
    };
    let modes = || {
        vec![
            Choice::new("", &text!("Ровно столько", "Exactly")),
            Choice::new("at-least", &text!("Столько или больше", "At least")),
        ]
    };
    let trimmed = text!("Самые редкие итоги не показаны.", "The rarest totals are left out.");
    view! {
        <Steady is_ready=move || { count() > 0 }>
            <div class="chart">
                <Segments
                    label=t!("Что показывает график", "What the chart shows")
                    choices=modes
                    binding=Binding::to(mode)
                />
                <div class="plot" on:pointerdown=follow on:pointermove=follow>
                    <Drawing
                        width=move || count() * BAR_WIDTH
                        shapes=vec![("bars", path(0)), ("bars chosen", path(1)), ("line", path(2))]
                    />
                    <input
                        type="range"
                        max=move || count().saturating_sub(1).to_string()
                        aria-label=t!("Столбец графика", "Bar of the chart")
                        aria-valuetext=readout
                        prop:value=move || cursor.get().to_string()
                        on:input=move |event| point_at(event_target_value(&event).parse().unwrap_or(0))
                    />
                    {mark}
                </div>
                <Axis labels=move || bars.read().histogram.bars.iter().map(|bar| say(&bar.lowest)).collect() />
                <p class="readout">{readout}</p>
                <Legend names=move || bars.read().names.clone() />
                <Hint text=words(move || bars.read().histogram.is_trimmed.then_some(trimmed)) />
                <AsATable panel=Panel::ChartTable rows=move || bars.with(|bars| bars.histogram.table(&bars.names)) />
            </div>
        </Steady>
    }
}

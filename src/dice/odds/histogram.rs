//! Distributions as the bars of a chart.

use super::Distribution;
use super::distribution::gcd;
use crate::text::{Chance, Lang, Phrase, Say};

const MOST_BARS: i64 = 48;
/// A wide distribution loses this much of each tail.
const TRIMMED: f64 = 0.0005;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Histogram {
    pub bars: Vec<Bar>,
    pub is_trimmed: bool,
}

/// The totals from `lowest` to `highest`, with a chance for each distribution.
#[derive(Clone, Debug, PartialEq)]
pub struct Bar {
    pub lowest: i64,
    pub highest: i64,
    pub exactly: Vec<f64>,
    pub at_least: Vec<f64>,
}

impl Histogram {
    /// The distributions share one axis, which always reaches the `marked` total.
    pub fn of(series: &[&Distribution], marked: Option<i64>) -> Histogram {
        let (mut first, mut last, mut step, mut is_trimmed) = (i64::MAX, i64::MIN, 0, false);
        for odds in series {
            let is_wide = odds.chances.len() as i64 > MOST_BARS || odds.tails.are_cut;
            let (lowest, highest) = if is_wide { odds.middle(TRIMMED) } else { (odds.first, odds.last()) };
            is_trimmed |= lowest as f64 > odds.min() || (highest as f64) < odds.max();
            (first, last) = (first.min(lowest), last.max(highest));
            step = gcd(gcd(step, odds.step), odds.first - series[0].first);
        }
        if let Some(marked) = marked {
            (first, last, step) = (first.min(marked), last.max(marked), gcd(step, marked - first));
        }
        let width = step * ((last - first) / step / MOST_BARS + 1);
        let end = series.iter().fold(last, |end, odds| end.max(odds.last()));
        let mut bars: Vec<Bar> = Vec::new();
        // From the top down, so that each "at least" is the one above it and one more bar.
        let mut lowest = first + (last - first) / width * width;
        let mut above: Vec<f64> = series.iter().map(|odds| odds.between(lowest + width, i64::MAX)).collect();
        while lowest >= first {
            let highest = end.min(lowest + width - step);
            let mut bar = Bar { lowest, highest, exactly: Vec::new(), at_least: Vec::new() };
            for (odds, above) in series.iter().zip(&mut above) {
                let exactly = odds.between(lowest, highest);
                *above += exactly;
                bar.exactly.push(exactly);
                bar.at_least.push(odds.clamp_chance(*above, lowest as f64 <= odds.max(), lowest as f64 <= odds.min()));
            }
            bars.insert(0, bar);
            lowest -= width;
        }
        Histogram { bars, is_trimmed }
    }

    /// The first row holds the headings. `names` tell several distributions apart.
    pub fn table(&self, names: &[String]) -> Vec<Vec<Phrase>> {
        let mut headings = vec![phrase!("Итог", "Total")];
        for series in 0..self.bars.first().map_or(0, |bar| bar.exactly.len()) {
            for mut heading in [phrase!("Ровно столько", "Exactly"), phrase!("Столько или больше", "At least")]
            {
                if let Some(name) = names.get(series) {
                    heading.append(": ", name);
                }
                headings.push(heading);
            }
        }
        let mut rows = vec![headings];
        for bar in &self.bars {
            let mut row = vec![Phrase::of(bar)];
            for (exactly, at_least) in bar.exactly.iter().zip(&bar.at_least) {
                row.extend([exactly, at_least].map(|chance| Phrase::of(&Chance(*chance))));
            }
            rows.push(row);
        }
        rows
    }

    pub fn likeliest_bar(&self) -> usize {
        let chance = |bar: usize| self.bars[bar].exactly[0];
        (0..self.bars.len()).fold(0, |best, bar| if chance(bar) > chance(best) { bar } else { best })
    }

    pub fn bar_of(&self, total: i64) -> Option<usize> {
        self.bars.iter().position(|bar| (bar.lowest..=bar.highest).contains(&total))
    }
}

impl Say for Bar {
    fn say(&self, lang: Lang) -> String {
        let (lowest, highest) = (self.lowest.say(lang), self.highest.say(lang));
        if lowest == highest {
            lowest
        } else {
            [&*lowest, if self.lowest < 0 { "…" } else { "–" }, &highest].concat()
        }
    }
}

//! Charts: a few SVG paths, with their figures in words and as a table.

mod bars;
mod drawing;
mod lines;

pub use bars::{BarChart, Bars};
pub use lines::{LineChart, Lines};

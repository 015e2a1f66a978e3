//! What is done with a character, and what is asked of it. Each is a function of the value alone.

mod changes;
mod compare;
mod fix;
mod fragility;
mod level_up;
mod mistakes;
mod other_rules;
mod rolling;
mod sheet;

pub use changes::{Aspect, Changes};
pub use compare::Comparison;
pub use fix::Fix;
pub use fragility::Fragility;
pub use level_up::NextLevel;
pub use other_rules::Converted;
pub use rolling::{Advice, RollingOdds};
pub use sheet::{Cause, SheetCheck, Verdict};

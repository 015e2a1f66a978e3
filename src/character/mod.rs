//! Questions about a character that its ledger can answer.

mod compare;
mod fragility;
mod mistakes;
mod rolling;
mod sheet;

pub use compare::Comparison;
pub use fragility::Fragility;
pub use mistakes::{Fix, Mistake, mistakes};
pub use rolling::RollingOdds;
pub use sheet::{Cause, SheetCheck, Verdict};

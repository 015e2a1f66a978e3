//! Dice: the notation, rolling it, and its exact odds. Nothing here knows of hit points.

mod bounds;
mod doubt;
mod error;
mod expr;
mod formula;
mod history;
mod labelled;
mod odds;
mod parse;
mod pasted;
mod pool;
mod roll;
mod roller;
mod scanner;
mod term;
mod tweak;
mod words;

pub use doubt::Doubt;
pub use error::{ErrorKind, FormulaError};
pub use formula::{Formula, Part};
pub use history::{History, MOST_TIMES, NamedRoll, PastRoll};
pub use odds::{Bar, Budget, Distribution, Histogram, NoOdds, Odds, add_scaled};
pub use pasted::find_damage;
pub use pool::{MOST_DICE, MOST_SIDES};
pub use roll::{Fate, Roll, Throw, Thrown};
pub use roller::Roller;
pub use scanner::{Scanner, is_die_letter};
pub use tweak::Tweak;
pub use words::die_name;

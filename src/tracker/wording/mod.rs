//! The tracker's values in words. Nothing here changes a creature or decides a rule.

mod controls;
mod creature;
mod effects;
mod events;
mod steps;

pub use events::{log_entry, log_line};

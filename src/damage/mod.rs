//! Damage by type, and what defences make of it. [`Guard::meet`] is the one place that decides that.

mod amount;
mod defence;
mod guard;
mod kind;
mod save;

pub use amount::{Amount, MOST_AMOUNT, Part, PartOdds, Rolled, spoken};
pub use defence::{Condition, Defence, Defences, MOST_DEFENCES, Scope, Stance};
pub use guard::{Guard, Met, Scale, Style, Terms};
pub use kind::{DamageType, DamageTypes};
pub use save::{Ability, Degree, Save, Saves};

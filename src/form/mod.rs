//! Each page's inputs as raw text, exactly as typed, which the link mirrors.
//!
//! A field reads as `Result<value, message>`. Where several fields make one value, [`Errors`] gathers their messages.

pub mod attack;
pub mod band;
pub mod character;
pub mod defence;
pub mod dice;
pub mod effect;
mod errors;
mod field;
pub mod fragility;
pub mod hp;
pub mod import;
pub mod monster;
mod newcomers;
mod offer;
pub mod power;
mod recent;
pub mod remedy;
pub mod table;

pub use attack::AttackForm;
pub use character::CharacterForm;
pub use dice::{DiceForm, FormulaForm};
pub use errors::Errors;
pub use field::{NumberField, bad_value, read_flag, read_formula, read_name, read_optional_formula};
pub use hp::HpForm;
pub use import::Guess;
pub use monster::MonsterForm;
pub use newcomers::Newcomers;
pub use offer::{Acceptance, Offer};
pub use recent::Recent;

//! Hit Dice. Each module imports only from those listed before it; see `docs/architecture.md`.

#[macro_use]
pub mod text;

mod sparse;

pub mod dice;

pub mod damage;

pub mod attack;

pub mod ledger;

pub mod rules;

pub mod character;

pub mod monster;

pub mod tracker;

pub mod encounter;

pub mod link;

pub mod form;

pub mod library;

pub mod saved;

pub mod export;

pub mod import;

#[cfg(all(target_arch = "wasm32", feature = "ui"))]
mod browser;

#[cfg(all(target_arch = "wasm32", feature = "ui"))]
pub mod ui;

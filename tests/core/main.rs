//! The core, tested natively and mostly through links, as a player reaches it.
#![cfg(not(target_arch = "wasm32"))]

mod character;
mod dice;
mod dnd5;
mod editions;
mod exports;
mod forms;
mod links;
mod monsters;
mod saved;
mod stat_blocks;
mod support;
mod text;
mod tracker;
mod working;

//! The core, tested natively and mostly through links, as a player reaches it.
#![cfg(not(target_arch = "wasm32"))]

mod attack;
mod bestiary;
mod block_actions;
mod calculator;
mod character;
mod comparing;
mod dice;
mod dnd5;
mod editions;
mod encounters;
mod exports;
mod forms;
mod import;
mod import_cards;
mod import_json;
mod import_updates;
mod import_written;
mod later_editions;
mod levelling;
mod library;
mod links;
mod monster_form;
mod monsters;
mod offers;
mod other_rules;
mod saved;
mod sequences;
mod stat_blocks;
mod support;
mod text;
mod tracker;
mod working;

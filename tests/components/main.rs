//! Single components, each mounted by itself in a headless browser.
#![cfg(target_arch = "wasm32")]

mod calculator;
mod kit;
mod page;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

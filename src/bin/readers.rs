//! The readers of character files, as a wasm of their own. `public/page/import.js` runs it in a worker.

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn answer(bytes: &[u8], text: &str) -> String {
    hitdice::import::answer(bytes, text).to_json()
}

fn main() {}

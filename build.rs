//! wasm-split-cli needs the linker's relocations. In any other wasm they would be dead weight.

use std::env::var;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if var("PROFILE").as_deref() == Ok("release") && var("CARGO_CFG_TARGET_ARCH").as_deref() == Ok("wasm32") {
        println!("cargo::rustc-link-arg-bin=hitdice=--emit-relocs");
    }
}

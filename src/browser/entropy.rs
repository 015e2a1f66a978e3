/// From the browser's cryptographic source.
pub fn seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| unreachable!("every browser with WebAssembly has crypto.getRandomValues"))
}

pub fn roller() -> fastrand::Rng {
    fastrand::Rng::with_seed(seed())
}

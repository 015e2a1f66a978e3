# shellcheck shell=bash
# Sourced by the other scripts. Each need_* function installs one tool if it is
# missing, or stops with the command that would.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

TRUNK_VERSION=0.21.14
OLDEST_WASM_OPT=121
WASM_SPLIT_VERSION=0.2.4
LEPTOSFMT_VERSION=0.1.33
TOOLS=${HITDICE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/hitdice}
export PATH="$TOOLS/bin:$PATH"

# shellcheck source=installers.sh
source scripts/installers.sh

# need_packages COMMAND DEBIAN_PACKAGES HOMEBREW_ARGUMENTS
need_packages() {
  has "$1" || install_packages "$1" "$2" "brew install $3"
}

need_wasm_target() {
  has cargo || stop "Rust is missing. Install it from https://rustup.rs"
  [[ -d $(rustc --print target-libdir --target wasm32-unknown-unknown) ]] && return
  rustup target add wasm32-unknown-unknown ||
    stop "The wasm target is missing. Install it with:" "  rustup target add wasm32-unknown-unknown"
}

need_rust_linters() {
  cargo fmt --version &>/dev/null && cargo clippy --version &>/dev/null && return
  rustup component add rustfmt clippy
}

need_leptosfmt() {
  [[ $(leptosfmt --version 2>/dev/null) == "leptosfmt $LEPTOSFMT_VERSION" ]] || cargo_install "leptosfmt@$LEPTOSFMT_VERSION" --locked
}

need_trunk() {
  [[ $(trunk --version 2>/dev/null) == "trunk ${TRUNK_VERSION%.*}."* ]] && return
  local release=https://github.com/trunk-rs/trunk/releases/download/v$TRUNK_VERSION
  conda_install trunk trunk "==$TRUNK_VERSION" ||
    release_install trunk "$release/trunk-$(release_target).tar.gz" sha256 ||
    cargo_install "trunk@$TRUNK_VERSION" --locked
}

# The CLI must be the very version that the app links. It is compiled unlocked: not every mirror has all that its lock file names.
need_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $version"* ]] && return
  local release=https://github.com/wasm-bindgen/wasm-bindgen/releases/download/$version
  release_install wasm-bindgen "$release/wasm-bindgen-$version-$(release_target).tar.gz" sha256sum ||
    cargo_install "wasm-bindgen-cli@$version"
}

# conda-forge's native build is the faster one; npm's runs wherever Node does.
need_wasm_opt() {
  local version
  version=$(wasm-opt --version 2>/dev/null | awk '{ print $3 }') || true
  ((${version:-0} >= OLDEST_WASM_OPT)) && return
  conda_install wasm-opt binaryen ">=$OLDEST_WASM_OPT" ||
    npm_install wasm-opt binaryen "$OLDEST_WASM_OPT"
}

# It cannot tell its own version, so cargo is asked.
need_wasm_split() {
  local crate=wasm_split_cli_support
  has wasm-split-cli && [[ $(cargo install --list --root "$TOOLS") == *"$crate v$WASM_SPLIT_VERSION:"* ]] && return
  cargo_install "$crate@$WASM_SPLIT_VERSION" --locked --features build-binary
}

need_build_tools() {
  has node || stop "Node.js 20 or later is missing. Install it from https://nodejs.org"
  need_wasm_target
  need_trunk
  need_wasm_bindgen
  need_wasm_opt
}

need_chromedriver() {
  [[ -n ${CHROMEDRIVER:-} ]] || need_packages chromedriver chromium-driver "--cask chromedriver"
  export CHROMEDRIVER=${CHROMEDRIVER:-$(command -v chromedriver)}
}

need_node_modules() {
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --silent
}

# Sets CHROMIUM, unless the caller has, to the browser that the tests drive.
need_chromium() {
  if [[ -z ${CHROMIUM:-} ]]; then
    has google-chrome || need_packages chromium chromium "--cask chromium"
    CHROMIUM=$(command -v chromium || command -v google-chrome)
  fi
  export CHROMIUM
}

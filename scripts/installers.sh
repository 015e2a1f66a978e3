# shellcheck shell=bash
# The ways to install a tool; tools.sh chooses among them. One that fails returns
# an error, so that the next can be tried.

has() { command -v "$1" >/dev/null; }

stop() {
  printf '%s\n' "$@" >&2
  exit 1
}

link_tool() { mkdir -p "$TOOLS/bin" && ln -sf "$1" "$TOOLS/bin/"; }

# conda_install COMMAND PACKAGE VERSION_CONSTRAINT
conda_install() {
  has micromamba || return
  echo "Installing $1 from conda-forge into $TOOLS"
  micromamba create -qy -p "$TOOLS/$2" -c conda-forge "$2$3" && link_tool "$TOOLS/$2/bin/$1"
}

# npm_install COMMAND PACKAGE VERSION
npm_install() {
  echo "Installing $1 from npm into $TOOLS"
  npm install --silent --prefix "$TOOLS/$2-js" "$2@$3" && link_tool "$TOOLS/$2-js/node_modules/.bin/$1"
}

# This machine as release archives name it. The musl builds run on any Linux.
release_target() {
  local host
  host=$(rustc --print host-tuple)
  echo "${host/linux-gnu/linux-musl}"
}

# Gives up soon on a network that is closed or stalls.
download() { curl -fsSL --connect-timeout 5 --speed-limit 1000 --speed-time 10 "$@"; }

sha256() { if has sha256sum; then sha256sum; else shasum -a 256; fi; }

# release_install COMMAND ARCHIVE_URL CHECKSUM_EXTENSION
# Installs the archive's programs whose names begin with COMMAND, if they run here.
release_install() (
  has curl || return
  echo "Downloading $1 from its makers into $TOOLS"
  mkdir -p "$TOOLS/bin" && scratch=$(mktemp -d "$TOOLS/download.XXXXXX") || return
  trap 'rm -rf "$scratch"' EXIT
  published=$(download "$2.$3") && download "$2" -o "$scratch/archive" || return
  actual=$(sha256 <"$scratch/archive") || return
  [[ ${actual:0:64} == "${published:0:64}" ]] || stop "$2 does not match its checksum, so it is not used."
  tar -xzf "$scratch/archive" -C "$scratch" || return
  program=$(find "$scratch" -type f -name "$1")
  "$program" --version >/dev/null && mv -f "$program"* "$TOOLS/bin/"
)

# Unoptimised tools build four times sooner and run fast enough.
# Without debug information they take a fifth of the space.
cargo_install() {
  echo "Compiling $1 into $TOOLS (once; it takes a few minutes)"
  CARGO_PROFILE_DEV_DEBUG=false cargo install --quiet --debug --force --root "$TOOLS" "$@"
}

# install_packages WHAT DEBIAN_PACKAGES HOW_ELSEWHERE
install_packages() {
  local packages
  read -ra packages <<<"$2"
  if ! has apt-get; then
    stop "$1 is missing. Install it with your package manager:" "  $3"
  elif ((EUID != 0)); then
    stop "$1 is missing. Install it with:" "  sudo apt-get install $2"
  fi
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${packages[@]}" >/dev/null
}

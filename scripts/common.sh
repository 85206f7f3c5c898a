# Sourced by the other scripts: finds the project, and installs what is missing.
set -euo pipefail
project=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
target=${CARGO_TARGET_DIR:-$project/target}

say() { echo "flashguard: $*" >&2; }
fail() { say "$@"; exit 1; }
has() { command -v "$1" >/dev/null; }
has_library() { PATH=$PATH:/sbin:/usr/sbin ldconfig -p | grep "$1" >/dev/null; }

has cargo || fail "Rust is missing: install it from https://rustup.rs"

missing=()

# need DEBIAN_PACKAGE CHECK...: notes the package as missing unless the check succeeds.
need() {
  local package=$1
  shift
  "$@" >/dev/null 2>&1 || missing+=("$package")
}

need_game_libraries() {
  [ "$(uname)" = Linux ] || return 0
  need build-essential has cc
  need pkg-config has pkg-config
  need libasound2-dev pkg-config --exists alsa
  need libudev-dev pkg-config --exists libudev
  need libx11-6 has_library libX11.so.6
  need libxi6 has_library libXi.so.6
  need libxkbcommon0 has_library libxkbcommon.so.0
  need libgl1 has_library libGL.so.1
}

has_software_gl() { find /usr/lib* -maxdepth 3 -name '*swrast*' | grep .; }

need_virtual_display() {
  [ "$(uname)" = Linux ] || return 0
  need xvfb has Xvfb
  need xdotool has xdotool
  need x11-xkb-utils has setxkbmap
  need libgl1-mesa-dri has_software_gl
}

install_missing() {
  [ ${#missing[@]} -gt 0 ] || return 0
  local as_root=()
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  if ! has apt-get || ! has "${as_root[0]:-true}"; then
    fail "install these (they are Debian's names), then try again: ${missing[*]}"
  fi
  say "installing with apt-get: ${missing[*]}"
  { "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
      apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null; } ||
    fail "could not install: ${missing[*]}"
  missing=()
}

# cross_cargo TRIPLE SUBCOMMAND...: runs cargo with a toolchain that has the target: this one, this
# one after `rustup target add`, or else one from conda-forge.
cross_cargo() (
  local triple=$1
  local spare=${XDG_CACHE_HOME:-$HOME/.cache}/flashguard/$triple
  if [ ! -d "$(rustc --print sysroot)/lib/rustlib/$triple" ]; then
    if [ -d "$spare/lib/rustlib/$triple" ]; then
      PATH=$spare/bin:$PATH
    elif has rustup && say "adding Rust's $triple target" && rustup target add "$triple" 2>/dev/null; then
      :
    elif has micromamba; then
      say "rustup could not; installing a second toolchain in $spare"
      micromamba create -y -q -p "$spare" -c conda-forge rust=1.96.0 "rust-std-$triple=1.96.0" >&2
      PATH=$spare/bin:$PATH
    else
      fail "a Rust target is missing: run \`rustup target add $triple\`"
    fi
  fi
  cd "$project"
  cargo "$2" --locked --target "$triple" "${@:3}"
)

wasm=wasm32-unknown-unknown

# It has a target folder of its own, as the compiler may differ.
wasm_cargo() { CARGO_TARGET_DIR=$target/web/build cross_cargo $wasm "$@"; }

# verify_released COMMAND...: that program must play each released replay to its recorded checksums.
verify_released() (
  cd "$project/tests/fixtures/released"
  local replays=(*/replays/*) replay outcome
  for replay in "${replays[@]}"; do
    outcome=$("$@" replay verify "$replay" --json) || fail "$replay does not verify"
    jq -e --arg name "${replay##*/}" --argjson outcome "$outcome" '.[$name] == $outcome' \
      "${replay%%/*}/outcomes.json" >/dev/null || fail "$replay has another outcome: $outcome"
  done
  say "all ${#replays[@]} released replays give their recorded checksums"
)

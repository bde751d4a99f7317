# What the scripts share. It is sourced, not run.
# shellcheck shell=bash

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

# configure FOLDER [CMAKE OPTIONS]: says nothing unless it fails.
configure() {
  local log
  log=$(cmake -G Ninja -S "$root" -B "$@" 2>&1) || {
    echo "$log" >&2
    return 1
  }
}

# build FOLDER [TARGETS]: one build at a time, with progress on stderr.
build() {
  flock "$1" cmake --build "$1" --parallel "$(nproc)" --target "${@:2}" </dev/null >&2
}

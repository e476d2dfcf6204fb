#!/usr/bin/env bash
# How long it takes from an edit of one source file to the result of its tests, without the compiler cache.
set -euo pipefail
cd "$(dirname "$0")/../.."

cycle() {
  local source=$1 folder=$2 tests=$3
  cmake --build --preset dev --target "$tests" >/dev/null
  touch "$source"
  TIMEFORMAT="$source: %1R s"
  time {
    CCACHE_DISABLE=1 cmake --build --preset dev --target "$tests" >/dev/null
    "build/dev/tests/$folder/$tests" >/dev/null 2>&1
  }
}

cycle server/live/room.cpp server room_tests
cycle rules/game.cpp rules rules_tests
# These two hold the generator for every variant, and are the slowest to compile.
cycle rules/legal_moves.cpp rules rules_tests
cycle rules/perft.cpp rules rules_tests

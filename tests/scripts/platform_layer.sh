#!/usr/bin/env bash
# Only src/platform knows the system or asks about the CPU, and only the back ends have intrinsics.
project=$1
# shellcheck source=tests/scripts/check.sh
source "$(dirname "$0")/check.sh"

# The standard's own headers have no extension.
headers='^\s*#\s*include <([^>]*\.h|cfenv|csignal|ctime)>'
knowledge='\b(__(x86_64|aarch64|linux|APPLE|GLIBC|EMSCRIPTEN|wasm)__|_WIN32|hardware_concurrency|__builtin_cpu_)|"/(proc|sys|dev)/'
allowed='<(NTL|nanobind|char3)/|^include/char3/char3\.h:.*<std(def|int)\.h>|^src/(ternary|prime)/.*<(\w*intrin|arm_neon|wasm_simd128)\.h>'

cd "$project" || exit 1
for pattern in "$headers" "$knowledge"; do
  grep -rEq "$pattern" src/platform || fail "$pattern finds nothing in src/platform"
  if grep -rnE --exclude-dir=platform "$pattern" src include | grep -vE "$allowed"; then
    fail "the lines above belong in src/platform"
  fi
done

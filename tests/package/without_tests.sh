#!/usr/bin/env bash
# A packager's configuration needs no GoogleTest.
project=$1
# shellcheck source=tests/scripts/check.sh
source "$(dirname "$0")/../scripts/check.sh"

configure() { cmake -S "$project" -B build -DCHAR3_CURVES=f3_97 -DCMAKE_DISABLE_FIND_PACKAGE_GTest=ON "$@"; }
configure -DBUILD_TESTING=OFF >log 2>&1 || fail "$(cat log)"
stops 1 GTest configure -DBUILD_TESTING=ON

#!/usr/bin/env bash
# Where the default compiler is GCC 11, as on Ubuntu 22.04, CMake refuses it by name and ./run takes another.
project=$1
# shellcheck source=tests/scripts/check.sh
source "$(dirname "$0")/../scripts/check.sh"
command -v g++-11 >/dev/null || exit 77

mkdir bin copy && ln -s "$(command -v g++-11)" bin/c++
cp -r "$project"/{CMakeLists.txt,fields.txt,run,cmake,include,src,tests,docs,bench} copy
export PATH=$PWD/bin:$PATH
unset CXX
stops 1 'needs GCC 12 or Clang 14, or later, but .*/c\+\+ is GCC 11\.' cmake -S copy -B copy/build/release -G Ninja

# From the folder that the refusal left. The build itself is left out.
# shellcheck disable=SC2016
printf '#!/bin/sh\n[ "$1" = --build ] || exec %s "$@"\n' "$(command -v cmake)" >bin/cmake && chmod +x bin/cmake
copy/run build >log 2>&1 || fail "$(cat log)"
grep -q '^CMAKE_CXX_COMPILER:.*/g++-12$' copy/build/release/CMakeCache.txt || fail "./run did not choose g++-12"

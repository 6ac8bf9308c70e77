#!/usr/bin/env bash
# The installed C interface: from a CMake project that knows only C, by pkg-config, and from Rust.
project=$1 build=$2
# shellcheck source=tests/scripts/check.sh
source "$(dirname "$0")/../scripts/check.sh"
set -e

cmake --install "$build" --prefix "$PWD/prefix" >log
example=$project/docs/examples/key_agreement.c
agreed='They agree, after 192 bytes each way.'
cat >CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.22)
project(user C)
find_package(char3 2.0 REQUIRED COMPONENTS c)
add_executable(example "$example")
target_link_libraries(example PRIVATE char3::c)
END
cmake -B build -DCMAKE_PREFIX_PATH="$PWD/prefix" >log
cmake --build build >log
gives "$agreed" build/example
stops 1 'bls12_381' build/example p256
build/example f3_97 | grep -c broken >log

PKG_CONFIG_PATH=$(dirname "$(find "$PWD/prefix" -name char3-c.pc)")
export PKG_CONFIG_PATH LD_LIBRARY_PATH=$PKG_CONFIG_PATH/..
read -ra flags <<<"$(pkg-config --cflags --libs char3-c)"
cc -std=c99 "$example" "${flags[@]}" -o by_pkg_config
gives "$agreed" ./by_pkg_config

if command -v rustc >/dev/null; then
  read -ra flags <<<"$(pkg-config --libs-only-L --libs-only-l char3-c)"
  rustc -D warnings "$project/docs/examples/bilinear.rs" "${flags[@]}"
  gives 'bilinear: true' ./bilinear
else
  echo "There is no rustc: the example in Rust was skipped"
fi

#!/usr/bin/env bash
# An installed copy works after its prefix is moved: by find_package, by pkg-config, and as a command.
project=$1 build=$2
# shellcheck source=tests/scripts/check.sh
source "$(dirname "$0")/check.sh"
set -e

cmake --install "$build" --prefix "$PWD/first" >log
mv first moved
cp "$project/docs/examples/first_pairing.cpp" .
cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.22)
project(user CXX)
find_package(char3 1.0 REQUIRED)
add_executable(user first_pairing.cpp)
target_link_libraries(user PRIVATE char3::char3)
END
cmake -B build -DCMAKE_PREFIX_PATH="$PWD/moved" >log
cmake --build build >log
build/user

PKG_CONFIG_PATH=$(dirname "$(find "$PWD/moved" -name char3.pc)")
export PKG_CONFIG_PATH
read -ra flags <<<"$(pkg-config --cflags --libs char3)"
"$CXX" -std=c++20 first_pairing.cpp "${flags[@]}" -o by_pkg_config
LD_LIBRARY_PATH=$PKG_CONFIG_PATH/.. ./by_pkg_config

moved/bin/char3 curves | grep -q f3_97
if grep -rE '#include <(.*intrin|NTL|boost|openssl)' moved/include; then fail "a public header needs another library"; fi

#!/usr/bin/env bash
# The README's example in a project that takes char3 by FetchContent from a git URL, on a machine that has none of
# the packages of our tests, benchmarks and command.
project=$1
# shellcheck source=tests/scripts/check.sh
source "$(dirname "$0")/../scripts/check.sh"
set -e

mkdir char3 && cp -r "$project"/{CMakeLists.txt,fields.txt,cmake,include,src} char3
git -C char3 init -q -b main && git -C char3 add . && git -C char3 -c user.name=test -c user.email=test@example.org commit -qm copy
readme_example "$project" | sed 's/= char3::F3_97;/= char3::Bls12_381;/' >example.cpp  # the one change for real keys
cat >CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.22)
project(user CXX)
include(FetchContent)
FetchContent_Declare(char3 GIT_REPOSITORY "file://$PWD/char3" GIT_TAG main)
FetchContent_MakeAvailable(char3)
add_executable(example example.cpp)
target_link_libraries(example PRIVATE char3::char3)
END
without=(-DCMAKE_DISABLE_FIND_PACKAGE_{GTest,benchmark,NTL,boost_program_options}"=ON")
cmake -B whole -G Ninja "${without[@]}" >log 2>&1 || fail "$(cat log)"
if ninja -C whole -t targets all | grep -E 'char3_(tests|command|bench)'; then fail "it would build the targets above"; fi

hardening=
if [[ $(uname -m) == x86_64 ]]; then hardening=-fcf-protection; fi

# To keep this short, it builds only the example's curve, and no vector kernel.
cmake -B build -G Ninja "${without[@]}" -DCHAR3_CURVES=bls12_381 -DCHAR3_BUILD_AVX512=OFF \
  -DCMAKE_CXX_FLAGS="$hardening" >log 2>&1 || fail "$(cat log)"
cmake --build build --parallel 1 >log || fail "$(cat log)"
build/example
if find build -name '*_counts.cpp.o' | grep .; then fail "it compiled the counting fields"; fi

# A hardened program keeps its marking for control-flow enforcement only if every object has it, the assembly too.
if [[ -n $hardening ]]; then
  ld -r -z cet-report=error --whole-archive "$(find build -name libchar3.a)" -o all.o
  assembly=$(find build -name adx.S.o)
  entries=$(objdump -d "$assembly" | grep -A1 '^[0-9a-f]* <char3_adx' | grep -c endbr64)
  gives "$entries" grep -c ' T ' <(nm "$assembly")
fi

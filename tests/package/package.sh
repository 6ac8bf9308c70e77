#!/usr/bin/env bash
# The README's example outside the checkout: from an installed and then moved prefix by find_package and by
# pkg-config, and from CPack's archive. A shared build must also be versioned and export only the public API.
project=$1 build=$2
# shellcheck source=tests/scripts/check.sh
source "$(dirname "$0")/../scripts/check.sh"
set -e

cmake --install "$build" --prefix "$PWD/first" >log
mv first moved
readme_example "$project" >example.cpp
# It names nothing of char3::families, so only the link line can bring that in.
echo '#include <char3/any_curve.hpp>
int main() try {
  if (char3::AnyCurve::named("bls12_381").embedding_degree() != 12) return 1;
  return char3::AnyCurve::named("e9").embedding_degree() == 9 ? 0 : 1;
} catch (const char3::families::CurveError&) { return 3; }' >research.cpp
cat >CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.22)
project(user CXX)
find_package(char3 2.0 REQUIRED COMPONENTS study families)
add_executable(example example.cpp)
target_link_libraries(example PRIVATE char3::char3)
add_executable(protocols "$project/tests/api/protocols.cpp")
target_link_libraries(protocols PRIVATE char3::char3)
add_executable(study "$project/tests/api/study.cpp")
target_link_libraries(study PRIVATE char3::study)
add_executable(research research.cpp)
target_link_libraries(research PRIVATE char3::char3 char3::families)
target_link_options(research PRIVATE LINKER:--as-needed)
if(BUILD_SHARED_LIBS)
  foreach(program typed any_curve)
    add_executable(\${program} "$project/tests/api/\${program}.cpp")
    target_link_libraries(\${program} PRIVATE char3::families)
  endforeach()
endif()
END
shared=$(find moved -name 'libchar3*.so')
cmake -B build -DCMAKE_PREFIX_PATH="$PWD/moved" -DBUILD_SHARED_LIBS="${shared:+ON}" >log
cmake --build build >log
for program in example protocols study research; do build/$program; done
if readelf -d build/protocols build/study | grep libntl; then fail "the tuned curves need NTL"; fi
moved/bin/char3 curves | grep -c f3_97 >log
if grep -q '^CHAR3_BUILD_BENCHMARKS:BOOL=ON' "$build/CMakeCache.txt"; then
  moved/bin/char3_bench --benchmark_filter='^f3_97/portable/pair/auto/contest:curves/round:0' 2>err | grep -c f3_97 >log
fi
if grep -rE '#include <(.*intrin|NTL|boost|openssl)' moved/include; then fail "a public header needs another library"; fi

for library in $shared; do
  readelf -d "$library" | grep -q "soname: \[$(basename "$library").2\]" || fail "$library has no version"
  nm -DC --defined-only "$library" | cut -d' ' -f3- >symbols
  if grep -v -e char3:: -e '^CHAR3_2$' -e '^char3_' symbols || grep -E 'char3::(core|algo)::|(internal|runtime)::[A-Za-z]*::|Adx|Avx|Float|Routines' symbols; then
    fail "$library exports the symbols above"
  fi
done
for program in typed any_curve; do [[ -z $shared ]] || build/$program; done
[[ $(grep -c '^BUILD_SHARED_LIBS:[A-Z]*=ON' "$build/CMakeCache.txt") == 0 || -n $shared ]] || fail "no shared library was installed"

# The archive, by pkg-config.
cpack --config "$build/CPackConfig.cmake" -G TGZ -B packages >log
mkdir unpacked && tar -xf packages/char3-*.tar.gz -C unpacked
PKG_CONFIG_PATH=$(dirname "$(find "$PWD/unpacked" -name char3.pc)")
export PKG_CONFIG_PATH
read -ra flags <<<"$(pkg-config --cflags --libs char3)"
"$CXX" -std=c++20 example.cpp "${flags[@]}" -o by_pkg_config
LD_LIBRARY_PATH=$PKG_CONFIG_PATH/.. ./by_pkg_config
echo '#include <char3/families/curve.hpp>
int main() { return char3::families::Curve::named("e9").embedding_degree() == 9 ? 0 : 1; }' >family.cpp
read -ra flags <<<"$(pkg-config --cflags --libs char3-families)"
"$CXX" -std=c++20 family.cpp "${flags[@]}" -o family
LD_LIBRARY_PATH=$PKG_CONFIG_PATH/.. ./family
"$CXX" -std=c++20 -c research.cpp "${flags[@]}"
"$CXX" -Wl,--as-needed research.o "${flags[@]}" -o research
LD_LIBRARY_PATH=$PKG_CONFIG_PATH/.. ./research
read -ra flags <<<"$(pkg-config --libs char3)"
"$CXX" research.o "${flags[@]}" -o research
status=0
LD_LIBRARY_PATH=$PKG_CONFIG_PATH/.. ./research || status=$?
((status == 3)) || fail "without char3-families, a research curve gave status $status"
read -ra flags <<<"$(pkg-config --cflags --libs char3-study)"
"$CXX" -std=c++20 "$project/tests/api/study.cpp" "${flags[@]}" -o study
LD_LIBRARY_PATH=$PKG_CONFIG_PATH/.. ./study

# With a static NTL, which is what NTL installs by default.
if [[ -z $shared ]]; then
  read -ra flags <<<"$(pkg-config --static --cflags --libs char3-families)"
  "$CXX" -std=c++20 -static family.cpp "${flags[@]}" -o family 2>log || fail "$(cat log)"
  ./family
  printf 'add_executable(family family.cpp)\ntarget_link_libraries(family PRIVATE char3::families)\n' >>CMakeLists.txt
  cmake -B build -DNTL_LIBRARY="$("$CXX" -print-file-name=libntl.a)" >log
  cmake --build build --target family >log
  build/family
  if readelf -d build/family | grep libntl; then fail "NTL was not linked statically"; fi
fi

for program in moved/bin/char3 build/example $shared; do
  readelf -lW "$program" | grep -q 'GNU_STACK.* RW ' || fail "the stack of $program is executable"
done

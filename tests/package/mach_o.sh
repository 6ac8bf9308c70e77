#!/usr/bin/env bash
# What can be checked of the builds for macOS without running them. zig must be on the path.
project=$1 shared=$2 static=$3
# shellcheck source=tests/scripts/check.sh
source "$(dirname "$0")/../scripts/check.sh"
set -e

# The assembler of macOS reads some macros in its own way, and may do so silently.
instructions() { llvm-objdump -d --no-show-raw-insn --no-leading-addr "$1" | grep -P '^\s*\t' | grep -vP '\t(nop|jne)' | sed 's/ *#.*//'; }
for source in core/scalar_adx.S prime/field/adx.S; do
  cc -c -I"$project/src" "$project/src/$source" -o elf.o
  instructions elf.o >expected
  instructions "$shared/src/CMakeFiles/char3_common.dir/$source.o" >found
  [[ -s expected ]] || fail "$source has no instructions"
  cmp expected found || fail "$source has other instructions on macOS"
done

for library in "$shared"/src/{libchar3,c/libchar3_c,study/libchar3_study}.dylib; do
  llvm-nm --extern-only --defined-only --demangle "$library" >symbols
  grep -q char3 symbols || fail "$library exports nothing of ours"
  if grep -E 'char3::(algo|platform)::|char3_adx|Adx|Avx|Routines' symbols; then fail "$library exports the symbols above"; fi
done

# The research curves and the command, which cannot be linked without NTL.
mkdir headers
ln -s /usr/include/NTL "$(find /usr/include -name gmp.h -print -quit)" headers
mkdir headers/families && echo '""' >headers/families/curves.inc
for folder in families rows cli; do
  printf '#include "%s"\n' "$project/src/$folder"/*.cpp >$folder.cpp
done
for source in families.cpp rows.cpp cli.cpp "$project/src/platform/console.cpp"; do
  zig c++ -target aarch64-macos.13.0 -std=c++20 -c -g0 -fno-sanitize=undefined -w -o object.o "$source" \
    -I{headers,"$project"/{src,include},"$static"/{include,private,boost_alone}} \
    -DBOOST_NO_CXX98_FUNCTION_BASE -DCHAR3_COMPILER='""' -DCHAR3_WITH_BLS12_381
done

#!/usr/bin/env bash
# A fields file as people save it declares the same curves, and a bad row stops the build with its line.
project=$1
# shellcheck source=tests/scripts/check.sh
source "$(dirname "$0")/check.sh"

configure() {
  printf %b "$1" >rows.txt
  cmake -S "$project" -B build -DCHAR3_FIELDS_FILE="$PWD/rows.txt" -DCHAR3_BUILD_TESTS=OFF -DCHAR3_BUILD_BENCHMARKS=OFF >log
}
declared() { configure "$1" && cat build/include/char3/ternary/curves.hpp; }

# The program that checks the rows is linked here, and so must find what a static NTL needs.
cmake -S "$project" -B build -DNTL_LIBRARY="$("$CXX" -print-file-name=libntl.a)" -DCHAR3_BUILD_TESTS=OFF \
  -DCHAR3_BUILD_BENCHMARKS=OFF >log || fail "a static NTL does not link"
grep -q '^Libs:.* -lntl .*-lgmp' build/char3-families.pc || fail "pkg-config would not link GMP after a static NTL"

clean=$(declared 'f3_167 167 96 +1 7\nf3_79 79 26 -1 1\n')
[[ $clean == *'CurveList<F3_167, F3_79>'* ]] || fail "the header is: $clean"
gives "$clean" declared '\xef\xbb\xbf# [a; comment\r\n\r\n  F3_167\t167\t96\t1\t7 # more\r\nf3_79,79;26, \xe2\x88\x921,1'

stops 1 'rows.txt:3: .*reducible over F_3; try k = 12$' configure '# comment\n\nf3_97 97 13 +1 7\n'
stops 1 'rows.txt:2: wrong cofactor: 5 does not divide' configure 'a 79 26 -1 1\nb 97 12 +1 5\n'
stops 1 'rows.txt:1: wrong cofactor: .*not prime' configure 'f3_97 97 12 +1 1\n'
stops 1 'rows.txt:1: wrong cofactor: [a-z 1]* not prime; try the cofactor 7$' configure 'f3_509 509 358 +1 1\n'
stops 1 'rows.txt:1: .*reducible over F_3; try k = 358$' configure 'f3_509 509 151 +1 7\n'
stops 1 'rows.txt:1: .*no k makes it irreducible' configure 'f 65 2 +1 7\n'
stops 1 'rows.txt:1: m = 98 is divisible by 2' configure 'f 98 12 +1 7\n'
stops 1 'rows.txt:1: m = 99 is divisible by 3' configure 'f 99 12 +1 7\n'
stops 1 'rows.txt:1: k = 97 must be less' configure 'f 97 97 +1 7\n'
stops 1 'rows.txt:1: b must be' configure 'f 97 12 2 7\n'
stops 1 'rows.txt:1: expected 5 values' configure 'f 97 12 +1\n'
stops 1 'rows.txt:2: .*taken' configure 'f 97 12 +1 7\nF 79 26 -1 1\n'
stops 1 'rows.txt:1: .*UTF-16' configure '\xff\xfef\0'
stops 1 'no rows' configure '# nothing\n'

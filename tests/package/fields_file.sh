#!/usr/bin/env bash
# A fields file as people save it declares the same curves, and a bad row stops the build with its line.
project=$1
# shellcheck source=tests/scripts/check.sh
source "$(dirname "$0")/../scripts/check.sh"

configure() {
  printf %b "$1" >rows.txt
  cmake -S "$project" -B build -DCHAR3_FIELDS_FILE="$PWD/rows.txt" -DCHAR3_BUILD_TESTS=OFF -DCHAR3_BUILD_BENCHMARKS=OFF \
    -DCHAR3_CURVES="${2:-}" >log
}
declared() { configure "$@" && cat build/include/char3/{ternary,bn,bls}/curves.hpp; }
# The program that CMake built and calls, on its own, which is quicker.
read_rows() { printf %b "$1" >rows.txt && build/read_fields_ON rows.txt "$project" >&2; }

# The program that checks the rows is linked here, and so must find what a static NTL needs.
cmake -S "$project" -B build -DNTL_LIBRARY="$("$CXX" -print-file-name=libntl.a)" -DCHAR3_BUILD_TESTS=OFF \
  -DCHAR3_FIELDS_FILE="$project/tests/fields/toy.txt" -DCHAR3_BUILD_BENCHMARKS=OFF >log || fail "a static NTL does not link"
grep -q '^Libs:.* -lntl .*-lgmp' build/char3-families.pc || fail "pkg-config would not link GMP after a static NTL"

clean=$(declared 'f3_167 167 96 +1 7\nf3_79 79 26 -1 1\n')
[[ $clean == *'CurveList<F3_167, F3_79>'* ]] || fail "the header is: $clean"
gives "$clean" declared '\xef\xbb\xbf# [a; comment\r\n\r\n  F3_167\t167\t96\t1\t7 # more\r\nf3_79,79;26, \xe2\x88\x921,1'

stops 1 'rows.txt:3: .*reducible over F_3; try k = 12$' configure '# comment\n\nf3_97 97 13 +1 7\n'
stops 1 '^2: wrong cofactor: 5 does not divide' read_rows 'a 79 26 -1 1\nb 97 12 +1 5\n'
stops 1 '^1: wrong cofactor: .*not prime' read_rows 'f3_97 97 12 +1 1\n'
stops 1 '^1: wrong cofactor: [a-z 1]* not prime; try the cofactor 7$' read_rows 'f3_509 509 358 +1 1\n'
stops 1 '^1: .*reducible over F_3; try k = 358$' read_rows 'f3_509 509 151 +1 7\n'
stops 1 '^1: .*no k makes it irreducible' read_rows 'f 65 2 +1 7\n'
stops 1 '^1: m = 98 is divisible by 2' read_rows 'f 98 12 +1 7\n'
stops 1 '^1: m = 99 is divisible by 3' read_rows 'f 99 12 +1 7\n'
stops 1 '^1: k = 97 must be less' read_rows 'f 97 97 +1 7\n'
stops 1 '^1: b must be' read_rows 'f 97 12 2 7\n'
stops 1 '^1: expected 5 values' read_rows 'f 97 12 +1\n'
stops 1 '^2: .*taken' read_rows 'f 97 12 +1 7\nF 79 26 -1 1\n'
stops 1 '^1: .*UTF-16' read_rows '\xff\xfef\0'
stops 1 'no rows' read_rows '# nothing\n'

# A build takes the rows that ship on trust.
[[ $(read_rows "$(cat "$project/fields.txt")" 2>&1 | grep -c char3_add_row) == 6 ]] || fail "a row of fields.txt is wrong"

# A row that repeats a built-in curve finds its twist and its generators.
while read -r curve twist row; do
  found=$(read_rows "copy $row" 2>&1)
  [[ $found == *"Twist::$twist"* ]] || fail "the twist of $curve is not $twist"
  for group in g1 g2; do
    [[ $found == *"$group = \"$(sed -n "s/^generator $group //p" "$project/tests/vectors/$curve.txt")\""* ]] || fail "$group of $curve"
  done
done <<'END'
bn254_nogami d_type bn -(2^62+2^55+1) 2 -1 1 1
bls24_509 d_type bls24 -2**51-2^28+0x800-1 1 -1 1 1
END

row='bls12_377 bls12 0x8508c00000000001 1 -5 0 1'
clean=$(declared "$row\n")
[[ $clean == *'CurveList<Bls12_381, Bls24_509, Bls48_581, Bls12_377>'* ]] || fail "the header is: $clean"
gives "$clean" declared '\xef\xbb\xbfname,family,x0,b,i^2,c0,c1\r\nBLS12_377,BLS12,0X8508C00000000001,+1,\xe2\x88\x925,0,1\r\n'
gives $'CurveList<>\nCurveList<Bn462>\nCurveList<Bls12_377>' grep -o 'CurveList<.*>' <(declared "f3_97 97 12 1 7\n$row" 'BLS12-377, bn462')
stops 1 "cannot have 'f3_79'; choose from: .*bls12_377" configure "$row" f3_79

stops 1 'rows.txt:2: with b = 2 .*; try b = 1$' configure '\nc bls12 0x8508c00000000001 2 -5 0 1'
stops 1 '^1: i\^2 = -1 is a square modulo p; try i\^2 = -5 with c0 = 0 and c1 = 1$' read_rows 'c bls12 0x8508c00000000001 1 -1 1 1'
stops 1 '^1: .*a square or a cube.*try c0 = 9 and c1 = 1$' read_rows 'c bn 4965661367192848881 3 -1 1 1'
stops 1 '^1: .*a square or a cube' read_rows 'c bn 4965661367192848881 3 -1 0 0'
stops 1 '^1: with b = 0 .*try b = 3$' read_rows 'c bn 4965661367192848881 0 -1 9 1'
stops 1 '^1: x0 must be 1 modulo 3.*check its sign' read_rows 'c bls12 0xd201000000010000 4 -1 1 1'
stops 1 '^1: p is not prime' read_rows 'c bls24 2^40 1 -1 1 1'
stops 1 '^1: the order r is not prime' read_rows 'c bn 1966080^3 17 -7 6 1'
stops 1 '^1: p has 646 bits, above the limit of 640' read_rows 'c bn 2^160 1 -1 1 1'
stops 1 '^1: x0 is too large' read_rows 'c bn 2^99999999999999999999 1 -1 1 1'
stops 1 '^1: in x0, .*put 0x before hex' read_rows 'c bls12 -d201000000010000 4 -1 1 1'
stops 1 '^1: expected 7 values.*without spaces' read_rows 'c bn -2^62 - 2^55 - 1 2 -1 1 1'
stops 1 "^1: the family must be bn, bls12 or bls24, not 'bls48'" read_rows 'c bls48 4 1 -1 1 1'
stops 1 '^1: c0 must be an integer' read_rows 'c bn 1 5 -1 2+i 1'
for name in bls24_509 e16 scalar; do stops 1 '^1: .*taken' read_rows "$name bn 1 5 -1 2 1"; done
for name in e9 E12_128 research_bls12_381; do
  for row in '97 12 +1 7' 'bn 1 5 -1 2 1'; do stops 1 '^1: .*taken by a research curve' read_rows "$name $row"; done
done

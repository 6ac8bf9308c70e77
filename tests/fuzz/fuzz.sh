#!/usr/bin/env bash
# Runs one target of tests/fuzz for CHAR3_FUZZ_SECONDS. A failure prints the input, in hex and in base 64.
fuzzer=$1 char3=$2 vectors=$3
export CHAR3_FUZZ_TARGET=$4
# shellcheck source=tests/scripts/check.sh
source "$(dirname "$0")/../scripts/check.sh"

mkdir seeds
case $CHAR3_FUZZ_TARGET in
  scalars) printf %s -0x1F >seeds/hex && printf %s +0123456789 >seeds/decimal ;;
  records)
    p=$("$char3" random alt_bn128 --seed 1) q=$("$char3" random alt_bn128 --group g2 --seed 1)
    printf '0%s\r\n0x%s # note\n' "$p" "$p" >seeds/convert
    printf '1%s,%s\n' "$p" "$q" >seeds/pair
    printf '2%s\t-12\n' "$p" >seeds/mul
    printf '3a message\r\n' >seeds/hash
    printf '40x%064d %064d\n' 1 2 >seeds/evm
    printf '4["04%064d%064d", "%064d"]\n' 1 2 0 >seeds/list
    printf '5["1", "2", "1"], # note\n' >seeds/snarkjs
    printf '6(1, 2)\n' >seeds/decimal
    printf '7%s\n' "$("$char3" convert alt_bn128 --group g2 --form long <<<"$q" | sed "s/^/$(printf '%064d' 1 2) /")" >seeds/pairing
    ;;
  dialects) # the generator and the identity of each group, in each dialect of the first few curves
    for seed in {0..4}{0..2}{0..7}0{0,1}2; do
      tr 0-7 '\000-\007' <<<"$seed" | head -c 6 >"seeds/$seed"
    done
    ;;
  evm) printf '\002\000\002\000' >seeds/not_one && printf '\002\001\002\000' >seeds/one ;;
  curves)
    awk -v RS= '{ print > ("seeds/" NR) }' "$vectors/families/small_curves.txt"
    "$char3" info bn --curve-file "$vectors/families/small_curves.txt" | sed -n '/^\[/,$p' >seeds/whole
    cp "$vectors"/families/pbc-*.param seeds/
    echo 'type a q 1000171 h 4 r 250043' >seeds/pbc_a
    echo 'type d q 2917 n 2971 h 1 r 2971 a 13 b 7 k 6 coeff0 2 coeff1 0 coeff2 0 nqr 2' >seeds/pbc_d
    echo 'q = 7549; b = 1; n = 157' >seeds/names
    ;;
esac
"$fuzzer" seeds -max_total_time="${CHAR3_FUZZ_SECONDS:-6}" -max_len=800 -len_control=0 -timeout=120 2>log ||
  fail "$(tail -n 60 log)"
grep '^Done' log || fail "the fuzzer did not finish"

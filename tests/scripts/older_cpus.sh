#!/usr/bin/env bash
# Under qemu-user, older and rarer x86-64 CPUs pick the right kernels and give the known answers.
answers=$1 char3=$2
# shellcheck source=tests/scripts/check.sh
source "$(dirname "$0")/check.sh"

on() { CHAR3_ONE_METHOD=1 qemu-x86_64 -cpu "$@" 2> >(grep -v "TCG doesn't support" >&2); }
in_use() { on "$1" "$char3" info "$2" | sed -n 's/^kernel in use *//p'; }

# Each runs the kernels that it adds.
while read -r cpu ternary bn filter; do
  gives "$ternary" in_use "$cpu" f3_97
  gives "$bn" in_use "$cpu" bn257
  on "$cpu" "$answers" --gtest_filter="$filter" >log || fail "the known answers on $cpu: $(grep -A5 -m3 Failure log)"
  grep -q "OK .*f3_97/$ternary" log || fail "$ternary did not run on $cpu"
  grep -q 'SKIPPED .*/avx512' log || fail "avx512 was not skipped on $cpu"
  stops 2 'choose from' on "$cpu" "$char3" info f3_97 --kernel avx512
done <<'END'
qemu64 portable portable Known*-*bls48*
Haswell avx2 portable Known*/avx*:Known*alt_bn128/*
END

# Vendors that compilers do not know, and a system that does not save the vector registers.
while read -r ternary bn cpu; do
  gives "$ternary" in_use "$cpu" f3_97
  gives "$bn" in_use "$cpu" bn257
done <<'END'
avx2 adx Dhyana
avx2 adx Broadwell,vendor=CentaurHauls
portable adx Broadwell,-xsave
END

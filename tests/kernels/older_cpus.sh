#!/usr/bin/env bash
# Under qemu-user, older and rarer x86-64 CPUs pick the right kernels and give the known answers.
answers=$1 char3=$2 table=$3
# shellcheck source=tests/scripts/check.sh
source "$(dirname "$0")/../scripts/check.sh"

# on CPU COMMAND...: with check=off, qemu does not list the features of that CPU that it cannot emulate.
on() { CHAR3_ONE_METHOD=1 qemu-x86_64 -cpu "$1,check=off" "${@:2}"; }
in_use() { on "$1" "$char3" info "$2" | sed -n 's/^kernel in use *//p'; }

# usable CURVES FEATURES: the kernels in the table that serve those curves and need no more, slowest first.
usable() {
  local name curves needs need
  while read -r name curves needs; do
    for need in $needs; do [[ " $2 " == *" $need "* ]] || continue 2; done
    if [[ ,$curves, == *,$1,* ]]; then echo "$name"; fi
  done <"$table"
}

# picks CPU FEATURES
picks() {
  gives "$(usable ternary "$2" | tail -n 1)" in_use "$1" f3_97
  gives "$(usable prime "$2" | tail -n 1)" in_use "$1" bn257
}

# runs CPU FEATURES FILTER: also the known answers that match, with the kernels that the CPU lacks skipped and refused.
runs() {
  local kernel
  picks "$1" "$2"
  on "$1" "$answers" --gtest_filter="$3" >log || fail "the known answers on $1: $(grep -A5 -m3 Failure log)"
  while read -r kernel _; do
    if usable ternary "$2" | grep -qx "$kernel"; then
      grep -q "OK .*f3_97/$kernel " log || fail "$kernel did not run on $1"
    else
      grep -q "SKIPPED .*f3_97/$kernel" log || fail "$kernel was not skipped on $1"
      stops 2 'choose from' on "$1" "$char3" info f3_97 --kernel "$kernel"
    fi
  done < <(grep -w ternary "$table")
}

haswell='sse4.2 bmi bmi2 avx2 fma'
# The larger curves take minutes here.
large='*bls24*:*bls48*:*bn462*:*f3_239*:*f3_353*'
runs qemu64 '' "Known*-$large"
runs Haswell "$haswell" "Known*f3_97/*:Known*alt_bn128/*:Known*/$(usable ternary "$haswell" | tail -n 1)-$large"

# Vendors that compilers do not know, and a system that does not save the vector registers.
picks Dhyana "$haswell adx"
picks Broadwell,vendor=CentaurHauls "$haswell adx"
picks Broadwell,-xsave 'sse4.2 bmi bmi2 adx'

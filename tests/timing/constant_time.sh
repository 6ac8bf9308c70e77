#!/usr/bin/env bash
# No branch and no address depends on a secret: tests/timing/taint.cpp under Valgrind, on each kernel that Valgrind can run.
taint=$1
# shellcheck source=tests/scripts/check.sh
source "$(dirname "$0")/../scripts/check.sh"

printf '{\n declassified\n Memcheck:Cond\n fun:_ZN5char34core12declassifiedEb\n}\n' >allowed
memcheck() { valgrind --quiet --error-exitcode=9 --suppressions=allowed "$taint" "$@"; }

kernels=$("$taint" --list valgrind)
[[ $kernels == *portable* ]] || fail "the kernels are: $kernels"
for kernel in $kernels; do
  gives_nothing memcheck "$kernel"
done
stops 9 'uninitialised' memcheck portable leak

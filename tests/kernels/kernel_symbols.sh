#!/usr/bin/env bash
# The linker keeps one copy of each inline function. So every such function in an object file compiled for a
# vector kernel must name that kernel in its type, or its instructions could run on a CPU that lacks them.
# Each argument is KERNEL=OBJECT, with the name of the kernel's struct.
# shellcheck source=tests/scripts/check.sh
source "$(dirname "$0")/../scripts/check.sh"

for argument; do
  kernel=${argument%%=*} object=${argument#*=}
  nm --defined-only "$object" >symbols || fail "cannot read $object"
  grep -q " W .*$kernel" symbols || fail "$object has no inline functions at all"
  if grep ' W ' symbols | grep -v -e "$kernel" -e __clang_call_terminate | c++filt | grep .; then
    fail "$object shares the functions above"
  fi
  if grep _GLOBAL__sub_I symbols; then fail "$object runs code before main"; fi
done

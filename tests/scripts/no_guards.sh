#!/usr/bin/env bash
# No static in these libraries is initialised under the compiler's lock, which a fork could leave held.
# shellcheck source=tests/scripts/check.sh
source "$(dirname "$0")/check.sh"

for library; do
  nm -A "$library" >symbols || fail "cannot read $library"
  grep -q OnceFlag symbols || fail "$library has no constants at all"
  # Other libraries' headers may have some of their own.
  if grep -E ' _ZGVZN?K?5char3' symbols | c++filt | grep .; then fail "use detail::computed_once() for the statics above"; fi
done

#!/usr/bin/env bash
# The public headers as users meet them: after other headers' macros, without C++20, and in programs that are wrong.
project=$1 build=$2
# shellcheck source=tests/scripts/check.sh
source "$(dirname "$0")/../scripts/check.sh"

compile() { "$CXX" -std=gnu++20 -fsyntax-only -I"$project/include" -I"$build/include" -x c++ "$@"; }

{
  for header in complex.h termios.h sys/param.h sys/sysmacros.h X11/Xlib.h X11/Xutil.h; do
    printf '#if __has_include(<%s>)\n#include <%s>\n#endif\n' $header $header
  done
  printf '#include <char3/%s.hpp>\n' char3 families compare
} >after_macros.cpp
gives_nothing compile after_macros.cpp

# The preprocessor is enough to see which error comes first.
while read -r header; do
  stops 1 . compile -std=c++17 -E -Wfatal-errors - <<<"#include <$header>"
  grep -q 'error.*needs C++20' err || fail "$header does not ask for C++20"
done < <(cd "$project/include" && find char3 -name '*.hpp' -not -path '*/detail/*')
stops 1 'error.*needs C\+\+20' compile -std=c++17 -Wfatal-errors after_macros.cpp

# An array of char that is no constant could be binary data, even if it ends as a string does.
view_of() {
  compile - <<<"#include <char3/bytes.hpp>
struct Packet { char id[4]; };
void take(char3::Message);
void use(const Packet& given) { const Packet local{{'a', 'b', 'c', 0}}; Packet open = given; take($1); }"
}
gives_nothing view_of 'std::span(local.id)'
for array in given.id local.id open.id; do stops 1 'error' view_of $array; done

#!/usr/bin/env bash
# The public headers as users meet them: after other headers' macros, without C++20, and in programs that are wrong.
project=$1 build=$2
# shellcheck source=tests/scripts/check.sh
source "$(dirname "$0")/check.sh"

compile() { "$CXX" -std=gnu++20 -fsyntax-only -I"$project/include" -I"$build/include" -x c++ "$@"; }

{
  for header in complex.h termios.h sys/param.h sys/sysmacros.h X11/Xlib.h X11/Xutil.h; do
    printf '#if __has_include(<%s>)\n#include <%s>\n#endif\n' $header $header
  done
  printf '#include <char3/%s.hpp>\n' char3 families compare
} >after_macros.cpp
gives_nothing compile after_macros.cpp

#!/usr/bin/env bash
# On macOS, ./run asks Homebrew for what is missing, and for nothing else. The system's tools are mocks.
project=$1
# shellcheck source=tests/scripts/check.sh
source "$(dirname "$0")/../scripts/check.sh"

mkdir bin copy && cp "$project/run" copy
mock() { printf '#!/bin/bash\n%s\n' "$2" >"bin/$1" && chmod +x "bin/$1"; }
mock uname 'echo Darwin'
mock nproc 'exit 127'
mock sysctl 'echo 7'
mock c++ true
mock cmake "echo \"\$*\" >>$PWD/cmake.log"
mock brew "if [[ \$1 == list ]]; then [[ \$3 =~ ^(cmake|boost)\$ ]]; else echo \"\$*\" >>$PWD/brew.log; fi"

PATH=$PWD/bin:$PATH copy/run build >log || fail "./run build failed"
gives 'install ninja pkgconf ntl googletest google-benchmark' cat brew.log
grep -q -e '--parallel 7 ' cmake.log || fail "the cores were not counted"

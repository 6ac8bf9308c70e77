#!/usr/bin/env bash
# Installs the Python package in fresh virtual environments, in the three ways of docs/python.md, and uses each from
# outside the checkout. Each way compiles the library, so this is run by hand. Arguments go to pip, as in
# --config-settings=cmake.define.CHAR3_BUILD_AVX512=OFF. The way through git takes the last commit.
project=$(realpath "$(dirname "$0")/../..")
# shellcheck source=tests/scripts/check.sh
source "$(dirname "$0")/../scripts/check.sh"

# works NAME PIP_ARGUMENTS...
works() {
  python3 -m venv "$1"
  "$1/bin/pip" install -q "${@:2}" || fail "pip could not install from $1"
  compgen -G "$1/lib/*/site-packages/char3/__init__.pyi" >/dev/null || fail "there are no type stubs from $1"
  "$1/bin/python" -I "$project/docs/examples/identity_based.py" alt_bn128 | grep 'Alice reads: Meet' ||
    fail "the package from $1 does not work"
}

works folder "$project" "$@"
folder/bin/pip wheel -q --wheel-dir dist "$project" "$@" || fail "pip could not build a wheel"
works wheel --no-index dist/char3-*.whl
works git "git+file://$project" "$@"

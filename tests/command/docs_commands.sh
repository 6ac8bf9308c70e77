#!/usr/bin/env bash
# The blocks of shell in the manual that call char3 do run.
project=$1 char3=$2
# shellcheck source=tests/scripts/check.sh
source "$(dirname "$0")/../scripts/check.sh"

mkdir -p build/release && ln -s "$char3" build/release/char3
awk '/^```/ { inside = $0 == "```sh"; ++block; next } inside { print > (block ".sh") }' "$project/README.md" "$project"/docs/*.md
mapfile -t blocks < <(grep -lE '^(build/release/)?char3 ' ./*.sh)
((${#blocks[@]} >= 3)) || fail "only ${#blocks[@]} blocks were found"
for block in "${blocks[@]}"; do
  PATH=$PWD/build/release:$PATH bash -e -o pipefail "$block" >out || fail "$(cat "$block")"
done

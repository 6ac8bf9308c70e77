#!/usr/bin/env bash
# Every encoding of format version 1 still decodes to the value that it was, and encodes to the same bytes. Each line
# of the fixtures is CURVE WHAT FORM HEX; a curve's `gt` is the pairing of its `g1` and `g2`.
char3=$1 fewest_curves=${3:-21}
# shellcheck source=tests/scripts/check.sh
source "$(dirname "$0")/../scripts/check.sh"

with_todays_names "$2" >fixtures
stored() { grep "^$curve $1 ${2:-}" fixtures | cut -d' ' -f4; }
checked=0
for curve in $("$char3" curves | awk 'NR > 1 { print $1 }'); do
  grep -q "^$curve " fixtures || continue
  checked=$((checked + 1))
  while read -r _ what form hex; do
    group=${what#*-}
    case $what in
      hash-g1)
        gives "$("$char3" convert "$curve" --group g1 --from char3 <<<"$hex")" "$char3" hash "$curve" --dst frozen <<<"version 1"
        ;;
      hash-*) gives "$hex" "$char3" hash "$curve" --group "$group" --dst frozen <<<"version 1" ;;
      *) gives "$(stored "$what" | sed "s/.*/$hex/")" "$char3" convert "$curve" --group "$group" --from char3 --form "$form" < <(stored "$what") ;;
    esac
  done < <(grep "^$curve " fixtures)
  gives "$(stored gt full)" "$char3" pair "$curve" --from char3 --form full <<<"$(stored g1 | head -n 1) $(stored g2 | head -n 1)"
done
((checked >= fewest_curves)) || fail "only $checked curves have fixtures"

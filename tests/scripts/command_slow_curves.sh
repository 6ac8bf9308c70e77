#!/usr/bin/env bash
# The largest curves load, with progress on a terminal, unless a search would take minutes.
char3=$1 curves=$2/edge_curves.txt
# shellcheck source=tests/scripts/check.sh
source "$(dirname "$0")/check.sh"

"$char3" info slow-modulus --curve-file "$curves" >report 2>err || fail "info ended with status $?"
gives "modulus = X^61 + X + 15" grep '^modulus' report
grep -q '^g2 generator .*--generators always' report || fail "the generator of G2 was not left out"
[[ ! -s err ]] || fail "there was progress without a terminal"

script -qec "$char3 info slow-coefficient --curve-file $curves" /dev/null >report || fail "info ended with status $?"
grep -q '^b = 15' report || fail "b is not 15"
grep -Eq '^g2 generator +[0-9a-f]{4096}' report || fail "the generator of G2 is missing"
tries=$(grep -o 'Checking slow-coefficient: trying b' report | wc -l)
((tries >= 1 && tries <= 6)) || fail "$tries constants were tried, for six twists"

stops 1 'curve huge: .*minutes; give .modulus' "$char3" info huge --curve-file "$curves"
stops 1 'curve huge-lattice: .*minutes; give .optimal_ate_vector' "$char3" info huge-lattice --curve-file "$curves"

#!/usr/bin/env bash
# The largest curves load, with progress on a terminal, unless a search would take minutes.
char3=$1 curves=$2/edge_curves.txt
# shellcheck source=tests/scripts/check.sh
source "$(dirname "$0")/../scripts/check.sh"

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

# Of two lattices of one size, only the one without structure is refused.
"$char3" info easy-lattice --curve-file "$curves" >report || fail "info ended with status $?"
gives "optimal_ate_vector = 414 -1" grep '^optimal_ate_vector' report
sed -n '/^\[slow-modulus/,/^t=/{s/^r=.*/&*3^2370/; s/^\([prt]\)=/\1(x)=/; p}' "$curves" >hard.curve
echo 'x0 = 0; r_cofactor = 3^2370' >>hard.curve
stops 1 'minutes; give .optimal_ate_vector' "$char3" info slow-modulus --curve-file hard.curve

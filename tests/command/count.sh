#!/usr/bin/env bash
# `char3 count`, against the counts that docs/mathematics.md derives.
char3=$1
# shellcheck source=tests/scripts/check.sh
source "$(dirname "$0")/../scripts/check.sh"

"$char3" count f3_97 --format csv >report || fail "count ended with status $?"
gives call,choice,products,squares,cubes,sums,inversions,reductions head -1 report
products() { awk -F, -v row="$1" '$1 "," $2 == row { print $3 + $4 }' report; }
gives $((14 * 97 - 19 - 3 * 47)) products pairing,refined
(($(products gt-power,units) < $(products gt-power,frobenius))) || fail "the methods are: $(cat report)"
"$char3" count F3_97 | grep -Eq '^g1-multiple +units( +[0-9]+){6}$' || fail "the table has no multiple"
"$char3" count f3_97 --format json >report.json
gives "f3_97 $(tail -n +2 report)" python3 -c '
import json
report = json.load(open("report.json"))
print(report["curve"], "\n".join(",".join(map(str, call.values())) for call in report["calls"]))'

stops 2 'only a tuned curve.*f3_97' "$char3" count e9
stops 2 'choose from: .*f3_97' "$char3" count f3_98
stops 2 'choose from: table, csv, json' "$char3" count f3_97 --format xml

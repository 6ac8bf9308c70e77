#!/usr/bin/env bash
# The shape of what `char3 compare` writes; never its timings.
char3=$1
# shellcheck source=tests/scripts/check.sh
source "$(dirname "$0")/check.sh"

json() {
  echo "file(READ report text)"$'\n'"string(JSON value GET \"\${text}\" $*)"$'\n'"message(\"\${value}\")" >json.cmake
  cmake -P json.cmake 2>&1
}
"$char3" compare f3_97 alt_bn128 --format json >report 2>err || fail "compare ended with status $?"
[[ ! -s err ]] || fail "there was progress without a terminal"
gives "$("$char3" --version | cut -d' ' -f2)" json version
gives ON json curves 0 broken
gives OFF json curves 1 broken
gives 20 json curves 0 x6_bytes
gives 128 json curves 1 t6_bytes

"$char3" compare f3_97 --kernel portable --format csv >report
grep -Eq '^curve,kernel,pairing_us,.*,cpu,compiler,version$' report || fail "the csv has no header"
grep -Eq '^f3_97,portable,([0-9.]+,){6}20,20,117,59,39,20,"broken' report || fail "the csv is: $(cat report)"
"$char3" compare e9 --format markdown | grep -Eq '^\| e9 +\| portable \|' || fail "no markdown row"
script -qec "$char3 compare f3_97" /dev/null >report
grep -q 'Timing f3_97 (1 of 1)' report || fail "no progress on a terminal"
grep -q 'are broken' report || fail "no warning"

stops 2 'choose from: table, markdown, csv, json' "$char3" compare --format xml
stops 2 'choose from: .*f3_97' "$char3" compare f3_97 f3_98

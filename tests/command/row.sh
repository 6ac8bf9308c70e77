#!/usr/bin/env bash
# `char3 row`, against the rows that ship, a search by other means, and the sizes that it was asked for.
char3=$1 project=$2
# shellcheck source=tests/scripts/check.sh
source "$(dirname "$0")/../scripts/check.sh"

rows() { "$char3" row "$@" | sed 's/ *#.*//; /^$/d'; }

while read -r name m rest; do
  gives "$name $m $rest" rows "$m" --count 1
done < <(grep ^f3_ "$project/fields.txt" | tr -s ' ')
gives 'f3_509 509 358 +1 7' grep ' 358 ' <(rows 509 | sed 's/^[^ ]*/f3_509/')
gives "1429 -1 7622150170693" cut -d' ' -f2,4,5 <(rows 1429 --count 1)  # the curve of Adj et al. for the 192-bit level

for m in $(seq 1 110); do ((m % 2 == 0 || m % 3 == 0)) || rows "$m" 2>/dev/null | cut -d' ' -f2-; done >found
gives "$(grep -v '^#' "$project/tests/vectors/ternary_rows.txt")" cat found

stops 1 'divisible by 2.* are 97 and [0-9]+$' "$char3" row 98
stops 1 'divisible by 3' "$char3" row 99
stops 1 'at least 5.* is 5$' "$char3" row 1
stops 1 'for neither b' "$char3" row 101
stops 1 'no trinomial' "$char3" row 149
stops 2 'limit of 2000' "$char3" row 2003
stops 2 'limit of 2000' "$char3" row 99999999999999999999999
stops 2 'limit of 640' "$char3" row bn 641
stops 2 'whole number' "$char3" row bn
stops 2 'whole number' "$char3" row
stops 2 'whole number' "$char3" row bls12 3e2
stops 2 'choose from: ternary, bn, bls12, bls24' "$char3" row bls48 500
stops 2 'positive' "$char3" row 97 --count 0
gives "$(rows 97)" rows ternary 97
stops 2 'too many' "$char3" row bn 254 3
stops 1 'no seed.* length 20. The next size that works is [0-9]+$' "$char3" row bls24 20
script -qec "$char3 row bn 64" /dev/null | grep -q 'Seeds of weight' || fail "no progress on a terminal"
[[ -z $("$char3" row bn 64 2>&1 >found) ]] || fail "there was progress without a terminal"

# Nogami, Akane, Sakemi, Kato and Morikawa's seed has the least weight at its size.
gives 'bn -2^62-2^55-1 2 -1 1 1' cut -d' ' -f2- <(rows bn 254 --count 1)

# The research back end checks each curve again, from the family's polynomials.
for size in bn:64 bn:256 bls12:383 bls24:319; do
  rows "${size%:*}" "${size#*:}" >found
  gives 3 grep -c ' -1 [0-9] 1$' found
  while read -r name family seed b _; do
    printf 'family = %s\nx0 = %s\nb = %s\n' "$family" "$seed" "$b" >"$name.txt"
    "$char3" info --curve-file "$name.txt" >facts || fail "$name is no curve"
    gives "${size#*:}" sed -n 's/^field bits *//p' facts
  done <found
done

#!/usr/bin/env bash
# The shape of what `char3 compare` writes; never its timings.
char3=$1
# shellcheck source=tests/scripts/check.sh
source "$(dirname "$0")/../scripts/check.sh"

ask_json() {
  echo "file(READ report text)"$'\n'"string(JSON value $1 \"\${text}\" ${*:2})"$'\n'"message(\"\${value}\")" >json.cmake
  cmake -P json.cmake 2>&1
}
json() { ask_json GET "$@"; }
json_type() { ask_json TYPE "$@"; }
"$char3" compare f3_97 alt_bn128 --rounds 3 --format json >report 2>err || fail "compare ended with status $?"
[[ ! -s err ]] || fail "there was progress without a terminal"
gives "$("$char3" --version | cut -d' ' -f2)" json version
gives ON json curves 0 broken
gives OFF json curves 1 broken
gives 20 json curves 0 x6_bytes
gives 128 json curves 1 t6_bytes
gives NUMBER json_type curves 1 g2_multiple_us
gives "ternary 6 151 154" echo "$(json curves 0 family)" "$(json curves 0 embedding_degree)" "$(json curves 0 order_bits)" "$(json curves 0 field_bits)"
gives NUMBER json_type curves 0 half_product_us
gives NULL json_type curves 0 g2_multiple_us
gives NUMBER json_type curves 1 miller_loop_spread

"$char3" compare f3_97 --kernel portable --format csv >report
grep -Eq '^curve,kernel,pairing_us,([a-z0-9_]+,){13}cpu,compiler,version,' report || fail "the csv has no header"
grep -Eq '^f3_97,portable,([0-9.]+,){6}20,20,117,59,39,20,"broken' report || fail "the csv is: $(cat report)"
"$char3" compare e9 --rounds 3 --format markdown | grep -Eq '^\| e9 +\| portable \|' || fail "no markdown row"
script -qec "$char3 compare f3_97" /dev/null >report
grep -q 'Timing f3_97 (1 of 1)' report || fail "no progress on a terminal"
grep -q 'are broken' report || fail "no warning"
grep -Eq 'Miller loop +final exp. +G2 multiple +spread' report || fail "no halves and spread"

# A name from a file stays text.
printf '[%s]\np = 7549; b = 1; r = 157\n' '=1+1' '@a' 'a|b' 'a;-1' '_<b>*\c' my_toy >names.curve
named() { "$char3" compare --curve-file names.curve --rounds 3 --format "$1"; }
gives $'\'=1+1\n\'@a\na|b\n"a;-1"\n\'_<b>*\\c\nmy_toy' sed -n 's/,portable,.*//p' <(named csv)
gives $'=1+1\n@a\na\\|b\na;-1\n\\_\\<b\\>\\*\\\\c\nmy_toy' \
  sed -En '/Miller loop/q; s/^\| ([^ ]+) +\| portable .*/\1/p' <(named markdown)
named json >report
gives '_<b>*\c' json curves 4 curve

printf 'construction = =1+1\np = 7549; b = 1; r = 157\n' >names.curve
named csv | grep -q ",'=1+1," || fail "a family is a formula"

# The second table has the choices that vary, in its first columns.
labels() { "$char3" compare --rounds 3 "${@:2}" | sed -n '/Miller loop/,/^$/p' | sed '/^$/q' | tr -s ' ' | cut -d' ' -f"$1" | xargs; }
gives "algorithm threads affine 1 affine 2 projective 1 projective 2" \
  labels 3,4 alt_bn128 --algorithm affine,projective --threads 1,2
gives "algorithm auto bkls duursma-lee refined pebbled eta-t" labels 3 f3_97 --algorithm all
gives "curve method f3_97 tau f3_97 window alt_bn128 window" labels 1,3 f3_97 alt_bn128 --method tau,window
gives "method representation window field window torus" labels 3,4 f3_97 --method window --representation field,torus

stops 2 'choose from: table, markdown, csv, json' "$char3" compare --format xml
stops 2 'choose from: .*f3_97' "$char3" compare f3_97 f3_98
stops 2 "--method cannot be 'fast' here; choose from: .*window" "$char3" compare f3_97 --method window,fast
stops 2 "--algorithm on f3_97 cannot be 'affine' here" "$char3" compare alt_bn128 f3_97 --algorithm affine
stops 2 '--threads must be a whole number' "$char3" compare f3_97 --threads 1,
stops 2 '--rounds must be at least 3' "$char3" compare f3_97 --rounds 2

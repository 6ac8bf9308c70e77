#!/usr/bin/env bash
# Each stored value is still written as it was, and what is written still loads. The file's head has its layout.
char3=$1 stored=$2
# shellcheck source=tests/scripts/check.sh
source "$(dirname "$0")/../scripts/check.sh"

as_stored() {
  while read -r text; do
    if ((${#text} > 200)); then text=sha256:$(printf %s "$text" | sha256sum | cut -c1-32); fi
    echo "$text"
  done
}
hashed() { "$char3" hash "$curve" --group "$1" --dst frozen <<<"version 1"; }

with_todays_names "$stored" >lines
checked=0
for curve in $("$char3" curves | awk 'NR > 1 { print $1 }'); do
  grep -q "^$curve " lines || continue
  checked=$((checked + 1))
  gives "$(grep "^$curve scalar " lines | cut -d' ' -f6)" hashed scalar
  for group in g1 g2 gt; do
    power=(mul "$curve" --group "$group")
    [[ $group != gt ]] || power=(pow "$curve")
    hashed "$group" >value
    sed 's/$/ 0/' value | "$char3" "${power[@]}" | cat value - >both
    while read -r count dialect form; do
      head -n "$count" both >values
      "$char3" convert "$curve" --group "$group" --to "$dialect" --form "$form" values >written
      gives "$(grep "^$curve $group $dialect $form " lines | cut -d' ' -f6-)" as_stored <written
      gives "$(cat values)" "$char3" convert "$curve" --group "$group" --from "$dialect" written
    done < <(grep "^$curve $group " lines | cut -d' ' -f3,4 | uniq -c)
  done
done
((checked >= 21)) || fail "only $checked curves have stored values"

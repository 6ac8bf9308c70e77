#!/usr/bin/env bash
# Scalars in the dialects, points from Sage, and noble's GT, through the command.
char3=$1
vectors=$2
# shellcheck source=tests/scripts/check.sh
source "$(dirname "$0")/../scripts/check.sh"

little=0201$(printf '%060d' 0)
gives "$little" "$char3" convert alt_bn128 --group scalar --from snarkjs --to arkworks <<<'"258"'
gives 258 "$char3" convert alt_bn128 --group scalar --from mcl --to decimal <<<"$little"
gives "$("$char3" random alt_bn128 --group scalar --seed 1)" "$char3" convert alt_bn128 --group scalar --from decimal \
  <("$char3" random alt_bn128 --group scalar --seed 1 --to decimal)
stops 1 ':2: .*not a scalar on alt_bn128 in the dialect decimal' "$char3" convert alt_bn128 --group scalar --from decimal <<<$'1\n-1'
gives "$(printf '%064d' 1)" cat out
stops 2 'choose from: char3, decimal' "$char3" random f3_97 --group scalar --to arkworks

five=$("$char3" mul alt_bn128 --from decimal <<<'1 2 5')
for record in '(1 : 2 : 1) 5' '(1:2:1),5' '[(1 : 2 : 1), 5]'; do
  gives "$five" "$char3" mul alt_bn128 --from decimal <<<"$record"
done
gives '0 0' "$char3" convert alt_bn128 --group g1 --from decimal --to decimal <<<'(0 : 1 : 0)'
read -r x0 x1 y0 y1 < <("$char3" random alt_bn128 --group g2 --seed 1 --to decimal)
gives "$("$char3" pair alt_bn128 --from decimal <<<"1 2 $x0 $x1 $y0 $y1")" \
  "$char3" pair alt_bn128 --from decimal <<<"1 2 ($x1*i + $x0 : $y1*i + $y0 : 1) (0 : 1 : 0) $x0 $x1 $y0 $y1"

noble() { awk -v k="$1" '$2 == "alt_bn128" && $5 == k { print $6 }' "$vectors/noble.txt"; }
gives "$(noble 5)" "$char3" pow alt_bn128 --from noble --to noble <<<"$(noble 1) 5"

#!/usr/bin/env bash
# The command on the families' curves, on a file of curves, and with their options on a tuned BN curve.
char3=$1 vectors=$2
# shellcheck source=tests/scripts/check.sh
source "$(dirname "$0")/../scripts/check.sh"

# known KEY...: those values of the curve as one encoding, with `width` digits a number.
known() {
  for key; do
    sed -n "/^\[$curve\]/,/^\$/s/^$key = //p" "$vectors/vectors.txt" | tr ' ' '\n' | tac | xargs printf "%${width}s" | tr ' ' 0
  done
}

for entry in e9:92 research-bls12-381:96; do
  curve=${entry%:*} width=${entry#*:}
  echo "$(known Px Py) $(known Qx Qy)" >record
  gives "$(known optimal_ate)" "$char3" pair "$curve" record
  for pairing in tate weil ate twisted-ate optimal-ate optimal-twisted-ate; do
    gives "$(known "${pairing//-/_}")" "$char3" pair "$curve" --pairing $pairing record
  done
  gives "$(known tate)" "$char3" pair "$curve" --pairing tate --miller boxall --coordinates projective --final-exp nogami-kato record
  power=$("$char3" info "$curve" | sed -n 's/^scott power *//p')
  gives "$("$char3" pow "$curve" <<<"$(known optimal_ate) $power")" "$char3" pair "$curve" --final-exp scott-power record
  gives "$("$char3" pair "$curve" --final-exp none --miller binary record)" "$char3" pair "$curve" --final-exp none --coordinates jacobian record
  gives "$("$char3" pair "$curve" <<<"$(cat record) $(cat record)")" "$char3" pair "$curve" <<<"$("$char3" mul "$curve" <<<"$(known Px Py) 2") $(known Qx Qy)"
  stops 1 'value 1 .*wrong length' "$char3" pair "$curve" <<<"$(known Qx Qy) $(known Px Py)"
done
gives "$(known optimal_ate)" "$char3" convert "$curve" < <("$char3" pair "$curve" --form t2 record)

"$char3" info "$curve" | sed -n '/^\[/,$p' | sed 's/^\[.*/[mine]/' >curves.txt
gives "$(known optimal_ate)" "$char3" pair MINE --curve-file curves.txt record
sed -i 's/^b = 4/b = 5/' curves.txt
stops 1 '^curves.txt:[0-9]+: curve mine: wrong order' "$char3" info mine --curve-file curves.txt
printf '[good]\np = 7549; a = 0; b = 1; r = 157; k = 6; t = 14\n' >>curves.txt
gives "order         157" grep '^order  ' <("$char3" info good --curve-file curves.txt) # though `mine` is wrong
stops 1 'curve mine: wrong order' "$char3" compare --curve-file curves.txt
stops 1 'value 2 .* is not a point of G2 on toy103: .*outside the trace-zero group' \
  "$char3" pair toy103 --curve-file "$vectors/edge_curves.txt" --pairing tate <<<"215b 1f3a263c2406564858010a02"
stops 1 'cannot read missing' "$char3" info mine --curve-file missing

# A file without sections takes its own name.
gives "k = 2" grep '^k = ' <("$char3" info pbc-a --curve-file "$vectors/pbc-a.param")
gives "k = 6" grep '^k = ' <("$char3" info --curve-file "$vectors/pbc-d159.param")
stops 2 'the curve is missing; choose from: mine, good' "$char3" info --curve-file curves.txt
if "$char3" info f3_97 &>/dev/null; then
  stops 1 'this is the built-in curve f3_97' "$char3" info pbc-i --curve-file "$vectors/pbc-i.param"
  stops 1 'this is the built-in curve f3_97' "$char3" info --curve-file <(echo type i m 97)
  sed 's/^t 12/t 16/' "$vectors/pbc-i.param" >other.param
  stops 1 'fields file.*another curve with that m: f3_97' "$char3" info other --curve-file other.param
fi
printf 'family = bn\nu = 1868033^3\n' >seed.curve
gives "order         65000549695646603732796438742359905742570406053903786389881062969044166799969" \
  grep '^order  ' <("$char3" info seed --curve-file seed.curve)

# A tuned curve keeps its formats.
paste <("$char3" random alt_bn128 --seed 1) <("$char3" random alt_bn128 --seed 1 --group g2) >record
gives "$("$char3" pair alt_bn128 --pairing exact record)" "$char3" pair alt_bn128 --pairing optimal-ate --miller boxall-naf record

gives "$("$char3" pair alt_bn128 record)" "$char3" pair alt_bn128 --coordinates affine record

stops 2 'twist of degree 3, 4 or 6' "$char3" pair e11 --pairing optimal-twisted-ate
stops 2 'even embedding degree' "$char3" pair e9 --denominators eliminated
stops 2 'choose from: full$' "$char3" pair e9 --form t2
stops 2 'choose from: portable$' "$char3" pair e9 --kernel adx
stops 2 'does not apply' "$char3" pow e9 --method window
stops 2 'does not apply' "$char3" pair e9 --algorithm affine
stops 2 'over prime fields' "$char3" pair "$("$char3" curves | awk 'NR == 2 { print $1 }')" --miller naf

# On a symmetric curve the second point may be of G1, or its image in G2.
read -r _ px py qx qy a b < <(grep -m1 ^ss1536 "$vectors/pbc-pairings.txt")
p=$("$char3" convert ss1536 --group g1 --from decimal <<<"$px $py")
q=$("$char3" convert ss1536 --group g1 --from decimal <<<"$qx $qy")
gives "$a $b" "$char3" pair ss1536 --to decimal <<<"$p $q"
g1=$("$char3" hash ss1536 --dst tag <<<message)
g2=$("$char3" hash ss1536 --dst tag --group g2 <<<message)
gives "$("$char3" pair ss1536 <<<"$p $g2")" "$char3" pair ss1536 <<<"$p $g1"
stops 1 ':2: .*not.* G1' "$char3" pair ss1536 <<<"$p $q"$'\n'"$p ${q%??}00"

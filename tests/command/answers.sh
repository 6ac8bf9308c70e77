#!/usr/bin/env bash
# The known answers through the command, on every curve, kernel, algorithm and method that it lists.
char3=$1 vectors=$2
# shellcheck source=tests/scripts/check.sh
source "$(dirname "$0")/../scripts/check.sh"

# columns KIND FIELDS [SUFFIX]: those fields of the curve's lines that start with KIND.
columns() { grep "^$1 " "$vectors/$curve${3:-}.txt" | cut -d' ' -f"$2"; }
listed() { sed -n "s/^$1  *//p" description | tr -d ,; }

curves=$("$char3" curves | awk '/ t6 / { print $1 }')
[[ $curves == *alt_bn128* ]] || fail "the list of curves is '$curves'"
dialect_runs=0
for curve in $curves; do
  "$char3" random "$curve" --group gt --count 3 --seed 1 >values
  gives "$(cat values)" "$char3" random "$curve" --group gt --count 3 --seed 1 --threads 2
  gives "$(cat values)" "$char3" convert "$curve" < <("$char3" convert "$curve" --form full values)
  [[ $(sort -u values | wc -l) == 3 ]] || fail "random values on $curve repeat"
  if [[ ! -f $vectors/$curve.txt ]]; then
    [[ $curve != @(f3_79|f3_97|f3_163|f3_193|f3_239|f3_353|*bn*|bls*) ]] || fail "$curve has no known answers"
    continue
  fi

  "$char3" info "$curve" >description
  for list in kernels algorithms "pow methods" "mul methods"; do
    [[ -n $(listed "$list") ]] || fail "$curve lists no $list"
  done
  # On a symmetric curve the default pairing is exact, and G2 is G1.
  exact=exact
  declare -A answers_in=([g1]=g1 [g2]=g2)
  if [[ $(listed symmetric) == yes ]]; then exact=pair answers_in[g2]=g1; fi

  [[ $(listed order) == "$(columns order 2)"$'\n'* ]] || fail "the order of $curve"
  for kernel in $(listed kernels); do
    for algorithm in $(listed algorithms); do
      gives "$(columns pair 6)" "$char3" pair "$curve" --from char3 --kernel "$kernel" --algorithm "$algorithm" <(columns pair 2,3)
    done
  done
  gives "$(columns pair 4)" "$char3" pair "$curve" --from char3 --form full --threads 3 <(columns pair 2,3)
  gives "$(columns pair 5)" "$char3" convert "$curve" --form t2 <(columns pair 4)
  gives "$(columns $exact 4)" "$char3" pair "$curve" --from char3 --pairing exact --form full <(columns $exact 2,3)
  for method in auto $(listed "pow methods"); do
    gives "$(columns pow 4)" "$char3" pow "$curve" --method "$method" <(columns pow 2,3)
  done
  for group in g1 g2; do
    kind="mul ${answers_in[$group]}"
    for method in auto $(listed "mul methods"); do
      gives "$(columns "$kind" 5)" "$char3" mul "$curve" --from char3 --form short --group $group --method "$method" <(columns "$kind" 3,4)
    done
  done
  for group in g1 g2 gt scalar; do
    tag=$(columns "hash $group" 3 .hash | head -n 1)
    form=()
    [[ $group != g1 ]] || form=(--form short)
    gives "$(columns "hash $group $tag" 5 .hash)" "$char3" hash "$curve" --group $group "${form[@]}" --dst "$tag" <(columns "hash $group $tag" 4 .hash)
  done
  (($(columns reject 2 | wc -l) >= 10)) || fail "$curve has too few values to refuse"
  while read -r group bytes; do
    stops 1 '^<stdin>:1: value 1 .* is not .*: .' "$char3" convert "$curve" --group "$group" --from char3 <<<"$bytes"
  done < <(columns reject 2,3)

  cat "$vectors/dialects.txt" "$vectors/../stored/dialects.txt" >dialects
  declare -A generator=([g1]=$(listed "g1 generator") [g2]=$(listed "g2 generator"))
  generator[gt]=$("$char3" pair "$curve" <<<"${generator[g1]} ${generator[g2]}")
  while read -r dialect group form; do
    grep "^$dialect $curve $group $form " dialects >lines
    power=(mul "$curve" --group "$group")
    [[ $group != gt ]] || power=(pow "$curve")
    cut -d' ' -f5 lines | sed "s/^/${generator[$group]} /" | "$char3" "${power[@]}" >values
    gives "$(cat values)" "$char3" convert "$curve" --group "$group" --from "$dialect" <(cut -d' ' -f6- lines)
    gives "$(cut -d' ' -f6- lines)" "$char3" convert "$curve" --group "$group" --to "$dialect" --form "$form" values
    gives "$(cut -d' ' -f6- lines)" "$char3" "${power[@]}" --from "$dialect" --to "$dialect" --form "$form" <(cut -d' ' -f6- lines | sed 's/$/ 1/')
    dialect_runs=$((dialect_runs + 1))
  done < <(awk -v curve="$curve" '$2 == curve { print $1, $3, $4 }' dialects | uniq)
done
((dialect_runs >= 17)) || fail "only $dialect_runs lists of values in a dialect were converted"

#!/usr/bin/env bash
# The Groth16 example, on proofs that are made here from a known trapdoor, and on one of snarkjs.
verifier=$1 char3=$2 public=${3:-}/groth16
# shellcheck source=tests/scripts/check.sh
source "$(dirname "$0")/check.sh"

# multiple GROUP K: K times the generator, as snarkjs writes it.
multiple() {
  local generator
  generator=$("$char3" info "$curve" | awk -v group="$1" 'tolower($1) == group && $2 == "generator" { print $3 }')
  echo "$generator $2" | "$char3" mul "$curve" --group "$1" | "$char3" convert "$curve" --group "$1" --to snarkjs
}

# sum A B: of two decimal numbers.
sum() {
  local a=$1 b=$2 carry=0 digits=
  while [[ -n $a$b ]] || ((carry > 0)); do
    carry=$((carry + 10#0${a: -1} + 10#0${b: -1}))
    digits=$((carry % 10))$digits carry=$((carry / 10)) a=${a%?} b=${b%?}
  done
  echo "$digits"
}
gives 1012 sum 19 993

# refuses KEY INPUT PROOF: another input than INPUT is invalid, and INPUT plus the order is no number at all.
refuses() {
  local order
  order=$("$char3" info "$curve" | awk '$1 == "order" && NF == 2 { print $2 }')
  echo "[\"${2}1\"]" >changed.json
  "$verifier" "$1" changed.json "$3" >out && fail "a changed input was accepted"
  gives invalid cat out
  echo "[\"$(sum "$2" "$order")\"]" >unreduced.json
  stops 1 'not below its modulus' "$verifier" "$1" unreduced.json "$3"
  echo '[]' >none.json
  stops 1 'another number of public inputs' "$verifier" "$1" none.json "$3"
}

for names in alt_bn128:bn128 bls12_381:bls12381; do
  curve=${names%:*}
  # A B = α β + (IC_0 + x IC_1) γ + C δ, that is 4 · 64 = 2 · 3 + (5 + 4 · 7) · 7 + 19 · 1.
  cat >key.json <<END
{"protocol": "groth16", "curve": "${names#*:}", "nPublic": 1,
 "vk_alpha_1": $(multiple g1 2), "vk_beta_2": $(multiple g2 3), "vk_gamma_2": $(multiple g2 7),
 "vk_delta_2": $(multiple g2 1), "IC": [$(multiple g1 5), $(multiple g1 7)]}
END
  echo "{\"pi_a\": $(multiple g1 4), \"pi_b\": $(multiple g2 64), \"pi_c\": $(multiple g1 19)}" >proof.json
  printf '\xef\xbb\xbf[\r\n "4"\r\n]\r\n' >public.json
  gives valid "$verifier" key.json public.json proof.json
  refuses key.json 4 proof.json
done
stops 1 'not a Groth16 key' "$verifier" public.json key.json proof.json

if [[ -d $public ]]; then
  curve=alt_bn128
  gives valid "$verifier" "$public"/snarkjs_{vk,public,proof}_bn254.json
  refuses "$public/snarkjs_vk_bn254.json" "$(tr -dc 0-9 <"$public/snarkjs_public_bn254.json")" \
    "$public/snarkjs_proof_bn254.json"
fi

#!/usr/bin/env bash
# What the command says and does around BLS12-381: its names, tags that name a suite, and EIP-2537.
char3=$1
# shellcheck source=tests/scripts/check.sh
source "$(dirname "$0")/../scripts/check.sh"

# notes COMMAND...: what it writes to standard error. It must succeed, and write to standard output.
notes() { "$char3" "$@" <<<message 2>&1 >out && [[ -s out ]]; }

standard=$("$char3" hash bls12_381 --dst test <<<message)
for name in BLS12-381 bls12-381 Bls12_381; do
  gives "$standard" "$char3" hash $name --dst test <<<message
  gives "$standard" "$char3" hash $name --dst test --curve-file <(echo 'p = 7549; b = 1; r = 157') <<<message
done
gives_nothing notes random research-bls12-381
stops 2 'choose from: .*research-bls12-381-tower' "$char3" info bls12-381-tower

suite=APP_BLS12381G1_XMD:SHA-256_SSWU_RO_
hash() { "$char3" hash "$@" <<<message; }
for tag in BLS_SIG_BLS12381G2_XMD:SHA-256_SSWU_RO_POP_ app_bls12_381_g2_xmd:sha256_sswu_ro_ APP-BLS12381G2-v1; do
  gives "$(hash bls12_381 --dst $tag --group g2)" hash bls12_381 --dst $tag
  gives 97 wc -c < <(hash bls12_381 --dst $tag --group g1)
done
for tag in $suite my-app-g2; do gives "$(hash bls12_381 --dst "$tag" --group g1)" hash bls12_381 --dst "$tag"; done
stops 2 'two groups' hash bls12_381 --dst BLS12381G2_$suite
gives_nothing notes hash bls12_381 --dst $suite --group g2
gives_nothing notes hash alt_bn128 --dst $suite --group scalar
gives_nothing notes hash alt_bn128 --dst my-app_nu_v1
while read -r curve tag pattern; do
  stops 2 "the tag names $pattern" hash "$curve" --dst "$tag"
done <<END
research-bls12-381 $suite SSWU, but research-bls12-381 hashes with a map of its own
alt_bn128 $suite SSWU, but alt_bn128 hashes with SVDW
bls12_381 ${suite/SSWU/SVDW} SVDW, but bls12_381 hashes with SSWU
bls12_381 ${suite/SHA-256/KECCAK-256} XMD:KECCAK-256, but .* XMD:SHA-256
bls12_381 ${suite/SHA-256/SHA-512} XMD:SHA-512, but .* XMD:SHA-256
bls12_381 ${suite/XMD:SHA/XOF:SHAKE} XOF:SHAKE-256, but
bls12_381 ${suite/_RO_/_NU_} NU
e24 APP_XMD:SHA-512_ XMD:SHA-512, but .* XMD:SHA-256
END
for curve in $("$char3" curves | grep -Eo '^bls(24|48)[^ ]*'); do
  gives_nothing notes hash "$curve" --dst APP_XMD:SHA-512_SVDW_RO_
  stops 2 'names XMD:SHA-256, but .* XMD:SHA-512' hash "$curve" --dst APP_XMD:SHA-256_SVDW_RO_ --group scalar
done

stops 1 'a point of G1 or G2' "$char3" convert bls12_381 <("$char3" random bls12_381 --seed 1 --group g2)

zeros() { printf "%0$((2 * $1))d\n" 0; }
stops 1 'all zeros, but infinity is c0 and then zeros$' "$char3" convert bls12_381 --group g2 <(zeros 96)
stops 1 'all zeros, but infinity is 40 and then zeros$' "$char3" convert bls12_381 --group g1 <(zeros 96)
stops 1 'infinity is zeros and then 40$' "$char3" convert alt_bn128 --group g1 --from arkworks <(zeros 32)
stops 1 'the identity is zeros with 01 as byte 47$' "$char3" convert bls12_381 --from blst <(zeros 576)

# The families compute the same pairing by other means.
paste <("$char3" random bls12_381 --seed 1) <("$char3" random bls12_381 --seed 1 --group g2) >record
gives "$("$char3" pair bls12_381 record)" "$char3" pair bls12_381 --miller boxall record
gives "$("$char3" pair bls12_381 --pairing exact record)" "$char3" pair bls12_381 --pairing optimal-ate record

number() { printf '%0128d' "$1"; }
word() { printf '%064d' "$1"; }
p=$("$char3" evm bls12-map-g1 <<<"$(number 1)")
q=$("$char3" evm bls12-map-g2 <<<"$(number 1) $(number 2)")
gives "$("$char3" evm bls12-g1add <<<"$p $p")" "$char3" evm bls12-g1msm <<<"$p $(word 2)"
gives "$("$char3" evm bls12-g2add <<<"$q $q")" "$char3" evm bls12-g2msm <<<"$q $(word 1) $q $(word 1)"
gives "$(word 0)" "$char3" evm bls12-pairing <<<"$p $q"
gives "$(word 1)" "$char3" evm bls12-pairing <<<"$(number 0)$(number 0) $q"
gives "$(number 0)$(number 2)" "$char3" evm bls12-g1add <<<"$(number 0)$(number 2) $(number 0)$(number 0)" # of order 3
stops 1 'not in the subgroup' "$char3" evm bls12-g1msm <<<"$(number 0)$(number 2) $(word 1)"
stops 1 'positive multiple of 384' "$char3" evm bls12-pairing <<<0x

#!/usr/bin/env bash
# Input as people save it, bad records, wrong calls, and failures of the system.
char3=$1
# shellcheck source=tests/scripts/check.sh
source "$(dirname "$0")/../scripts/check.sh"

p=$("$char3" random f3_97 --seed 1)
q=$("$char3" random f3_97 --seed 2)
e=$("$char3" pair f3_97 <<<"$p $q")
[[ ${#e} == 78 ]] || fail "a t6 value is '$e'"

for text in "${p^^} 0x$q\n" "$p\t$q" "$p,$q\r\n" " $p ; 0X$q ;\r" "\xef\xbb\xbf$p $q\n" "\"$p\",\"$q\"\n" \
  "[\"0x$p\", \"0x$q\"],\n" "[('$p', '$q')]" \
  "# a comment\n\n \n$p\xc2\xa0$q # another\n,,\n"; do
  gives "$e" "$char3" pair f3_97 <(printf %b "$text")
done
gives "$e"$'\n'"$e" "$char3" pair f3_97 - < <(printf '%s %s\r%s %s\r' "$p" "$q" "$p" "$q")
gives "$e"$'\n'"$("$char3" pow f3_97 <<<"$e +0x2")"$'\n'"$e" "$char3" pair f3_97 <(printf '%s\n' "$p $q" "$p $q $q $p" "$p $q")
gives_nothing "$char3" pair f3_97 </dev/null

# Cells that hold no value.
for text in "$p,$q,," ",$p,$q" "\t$p $q\t" "\t[$p, $q]," "#a note\n#####\n#P Q\n\"# a, b\",\n$p\t$q\t#more" "$p,$q,# a note"; do
  gives "$e" "$char3" pair f3_97 <(printf %b "$text")
done
for cell in '#N/A' '#n/a' '#VALUE!' '#REF!' '#DIV/0!' '#NAME?' '#NV' '#¡VALOR!' '#Н/Д' '####' '"#N/A"'; do
  for separator in ',' ';' $'\t' ' ' ', '; do
    stops 1 ":1: value 3 .* spreadsheet's error" "$char3" pair f3_97 <<<"$p$separator$q$separator$cell$separator$cell"
    stops 1 ":1: value 1 .* spreadsheet's error" "$char3" pair f3_97 <<<"$cell$separator$cell"
  done
done
stops 1 'value 2 .* stray #' "$char3" mul f3_97 <<<"$p 12#4"
for text in "$p,,,$q" "$p;;;$q" "$p\t\t\t$q" "\"$p\",\"\",\"\",\"$q\"" "$p, , ,$q" ",$q,$p,"; do
  stops 1 ':1: value [12] .* after an empty cell' "$char3" pair f3_97 <(printf %b "$text")
done

# hash takes its lines as they are.
hash() { printf %b "$1" | "$char3" hash f3_97 --dst test; }
gives "$(hash 'a\nb\n')" hash 'a\r\nb'
[[ $(hash 'a\n a\n\n#a\nA\né\n' | sort -u | wc -l) == 6 ]] || fail "hash changed its lines"
gives "$(hash 'a\nb\n')" hash '\xef\xbb\xbfa\r\nb\r\n'
gives_nothing hash '\xef\xbb\xbf'
stops 1 ':1: .*carriage return.*--hex' hash 'a\rb\r'
stops 1 ':2: .*byte-order mark' hash 'a\n\xef\xbb\xbfb\n'
stops 1 ':1: .*not UTF-8' hash 'caf\xe9\n'
for encoding in UTF-16 UTF-16LE UTF-16BE UTF-32 UTF-32BE; do
  stops 1 ':1: .*UTF-16, UTF-32' "$char3" hash f3_97 --dst test <(echo a | iconv -t $encoding)
  gives_nothing cat out
done
hash_hex() { printf %b "$1" | "$char3" hash f3_97 --hex --dst test; }
gives "$(hash 'ab\n\n\né\n')" hash_hex '\xef\xbb\xbf6162\r\n\n0x\r "0xC3A9" '
[[ $(hash_hex '61\n610d\n610a\n6100\nefbbbf61\nfffe\n' | sort -u | wc -l) == 6 ]] || fail "--hex changed its bytes"
stops 1 ':2: value 1 .*odd number' hash_hex '61\n616\n61\n'
gives "$(hash a)" cat out
stops 1 'one message' hash_hex '61 62'

# A bad record stops the run after all earlier results, also in a threaded batch.
{ yes "$p $q" | head -n 3000; echo "$p ${q}00"; echo "zz"; echo "$p $q"; } >records
for threads in 1 2 5; do
  stops 1 '^records:3001: value 2 .*wrong length: 21 bytes' "$char3" pair f3_97 --threads $threads records
  gives "   3000 $e" uniq -c out
done
stops 1 ':2: expected P Q.*found 3' "$char3" pair f3_97 <(printf '\r\n%s %s %s\r\n' "$p" "$q" "$p")
stops 1 'not a hex digit' "$char3" pair f3_97 <<<"P Q"
stops 1 'subgroup' "$char3" mul f3_97 <<<"0000000000000000000000000000000000000009 1"
stops 1 'not a decimal or 0x integer' "$char3" pow f3_97 <<<"$e 1.5"
stops 1 '10,000 digits' "$char3" pow f3_97 <<<"$e $(printf '1%.0s' {1..10001})"
stops 1 'UTF-16' "$char3" pair f3_97 < <(printf '\xff\xfea\0b\0\n\0')

# A message has the place and the cause, and nothing of a value.
k=731946285073194628507
hides() {
  stops "$@"
  ! grep -Eqi "${k:0:4}|${k: -4}|${p:0:4}" err || fail "${*:3} showed a value: $(cat err)"
}
hides 1 ':1: value 2 \(from column 42\) is not a scalar' "$char3" mul f3_97 <<<"$p ${k}o"
hides 1 'minus sign' "$char3" mul f3_97 <<<"$p ($k)"
hides 1 'value 1 \(from column 1\) .*not a hex digit' "$char3" mul f3_97 <<<"${p}o $k"
hides 1 'not hex' "$char3" evm mul <<<"${k}o"
hides 2 'too many operands' "$char3" mul f3_97 "$p" $k
hides 2 'a number is not an option' "$char3" mul f3_97 "$p" -$k
hides 1 'looks like a record' "$char3" mul f3_97 "$p $k"
hides 2 'whole number' "$char3" random f3_97 --seed $k

# Results come as the records do.
coproc "$char3" pair f3_97
echo "$p $q" >&"${COPROC[1]}"
read -r -t 20 answer <&"${COPROC[0]}"
[[ $answer == "$e" ]] || fail "no answer before the end of input"

one=$(printf '%064d' 1)
gives "$one" "$char3" evm pairing <<<0x
gives "$one$(printf '%064d' 2)" "$char3" evm mul <<<"$one $(printf '%064d' 2) $one"
stops 1 'not on the curve' "$char3" evm add <<<"$one"
stops 1 'multiple of 192' "$char3" evm pairing <<<"$one"
stops 1 '32-byte words' "$char3" evm mul <<<"01 02 01"

# Lists, and the 04 of SEC 1.
two=$(printf '%064d' 2) g=$one$(printf '%064d' 2)
twice=$("$char3" mul alt_bn128 --form long <<<"$g 2")
h=$("$char3" random alt_bn128 --group g2 --form long --seed 1)
gives "$twice" "$char3" evm add <<<"[\"0x$one\", \"0x$two\", \"0x$one\", \"0x$two\"]"
gives "$one" "$char3" evm pairing <<<"[]"
gives "$twice" "$char3" mul alt_bn128 --form long <<<"($g, 2)"
stops 1 'minus sign' "$char3" mul alt_bn128 <<<"$g,(2)"
stops 1 'found 0 values' "$char3" pair alt_bn128 <<<"[]"
stops 1 ':1: the brackets do not match' "$char3" evm mul < <(printf '["%s",\n"%s"]\n' "$g" "$two")
gives "$twice" "$char3" convert alt_bn128 --group g1 --form long <<<"04${twice^^}"
gives "$twice" "$char3" mul alt_bn128 --form long <<<"0x04$g 2"
gives "$("$char3" pair alt_bn128 <<<"$g $h")" "$char3" pair alt_bn128 <<<"04$g 04$h"
gives "$twice" "$char3" evm add <<<"04$g 04$g"
stops 1 'not on the curve' "$char3" evm add <<<"04$g" # one string is the precompile's input as it is
stops 1 'not on the curve' "$char3" convert alt_bn128 --group g1 <<<"04$one$one"
stops 1 'wrong length: 65' "$char3" convert alt_bn128 --group g1 <<<"05$g"

# Dialects.
convert() { "$char3" convert alt_bn128 --group g1 --form long "$@"; }
for text in '["1","2","1"]' ' [ "1", "2", "1" ], # G' "['1', '2', '1']" '"[""1"",""2"",""1""]"' '\xef\xbb\xbf[1,2,1]\r'; do
  gives "$g" convert --from snarkjs <(printf %b "$text")
done
gives "$g" convert --from mcl-text <<<"1,1;2"
gives "1 1 2" "$char3" convert alt_bn128 --group g1 --from decimal --to MCL-text <<<"(1, 2)"
stops 1 ':2: the line is not a point of G1 .* decimal: the point is not on the curve$' convert --from decimal <<<$'1 2\n1 3'
gives "$g" cat out
stops 1 'valid in the dialect mcl-text' convert <<<"1 1 2"
stops 1 'valid in the dialect snarkjs' convert --from decimal <<<'["1","2","1"]'
stops 1 'valid in the dialect decimal' convert --from arkworks <<<"1 2"
stops 1 'valid in the dialect char3' convert --from snarkjs <<<"$g"
stops 1 'its start would be valid in the dialect snarkjs' "$char3" mul alt_bn128 <<<'["1","2","1"] 5'
stops 1 'its start would be valid in the dialect decimal' "$char3" evm add <<<'["1","2","1","2"]'
stops 1 'value 2 .*valid in the dialect arkworks' "$char3" pair alt_bn128 \
  <<<"$g $("$char3" convert alt_bn128 --group g2 --to arkworks --form long <<<"$h")"

# Every command reads and writes them. A record's values follow each other, in one list or not.
as() { "$char3" convert alt_bn128 --group "$1" --to "$dialect" <<<"$2"; }
paired=$("$char3" pair alt_bn128 <<<"$g $h")
for dialect in char3 arkworks mcl mcl-text snarkjs decimal; do
  a=$(as g1 "$g") b=$(as g2 "$h") zero=$(as g1 "$(printf '%0128d' 0)")
  for record in "$a $b" "[$a,$b]" "$zero;$b;$a;$b"; do
    gives "$(as gt "$paired")" "$char3" pair alt_bn128 --from $dialect --to $dialect <<<"$record"
  done
  gives "$(as gt "$paired")" "$char3" pair alt_bn128 --from $dialect --to $dialect --miller naf <<<"$a $b"
  gives "$(as g1 "$twice")" "$char3" mul alt_bn128 --from $dialect --to $dialect <<<"$a,2"
  gives "$paired" "$char3" pow alt_bn128 --from $dialect <<<"$(as gt "$paired") 1"
  gives "$b" "$char3" random alt_bn128 --group g2 --seed 1 --to $dialect
  gives "$(as g1 "$("$char3" hash alt_bn128 --dst test <<<a)")" "$char3" hash alt_bn128 --dst test --to $dialect <<<a
  gives "g1 generator  $a" grep '^g1 generator' <("$char3" info alt_bn128 --to $dialect)
  stops 1 ':2: expected P K, found 1 value' "$char3" mul alt_bn128 --from $dialect <<<"$a 2"$'\n'"$a"
  gives "$twice" cat out
done
stops 1 'value 1 .* snarkjs: .*brackets' "$char3" mul alt_bn128 --from snarkjs <<<'["1","2"] 1 5'
stops 2 '--to cannot be' "$char3" pair alt_bn128 --final-exp none --to decimal

# A 32-byte point is read only if its writer is named, so the command's own are long.
for curve in $("$char3" curves | grep -Eo '^(alt_bn128|bn254_nogami) '); do
  long=$("$char3" random "$curve" --seed 1) other=$("$char3" random "$curve" --group g2 --seed 1)
  gives 128 echo ${#long}
  gives "$long" "$char3" mul "$curve" <<<"$long 1"
  for dialect in char3 mcl; do
    short=$("$char3" random "$curve" --seed 1 --to $dialect --form short)
    gives "$long" "$char3" mul "$curve" --from $dialect <<<"$short 1"
    why='32 bytes.*can be different points.*--from char3.* --from mcl$'
    stops 1 ":2: value 1 .*$why" "$char3" mul "$curve" <<<"$long 1"$'\n'"0x$short 1"
    gives "$long" cat out
    stops 1 "value 3 .*$why" "$char3" pair "$curve" <<<"$long $other $short $other"
    stops 1 "$why" "$char3" pair "$curve" --pairing tate <<<"$short $other"
    stops 1 "$why" "$char3" convert "$curve" --group g1 <<<"$short"
  done
done

swapped=${h:64:64}${h:0:64}${h:192:64}${h:128:64}
stops 1 'halves of each coordinate swapped' "$char3" convert alt_bn128 --group g2 <<<"$swapped"
stops 1 'from byte 256.*halves of each coordinate swapped' "$char3" evm pairing <<<"$g $h $g $swapped"
stops 2 'choose from: char3, arkworks, mcl, mcl-text, blst, ' convert --from gnark
stops 2 '--to: the dialect blst cannot hold a point of G1' convert --to blst
stops 2 'choose from: short$' convert --to mcl
stops 2 'choose from: char3, decimal$' "$char3" convert f3_97 --from mcl
stops 1 'point or an element of GT' "$char3" convert f3_97 --to decimal <<<"$p"
if "$char3" curves | grep -q '^bls12_381 .* t6 '; then
  stops 1 ':2: .*blstrs cannot write the identity' "$char3" convert bls12_381 --to blstrs \
    < <("$char3" random bls12_381 --seed 1 --group gt && printf '%0384d\n' 0)
  [[ $(wc -c <out) == 577 ]] || fail "the value before the identity was not written"
  stops 1 'valid on research-bls12-381$' "$char3" convert bls12_381 < <("$char3" random research-bls12-381 --seed 1 --group gt)
  stops 1 'valid on bls12_381$' "$char3" mul research-bls12-381 <<<"$("$char3" random bls12_381 --seed 1) 2"
  # EIP-2537 pads each number, and has the real part first.
  stops 1 'from byte 0.*halves of each coordinate swapped' "$char3" evm bls12-g2msm \
    <<<"$("$char3" random bls12_381 --seed 1 --group g2 --form long | sed -E "s/.{96}/$(printf '%032d' 0)&/g") $two"
fi

stops 2 'bn254_nogami.*alt_bn128' "$char3" info bn254
stops 2 'choose from: .*f3_97' "$char3" pair f3_98
stops 2 'choose from: .*pair' "$char3"
stops 2 'choose from: portable' "$char3" pair f3_97 --kernel adx
stops 2 'choose from: full, t2, t6$' "$char3" pair alt_bn128 --form x6
stops 2 'choose from: g1, g2$' "$char3" mul f3_97 --group gt
stops 2 'options .* --algorithm' "$char3" pair f3_97 --method window
stops 2 'whole number' "$char3" random f3_97 --count -1
stops 2 '--dst' "$char3" hash f3_97
stops 2 '--dst needs a value' "$char3" hash f3_97 --dst --group=g2
stops 1 'point or an element of GT' "$char3" convert f3_97 <<<"$p"
stops 1 'put 0x before hex' "$char3" pow f3_97 <<<"$e ff"
stops 1 'put 0x before hex' "$char3" mul alt_bn128 <<<"$g $(printf '%064x' 16)"
gives "$twice" "$char3" mul alt_bn128 --form long <<<"$g $two"
stops 1 'point of G2\?' "$char3" convert alt_bn128 --group g1 < <("$char3" random alt_bn128 --seed 1 --group g2)
stops 2 'add, mul, pairing' "$char3" evm sub
stops 1 'cannot open missing' "$char3" pair f3_97 missing
stops 1 'cannot write' bash -c "\"\$0\" random f3_97 >/dev/full" "$char3"
stops 1 'cannot write' bash -o pipefail -c "\"\$0\" random f3_97 --count 100000 | head -n 1" "$char3"
for command in "" curves compare count info random pair pow mul convert hash evm; do
  "$char3" $command --help | grep -q "^Usage: char3 $command" || fail "no help for '$command'"
done

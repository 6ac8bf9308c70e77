#!/usr/bin/env bash
# Over-long input is refused at once under a memory cap of 256 MiB, and failures of the system name their cause.
char3=$1
# shellcheck source=tests/scripts/check.sh
source "$(dirname "$0")/../scripts/check.sh"

capped() (ulimit -v $((256 * 1024)) && exec timeout 60 "$char3" "$@")
endless() { tr '\0' "$1" </dev/zero; }
e=$("$char3" random f3_97 --seed 1 --group gt)

stops 1 ':2: .*16 MiB' capped pow f3_97 < <(echo "$e 1" && endless a)
gives "$e" cat out
stops 1 '16 MiB' capped hash f3_97 --dst test < <(endless a)
stops 1 '10,000 digits' capped pow f3_97 < <(echo -n "$e " && endless 7 | head -c 16000000)
stops 1 'wrong length' capped convert alt_bn128 < <(endless a | head -c 16000000)
stops 1 'a million values' capped pair f3_97 < <(yes 0 | tr '\n' ' ' | head -c 16000000)
stops 1 '1 MiB' capped info mine --curve-file <(endless a)

yes "$e" | head -n 2000 >many
stops 1 'a thread could not start \(number [0-9]+ of 1000' capped convert f3_97 --threads 1000 many

# Curve files of 1 MiB. In quadratic time, or with no limit on arithmetic, each would take many minutes.
mebibyte() { head -c $((1024 * 1024 - 100)) | sed '$d'; }
seq 200000 | sed 's/.*/[&]/' | mebibyte >names
stops 1 '^names:7: curve 7: k is missing' capped info 7 --curve-file names
stops 2 'choose from: 1, 2, .* 100, and [0-9]+ more$' capped info other --curve-file names
for term in '+(x+2^127)^256' '+(x/3+1/5)^256' '+x^256' "+1^$(printf '9%.0s' {1..9999})"; do
  { printf '[c]\nk = 2' && yes -- "$term" | mebibyte | tr -d '\n'; } >terms
  stops 1 '^terms:2: curve c: k: .*too long to expand' capped info c --curve-file terms
done
{ printf '[c]\nfamily = bn\nx0 = 20' && yes +0 | mebibyte | tr -d '\n'; } >terms
gives "order bits    23" grep 'order bits' <(capped info c --curve-file terms)

"$CXX" -shared -fPIC -x c++ - -o no_entropy.so <<'END'
#include <cerrno>
extern "C" int getentropy(void*, unsigned long) { return errno = ENOSYS, -1; }
END
stops 1 'random source failed: Function not implemented' env LD_PRELOAD="$PWD/no_entropy.so" "$char3" random f3_97
gives_nothing cat out
# A batch that is long enough to be tested together is then tested value by value.
"$char3" random alt_bn128 --group gt --seed 1 --count 2048 >many
gives "$(<many)" env LD_PRELOAD="$PWD/no_entropy.so" "$char3" convert alt_bn128 many

#!/usr/bin/env bash
# Over-long input is refused at once under a memory cap of 256 MiB, and a failed random source ends cleanly.
char3=$1
# shellcheck source=tests/scripts/check.sh
source "$(dirname "$0")/check.sh"

capped() (ulimit -v $((256 * 1024)) && exec timeout 60 "$char3" "$@")
endless() { tr '\0' "$1" </dev/zero; }
e=$("$char3" random f3_97 --group gt)

stops 1 ':2: .*16 MiB' capped pow f3_97 < <(echo "$e 1" && endless a)
gives "$e" cat out
stops 1 '16 MiB' capped hash f3_97 --dst test < <(endless a)
stops 1 '10,000 digits' capped pow f3_97 < <(echo -n "$e " && endless 7 | head -c 16000000)
stops 1 'wrong length' capped convert bn462 < <(endless a | head -c 16000000)
stops 1 'a million values' capped pair f3_97 < <(yes 0 | tr '\n' ' ' | head -c 16000000)
stops 1 '1 MiB' capped info mine --curve-file <(endless a)

printf 'openssl_conf = main\n[main]\nrandom = source\n[source]\nrandom = no-such-generator\n' >openssl.cnf
stops 1 'random source failed' env OPENSSL_CONF=openssl.cnf "$char3" random f3_97
gives "" cat out

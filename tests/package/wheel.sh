#!/usr/bin/env bash
# A wheel installs without a compiler or a network, and runs where the system's NTL, GMP and gf2x cannot be read.
project=$1 wheel=$2 python=$3
# shellcheck source=tests/scripts/check.sh
source "$(dirname "$0")/../scripts/check.sh"
set -e

[[ $wheel == *-cp312-abi3-*manylinux* ]] || fail "$wheel is not a manylinux wheel for the stable ABI"
"$python" -m venv clean
clean/bin/pip -q install --disable-pip-version-check --no-index "$wheel"
package=$(echo clean/lib/*/site-packages)

for library in "$package"/char3.libs/*; do
  name=$(basename "${library%%-????????.so*}")
  [[ -s $(echo "$package"/char3-*.dist-info/licenses/"${name/libcrypto/libssl}") ]] || fail "the licence of $name is missing"
done

cat >check.py <<END
import char3

for name in "f3_97", "bls12_381":
    C = char3.curve(name)
    lines = [line.split() for line in open("$project/tests/vectors/" + name + ".txt") if line.startswith("pair ")]
    assert lines
    for _, p, q, full, *_ in lines:
        assert char3.pair(C.G1.from_hex(p), C.G2.from_hex(q)).encode("full").hex() == full
C = char3.curve("e9")
assert char3.pair(2 * C.G1.generator(), C.G2.generator()) == C.GT.generator() ** 2
loaded = {line.split()[-1] for line in open("/proc/self/maps") if "libntl" in line}
assert loaded and all("/char3.libs/" in path for path in loaded), loaded
END
cat >hide.sh <<'END'
for library in /usr/lib/*/lib{ntl,gmp,gf2x}.so.*.*; do mount --bind /dev/null "$library" || exit; done
exec "$@"
END
if unshare --map-root-user --mount true; then
  unshare --map-root-user --mount bash hide.sh clean/bin/python check.py
else
  echo "This system gives no mount namespace, so its NTL stays in sight"
  clean/bin/python check.py
fi

"""Identity-based encryption after Boneh and Boyen, on any curve, with a compressed pairing value on the wire.

    python identity_based.py [CURVE [CURVE_FILE]]

It shows the algebra. A real scheme also needs protection against chosen ciphertexts.
"""

import hashlib
import hmac
import sys

import char3

name = sys.argv[1] if len(sys.argv) > 1 else "bls12_381"
C = char3.load(sys.argv[2], name) if len(sys.argv) > 2 else char3.curve(name)
FORM = C.GT.forms[-1]  # the shortest that the curve has

# The authority keeps a, b and c, and publishes the rest.
a, b, c = (C.Scalar.random() for _ in range(3))
P, Q = C.G1.generator(), C.G2.generator()
A, B, Z = a * P, b * P, char3.pair(c * P, Q)


def private_key(identity: str) -> tuple[char3.G2, char3.G2]:
    r, h = C.Scalar.random(), C.Scalar.hash(identity, "example-identity")
    return (c + r * (h * a + b)) * Q, r * Q


def masked(secret: char3.GT, data: bytes) -> bytes:
    stream = hashlib.shake_256(b"example-mask" + secret.encode()).digest(len(data))
    return bytes(x ^ y for x, y in zip(data, stream, strict=True))


def encrypt(identity: str, message: bytes) -> list[bytes]:
    s, h, secret = C.Scalar.random(), C.Scalar.hash(identity, "example-identity"), C.GT.random()
    header = [(secret * Z**s).encode(FORM), (s * P).encode(), (s * (h * A + B)).encode()]
    return [*header, masked(secret, message), hmac.digest(secret.encode(), message, "sha256")]


def decrypt(key: tuple[char3.G2, char3.G2], wire: list[bytes]) -> bytes | None:
    secret = C.GT.decode(wire[0]) * char3.pair_product([-C.G1.decode(wire[1]), C.G1.decode(wire[2])], key)
    message = masked(secret, wire[3])
    return message if hmac.compare_digest(hmac.digest(secret.encode(), message, "sha256"), wire[4]) else None


wire = encrypt("alice@example.org", b"Meet at noon.")
print(f"{C.name}: {C.security.summary}")
print(f"The pairing value takes {len(wire[0])} bytes as {FORM}, and would take {C.GT.size('full')} in full.")
for reader in "Alice", "Eve":
    text = decrypt(private_key(f"{reader.lower()}@example.org"), wire)
    print(f"{reader} reads: {text.decode() if text else 'nothing'}")

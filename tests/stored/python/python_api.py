"""The Python names and pickles that the second release promises. Add files beside this one; never change it."""

import copy
import pickle
from pathlib import Path

import char3

assert {"f3_97", "alt_bn128", "bls12_381"} <= set(char3.curves())
C = char3.curve("bls12_381")
assert (C.name, C.order_bits, C.embedding_degree, C.characteristic % 4) == ("bls12_381", 255, 12, 3)
assert C.is_tuned and C.is_constant_time and not C.is_symmetric and not C.security.is_broken

k = C.Scalar.random()
p = k * C.G1.generator()
q = C.G2.hash(b"alice", b"my-app-v1")
e = char3.pair(p, q)
assert C.GT.decode((e**k).encode("t6")) == e**k == char3.pow_vartime(e.compress(), int(k))
assert C.GT.decode(e.encode(dialect="arkworks"), dialect="arkworks") == e == char3.pair_exact(p, q) ** 3
assert int(C.Scalar(C.order + 5)) == 5 and C.Scalar.decode(k.encode()) == k == copy.copy(k)
assert char3.pair_product([p, p], [C.Prepared(q)] * 2) == e * e and char3.pair_product_is_one([p, -p], [q, q])
assert char3.pair_each([p], [q], threads=0) == [char3.final_exponentiation(char3.miller_loop(p, q))]
assert char3.multi_mul_vartime([p, p], [k, 1]) == char3.mul_each(char3.FixedBase(p), [k + 1])[0]
assert char3.multi_pow_vartime([e], [2]) == char3.pow_each([e], 2, kernel="portable")[0]
assert C.G1.decode_each(char3.encode_each([p, p], "long"), "long") == [p, p]
assert C.G1.from_coordinates(*p.coordinates()) == p and C.G2.from_coordinates(*q.coordinates()) == q
assert C.GT.from_coefficients(e.coefficients()) == e
assert char3.evm.pairing(b"") == (1).to_bytes(32, "big")
assert {"call", "choice", "products", "squares", "inversions"} <= char3.count("f3_97")[0].keys()
assert {"curve", "kernel", "pairing_us", "t6_bytes", "broken"} <= char3.compare(["f3_97"], rounds=1)[0].keys()

try:
    C.GT.decode(b"short")
    raise AssertionError("it decoded")
except char3.DecodeError as error:
    assert isinstance(error, ValueError) and (error.reason, error.index) == ("wrong_length", 0)


def pickled_values(curve):
    k, p, q, g = curve.Scalar(5), 5 * curve.G1.generator(), 5 * curve.G2.generator(), curve.GT.generator() ** 5
    return [curve, curve.G1, k, p, q, g, g.compress(), char3.Prepared(q), char3.FixedBase(p)]


# A line for each curve, in hex.
curves = C, char3.curve("f3_97"), char3.parse("[toy]\np = 7549; b = 1; r = 157")
lines = Path(__file__).with_name("pickles.txt").read_text().split()
for curve, line in zip(curves, lines, strict=True):
    assert pickle.loads(bytes.fromhex(line)) == pickled_values(curve)

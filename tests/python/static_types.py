"""What mypy must infer from the stubs, and refuse. It reports an `ignore` that hides nothing. This is never run."""

from typing_extensions import assert_type

import char3

C = char3.curve("bls12_381")
k, p, q = C.Scalar.random(), C.G1.generator(), C.G2.hash(b"alice", "tag")
e = char3.pair(p, C.Prepared(q), kernel="portable")

assert_type(2 * k / 3, char3.Scalar)
assert_type(k * p + 2 * p, char3.G1)
assert_type(k * char3.FixedBase(q), char3.G2)
assert_type(char3.FixedBase(e) ** k * e.compress(), char3.GT)
assert_type(char3.mul_each([q], [k, 2], threads=0), list[char3.G2])
assert_type(char3.fold_each([k], 2, [1]), list[char3.Scalar])
assert_type(sum([p, p], C.G1.identity()), char3.G1)
assert_type(p.coordinates(), tuple[int, int])
assert_type(C.Compressed.decode(bytearray(e.encode("t6"))), char3.Compressed)
assert_type(char3.evm.add(memoryview(b"")), bytes)

_ = p + q  # type: ignore[operator]
_ = p**k  # type: ignore[operator]
char3.pair(q, q)  # type: ignore[arg-type]
char3.pair(p, q, kernal="adx")  # type: ignore[call-arg]

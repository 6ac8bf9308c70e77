"""Each precompile against the group operations, which the known answers check."""

import pytest

import char3
import char3.evm
from support import lines_of, named

TRUE, FALSE = (1).to_bytes(32, "big"), bytes(32)


def test_alt_bn128(bn):
    p, q = bn.G1.generator(), bn.G2.generator()
    assert char3.evm.add(p.encode("long") + (2 * p).encode("long")) == (3 * p).encode("long")
    assert char3.evm.mul(bytearray(p.encode("long") + bn.Scalar(7).encode())) == (7 * p).encode("long")
    first, second = p.encode("long") + q.encode("long"), (-p).encode("long") + q.encode("long")
    assert char3.evm.pairing(first + second, kernel="portable") == TRUE
    assert char3.evm.pairing(first) == FALSE
    with pytest.raises(char3.DecodeError, match="not on the curve"):
        char3.evm.add(TRUE + TRUE)


def padded(point):
    x, y = point.coordinates()
    return b"".join(number.to_bytes(64, "big") for number in (x + y if isinstance(x, tuple) else (x, y)))


def test_bls12_381():
    curve, evm = named("bls12_381"), char3.evm
    p, q = curve.G1.generator(), curve.G2.generator()
    for point, add, msm in (p, evm.bls12_g1add, evm.bls12_g1msm), (q, evm.bls12_g2add, evm.bls12_g2msm):
        assert add(padded(point) + padded(2 * point)) == padded(3 * point)
        assert msm((padded(point) + curve.Scalar(5).encode()) * 2) == padded(10 * point)
    assert evm.bls12_pairing(padded(p) + padded(q) + padded(-p) + padded(q)) == TRUE
    assert evm.bls12_pairing(padded(p) + padded(q)) == FALSE
    for _, word, u, result in lines_of("bls12_381.map.txt"):
        data = b"".join(bytes(16) + bytes.fromhex(number) for number in u.split(","))
        group, to_group = (curve.G1, evm.bls12_map_g1) if word == "g1" else (curve.G2, evm.bls12_map_g2)
        assert to_group(data) == padded(group.from_hex(result))

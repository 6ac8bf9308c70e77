"""Compressed values as a whole group, products, and small logarithms."""

import math
import pickle

import pytest

import char3
from support import compresses, group_of, named, power


@pytest.fixture
def torus(curve):
    if not compresses(curve):
        pytest.skip("the embedding degree is odd")
    return curve


def test_the_group_law_takes_any_mix(torus, rng):
    g = torus.GT.random(rng)
    for a in g, g.compress():
        for b in g**3, (g**3).compress():
            assert a * b == g**4
            assert a / b == g**-2
            assert type(a * b) is char3.GT
        assert a.inverse() * a == 1
        assert type(a.inverse()) is type(a)
        assert (a.square(), a.cube()) == (g**2, g**3)
        assert a.is_in_subgroup()
        assert a.coefficients() == g.coefficients()
        assert hash(a) == hash(g)
    assert math.prod([g.compress()] * 3) == g**3


def test_the_compressed_group_makes_its_values(torus):
    group = torus.Compressed
    values = group.generator(), group.identity(), group.hash("m", "tag"), *group.hash_each(["m"], "tag")
    assert values == (torus.GT.generator(), 1, torus.GT.hash("m", "tag"), torus.GT.hash("m", "tag"))
    for value in *values, group.random():
        assert type(value) is char3.Compressed
        assert group.from_hex(value.to_hex("t2")) == value
        assert group.from_text(value.to_text("decimal"), "decimal") == value
        assert group.from_coefficients(value.coefficients()) == value


def test_lists_may_be_compressed_or_mixed(torus, rng):
    g = torus.GT.random(rng)
    c = g.compress()
    table = char3.FixedBase(c)
    assert table**5 == g**5
    assert char3.pow_each(table, [2, -1]) == [g**2, g**-1]
    assert type(pickle.loads(pickle.dumps(table)).base) is char3.Compressed
    for values in [c, c, c], [c, g, c], [g, c, g]:
        assert char3.product(values) == g**3
        assert char3.multi_pow(values, [7, -2, 1]) == char3.multi_pow_vartime(values, [7, -2, 1]) == g**6
        assert char3.pow_each(values, [1, 2, 3]) == [g, g**2, g**3]
        assert char3.fold_each(values, 2, values[::-1]) == [g**3] * 3


def test_sums_of_points(curve, rng):
    for group in curve.G1, curve.G2:
        p = group.random(rng)
        assert char3.sum([p, p, -p, p]) == 2 * p
        assert char3.multi_mul([p, 2 * p], [5, -1]) == 3 * p
    with pytest.raises(ValueError, match="curve"):
        char3.sum([])
    with pytest.raises(TypeError):
        char3.product([curve.G1.generator()])


def test_a_star_import_keeps_the_sum_of_python():
    names = {}
    exec("from char3 import *\ntotal = sum([1, 2])", names)
    assert (names["total"], names["product"]) == (3, char3.product)


@pytest.mark.parametrize("group", ["g1", "g2", "gt"])
def test_logarithms(curve, group):
    base = group_of(curve, group).generator()
    bound = min(1000, curve.order // 4)
    table = char3.LogTable(base, bound)
    assert (table.base, table.bound) == (base, bound)
    for n in 0, 1, -bound, bound:
        assert table.log_vartime(power(base, n)) == char3.log_vartime(base, power(base, n), bound) == n
    assert table.log_vartime(power(base, bound + 1)) is None
    assert pickle.loads(pickle.dumps(table)) == table
    assert repr(table) == f"<char3.LogTable[{group.upper()}] on {curve.name}>"


def test_what_a_logarithm_refuses(bn):
    g = bn.GT.generator()
    assert char3.log_vartime(g.compress(), (g**-9).compress(), 10) == -9
    for bound in -1, 2**50 + 1, 2**200:
        with pytest.raises(ValueError, match=r"from 0 to 2\^50"):
            char3.LogTable(g, bound)
    for value in bn.G1.generator(), named("bn").GT.generator(), 5:
        with pytest.raises(TypeError):
            char3.log_vartime(g, value, 10)


def test_scalars_have_dialects(bn, rng):
    k = bn.Scalar.random(rng)
    assert k.encode("arkworks") == k.encode(dialect="mcl") == int(k).to_bytes(32, "little")
    assert k.to_text("snarkjs") == str(int(k))
    for dialect in bn.Scalar.dialects:
        assert bn.Scalar.decode(k.encode(dialect), dialect) == bn.Scalar.from_text(k.to_text(dialect), dialect) == k
    with pytest.raises(char3.DecodeError, match="not reduced"):
        bn.Scalar.from_text(str(bn.order), "decimal")

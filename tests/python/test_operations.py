"""Every operation on every tuned curve and on curves from a file, against simpler ones."""

import math

import pytest

import char3
from support import combined, compresses, named, power, seeded


def groups(curve):
    return curve.G1, curve.G2, curve.GT


def test_scalars_agree_with_ints(curve, rng):
    r = curve.order
    numbers = [0, 1, -1, r - 1, r, r + 1, 2**63 - 1, 2**63, -(2**63), -(2**63) - 1, 2**64, -rng.getrandbits(3000)]
    for a in numbers:
        b, k = rng.randrange(r), curve.Scalar(a)
        assert int(k) == a % r and str(k) == str(a % r) and bool(k) == (a % r != 0) == (not k.is_zero())
        results = [k + b, b + k, k - b, b - k, k * b, b * k, k * curve.Scalar(b), -k, k.square(), k**5]
        expected = [a + b, a + b, a - b, b - a, a * b, a * b, a * b, -a, a * a, a**5]
        assert [int(each) for each in results] == [each % r for each in expected]
        assert int(k ** (r + b)) == pow(a, r + b, r) and int(k ** curve.Scalar(b)) == pow(a, b, r)
        assert k.encode() == (a % r).to_bytes(curve.Scalar.size(), "big")
        assert k == curve.Scalar.decode(k.encode()) == curve.Scalar.from_hex(k.to_hex())
        assert k == curve.Scalar.from_string_reduced(str(a)) == curve.Scalar.reduce(b"\0" + k.encode())
        assert k.bit_length() == (a % r).bit_length() and k.bit(3) == (a % r >> 3 & 1) and not k.bit(10**9)
        if math.gcd(a, r) == 1:
            assert int(k.inverse()) == int(1 / k) == int(k**-1) == pow(a, -1, r) and k * b / k == b
    assert curve.Scalar(9).sqrt() == 3


def test_a_scalar_without_an_inverse_is_no_divisor(curve):
    for n in (0, curve.order, *((13, 1429 * 2) if curve.name == "bn257" else ())):
        names = {"char3": char3, "n": n, "k": curve.Scalar(n), "one": curve.Scalar(1)}
        assert names["k"].inverse_or_zero().is_zero()
        for code in "one / n", "2 * n / k", "k.inverse()", "k ** -1", "k ** -(2**70)", "char3.invert_each([one, n])":
            with pytest.raises(ZeroDivisionError, match="no inverse"):
                eval(code, names)


def test_lists_of_scalars(curve):
    ks = [curve.Scalar(2), 0, 5]
    assert char3.invert_each(ks[::2]) == [1 / curve.Scalar(2), curve.Scalar(5).inverse_or_zero()]
    assert curve.Scalar.decode_each(char3.encode_each(ks)) == ks
    assert char3.fold_each([1, 2, 3], curve.Scalar(10), ks) == [21, 2, 53]
    assert char3.fold_each_vartime(ks, 10, [1, 2, 3]) == [12, 20, 35]
    weights = char3.lagrange_coefficients([1, 2, 5], at=curve.Scalar(4))
    assert sum(weight * (x * x + 3) for weight, x in zip(weights, [1, 2, 5], strict=True)) == 19


def test_group_laws(curve, rng):
    for group in curve.G1, curve.G2:
        p = group.random(rng)
        assert p + p == p.doubled() == 2 * p == p * curve.Scalar(2) != p
        assert sum([p, p, p]) == p.tripled() and p - 3 * p == -2 * p and -p == p.inverse()
        assert p - p == group.identity() and (p - p).is_identity() and not p.is_identity()
    g = curve.GT.random(rng)
    assert g * g == g.square() == g**2 != g and math.prod([g, g, g]) == g.cube()
    assert g / g**3 == g**-2 == g.inverse().square() and g.is_in_subgroup()


def test_pairings(curve, rng):
    k, p, q = curve.Scalar.random(rng), curve.G1.random(rng), curve.G2.random(rng)
    e, prepared = char3.pair(p, q), curve.Prepared(q)
    assert char3.pair(k * p, q) == e**k and not e.is_identity()
    assert char3.pair(p, prepared) == e == char3.pair_exact(p, prepared) ** curve.default_power
    assert char3.pair_each([p, -p], [q, q], threads=2) == [e, e.inverse()]
    assert char3.pair_each_exact([p], [q]) == [char3.final_exponentiation_exact(char3.miller_loop(p, q))]
    assert char3.pair_product([p, p], [q, q]) == char3.pair_product([p, p], [prepared] * 2) == e * e
    assert char3.final_exponentiation(char3.miller_loop([p], [q]) * char3.miller_loop(p, prepared)) == e * e
    assert char3.pair_product_is_one([p, -p], [q, q]) and not char3.pair_product_is_one([p], [prepared])
    assert char3.pair(curve.G1.identity(), q).is_identity()


def test_a_point_of_g1_is_a_second_argument_on_a_symmetric_curve(curve, rng):
    p, s = curve.G1.random(rng), curve.G1.random(rng)
    calls = [
        lambda q: char3.pair(p, q),
        lambda q: char3.pair_exact(p, q),
        lambda q: char3.pair(p, char3.Prepared(q)),
        lambda q: char3.pair_product([p, p], [q, curve.G2.generator()]),
        lambda q: char3.pair_product_is_one([p, -p], [q, q]),
        lambda q: char3.final_exponentiation(char3.miller_loop(p, q)),
        lambda q: char3.final_exponentiation(char3.miller_loop([p], [q])),
        lambda q: char3.pair_each([p, p], [curve.G2.generator(), q]),
        lambda q: char3.pair_each_exact([p], [q]),
    ]
    for call in calls:
        if curve.is_symmetric:
            assert call(s) == call(char3.as_g2(s))
        else:
            with pytest.raises(TypeError, match="must be G2.*, not .*G1"):
                call(s)
    if curve.is_symmetric:
        q = char3.as_g2(p)
        assert type(q) is char3.G2 and p == q != s and q == p and hash(p) == hash(q)


def test_powers_and_their_batches(curve, rng):
    ks = [curve.Scalar.random(rng), -3]
    for group in groups(curve):
        is_gt = group == curve.GT
        single, each, multi = ("pow", "pow_each", "multi_pow") if is_gt else ("mul", "mul_each", "multi_mul")
        g = group.generator()
        h = combined(g, g)
        powers, table = [power(g, k) for k in ks], char3.FixedBase(g)
        assert table.base == g and (table**-3 if is_gt else -3 * table) == powers[1]
        for timing in "", "_vartime":
            one, many, fold = (getattr(char3, name + timing) for name in (single, each, "fold_each"))
            assert one(g, ks[0]) == one(table, ks[0]) == powers[0]
            assert many([g, g], ks) == many(table, ks) == powers
            assert many([g, h], -3) == [powers[1], combined(powers[1], powers[1])]
            assert fold([h], -3, [g]) == [g.inverse()]
        assert getattr(char3, multi + "_vartime")([g, h], ks) == power(g, ks[0] - 6)


def test_encodings_and_hashes(curve, rng):
    for group in groups(curve):
        values = [group.random(rng), group.identity()]
        assert values[0].encode() == values[0].encode(group.default_form) == bytes.fromhex(str(values[0]))
        for form in group.forms:
            data = char3.encode_each(values, form)
            assert data == values[0].encode(form) + values[1].encode(form) and len(data) == 2 * group.size(form)
            assert group.decode_each(data, form) == group.decode_each_unchecked(data, form) == values
            assert group.decode_unchecked(data[: group.size(form)]) == values[0]
        assert group.hash_each([b"a", "é"], "tag") == [group.hash("a", b"tag"), group.hash("é".encode(), "tag")]
        for value in values:
            if group == curve.GT:
                assert group.from_coefficients(value.coefficients()) == value
            else:
                assert group.from_coordinates(*value.coordinates()) == value


def test_compressed_values(curve, rng):
    g = curve.GT.random(rng)
    if not compresses(curve):
        with pytest.raises(ValueError, match="even embedding degree"):
            g.compress()
        return
    c = g.compress()
    assert isinstance(c, curve.Compressed) and c == g and g == c and hash(c) == hash(g) and c != g * g
    assert c * g == g * c == c**2 == char3.pow_vartime(c, 2) == char3.multi_pow_vartime([c, c], [3, -1]) == g * g
    assert c.encode("t2") == g.encode("t2") and type(c.decompress()) is char3.GT
    both = char3.compress_each([g, curve.GT.identity()])
    assert curve.Compressed.decode_each(char3.encode_each(both, "t2"), "t2") == both
    assert char3.decompress_each(both) == [g, curve.GT.identity()] and both[1].is_identity()


def test_no_option_changes_a_result(curve, rng):
    k, p, q = curve.Scalar.random(rng), curve.G1.random(rng), curve.G2.generator()
    e = char3.pair(p, q)
    for kernel in filter(char3.is_available, curve.kernels):
        assert curve.kernel_in_use(kernel=kernel) == kernel and char3.pair(p, q, kernel=kernel) == e
    assert {char3.pair(p, q, algorithm=algorithm) for algorithm in (*curve.algorithms, "auto", None)} == {e}
    assert {char3.mul_vartime(p, k, method=method) for method in (*curve.G1.methods, None)} == {k * p}
    assert char3.pow_vartime(e, k, representation="torus") == e**k


def test_options_reach_the_library(bn):
    p, q = bn.G1.generator(), bn.G2.generator()
    with pytest.raises(ValueError, match="algorithm cannot be 'eta-t'"):
        char3.pair(p, q, algorithm="eta-t")
    with pytest.raises(ValueError, match="kernel"):
        char3.pair_each([p], [q], kernel="float")
    for constant_time in lambda **how: char3.mul(p, 2, **how), lambda **how: char3.mul_each([p], [2], **how):
        with pytest.raises(ValueError, match="constant-time"):
            constant_time(method="frobenius")


def test_a_generator_makes_random_values_repeatable(bn):
    for group in bn.Scalar, *groups(bn):
        assert group.random(seeded()) == group.random(seeded()) != group.random(seeded("other"))
        assert group.random() != group.random()


def test_a_curve_states_its_facts():
    ternary, small = named("f3_97"), named("mnt6")
    assert (ternary.characteristic, ternary.embedding_degree, ternary.order_bits) == (3, 6, 151)
    assert ternary.security.is_broken and "broken" in repr(ternary) and not ternary.is_constant_time
    assert (small.characteristic, small.order, small.is_tuned) == (2917, 2971, False) and "2917" in small.description
    assert char3.parse(small.to_text()) == small != ternary == char3.curve("F3_97")

"""Mistakes raise the exception that the manual names, and say what is wrong."""

import pickle

import pytest

import char3
from support import SMALL_CURVES, named

MIXED = [
    "p + p2",
    "k * p2",
    "k + k2",
    "k ** k2",
    "g * g2",
    "g / g2",
    "g2 ** k",
    "g2 * g.compress()",
    "C.Scalar(k2)",
    "char3.pair(p, q2)",
    "char3.pair(p2, char3.Prepared(q))",
    "char3.pair_each([p, p2], [q, q2])",
    "char3.pair_product([p, p], [q, q2])",
    "char3.miller_loop(p, q) * char3.miller_loop(p2, q2)",
    "char3.multi_mul_vartime([p, p2], [1, 2])",
    "char3.mul_each(char3.FixedBase(p), [k2])",
    "char3.fold_each([p], 1, [p2])",
    "char3.encode_each([g, g2])",
    "char3.invert_each([k, k2])",
]

MISTAKES = [(code, TypeError, "different curves") for code in MIXED] + [
    ("p + q", TypeError, "G1.*G2"),
    ("p + 1", TypeError, "unsupported operand"),
    ("1 + p", TypeError, "unsupported operand"),
    ("2 * g", TypeError, "unsupported operand"),
    ("p * 2.0", TypeError, "unsupported operand"),
    ("p * g", TypeError, "unsupported operand"),
    ("char3.FixedBase(p) ** 2", TypeError, "unsupported operand"),
    ("char3.pair(q, p)", TypeError, "p must be G1, not .*G2"),
    ("char3.pair(p, p)", TypeError, "q must be G2 or Prepared, not .*G1"),
    ("char3.pair_each(p, q)", TypeError, "ps must be a sequence"),
    ("char3.pair_each({p}, [q])", TypeError, "ps must be a sequence, not set"),
    ("char3.mul_each([p, q], 2)", TypeError, "each item of ps must be G1"),
    ("char3.mul_each([p], b'2')", TypeError, "ks must be a sequence, not bytes"),
    ("char3.mul(g, 2)", TypeError, "p must be G1 or G2"),
    ("char3.pow(char3.FixedBase(p), 2)", TypeError, r"not FixedBase\[G1\]"),
    ("char3.invert_each([1, 2])", TypeError, "must be a Scalar"),
    ("char3.pair(p, q, kernal='adx')", TypeError, "unexpected keyword 'kernal'"),
    ("C.Scalar(1.5)", TypeError, "Scalar or int, not float"),
    ("C.Scalar.random(7)", TypeError, "random.Random"),
    ("C.G1.decode(p.to_hex())", TypeError, "bytes-like, not str"),
    ("C.G1.hash(5, 'tag')", TypeError, "message must be bytes-like or str"),
    ("C.G1.hash_each('abc', 'tag')", TypeError, "messages must be a sequence, not str"),
    ("char3.miller_loop(p, q) == char3.miller_loop(p, q)", TypeError, "compare its final_exponentiation"),
    ("g != char3.miller_loop(p, q)", TypeError, "compare its final_exponentiation"),
    ("char3.miller_loop([p, -p], [q, q]) == 1", TypeError, "compare its final_exponentiation"),
    ("C.G1.from_coordinates(1, -2)", char3.DecodeError, "y must not be negative"),
    ("C.G2.from_coordinates((1, -2), (3, 4))", char3.DecodeError, "each item of x must not be negative"),
    ("C.GT.from_coefficients([-1] + [0] * 11)", char3.DecodeError, "coefficients must not be negative"),
    ("C.G1.from_coordinates(Residue(), 2)", TypeError, r"x must be int, not .*Residue, .* convert it with int\(\)"),
    ("C.G2.from_coordinates((1, 2), (3, k))", TypeError, r"each item of y must be int, .* with int\(\)"),
    ("C.GT.from_coefficients([Residue()] * 12)", TypeError, r"coefficients must be int, .* with int\(\)"),
    ("C.G1.from_coordinates('1', '2')", TypeError, "x must be int or a sequence of ints, not str"),
    ("char3.G1()", TypeError, "no constructor"),
    ("setattr(p, '__class__', char3.G2)", TypeError, "__class__"),
    ("char3.invert_each([k, 0])", ZeroDivisionError, "at index 1 has no inverse"),
    ("char3.pair_each([p, p], [q])", ValueError, "unequal length"),
    ("char3.pair_product([], [q])", ValueError, "unequal length"),
    ("char3.mul_each([], [1])", ValueError, "unequal length"),
    ("char3.pair_product([], [])", ValueError, "no terms"),
    ("char3.multi_mul_vartime([], [])", ValueError, "no terms"),
    ("char3.pair_each([p], [q], threads=-1)", ValueError, "threads must be from 0 to"),
    ("char3.compare(C, threads=[1, 10**9])", ValueError, "threads must be from 0 to 1024"),
    ("char3.lagrange_coefficients([k, k])", ValueError, ""),
    ("char3.as_g2(p)", ValueError, "G1 is not G2"),
    ("g.encode('T6')", ValueError, "form cannot be 'T6'; choose from: full, t2, t6"),
    ("g.encode('x6')", ValueError, "form cannot be 'x6' here"),
    ("p.encode(dialect='blst')", ValueError, "blst"),
    ("C.G1.decode_each(b'', 't6')", ValueError, "form cannot be 't6' here"),
    ("C.G1.hash('message', '')", ValueError, "tag"),
    ("char3.count('e9')", ValueError, "only a tuned curve"),
    ("char3.load('a\\0b')", ValueError, "null"),
    ("char3.curve('bls12')", char3.CurveError, "alt_bn128"),
    ("char3.load(SMALL_CURVES)", char3.CurveError, "name one of its curves: bn, "),
    ("char3.load(SMALL_CURVES.with_suffix('.absent'))", char3.CurveError, "absent"),
    ("char3.parse('p = 7550; b = 1; r = 157')", char3.CurveError, "prime"),
]

BAD_VALUES = [
    ("C.G1.decode(bytes(48))", "wrong_length"),
    ("C.G1.decode_each(p.encode() + b'x')", "wrong_length"),
    ("C.G1.from_hex('zz')", "not_hex"),
    ("C.Scalar.decode(C.order.to_bytes(32, 'big'))", "not_reduced"),
    ("C.Scalar.from_string_strict(str(C.order + 1))", "not_reduced"),
    ("C.G1.from_coordinates(1, 3)", "not_on_curve"),
    ("C.G1.from_coordinates(1, -2)", "not_reduced"),
    ("C.G1.from_coordinates(1, 2 + C.characteristic)", "not_reduced"),
    ("C.G1.from_coordinates(1, 10**5000)", "not_reduced"),
    ("C.G1.from_coordinates((1, 2), ())", "wrong_count"),
    ("C.G2.from_coordinates(1, 2)", "wrong_count"),
    ("C.GT.from_coefficients([2] + [0] * 11)", "not_in_t2"),
]


class Residue:
    def __int__(self):
        return 1


@pytest.fixture
def names(bn):
    def values(curve, suffix):
        made = {"k": curve.Scalar(3), "p": curve.G1.generator(), "q": curve.G2.generator(), "g": curve.GT.generator()}
        return {name + suffix: value for name, value in made.items()}

    tools = {"char3": char3, "SMALL_CURVES": SMALL_CURVES, "Residue": Residue}
    return {**tools, "C": bn, **values(bn, ""), **values(named("bn"), "2")}


@pytest.mark.parametrize(("code", "error", "words"), MISTAKES, ids=[code for code, *_ in MISTAKES])
def test_a_mistake(names, code, error, words):
    with pytest.raises(error, match=words or None):
        eval(code, names)


@pytest.mark.parametrize(("code", "reason"), BAD_VALUES)
def test_a_bad_value(names, code, reason):
    with pytest.raises(char3.DecodeError) as refusal:
        eval(code, names)
    assert refusal.value.reason == reason and isinstance(refusal.value, ValueError)


@pytest.mark.parametrize(
    "code",
    [
        "C.Scalar.from_string_strict(f'{k}x')",
        "C.Scalar.from_string_reduced(f'{k}x')",
        "C.Scalar.from_hex(k.to_hex() + 'x')",
        "C.G1.from_hex(f'{p}0x')",
        "C.G1.from_text(p.to_text('decimal') + 'x', 'decimal')",
        "C.G1.from_text(p.to_text('snarkjs')[:-1], 'snarkjs')",
        "C.G1.from_text('char3', p.to_hex())",
        "C.G2.decode(p.encode())",
        "C.G1.from_coordinates(x, -x)",
        "C.G1.from_coordinates(x, k)",
        "char3.pair(p, k)",
        "char3.lagrange_coefficients([k, k])",
        "char3.G1.encode(k)",
        "{}[k]",
        "[].index(p)",
    ],
)
def test_no_message_shows_a_value(bn, rng, code):
    k, p = bn.Scalar.random(rng), bn.G1.random(rng)
    x = p.coordinates()[0]
    with pytest.raises((TypeError, ValueError, KeyError)) as refusal:
        eval(code, {"char3": char3, "C": bn, "k": k, "p": p, "x": x})
    assert not any(text[:8] in repr(refusal.value) for text in (str(k), k.to_hex(), str(p), str(x)))


def test_a_batch_names_its_first_bad_value(bn):
    good = bn.G1.generator().encode("long")
    with pytest.raises(char3.DecodeError, match="not on the curve") as refusal:
        bn.G1.decode_each(good * 2 + good[:-1] + b"\3", "long")
    assert refusal.value.index == 2


def test_a_file_in_windows_1252_works_or_is_refused_at_once(tmp_path):
    path, keys = tmp_path / "toy.curve", "p = 7549; b = 1; r = 157"
    path.write_text(f"; Müller\n[toy]\n{keys}  # Müller\n", encoding="cp1252")
    curve = char3.load(path)
    assert pickle.loads(pickle.dumps(curve)) == char3.parse(curve.to_text()) == char3.parse(keys)
    path.write_text(f"{keys}\nconstruction = Müller\n", encoding="cp1252")
    with pytest.raises(char3.CurveError, match="toy.curve:2: .*not UTF-8"):
        char3.load(path)


def test_a_file_that_is_not_text_is_a_curve_error(tmp_path):
    path = tmp_path / "binary.curve"
    path.write_bytes(b"\xff\xfd = \xc3\n")
    with pytest.raises(char3.CurveError, match="binary.curve"):
        char3.load(path)

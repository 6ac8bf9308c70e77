"""The values behave as Python's own do."""

import array
import ast
import collections
import copy
import ctypes
import inspect
import multiprocessing
import pickle
import types
from pathlib import Path

import numpy as np
import pytest

import char3
from support import compresses, named


def values_of(curve, rng):
    q, g = curve.G2.random(rng), curve.GT.random(rng)
    values = [curve, curve.Scalar, curve.G1, curve.G2, curve.GT, curve.Compressed, curve.Scalar.random(rng), q, g]
    values += [curve.G1.identity(), char3.Prepared(q), char3.FixedBase(curve.G1.generator())]
    return values + ([g.compress()] if compresses(curve) else [])


def test_values_survive_pickle_and_copy(curve, rng):
    values = values_of(curve, rng)
    for again in pickle.loads(pickle.dumps(values)), pickle.loads(pickle.dumps(values, 0)), copy.deepcopy(values):
        assert again == values
        for view in type, hash, repr:
            assert list(map(view, again)) == list(map(view, values))
    assert all(copy.copy(value) == value and curve.name in repr(value) for value in values)


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_every_function_and_attribute_pickles(protocol, rng):
    for owner in char3, char3.evm, char3.G1, *values_of(named("alt_bn128"), rng), *values_of(named("bn"), rng)[:3]:
        for name in (name for name in dir(owner) if not name.startswith("_")):
            member = getattr(owner, name)
            if isinstance(member, types.ModuleType | property):
                continue
            again = pickle.loads(pickle.dumps(member, protocol))
            if hasattr(member, "__self__"):
                assert again.__self__ == owner and again.__func__ is member.__func__
            else:
                assert again == member


def test_security_pickles(curve):
    again = pickle.loads(pickle.dumps(curve.security))
    assert again in {curve.security} and again.curve == curve and repr(again) == repr(curve.security)
    assert named("f3_97").security != named("alt_bn128").security


def test_another_process_takes_functions_and_values(bn):
    p, q = bn.G1.generator(), bn.G2.generator()
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        assert pool.starmap(char3.pair, [(p, q)]) == [bn.GT.generator()]
        assert pool.map(bn.G1.decode, pool.map(char3.G1.encode, [p])) == [p]
        assert pool.map(bn.Scalar, [5]) == [5]


def test_a_pickle_holds_a_curve_file_once(rng):
    curve = named("bn")
    assert pickle.dumps([curve.G1.random(rng) for _ in range(5)]).count(curve.to_text().encode()) == 1


def test_a_name_in_any_spelling_is_the_standard_curve():
    standard = named("bls12_381")
    for name in "BLS12-381", "bls12-381", "BLS12_381":
        assert pickle.loads(pickle.dumps(char3.curve(name))) == standard != char3.curve("research-bls12-381")


@pytest.mark.parametrize("name", ["e9", "bls12-381", "bls12_381"])
def test_a_file_may_reuse_a_built_in_name(name):
    p = char3.parse(f"[{name}]\np = 7549; b = 1; r = 157").G1.generator()
    assert pickle.loads(pickle.dumps(p)) == p


def test_a_miller_value_copies_but_does_not_pickle(bn):
    f = char3.miller_loop(bn.G1.generator(), bn.G2.generator())
    assert char3.final_exponentiation(copy.deepcopy(f)) == bn.GT.generator()
    with pytest.raises(TypeError, match="pickle"):
        pickle.dumps(f)


def test_a_decode_error_pickles_with_its_reason(bn):
    with pytest.raises(char3.DecodeError) as refusal:
        bn.G1.decode(b"short")
    again = pickle.loads(pickle.dumps(refusal.value))
    assert (again.reason, again.args) == ("wrong_length", refusal.value.args)


def test_one_dict_holds_all_curves_and_groups(bn):
    other = named("bn")
    keys = [bn.Scalar(5), other.Scalar(5), bn.G1.identity(), bn.G2.identity(), other.G1.identity(), None]
    assert len(set(keys)) == len(keys)
    assert {5: "five"}[bn.Scalar(5)] == "five"
    assert bn.G1.generator() + bn.G1.generator() in {2 * bn.G1.generator()}


def test_a_scalar_equals_only_its_own_int(curve):
    r = curve.order
    for n in 0, 5, r - 1, -1, -r, r, r + 5, 2**62, 2**64, np.int64(-1), np.uint8(5), True:
        k = curve.Scalar(n)
        assert (k == n) == (n == k) == (0 <= n < r) == (k in {n}) != (k != n)


def test_the_identity_is_0_or_1(curve):
    p, q, e = curve.G1.generator(), curve.G2.generator(), curve.GT.generator()
    assert p and q and not p - p and not q - q and e and e**0
    cases = [(p, p - p, 0), (q, q - q, 0), (e, e**0, 1)]
    for value, identity, n in cases + ([(e.compress(), (e**0).compress(), 1)] if compresses(curve) else []):
        assert identity == n == identity == np.int64(n) and identity in {n} and (identity != n) is False
        assert value != n and all(identity != other for other in (1 - n, n + curve.order, None, "0"))


def test_isinstance_knows_the_curve_and_the_group(bn):
    p = bn.G1.generator()
    assert isinstance(p, char3.G1) and isinstance(p, bn.G1) and p.curve == bn
    assert not isinstance(p, bn.G2) and not isinstance(p, named("bn").G1) and not isinstance(None, bn.G1)


def test_repr_hides_the_value_and_str_shows_it(bn):
    k, p, q, e = bn.Scalar(5), bn.G1.identity(), bn.G2.generator(), bn.GT.generator()
    for value, name, text in [
        (k, "Scalar", "5"),
        (p, "G1", p.to_hex()),
        (q, "G2", q.to_hex()),
        (e, "GT", e.to_hex()),
        (e.compress(), "Compressed", e.to_hex()),
        (char3.Prepared(q), "Prepared", q.to_hex()),
        (char3.FixedBase(e), "FixedBase[GT]", e.to_hex()),
    ]:
        assert repr(value) == f"<char3.{name} on alt_bn128>" and str(value) == f"{value}" == text
    assert repr(char3.miller_loop(p, q)) == "<char3.MillerValue on alt_bn128>"


def test_any_bytes_like_object_will_do(bn):
    p = bn.G1.generator()
    data = p.encode()
    strided = memoryview(data[::-1])[::-1]
    likes = [bytearray(data), memoryview(data), strided, array.array("b", data), np.frombuffer(data, np.uint8)]
    for like in *likes, np.bytes_(data), ctypes.create_string_buffer(data, len(data)), pickle.PickleBuffer(data):
        assert bn.G1.decode(like) == p and bn.G1.hash(like, like) == bn.G1.hash(data, data)


NOT_BYTES = {
    "objects": np.array([b"a"], dtype=object),
    "a view of objects": memoryview(np.array([b"a"], dtype=object)),
    "records": np.zeros(1, dtype=[("a", "u1")]),
    "padded bytes": np.array([b"a", b"bc"]),
    "strings of one byte": np.array([b"a", b"b"]),
    "text": np.array(["a"]),
    "integers": np.array([1, 2]),
    "words": array.array("I", [1]),
    "truths": np.array([True]),
    "dates": np.array(["2004-06-01"], dtype="datetime64[D]"),
    "a date": np.datetime64("2004-06-01"),
    "a float": np.float64(1),
    "a small number": np.uint8(1),
    "pointers": (ctypes.c_char_p * 1)(b"a"),
    "a pointer": ctypes.pointer(ctypes.c_char(b"a")),
}


@pytest.mark.parametrize("kind", NOT_BYTES)
def test_other_memory_is_not_bytes(bn, kind):
    calls = [bn.G1.decode, bn.GT.decode_each, bn.Scalar.reduce, char3.evm.add, lambda x: bn.G2.hash_each([x], "t")]
    for call in *calls, lambda x: bn.G1.hash(x, b"t"), lambda x: bn.Scalar.hash(b"m", x):
        with pytest.raises(TypeError, match="must be bytes-like"):
            call(NOT_BYTES[kind])


@pytest.mark.parametrize("text", [np.str_, type("Name", (str,), {})])
def test_any_str_is_its_utf_8(bn, text):
    p = bn.G1.hash("é".encode(), b"t")
    assert [bn.G1.hash(text("é"), text("t"))] == bn.G1.hash_each(np.array(["é"]), "t") == [p]
    assert bn.Scalar.hash(text(""), text("t")) == bn.Scalar.hash(b"", b"t")
    assert bn.G1.decode(text(p.to_text("snarkjs")), text("snarkjs")) == p
    with pytest.raises(TypeError, match="must be bytes-like"):
        bn.Scalar.reduce(text("a"))


def test_any_sequence_and_any_integer_will_do(bn):
    p = bn.G1.generator()
    for kind in tuple, collections.deque, iter, np.array:
        assert char3.mul_each(kind([p, p]), kind([2, 3])) == [2 * p, 3 * p]
    assert char3.multi_mul_vartime([p] * 4, range(4)) == p * np.int64(6) == np.uint8(6) * p
    assert char3.mul_each([p], np.int32(2)) == [True * 2 * p]


def test_an_empty_batch_is_an_empty_list(bn):
    assert char3.pair_each([], []) == char3.mul_each([], 2) == char3.pow_each([], []) == char3.invert_each([]) == []
    assert bn.G2.hash_each([], "tag") == bn.G2.decode_each(char3.encode_each([])) == char3.fold_each([], 1, []) == []
    assert char3.pair_product_is_one([], [])


def public(namespace):
    return {name: value for name, value in vars(namespace).items() if not name.startswith("_")}


def test_everything_has_a_docstring():
    for namespace in char3, char3.evm, *(each for each in public(char3).values() if inspect.isclass(each)):
        for name, value in public(namespace).items():
            prose = [line for line in (value.__doc__ or "").splitlines() if line and not line.startswith(name + "(")]
            assert prose, name


def declarations(body):
    return {node.name: node for node in body if isinstance(node, ast.FunctionDef | ast.ClassDef)}


def parameters(function):
    arguments = function.args
    return [
        each.arg for each in (*arguments.args, *arguments.kwonlyargs, arguments.kwarg) if each and each.arg != "self"
    ]


def check_stub(namespace, declared):
    for name, value in public(namespace).items():
        assert name in declared or isinstance(value, types.ModuleType), name
        if hasattr(value, "__nb_signature__"):
            signature = ast.parse(value.__nb_signature__[0][0].replace("\\", "") + ": ...").body[0]
            assert parameters(signature) == parameters(declared[name]), name


def test_the_stubs_declare_what_the_module_has():
    folder = Path(char3.__file__).parent
    assert (folder / "py.typed").exists()
    check_stub(char3.evm, declarations(ast.parse((folder / "evm.pyi").read_text()).body))
    top = declarations(ast.parse((folder / "__init__.pyi").read_text()).body)
    check_stub(char3, top)

    def members(node):
        bases = (getattr(base, "value", base).id for base in node.bases)
        inherited = [members(top[base]) for base in bases if base in top]
        return collections.ChainMap(declarations(node.body), *inherited)

    for name, node in top.items():
        assert name.startswith("_") or hasattr(char3, name), name
        if isinstance(node, ast.ClassDef) and not name.startswith("_"):
            check_stub(getattr(char3, name), members(node))
            assert all(hasattr(getattr(char3, name), member) for member in members(node)), name

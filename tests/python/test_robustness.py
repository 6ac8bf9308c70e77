"""Seeded property tests: whatever a program passes, a call returns a sound value or raises an ordinary exception.

CHAR3_SEED gives other inputs, and CHAR3_PYTHON_CALLS more of them.
"""

import contextlib
import inspect
import operator
import os
import pickle

import pytest

import char3
from char3 import _pickling
from support import TUNED, compresses, named

CALLS = int(os.environ.get("CHAR3_PYTHON_CALLS", "8000"))
ORDINARY = TypeError, ValueError, ZeroDivisionError, OverflowError
CLASSES = tuple(each for each in vars(char3).values() if inspect.isclass(each) and not issubclass(each, Exception))
OPERATORS = [operator.add, operator.sub, operator.mul, operator.truediv, operator.pow, operator.eq]
WORDS = ["", "t2", "t6", "x6", "full", "short", "long", "char3", "decimal", "snarkjs", "arkworks", "mcl-text", "auto"]
WORDS += [
    "portable",
    "avx2",
    "avx512",
    "affine",
    "eta-t",
    "always",
    "trace",
    "tau",
    "torus",
    "1 2",
    "\0",
    "\ud800",
    "é" * 99,
]


class Unwilling:
    """An integer and a bit source that fails when it is asked."""

    def __index__(self):
        raise ValueError

    def getrandbits(self, count):
        return -(2**count)


class Shrinking:
    """An integer that empties the list which holds it."""

    def __init__(self, items):
        self.items = items

    def __index__(self):
        self.items.clear()
        return 2


def mutated(data, rng):
    data = bytearray(data)
    kind = rng.randrange(8)
    if kind == 0:
        return bytes(data[: rng.randrange(len(data))])
    if kind == 1:
        return rng.randbytes(len(data))
    if kind == 2:
        data = bytearray(len(data))
    for _ in range(rng.choice([1, 1, 3])):
        data[rng.choice([0, -1, rng.randrange(len(data))])] = rng.choice([0, 1, 128, 255, rng.randrange(256)])
    return bytes(data)


def outsiders(group, rng, tries=12):
    """What the unchecked decoder makes of bytes that nobody wrote."""
    for form in group.forms:
        for _ in range(tries):
            with contextlib.suppress(char3.DecodeError):
                yield group.decode_unchecked(mutated(group.random(rng).encode(form), rng))


def values_of(curve, rng):
    values = [curve, curve.Scalar, curve.Scalar(0), curve.Scalar.random(rng)]
    for group in curve.G1, curve.G2, curve.GT:
        value = group.random(rng)
        values += [group, value, group.identity(), value.encode(), char3.FixedBase(value)]
        values += list(outsiders(group, rng, tries=3))[:2]
    p, q = curve.G1.generator(), curve.G2.generator()
    values += [char3.Prepared(q), char3.miller_loop(p, q)]
    return values + ([curve.Compressed, curve.GT.generator().compress()] if compresses(curve) else [])


def argument(values, junk, rng):
    kind = rng.randrange(10)
    if kind < 4:
        return rng.choice(values)
    if kind < 7:
        return [rng.choice(values + [7])] * 2
    return rng.choice(junk) if kind < 9 else [rng.choice(values + junk) for _ in range(rng.randrange(3))]


def callables_of(owner):
    members = (getattr(owner, name, None) for name in dir(owner) if name != "__new__")
    return [each for each in members if type(each).__name__.startswith("nb_")]


@pytest.mark.filterwarnings("ignore:nanobind")
@pytest.mark.parametrize("names", [(TUNED[0], "bn"), ("alt_bn128", "k9"), ("supersingular", "mnt6")], ids=" ".join)
def test_random_calls(names, rng):
    pools = [values_of(named(name), rng) for name in names]
    junk = [None, True, 0, 1, -1, 2**32, -(2**63), 7**999, 1.5, b"", bytes(64), (), {}, object(), Unwilling(), *WORDS]
    junk += [each.__new__(each) for each in CLASSES]  # which hold no value
    slow = {char3.compare, char3.count}
    functions = [each for each in (char3.Prepared, *callables_of(char3), *callables_of(char3.evm)) if each not in slow]
    methods = [[each for value in pool for each in callables_of(value)] for pool in pools]
    unbound = [each for cls in CLASSES for each in callables_of(cls)]

    successes = 0
    for _ in range(CALLS):
        which = rng.randrange(2)
        values = pools[which] if rng.random() < 0.9 else pools[0] + pools[1]
        call = rng.choice(rng.choice([functions, functions, methods[which], unbound, OPERATORS]))
        count = 2 if call in OPERATORS else rng.choice([0, 1, 1, 2, 2, 2, 3])
        arguments = [argument(values, junk, rng) for _ in range(count)]
        if call in OPERATORS and not any(isinstance(each, CLASSES) for each in arguments):
            continue  # such as 7**999 ** 2**32, which is Python's own affair
        keyword = rng.choice(["kernel", "algorithm", "method", "representation", "threads", "form", "dialect"])
        try:
            result = call(*arguments, **({keyword: rng.choice(junk)} if rng.random() < 0.15 else {}))
        except ORDINARY:
            continue
        successes += 1
        with contextlib.suppress(*ORDINARY):
            str(result)
    assert successes > CALLS // 50


def test_a_list_may_change_during_a_call(bn):
    p, ks = bn.G1.generator(), []
    ks += [Shrinking(ks), 10**30, 10**40]
    assert char3.mul_each([p] * 3, ks) == [2 * p, 10**30 * p, 10**40 * p]


@pytest.mark.filterwarnings("ignore:nanobind")
def test_a_table_gets_its_value_once(bn):
    for cls, base in (char3.Prepared, bn.G2.generator()), (char3.FixedBase, bn.G1.generator()):
        hollow = cls.__new__(cls)
        with pytest.raises(TypeError):
            hollow.__init__(None)
        with pytest.raises(TypeError):
            hash(hollow)
        hollow.__init__(base)
        with pytest.raises(TypeError):
            hollow.__init__(-base)
        assert hollow == cls(base)


def test_what_decodes_is_in_the_group_and_has_no_other_encoding(curve, rng):
    for group in curve.G1, curve.G2, curve.GT:
        value = group.random(rng)
        for form in group.forms:
            for _ in range(8):
                data = mutated(value.encode(form), rng)
                with contextlib.suppress(char3.DecodeError):
                    decoded = group.decode(data)
                    assert decoded.is_in_subgroup() and data in map(decoded.encode, group.forms)


@pytest.mark.parametrize("name", [TUNED[0], "alt_bn128", "supersingular", "mnt6", "bn"])
def test_values_outside_the_groups_crash_nothing(name, rng):
    curve = named(name)
    ps, qs, gs = (list(outsiders(group, rng)) + [group.generator()] for group in (curve.G1, curve.G2, curve.GT))
    calls = [lambda p=p, q=q: str(char3.pair(p, q)) for p in ps[-6:] for q in qs[-6:]]
    calls += [lambda g=g: str(g.compress() ** -2 / g) for g in gs]
    calls += [lambda p=p: str(char3.multi_mul_vartime([p, -p, p], [curve.order - 1, 7, 2])) for p in ps + qs]
    for call in calls:
        with contextlib.suppress(ValueError):
            call()


@pytest.mark.parametrize("name", [TUNED[0], "mnt6"])
def test_a_damaged_pickle_is_refused_or_gives_a_member(name, rng):
    curve = named(name)
    for value in curve.Scalar.random(rng), curve.G1.random(rng), curve.G2.random(rng), curve.GT.random(rng).compress():
        whole = pickle.dumps(value)
        # Only what char3 wrote is damaged: pickle's own opcodes can ask for anything.
        parts = [value.encode(), name.encode()] + ([] if curve.is_tuned else [curve.to_text().encode()])
        for _ in range(60):
            part = rng.choice(parts)
            with contextlib.suppress(ValueError):
                loaded = pickle.loads(whole.replace(part, mutated(part, rng).ljust(len(part), b"0"), 1))
                assert getattr(loaded.curve, type(loaded).__name__).decode(loaded.encode()) == loaded


@pytest.mark.filterwarnings("ignore:nanobind")
def test_a_pickle_cannot_skip_the_checks(bn):
    with pytest.raises(ValueError, match="no values called"):
        _pickling.restore_value(bn.name, None, "name", b"")
    hollow = pickle.loads(b"\x80\x02cchar3\nG1\n)\x81.")  # G1.__new__(G1)
    with pytest.raises(TypeError):
        char3.pair(hollow, bn.G2.generator())


@pytest.mark.parametrize("cls", CLASSES)
def test_no_class_takes_an_instance_from_object(cls):
    with pytest.raises(TypeError, match="not safe"):
        object.__new__(cls)

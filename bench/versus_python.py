"""Times bls12_381 from Python in char3, py_arkworks_bls12381 and py_ecc, which take turns on the same inputs.

    python versus_python.py RESULTS.json

The inputs are each library's own objects, made beforehand. The sums of multiples run on one thread.
"""

import json
import os
import random
import sys
import time
from collections.abc import Callable
from functools import reduce
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple

import char3
import py_arkworks_bls12381 as ark
from py_ecc import optimized_bls12_381 as ecc

TERMS = 64
REPETITIONS = 9
LEAST_SECONDS = 0.03  # of one turn
WORKS = ("pairing", "multiple in G1", f"{TERMS} terms in G1")


class Library(NamedTuple):
    name: str
    version: str
    calls: tuple[Callable[[], Any], ...]  # one for each of WORKS
    encode: Callable[[Any], bytes]  # a point of G1, as char3 does


def in_char3(ps: list[char3.G1], q: char3.G2, ks: list[char3.Scalar]) -> Library:
    calls = lambda: char3.pair(ps[0], q), lambda: ks[0] * ps[0], lambda: char3.multi_mul_vartime(ps, ks)
    return Library("char3", char3.__version__, calls, char3.G1.encode)


def in_arkworks(ps: list[char3.G1], q: char3.G2, ks: list[char3.Scalar]) -> Library:
    points = [ark.G1Point.from_compressed_bytes(p.encode()) for p in ps]
    second = ark.G2Point.from_compressed_bytes(q.encode())
    scalars = [ark.Scalar.from_le_bytes(k.encode()[::-1]) for k in ks]
    calls = (
        lambda: ark.GT.pairing(points[0], second),
        lambda: points[0] * scalars[0],
        lambda: ark.G1Point.multiexp_unchecked(points, scalars),
    )
    name = "py_arkworks_bls12381"
    return Library(name, version(name), calls, lambda point: bytes(point.to_compressed_bytes()))


def in_py_ecc(ps: list[char3.G1], q: char3.G2, ks: list[char3.Scalar]) -> Library:
    points = [(*map(ecc.FQ, p.coordinates()), ecc.FQ.one()) for p in ps]
    second = (*map(ecc.FQ2, q.coordinates()), ecc.FQ2.one())
    scalars = [int(k) for k in ks]
    calls = (
        lambda: ecc.pairing(second, points[0]),
        lambda: ecc.multiply(points[0], scalars[0]),
        lambda: reduce(ecc.add, map(ecc.multiply, points, scalars)),  # it has no multi-multiple
    )
    group = q.curve.G1
    return Library(
        "py_ecc", version("py_ecc"), calls, lambda p: group.from_coordinates(*map(int, ecc.normalize(p))).encode()
    )


def seconds_of(call: Callable[[], Any]) -> float:
    count, start = 0, time.perf_counter()
    while (elapsed := time.perf_counter() - start) < LEAST_SECONDS:
        call()
        count += 1
    return elapsed / count


def main(path: Path) -> None:
    os.environ["RAYON_NUM_THREADS"] = "1"  # arkworks would take every core
    curve, generator = char3.curve("bls12_381"), random.Random(1)
    ps = [curve.G1.random(generator) for _ in range(TERMS)]
    ks = [curve.Scalar.random(generator) for _ in range(TERMS)]
    q = curve.G2.random(generator)
    libraries = [make(ps, q, ks) for make in (in_char3, in_arkworks, in_py_ecc)]
    for i in 1, 2:
        if len({library.encode(library.calls[i]()) for library in libraries}) != 1:
            sys.exit(f"the libraries disagree on the {WORKS[i]}")

    turns = [(work, library, library.calls[i]) for i, work in enumerate(WORKS) for library in libraries]
    rounds = [[seconds_of(call) for _, _, call in turns] for _ in range(REPETITIONS)]
    rows = [
        {"work": work, "library": library.name, "version": library.version, "seconds": seconds}
        for (work, library, _), *seconds in zip(turns, *rounds, strict=True)
    ]
    path.write_text(json.dumps({"rows": rows}, indent=1) + "\n")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))

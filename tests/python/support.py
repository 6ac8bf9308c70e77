"""The curves, the known answers and the seed that the tests share."""

import os
import random
from functools import cache
from pathlib import Path

import pytest

import char3

ROOT = Path(__file__).resolve().parents[2]
VECTORS = ROOT / "tests/vectors"
SMALL_CURVES = VECTORS / "families/small_curves.txt"

TUNED = [name for name in char3.curves() if char3.curve(name).is_tuned]
UNTUNED = [name for name in char3.curves() if name not in TUNED]
FROM_A_FILE = ["bn", "k9", "mnt6", "supersingular"]


@cache
def named(name):
    """A tuned curve or one of the small file. The test is skipped if the build lacks it."""
    if name in FROM_A_FILE:
        return char3.load(SMALL_CURVES, name)
    if name not in char3.curves():
        pytest.skip(f"this build has no {name}")
    return char3.curve(name)


def seeded(purpose=""):
    return random.Random(os.environ.get("CHAR3_SEED", "1") + purpose)


def lines_of(file):
    """The words of each line of known answers."""
    path = VECTORS / file
    lines = path.read_text().splitlines() if path.exists() else []
    return [line.split() for line in lines if line and not line.startswith("#")]


def group_of(curve, word):
    return {"scalar": curve.Scalar, "g1": curve.G1, "g2": curve.G2, "gt": curve.GT}[word]


def power(base, k):
    """k * base or base ** k, whichever the group has."""
    return base**k if isinstance(base, char3.GT) else k * base


def combined(a, b):
    return a * b if isinstance(a, char3.GT) else a + b


def compresses(curve):
    return "t2" in curve.GT.forms

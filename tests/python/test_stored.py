"""Every pickle that version 1 wrote loads as the same value."""

import base64
import pickle

import pytest

import char3
from support import ROOT, compresses, named

LINES = [line.split() for line in (ROOT / "tests/stored/pickles.txt").read_text().splitlines() if line[0] != "#"]
TOY = "p = 7549; b = 1; r = 157"


def curve_for(label):
    """A label is `parse:` and the name in a curve's text, `copy:` and a built-in curve's name, or a curve's name.

    The names are those of version 1.
    """
    source, _, name = label.rpartition(":")
    if source == "parse":
        return char3.parse(f"[{name}]\n{TOY}" if name else TOY)
    curve = named("research-" + name if name.startswith("bls12-381") else name)
    return char3.parse(curve.to_text()) if source == "copy" else curve


def stored_values(curve):
    k, p, q, g = curve.Scalar(-5), 5 * curve.G1.generator(), 6 * curve.G2.generator(), curve.GT.generator() ** 7
    values = [curve, curve.Scalar, curve.G1, curve.G2, curve.GT, curve.Compressed, k, curve.Scalar(0), p, q, g]
    values += [curve.G1.identity(), curve.G2.identity(), curve.GT.identity()]
    values += [char3.Prepared(q), char3.FixedBase(p), char3.FixedBase(q), char3.FixedBase(g)]
    return values + ([g.compress(), curve.GT.identity().compress()] if compresses(curve) else [])


def pickles_of(label):
    return [pickle.loads(base64.b64decode(data)) for each, _, data in LINES if each == label]


@pytest.mark.parametrize("label", sorted({label for label, *_ in LINES} - {"errors", "classes"}))
def test_values(label):
    curve = curve_for(label)
    expected = stored_values(curve)
    for loaded in pickles_of(label):
        assert loaded == expected and list(map(type, loaded)) == list(map(type, expected))
        assert (loaded[0].name, loaded[0].is_tuned) == (curve.name, curve.is_tuned)


def test_errors():
    pickles = pickles_of("errors")
    assert len(pickles) == 6
    for decoding, unknown in pickles:
        assert type(decoding) is char3.DecodeError and (decoding.reason, decoding.index) == ("not_on_curve", 1)
        assert type(unknown) is char3.CurveError and "name one of its curves" in str(unknown)


def test_classes():
    names = "Curve Security Scalar G1 G2 GT Compressed MillerValue Prepared FixedBase ScalarField G1Group G2Group"
    names += " GTGroup CompressedGroup DecodeError CurveError"
    assert pickles_of("classes") == [[getattr(char3, name) for name in names.split()]] * 6

"""The files of tests/vectors, through the package."""

import re

import pytest

import char3
from support import TUNED, UNTUNED, VECTORS, group_of, lines_of, named, power

REASONS = {
    "not-on-curve": "not_on_curve",
    "wrong-length": "wrong_length",
    "byte-above-242": "byte_above_242",
    "nonzero-padding": "nonzero_padding",
    "coordinate-not-reduced": "not_reduced",
    "flag-on-long-form": "bad_flags",
    "infinity-flag-with-nonzero-x": "bad_identity",
    "not-in-subgroup": "not_in_subgroup",
    "not-in-t2": "not_in_t2",
    "in-t2-not-t6": "not_in_t6",
    "in-t6-wrong-order": "not_in_gt",
}


def check_line(curve, kind, words):
    if kind == "order":
        assert curve.order == int(words[0])
    elif kind in ("pair", "exact"):
        pairing = char3.pair if kind == "pair" else char3.pair_exact
        e = pairing(curve.G1.from_hex(words[0]), curve.G2.from_hex(words[1]))
        assert [e.to_hex(form) for form in curve.GT.forms[: len(words) - 2]] == words[2:]
        assert curve.Compressed.decode(bytes.fromhex(words[-1])) == e
    elif kind == "pow":
        assert (curve.GT.from_hex(words[0]) ** int(words[1])).to_hex() == words[2]
    else:
        check_group_line(group_of(curve, words[0]), kind, words[1:])


def check_group_line(group, kind, words):
    if kind == "generator":
        assert group.generator().to_hex() == words[0]
    elif kind == "mul":
        assert (int(words[1]) * group.from_hex(words[0])).to_hex() == words[2]
    elif kind == "point":
        assert group.decode(bytes.fromhex(words[0])).encode("long").hex() == words[1]
    elif kind == "hash":
        assert group.hash(words[1], words[0]).to_hex() == words[2]
    else:
        assert kind == "reject"
        with pytest.raises(char3.DecodeError, match=group.curve.name) as refusal:
            group.decode(bytes.fromhex(words[0]))
        assert refusal.value.reason == REASONS.get(words[1], refusal.value.reason)


@pytest.mark.parametrize("name", TUNED)
def test_a_tuned_curve(name):
    lines = lines_of(f"{name}.txt") + lines_of(f"{name}.hash.txt")
    if not lines:
        pytest.skip("a curve from a row has no known answers")
    for kind, *words in lines:
        check_line(named(name), kind, words)


def family_answers(name):
    sections = re.split(r"^\[(.*)\]$", (VECTORS / "families/vectors.txt").read_text(), flags=re.MULTILINE)
    lines = sections[sections.index(name) + 1].split("\n")
    return {key: [int(word, 16) for word in rest[1:]] for key, *rest in map(str.split, filter(None, lines))}


@pytest.mark.parametrize("name", [name for name in UNTUNED if name != "ss1536"])
def test_a_curve_of_the_families(name):
    curve, known = char3.curve(name), family_answers(name)
    # Unchecked, since the test of the order takes far longer than the pairing.
    width = curve.G1.size() // 2
    data = b"".join(number.to_bytes(width, "big") for key in ("Qx", "Qy") for number in reversed(known[key]))
    q = curve.G2.decode_unchecked(data)
    assert q.coordinates() == (tuple(known["Qx"]), tuple(known["Qy"]))
    p = curve.G1.from_coordinates(*known["Px"], *known["Py"])
    assert list(char3.pair(p, q).coefficients()) == known["optimal_ate"]


@pytest.mark.parametrize("name", sorted({words[1] for words in lines_of("dialects.txt")}))
def test_dialects(name):
    for dialect, _, word, form, k, *rest in (words for words in lines_of("dialects.txt") if words[1] == name):
        group, text = group_of(named(name), word), " ".join(rest)
        value = power(group.generator(), int(k))
        data = text.encode() if dialect == "mcl-text" else bytes.fromhex(text)
        assert dialect in group.dialects and form in group.dialect_forms(dialect)
        assert value.encode(form, dialect=dialect) == data and value.to_text(dialect, form) == text
        assert group.decode(data, dialect=dialect) == group.from_dialect(data, dialect) == value
        assert group.from_text(text, dialect) == value


def test_coordinates_are_those_of_eip_197(bn):
    x = (
        10857046999023057135944570762232829481370756359578518086990519993285655852781,
        11559732032986387107991004021392285783925812861821192530917403151452391805634,
    )
    y = (
        8495653923123431417604973247489272438418190587263600148770280649306958101930,
        4082367875863433681332203403145435568316851327593401208105741076214120093531,
    )
    assert bn.G1.generator().coordinates() == (1, 2)
    assert bn.G1.from_coordinates(1, bn.characteristic - 2) == -bn.G1.generator()
    assert bn.G2.generator().coordinates() == (x, y)
    assert bn.G2.from_coordinates(x, list(y)) == bn.G2.generator()
    assert bn.G1.decode('["1", "2", "1"]', dialect="snarkjs") == bn.G1.generator()


@pytest.mark.parametrize("line", lines_of("families/pbc-pairings.txt"), ids=lambda line: line[0])
def test_a_symmetric_curve_of_pbc(line):
    name, (px, py, qx, qy, *value) = line[0], map(int, line[1:])
    curve = char3.curve(name) if name in UNTUNED else char3.load(VECTORS / f"families/pbc-{name}.param")
    p, q = curve.G1.from_coordinates(px, py), curve.G1.from_coordinates(qx, qy)
    assert char3.pair(p, q).coefficients() == tuple(value)
    assert char3.pair_each([q], [p]) == [char3.pair(p, char3.as_g2(q))]
    assert {q} == {char3.as_g2(q)}

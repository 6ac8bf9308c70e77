"""The steps of a hash, against RFC 9380's definitions and the whole hash; and decoders that are told their form."""

import hashlib

import pytest

import char3
from support import TUNED, named

PRIME = [name for name in TUNED if not named(name).is_symmetric]


def xmd(function, message, tag, size):
    """RFC 9380, section 5.3.1."""
    tag += bytes([len(tag)])
    seed = function(bytes(function().block_size) + message + size.to_bytes(2, "big") + b"\0" + tag).digest()
    blocks = [bytes(len(seed))]
    for i in range(1, size // len(seed) + 2):
        blocks.append(function(bytes(a ^ b for a, b in zip(seed, blocks[-1], strict=True)) + bytes([i]) + tag).digest())
    return b"".join(blocks[1:])[:size]


@pytest.mark.parametrize("size", [0, 1, 32, 65, 8000])
def test_expand_message(size):
    assert char3.expand_message(b"abc", "tag", size) == xmd(hashlib.sha256, b"abc", b"tag", size)
    assert char3.expand_message_sha512("abc", b"tag", size) == xmd(hashlib.sha512, b"abc", b"tag", size)


@pytest.mark.parametrize("name", PRIME)
def test_the_steps_make_the_hash(name):
    C = named(name)
    function = hashlib.sha256 if C.embedding_degree == 12 else hashlib.sha512
    size = C.G1.uniform_size()
    uniform = xmd(function, b"abc", b"tag", 3 * size)
    expected = [int.from_bytes(uniform[i * size :][:size], "big") % C.characteristic for i in range(3)]
    assert C.G1.hash_to_field("abc", "tag", count=3) == expected
    for group in C.G1, C.G2:
        u0, u1 = group.hash_to_field("abc", "tag")
        assert (
            group.field_from_uniform(xmd(function, b"abc", b"tag", 2 * group.uniform_size())[: group.uniform_size()])
            == u0
        )
        p, q = group.map_to_curve(u0), group.map_to_curve(u1)
        assert char3.clear_cofactor(p + q) == group.hash("abc", "tag")
        assert p + q - q == p != -p and p.curve == C and hash(p + q) == hash(q + p)
        assert p.coordinates()[0] == (-p).coordinates()[0]


@pytest.mark.parametrize(
    ("code", "error", "words"),
    [
        ("char3.expand_message('a', 'tag', 8161)", ValueError, "8160"),
        ("char3.expand_message('a', '', 1)", ValueError, "empty"),
        ("C.G1.hash_to_field('a', 'tag', 200)", ValueError, "8160"),
        ("C.G1.field_from_uniform(bytes(47))", ValueError, "48 uniform bytes"),
        ("C.G1.map_to_curve(C.characteristic)", char3.DecodeError, ""),
        ("C.G2.map_to_curve(1)", char3.DecodeError, ""),
        ("C.G1.map_to_curve(1) + C.G2.map_to_curve((1, 0))", TypeError, "different curves"),
        ("char3.clear_cofactor(C.G1.generator())", TypeError, "CurvePoint"),
        ("char3.pair(C.G1.map_to_curve(1), C.G2.generator())", TypeError, "CurvePoint"),
        ("char3.curve('e9').G1.map_to_curve(1)", ValueError, "e9 is none"),
        ("C.GT.decode(bytes(128), 't6')", ValueError, "form='t6'"),
        ("C.G1.decode('1 2', 'decimal', form='long')", ValueError, "its own form"),
    ],
)
def test_refusals(bn, code, error, words):
    with pytest.raises(error, match=words or None):
        eval(code, {"char3": char3, "C": bn})


def test_a_decoder_takes_only_the_form_that_it_is_told(curve, rng):
    for group in curve.G1, curve.GT:
        value = group.random(rng)
        for form in group.forms:
            wire = value.encode(form)
            assert group.decode(wire, form=form) == group.decode_unchecked(wire, form) == value
            assert group.from_hex(wire.hex(), form) == value
            for other in set(group.forms) - {form}:
                with pytest.raises(char3.DecodeError):
                    group.decode(wire, form=other)


def test_the_same_in_a_dialect(bn, rng):
    p = bn.G1.random(rng)
    wire = p.encode("long", "arkworks")
    assert bn.G1.decode(wire, "arkworks", form="long") == p
    with pytest.raises(char3.DecodeError, match="another form"):
        bn.G1.decode(wire, "arkworks", form="short")

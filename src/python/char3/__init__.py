"""Pairings with compressed values, on BLS, BN and other curves.

    C = char3.curve("bls12_381")
    k = C.Scalar.random()
    p, q = C.G1.generator(), C.G2.hash(b"alice", b"my-app-v1")
    wire = char3.pair(k * p, q).encode("t6")
    assert C.GT.decode(wire) == char3.pair(p, q) ** k

For real keys use bls12_381. The ternary curves (f3_*) and bn257 are broken: never use them for secrets.

A call that takes **options knows the keywords kernel, algorithm, method, representation and threads. None of them
changes a result.
"""

from ._char3 import *  # noqa: F403
from ._char3 import __version__ as __version__

# isort: split
from . import _pickling

_pickling.register()

# `from char3 import *` must not hide Python's own sum().
__all__ = [name for name in dir() if not name.startswith("_") and name != "sum"]  # noqa: PLE0604

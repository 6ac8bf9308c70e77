"""Spreads a long batch of pairings over Dask's workers, which send their values back compressed.

    python cluster.py [COUNT [SCHEDULER]]

Without the address of a scheduler it starts a cluster on this machine. Every worker needs char3.
"""

import sys

from distributed import Client

import char3

C = char3.curve("f3_97")  # broken: for study only
CHUNK = 1024  # enough to fill the widest kernel


def pairings(q: char3.G2, numbers: range) -> bytes:
    """Curves and values pickle, so they can be arguments. The results travel as t6, in a third of their size."""
    ps = q.curve.G1.hash_each([str(n) for n in numbers], "cluster-example")
    return char3.encode_each(char3.pair_each(ps, [q] * len(ps)), "t6")


def main() -> None:
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 100_000
    if count < 1:
        sys.exit("COUNT must be at least 1")
    q = C.G2.random()
    chunks = [range(start, min(start + CHUNK, count)) for start in range(0, count, CHUNK)]
    with Client(sys.argv[2]) if len(sys.argv) > 2 else Client(dashboard_address=None) as client:
        wire = b"".join(client.gather([client.submit(pairings, q, chunk) for chunk in chunks]))
    total = char3.product(C.Compressed.decode_each(wire, "t6"))

    # By bilinearity, the product of the pairings is the pairing of the sum.
    expected = char3.pair(char3.sum(C.G1.hash_each([str(n) for n in range(count)], "cluster-example")), q)
    print(f"{count} pairings on {C.name} came back in {len(wire)} bytes. Their product is right: {total == expected}")


if __name__ == "__main__":
    main()

"""The time, the bytes and the security of every tuned curve."""

from .markdown import for_each_run, plot, table, time
from .results import Curve, Run, Saved

OPERATIONS = {
    "Pairing": "pair/auto",
    "In a batch": "pair_each",
    "G1 multiple": "g1/power/auto",
    "G2 multiple": "g2/power/auto",
    "GT power": "gt/power/auto",
    "Compress": "gt/encode/t6",
    "Decompress": "gt/decode/t6",
}


def security(curve: Curve) -> str:
    if curve.security.startswith("broken"):
        return "broken"
    if curve.bits == 0:
        return "not rated"
    return f"{curve.bits} bits"


def _table(run: Run) -> str:
    contest = run.contest("curves")
    rows = []
    for curve in run.tuned:
        times = [contest.get(curve.name, operation) for operation in OPERATIONS.values()]
        spread = max((rounds.spread for rounds in times if rounds), default=0)
        sizes = f"{curve.shortest_bytes:,} of {curve.full_bytes:,}"
        rows.append(
            (f"`{curve.name}`", security(curve), f"`{curve.kernel}`", sizes, *map(time, times), f"{spread:.0%}")
        )
    return f"""{table(["Curve", "Security", "Kernel", "Bytes", *OPERATIONS, "Spread"], rows, 3)}

{plot(run, "bytes", "The time of a pairing against the bytes of its value, with the security of each curve")}"""


def section(saved: Saved) -> str:
    return f"""## Time, bytes and security

Times are in microseconds. *Bytes* are those of a pairing value in its shortest [form](formats.md), and in full. A pairing includes
compressing its value to `t6`, and decompressing includes the test of membership. Multiples and powers are variable-time.
The spread is that of the row's least steady time. [security.md](security.md) has the sources of the estimates.

{for_each_run(saved, _table)}"""

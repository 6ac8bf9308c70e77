"""The time, the bytes and the security of every tuned curve."""

from .markdown import NO_RUN, Tables, of_each_run, table, time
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
SHOWN = ("Pairing", "In a batch", "GT power")


def security(curve: Curve) -> str:
    if curve.security.startswith("broken"):
        return "broken"
    if curve.bits == 0:
        return "not rated"
    return f"{curve.bits} bits"


def tables(run: Run) -> Tables:
    contest = run.contest("curves")
    rows = []
    for curve in run.tuned:
        times = [contest.get(curve.name, operation) for operation in OPERATIONS.values()]
        spread = max((rounds.spread for rounds in times if rounds), default=0)
        rows.append((curve.name, curve.kernel, *map(time, times), f"{spread:.0%}"))
    return {"Microseconds on each tuned curve": table(["Curve", "Kernel", *OPERATIONS, "Widest spread"], rows)}


def _table(saved: Saved) -> str:
    contests = of_each_run(saved, lambda run: run.contest("curves"))
    if not contests:
        return NO_RUN
    newest = max(contests, key=lambda run: run.recency)
    symmetric = [curve for curve in newest.of_kind("untuned") if curve.is_for_secrets]
    rows = [
        (
            f"`{curve.name}`",
            security(curve),
            f"{curve.shortest_bytes:,}",
            *(time(contest.get(curve.name, OPERATIONS[each])) for contest in contests.values() for each in SHOWN),
        )
        for curve in newest.of_kind("ternary") + newest.prime + symmetric
    ]
    headings = [f"{run.title}: pairing" if each == "Pairing" else each for run in contests for each in SHOWN]
    return str(table(["Curve", "Security", "Bytes", *headings], rows, 2))


def section(saved: Saved) -> str:
    return f"""## What does each curve cost?

Times are in microseconds. *Bytes* are those of a pairing value in its shortest form. A pairing includes compressing its value, and a power is
variable-time. `ss1536` is the [symmetric research curve](families.md#symmetric-pairings), whose code is not tuned.

{_table(saved)}"""

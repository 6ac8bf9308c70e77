"""What tables, batches and threads gain over the plain calls."""

from .markdown import Tables, table, with_interval
from .peers import curve_name
from .results import Run

PAIRINGS = {  # the plain call, and the one that shares work
    "In a batch": ("pair/auto", "pair_each"),
    "In a product of 32": ("pair/auto", "pair_product"),
    "Miller loop, prepared": ("miller_loop/auto", "miller_loop/prepared"),
    "Batch on two threads": ("pair_each/threads/1", "pair_each/threads/2"),
}
POWERS = {
    "Fixed base": ("power/default", "power/fixed_base"),
    "In a batch": ("power/default", "power_each"),
    "Fixed base, in a batch": ("power/default", "power_each/fixed_base"),
    "Among 256 terms": ("power/auto", "multi_power"),
    "Decoding in a batch": ("decode", "decode_each"),
}


def tables(run: Run) -> Tables:
    def gains(curve: str, prefix: str, columns: dict[str, tuple[str, str]]) -> list[str]:
        contest = run.contest(f"shared/{curve}")
        times = [(contest(curve, prefix + a), contest.get(curve, prefix + b)) for a, b in columns.values()]
        return [with_interval(plain / shared) if shared else "-" for plain, shared in times]

    timed = [curve for curve in run.tuned if f"shared/{curve.name}" in run.contests]
    pairings = [(curve_name(run, curve.name), *gains(curve.name, "", PAIRINGS)) for curve in timed]
    powers = [
        (f"`{curve.name}`", group.upper(), *gains(curve.name, f"{group}/", POWERS))
        for curve in timed
        for group in (("g1", "gt") if curve.kind == "ternary" else ("g1", "g2", "gt"))
    ]
    caption = "How many times as fast {} become when they share work; threads are timed by the clock on the wall"
    return {
        caption.format("pairings"): table(["Curve", *PAIRINGS], pairings),
        caption.format("multiples and powers"): table(["Curve", "Group", *POWERS], powers),
    }

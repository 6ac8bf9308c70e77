"""Numbers, tables and verdicts as Markdown."""

import math
import sys
from collections.abc import Callable, Iterable, Sequence

from .estimates import Estimate, Rounds, Verdict
from .results import CLASSES, MissingError, Run, Saved

Claim = tuple[str, Sequence[Verdict], str]  # a conclusion, its verdict in each case that was measured, the evidence


def _decimals(value: float) -> int:
    """For three significant digits, and all digits before the point."""
    return max(0, 2 - math.floor(math.log10(float(f"{value:.3g}")))) if value > 0 else 0


def number(value: float | None) -> str:
    return "-" if value is None else f"{value:,.{_decimals(value)}f}"


def time(rounds: Rounds | None, scale: float = 1) -> str:
    return number(rounds.median * scale if rounds else None)


def with_interval(estimate: Estimate) -> str:
    """The interval is rounded outwards."""
    if math.isinf(estimate.high):
        return f"{number(estimate.value)} [?]"
    decimals = _decimals(estimate.value)
    low, high = (
        f"{to_whole(round(end * 10**decimals, 6)) / 10**decimals:,.{decimals}f}"
        for end, to_whole in ((estimate.low, math.floor), (estimate.high, math.ceil))
    )
    return f"{number(estimate.value)} [{low}–{high}]"


def speed_up(ratio: Estimate) -> str:
    return with_interval(ratio) + (f", {Verdict.TOO_CLOSE.value}" if ratio.exceeds() is Verdict.TOO_CLOSE else "")


def span(estimates: Iterable[Estimate]) -> str:
    ordered = sorted(estimates, key=lambda estimate: estimate.value)
    return " to ".join(map(with_interval, ordered[:1] + ordered[1:][-1:]))


def beside(ours: float | None, published: float | None) -> str:
    return number(ours) + ("" if published is None else f" ({published:,g})")


def table(headings: Sequence[str], rows: Iterable[Sequence[str]], text_columns: int = 1) -> str:
    rule = ["---" if i < text_columns else "--:" for i in range(len(headings))]
    return "\n".join("| " + " | ".join(row) + " |" for row in [headings, rule, *rows])


def tally(cases: Sequence[Verdict]) -> str:
    if len(set(cases)) <= 1:
        return cases[0].value if cases else "not tested"
    return ", ".join(f"{verdict.value} in {cases.count(verdict)}" for verdict in Verdict if verdict in cases)


def conclusions(claims: Iterable[Claim]) -> str:
    return table(["The paper's conclusion", "Holds", "Here"], [(claim, tally(c), why) for claim, c, why in claims], 3)


def plot(run: Run, name: str, description: str) -> str:
    return f"![{description}](plots/{name}-{run.cpu_class}.svg)"


def for_each_run(saved: Saved, write: Callable[[Run], str]) -> str:
    """What `write` gives for each saved run, under its CPU and commit."""
    parts = []
    for name, run in saved.runs.items():
        try:
            body = write(run)
        except MissingError as error:
            print(f"warning: the run {name} has no {error}", file=sys.stderr)
            body = f"This run has no {error}."
        parts.append(f"**{CLASSES[name]}:** {run.origin}.\n\n{body}")
    return "\n\n".join(parts) or "No run is saved yet."

"""Numbers, tables and verdicts as Markdown."""

import math
import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from .estimates import Estimate, Rounds, Verdict
from .results import MissingError, Run, Saved

T = TypeVar("T")
NO_RUN = "No saved run has this."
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
    values = sorted(estimate.value for estimate in estimates)
    return " to ".join(map(number, values[:1] + values[1:][-1:]))


def beside(ours: float | None, published: float | None) -> str:
    return number(ours) + ("" if published is None else f" ({published:,g})")


@dataclass(frozen=True)
class Table:
    headings: Sequence[str]
    rows: list[Sequence[str]]
    text_columns: int

    def __str__(self) -> str:
        rule = ["---" if i < self.text_columns else "--:" for i in range(len(self.headings))]
        return "\n".join("| " + " | ".join(row) + " |" for row in [self.headings, rule, *self.rows])


Tables = dict[str, Table]  # by their captions


def table(headings: Sequence[str], rows: Iterable[Sequence[str]], text_columns: int = 1) -> Table:
    return Table(headings, list(rows), text_columns)


def tally(cases: Sequence[Verdict]) -> str:
    if len(set(cases)) <= 1:
        return cases[0].value if cases else "not tested"
    close = cases.count(Verdict.TOO_CLOSE)
    return f"in {cases.count(Verdict.YES)} of {len(cases)}" + f"; {close} too close" * (close > 0)


def plot(name: str, description: str, folder: str = "plots") -> str:
    return f"![{description}]({folder}/{name}.svg)"


def of_each_run(saved: Saved, make: Callable[[Run], T]) -> dict[Run, T]:
    """What `make` gives for each saved run that has what it needs."""
    made = {}
    for run in saved.runs.values():
        try:
            made[run] = make(run)
        except MissingError as error:
            print(f"warning: the run {run.cpu_class} has no {error}", file=sys.stderr)
    return made


def of_newest_run(saved: Saved, write: Callable[[Run], str]) -> str:
    texts = of_each_run(saved, write)
    return texts[max(texts, key=lambda run: run.recency)] if texts else NO_RUN


def conclusions(saved: Saved, claims_of: Callable[[Run], list[Claim]]) -> str:
    """The verdict of each run, and the figures of the newest."""
    claims = of_each_run(saved, claims_of)
    if not claims:
        return NO_RUN
    newest = max(claims, key=lambda run: run.recency)
    rows = [
        (claim, *(tally(each[i][1]) for each in claims.values()), evidence)
        for i, (claim, _, evidence) in enumerate(claims[newest])
    ]
    headings = ["The paper's conclusion", *(run.title for run in claims), f"Measured {newest.phrase}"]
    return str(table(headings, rows, len(headings)))

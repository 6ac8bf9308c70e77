"""Medians with their uncertainty, and the verdicts that follow from them."""

import math
import statistics
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum

MARGIN = 1.02  # a smaller gap may come from where the code happens to lie in memory, which rounds do not vary


class Verdict(Enum):
    YES = "yes"
    NO = "no"
    TOO_CLOSE = "too close to tell"


@dataclass(frozen=True)
class Estimate:
    """A positive value, and an interval that holds it with 95% confidence: from 0 to infinity if rounds were few."""

    value: float
    low: float
    high: float

    def exceeds(self, bound: float = 1) -> Verdict:
        if self.low > bound * MARGIN:
            return Verdict.YES
        return Verdict.NO if self.high < bound / MARGIN else Verdict.TOO_CLOSE

    def is_under(self, bound: float = 1) -> Verdict:
        verdict = self.exceeds(bound)
        return {Verdict.YES: Verdict.NO, Verdict.NO: Verdict.YES}.get(verdict, verdict)


def all_hold(verdicts: Iterable[Verdict]) -> Verdict:
    found = set(verdicts)
    return next((verdict for verdict in (Verdict.NO, Verdict.TOO_CLOSE) if verdict in found), Verdict.YES)


def median_of(samples: Sequence[float]) -> Estimate:
    """The interval is that of the sign test, which assumes no distribution. It needs six samples."""
    ends = [0, *sorted(samples), math.inf]
    count = len(samples)
    rank = 0
    while 2 * sum(math.comb(count, below) for below in range(rank + 1)) <= 0.05 * 2**count:
        rank += 1
    return Estimate(statistics.median(samples), ends[rank], ends[-1 - rank])


@dataclass(frozen=True)
class Rounds:
    """The microseconds of an operation in each round of a contest."""

    contest: str
    times: tuple[float, ...]

    @property
    def median(self) -> float:
        return statistics.median(self.times)

    @property
    def middle_half(self) -> tuple[float, float]:
        if len(self.times) == 1:
            return self.median, self.median
        low, _, high = statistics.quantiles(self.times, method="inclusive")
        return low, high

    @property
    def spread(self) -> float:
        low, high = self.middle_half
        return (high - low) / self.median

    def _beside(self, other: "Rounds") -> Iterable[tuple[float, float]]:
        if self.contest != other.contest:
            raise ValueError(f"{self.contest} and {other.contest} were not timed in turns")
        return zip(self.times, other.times, strict=True)

    def __add__(self, other: "Rounds") -> "Rounds":
        return Rounds(self.contest, tuple(a + b for a, b in self._beside(other)))

    def __mul__(self, factor: float) -> "Rounds":
        return Rounds(self.contest, tuple(time * factor for time in self.times))

    def per(self, other: "Rounds") -> "Rounds":
        """The ratio in each round."""
        return Rounds(self.contest, tuple(a / b for a, b in self._beside(other)))

    def __truediv__(self, other: "Rounds") -> Estimate:
        """The median of those ratios, so that a slow spell of the machine cancels."""
        return median_of(self.per(other).times)


def fastest(choices: Iterable[Rounds]) -> Rounds:
    return min(choices, key=lambda rounds: rounds.median)


def beats(one: Rounds, rivals: Iterable[Rounds]) -> Verdict:
    """Whether it is faster than each of them."""
    return all_hold((rival / one).exceeds() for rival in rivals)

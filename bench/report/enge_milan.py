"""Enge and Milan's Tables 4 to 7."""

from .estimates import Estimate, Rounds, beats, fastest
from .markdown import Claim, Tables, beside, number, span, speed_up, table, time
from .results import MissingError, Run

TABLE_7 = {  # the level, and the loop, the final exponentiation and their sum in milliseconds
    "e9": (128, 11, 8, 19),
    "e11": (128, 19, 21, 40),
    "e12-128": (128, 7, 4, 11),
    "e12-192": (192, 52, 26, 78),
    "e15": (192, 37, 50, 87),
    "e16": (192, 34, 44, 78),
    "e17": (192, 47, 110, 157),
    "e18": (192, 35, 49, 84),
    "e19": (192, 34, 83, 120),
    "e12-256": (256, 220, 120, 340),
    "e24": (256, 55, 97, 150),
    "e25": (256, 120, 320, 440),
    "e26": (256, 90, 170, 260),
    "e27": (256, 47, 130, 180),
}
CURVES = (
    *TABLE_7,
    "e15-duan",
    "e17-fst66",
    "e19-trinomial",
    "e25-binomial",
    "research-bls12-381",
    "research-bls12-381-tower",
)
ODD = ("e9", "e11", "e15", "e17", "e19", "e25", "e27")
JUDGED = ("tate", "optimal-ate")
OTHER_PAIRINGS = ("ate", "twisted-ate", "optimal-twisted-ate", "weil")
LOOPS = ("binary", "naf", "boxall", "boxall-naf")
SYSTEMS = ("affine", "projective", "jacobian")
METHODS = ("naive", "hard-naive", "interleaving", "avanzi-mihailescu", "nogami-kato", "scott-power", "scott")
ON_NTL = ("pair/scott-power", "ntl")  # the operation and its kernel in the contest of all curves


class _Times:
    """Those of one curve."""

    def __init__(self, run: Run, curve: str) -> None:
        self.curve = curve
        self._contests = [run.contest(f"{title}/{curve}") for title in ("enge-milan", "enge-milan-once")]

    def get(self, operation: str) -> Rounds | None:
        return next(filter(None, (contest.get(self.curve, operation) for contest in self._contests)), None)

    def __call__(self, operation: str) -> Rounds:
        rounds = self.get(operation)
        if rounds is None:
            raise MissingError(f"`{operation}` on `{self.curve}`")
        return rounds

    def loops(self, pairing: str) -> list[Rounds]:
        """For even k, only those without Boxall's variant."""
        return list(filter(None, (self.get(f"miller_loop/{pairing}/{loop}") for loop in LOOPS)))

    def final(self, method: str = "scott-power") -> Rounds:
        return self(f"final_exponentiation/{method}")

    def boxall(self, pairing: str, signed: bool) -> Estimate:
        plain, variant = ("naf", "boxall-naf") if signed else ("binary", "boxall")
        return self(f"miller_loop/{pairing}/{plain}") / self(f"miller_loop/{pairing}/{variant}")


def _ranking(run: Run, claim: str, level: int, *winners: str) -> Claim:
    contest = run.contest("curves")
    times = {curve: contest(curve, *ON_NTL) for curve, row in TABLE_7.items() if row[0] == level}
    rivals = sorted((curve for curve in times if curve not in winners), key=lambda curve: times[curve].median)
    evidence = span(times[rivals[0]] / times[curve] for curve in winners)
    verdicts = [beats(times[curve], (times[rival] for rival in rivals)) for curve in winners]
    return claim, verdicts, f"the best other, `{rivals[0]}`, takes {evidence} times as long"


def claims(run: Run) -> list[Claim]:
    times = {curve: _Times(run, curve) for curve in CURVES}
    papers = [times[curve] for curve in TABLE_7]
    optimal = [fastest(t.loops("tate")) / fastest(t.loops("optimal-ate")) for t in papers]
    boxall = {pairing: [times[curve].boxall(pairing, signed=True) for curve in ODD] for pairing in JUDGED}
    scott = [fastest(map(t.final, METHODS[2:-2])) / t.final() for t in papers]
    weil = [t("miller_loop/weil/auto") / (fastest(t.loops("tate")) + t.final()) for t in papers]
    systems = [[t(f"miller_loop/optimal-ate/{system}") for system in SYSTEMS] for t in papers]
    affine = [first / fastest(others) for first, *others in systems]
    whole = run.contest("curves")
    trinomial = [
        whole(a, *ON_NTL) / whole(b, *ON_NTL)
        for a, b in (("e25", "e25-binomial"), ("research-bls12-381", "research-bls12-381-tower"))
    ]

    def above_one(claim: str, ratios: list[Estimate], words: str) -> Claim:
        return claim, [ratio.exceeds() for ratio in ratios], f"{span(ratios)} {words}"

    return [
        above_one("The optimal ate loop beats Tate's", optimal, "times as fast"),
        above_one("For odd k, the loop of Boxall et al. pays: Tate", boxall["tate"], "times as fast"),
        above_one("The same for the optimal ate pairing", boxall["optimal-ate"], "times as fast"),
        (
            "Affine coordinates are the ones to use",
            [beats(first, others) for first, *others in systems],
            f"{span(affine)} times the time of the best other system",
        ),
        above_one("Scott et al. have the fastest final exponentiation", scott, "times as fast as the next"),
        above_one("The Weil pairing loses to the reduced Tate pairing", weil, "times the time"),
        above_one("A general trinomial as the modulus is slow", trinomial, "times the time"),
        _ranking(run, "BN is the fastest at level 128", 128, "e12-128"),
        _ranking(run, "BN and k = 16 are the fastest at level 192", 192, "e12-192", "e16"),
        _ranking(run, "k = 24 is the fastest at level 256", 256, "e24"),
    ]


def _field_row(t: _Times) -> list[str]:
    m, big = t("fp/product"), t("fpk/product")
    ratios = (t("fp/inverse") / m, big / m, t("fpk/inverse") / big, t("fpk/frobenius") / big)
    return [t.curve, time(m), *(number(ratio.value) for ratio in ratios)]


def _loop_row(t: _Times) -> list[str]:
    return [
        t.curve,
        *(" / ".join(time(loop, 1e-3) for loop in t.loops(pairing)) for pairing in JUDGED),
        *(time(t.get(f"miller_loop/{pairing}/auto"), 1e-3) for pairing in OTHER_PAIRINGS),
        *(time(t(f"miller_loop/optimal-ate/{system}"), 1e-3) for system in SYSTEMS),
    ]


def _total_row(t: _Times) -> list[str]:
    loop, final = t("miller_loop/optimal-ate/auto"), t.final()
    paper = TABLE_7[t.curve][1:] if t.curve in TABLE_7 else (None, None, None)
    return [t.curve, *map(beside, (rounds.median / 1000 for rounds in (loop, final, loop + final)), paper)]


def tables(run: Run) -> Tables:
    times = {curve: _Times(run, curve) for curve in CURVES}
    boxall = [
        (curve, *(speed_up(times[curve].boxall(pairing, signed)) for pairing in JUDGED for signed in (False, True)))
        for curve in ODD
    ]
    finals = [(t.curve, *(time(t.final(method), 1e-3) for method in METHODS)) for t in times.values()]
    return {
        "Enge and Milan: how many times as fast the loop of Boxall et al. is as Miller's": table(
            ["", "Tate, binary", "Tate, NAF", "Optimal ate, binary", "Optimal ate, NAF"], boxall
        ),
        "Enge and Milan, Table 4: product m and inverse i in F_p; product M, inverse I and Frobenius map π in F_{p^k}": table(
            ["", "m (µs)", "i/m", "M/m", "I/M", "π/M"], map(_field_row, times.values())
        ),
        f"Enge and Milan, Table 5: milliseconds of Miller loops, the first two as {' / '.join(LOOPS)}, "
        "and the last three of the optimal ate pairing": table(
            ["", *JUDGED, *OTHER_PAIRINGS, *SYSTEMS], map(_loop_row, times.values())
        ),
        "Enge and Milan, Table 6: milliseconds of final exponentiations": table(["", *METHODS], finals),
        "Enge and Milan, Table 7: milliseconds of the optimal ate pairing with scott-power "
        "(the paper's fastest, on a 2.5 GHz Core 2 Duo)": table(
            ["", "Loop", "Final", "Sum"], map(_total_row, times.values())
        ),
    }

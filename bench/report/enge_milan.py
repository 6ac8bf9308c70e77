"""Enge and Milan's Tables 4 to 7."""

from .markdown import beside, conclusions, number, span, table
from .results import Results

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
CURVES = (*TABLE_7, "e15-duan", "e17-fst66", "e19-trinomial", "e25-binomial", "bls12-381", "bls12-381-tower")
ODD = ("e9", "e11", "e15", "e17", "e19", "e25", "e27")
PAIRINGS = ("tate", "ate", "twisted-ate", "optimal-ate", "optimal-twisted-ate", "weil")
LOOPS = ("binary", "naf", "boxall", "boxall-naf")
SYSTEMS = ("affine", "projective", "jacobian")
METHODS = ("naive", "hard-naive", "interleaving", "avanzi-mihailescu", "nogami-kato", "scott-power", "scott")


class _Milliseconds:
    def __init__(self, results: Results) -> None:
        self._results = results

    def __call__(self, curve: str, operation: str) -> float:
        return self._results.need(curve, operation) / 1000

    def loops(self, curve: str, pairing: str) -> list[float]:
        """Empty if the pairing does not apply."""
        times = (self._results.time(curve, f"miller_loop/{pairing}/{loop}") for loop in LOOPS)
        return [time / 1000 for time in times if time]

    def best_loop(self, curve: str) -> tuple[float, str]:
        return min((min(times), pairing) for pairing in PAIRINGS[:-1] if (times := self.loops(curve, pairing)))

    def final(self, curve: str, method: str = "scott-power") -> float:
        return self(curve, f"final_exponentiation/{method}")

    def total(self, curve: str) -> float:
        return self.best_loop(curve)[0] + self.final(curve)


def _conclusions(ms: _Milliseconds) -> str:
    def fastest_at(level: int) -> list[str]:
        return sorted((curve for curve, row in TABLE_7.items() if row[0] == level), key=ms.total)

    def ranking(level: int) -> str:
        return ", ".join(f"`{curve}` {ms.total(curve):.1f} ms" for curve in fastest_at(level)[:3])

    optimal = [min(ms.loops(c, "tate")) / min(ms.loops(c, "optimal-ate")) for c in TABLE_7]
    boxall = [min(ms.loops(c, "tate")[:2]) / min(ms.loops(c, "tate")[2:]) for c in ODD]
    scott = [min(ms.final(c, method) for method in METHODS[:-2]) / ms.final(c) for c in TABLE_7]
    weil = [min(ms.loops(c, "weil")) / (min(ms.loops(c, "tate")) + ms.final(c)) for c in TABLE_7]
    affine = [min(SYSTEMS, key=lambda s: ms(c, f"miller_loop/optimal-ate/{s}")) == "affine" for c in TABLE_7]
    binomial = [ms.total(a) / ms.total(b) for a, b in (("e25", "e25-binomial"), ("bls12-381", "bls12-381-tower"))]
    return conclusions(
        [
            ("The optimal ate loop beats Tate's", [x > 1 for x in optimal], f"{span(optimal)} times as fast"),
            ("For odd k, the loop of Boxall et al. pays", [x > 1 for x in boxall], f"{span(boxall)} times, on Tate's"),
            ("Affine coordinates are the ones to use", affine, "see the last columns of Table 5"),
            (
                "Scott et al. have the fastest final exponentiation",
                [x > 1 for x in scott],
                f"{span(scott)} times the next",
            ),
            (
                "The Weil pairing loses to the reduced Tate pairing",
                [x > 1 for x in weil],
                f"{span(weil)} times the time",
            ),
            (
                "A general trinomial as the modulus is slow",
                [x > 1.2 for x in binomial],
                f"{span(binomial)} times the time",
            ),
            ("BN is the fastest at level 128", [fastest_at(128)[0] == "e12-128"], ranking(128)),
            (
                "BN and k = 16 are the fastest at level 192",
                [c in fastest_at(192)[:2] for c in ("e12-192", "e16")],
                ranking(192),
            ),
            ("k = 24 is the fastest at level 256", [fastest_at(256)[0] == "e24"], ranking(256)),
        ]
    )


def section(results: Results) -> str:
    ms = _Milliseconds(results)
    fields = []
    for curve in CURVES:
        m, big = ms(curve, "fp/product"), ms(curve, "fpk/product")
        costs = (
            m * 1000,
            ms(curve, "fp/inverse") / m,
            big / m,
            ms(curve, "fpk/inverse") / big,
            ms(curve, "fpk/frobenius") / big,
        )
        fields.append((curve, *map(number, costs)))
    loops = [
        (
            curve,
            *(
                " / ".join(f"{time:.3g}" if time < 100 else f"{time:.0f}" for time in ms.loops(curve, pairing)) or "-"
                for pairing in PAIRINGS
            ),
            *(number(ms(curve, f"miller_loop/optimal-ate/{system}")) for system in SYSTEMS),
        )
        for curve in CURVES
    ]
    finals = [(curve, *(number(ms.final(curve, method)) for method in METHODS)) for curve in CURVES]
    totals = []
    for curve in CURVES:
        loop, pairing = ms.best_loop(curve)
        paper = TABLE_7[curve][1:] if curve in TABLE_7 else (None, None, None)
        ours = (loop, ms.final(curve), ms.total(curve))
        totals.append((curve, pairing, *map(beside, ours, paper), number(ms(curve, "pair/auto"))))
    return f"""## Enge and Milan

"Implementing cryptographic pairings at standard security levels", on the curves of [families.md](families.md). These
are from the paper's families and have its sizes, but need not have its x0. The levels are nominal.

{_conclusions(ms)}

**Table 4.** m and i are a product and an inverse in F_p; M, I and π are those and a Frobenius map in F_{{p^k}}.

{table(["", "m (µs)", "i/m", "M/m", "I/M", "π/M"], fields)}

**Table 5.** Miller loops in milliseconds, as {" / ".join(LOOPS)}. The last three columns are the optimal
ate pairing in each system of coordinates.

{table(["", *PAIRINGS, *SYSTEMS], loops)}

**Table 6.** Final exponentiations in milliseconds. Only `scott-power` may give a power of the pairing.

{table(["", *METHODS], finals)}

**Table 7.** The fastest pairing with `scott-power`, in milliseconds. In brackets are the paper's figures, from a 2.5 GHz
Core 2 Duo. The last column is the default: the exact optimal ate pairing.

{table(["", "Pairing", "Loop", "Final", "Sum", "Default"], totals, 2)}"""

"""Granger, Page and Stam's Tables 3 and 4."""

from .estimates import Estimate, all_hold, beats
from .markdown import Claim, Table, Tables, beside, conclusions, of_newest_run, plot, span, table
from .results import Contest, Run, Saved

CURVES = ("f3_79", "f3_97", "f3_163", "f3_193", "f3_239", "f3_353")
METHODS = ("ternary", "nonary", "window", "frobenius")
GROUPS = ("gt/power/{}/field", "gt/power/{}/torus", "g1/power/{}")

Published = dict[str, tuple[str, list[float]]]  # for each row, its operation and a figure for each field

TABLE_3: Published = {  # in milliseconds
    "BKLS": ("pair/bkls", [13.96, 23.60, 79.11, 123.21, 179.30, 527.56]),
    "Algorithm 3": ("pair/refined", [4.67, 8.41, 29.26, 45.67, 65.73, 197.58]),
    "η_T, the default": ("pair/eta-t", []),
    "Field, Method 1": ("gt/power/ternary/field", [3.65, 6.14, 20.98, 33.21, 44.72, 130.27]),
    "Field, Method 2": ("gt/power/nonary/field", [4.57, 7.25, 21.53, 31.61, 43.56, 119.16]),
    "Field, Method 3": ("gt/power/window/field", [3.67, 5.79, 17.85, 26.69, 36.45, 101.75]),
    "Field, Method 4": ("gt/power/frobenius/field", [3.06, 5.10, 16.55, 24.67, 34.74, 99.56]),
    "Quotient, Method 1": ("gt/power/ternary/torus", [2.55, 4.27, 14.15, 21.67, 30.69, 88.06]),
    "Quotient, Method 2": ("gt/power/nonary/torus", [2.62, 5.21, 13.21, 20.38, 26.97, 74.90]),
    "Quotient, Method 3": ("gt/power/window/torus", [3.69, 4.72, 15.78, 22.96, 37.96, 73.29]),
    "Quotient, Method 4": ("gt/power/frobenius/torus", [2.32, 4.07, 11.84, 17.63, 24.73, 69.30]),
    "Quotient, `units`, the default": ("gt/power/units/torus", []),
    "Curve, Method 1": ("g1/power/ternary", [1.83, 3.11, 10.62, 16.94, 24.11, 69.78]),
    "Curve, Method 2": ("g1/power/nonary", [1.72, 2.84, 9.47, 14.73, 21.15, 60.70]),
    "Curve, Method 3": ("g1/power/window", [1.82, 3.01, 9.66, 14.95, 21.19, 58.70]),
    "Curve, Method 4": ("g1/power/frobenius", [1.18, 1.95, 8.11, 12.75, 19.04, 55.93]),
    "Curve, `tau`, the default": ("g1/power/tau", []),
}

TABLE_4: Published = {  # in microseconds
    "F_q sum": ("fq/sum", [0.55, 0.53, 0.58, 0.63, 0.61, 0.64]),
    "F_q square": ("fq/square", [4.42, 6.07, 12.99, 16.48, 19.48, 40.97]),
    "F_q cube": ("fq/cube", [0.85, 0.84, 0.96, 1.26, 1.24, 1.77]),
    "F_q inverse": ("fq/inverse", [23.18, 33.26, 70.10, 97.20, 136.86, 303.27]),
    "F_q product": ("fq/product", [4.06, 6.02, 12.80, 17.83, 19.42, 43.11]),
    "F_{q^3} sum": ("fq3/sum", [0.60, 0.60, 0.80, 0.90, 0.90, 0.50]),
    "F_{q^3} cube": ("fq3/cube", [2.10, 2.10, 2.30, 2.50, 3.20, 4.20]),
    "F_{q^3} inverse": ("fq3/inverse", [65.00, 94.70, 204.40, 275.90, 350.60, 741.80]),
    "F_{q^3} Frobenius": ("fq3/frobenius", [1.10, 0.90, 1.10, 1.00, 1.30, 1.40]),
    "F_{q^3} product": ("fq3/product", [26.10, 37.80, 74.20, 98.00, 115.50, 249.00]),
    "F_{q^6} sum": ("fq6/sum", [0.90, 0.90, 0.90, 1.10, 1.00, 1.10]),
    "F_{q^6} cube": ("fq6/cube", [2.80, 4.60, 4.40, 4.00, 5.00, 5.60]),
    "F_{q^6} inverse": ("fq6/inverse", [165.50, 237.20, 497.40, 670.10, 817.10, 1709.50]),
    "F_{q^6} Frobenius": ("fq6/frobenius", [2.00, 2.10, 1.90, 2.00, 2.10, 2.10]),
    "F_{q^6} product": ("fq6/product", [75.70, 106.10, 227.10, 296.80, 347.30, 745.10]),
}


def _timings(contest: Contest, published: Published, scale: float) -> Table:
    rows = []
    for label, (operation, theirs) in published.items():
        figures = [theirs[i] if theirs else None for i in range(len(CURVES))]
        ours = [contest(curve, operation).median * scale for curve in CURVES]
        rows.append([label, *map(beside, ours, figures)])
    return table(["", *(f"m = {curve[3:]}" for curve in CURVES)], rows)


def _claims(run: Run) -> list[Claim]:
    contest = run.contest("granger-page-stam")

    def ratios(slow: str, fast: str) -> list[Estimate]:
        return [contest(curve, slow) / contest(curve, fast) for curve in CURVES]

    loops = ratios("pair/bkls", "pair/refined")
    fourth = [
        beats(contest(curve, group.format(METHODS[-1])), (contest(curve, group.format(m)) for m in METHODS[:-1]))
        for group in GROUPS
        for curve in CURVES
    ]
    quotient = ratios("gt/power/ternary/field", "gt/power/frobenius/torus")
    power = ratios("gt/power/frobenius/torus", "g1/power/frobenius")
    koblitz = ratios("g1/power/frobenius", "g1/power/tau")
    pairing = ratios("pair/auto", "g1/power/auto")
    inversion = ratios("fq3/inverse", "fq3/product")
    return [
        ("Algorithm 3 is at least twice as fast as BKLS", [x.exceeds(2) for x in loops], f"{span(loops)} times"),
        ("Method 4 is the fastest of the four, in all three groups", fourth, "three groups on six curves"),
        (
            "Method 4 in the quotient group is nearly twice as fast as Method 1 in the field",
            [x.exceeds(1.5) for x in quotient],
            f"{span(quotient)} times; the test is 1.5",
        ),
        (
            "A power costs about 1.3 point multiples, not 12",
            [x.is_under(2) for x in power],
            f"{span(power)}; the test is 2",
        ),
        (
            "Koblitz's method would change little",
            [x.is_under(1.25) for x in koblitz],
            f"it is {span(koblitz)} times as fast; the test is 1.25",
        ),
        (
            "A pairing costs three or four point multiples",
            [all_hold([x.exceeds(2.5), x.is_under(4.5)]) for x in pairing],
            f"{span(pairing)}, by our defaults",
        ),
        (
            "An inverse in F_{q^3} costs under three products",
            [x.is_under(3) for x in inversion],
            span(inversion),
        ),
    ]


def _counts(run: Run) -> Table:
    m = 79
    rows = [
        ("Algorithm 3", "refined", 14 * m - 19),
        ("η_T with its final powering", "eta-t", None),
        ("Method 4 in the quotient group (the paper's without the table)", "power/frobenius", 4.5 * m),
        ("`units` in the quotient group", "power/units", None),
    ]
    return table(["", "Products"], [(label, beside(run.counts("f3_79", op)[0], n)) for label, op, n in rows])


def tables(run: Run) -> Tables:
    contest = run.contest("granger-page-stam")
    return {
        "Granger, Page and Stam, Table 3: microseconds (the paper's milliseconds)": _timings(contest, TABLE_3, 1),
        "Granger, Page and Stam, Table 4: nanoseconds (the paper's microseconds)": _timings(contest, TABLE_4, 1000),
        "Granger, Page and Stam: products in F_q at m = 79 (the paper's)": _counts(run),
    }


def _table_3(run: Run) -> str:
    shown = {label: row for label, row in TABLE_3.items() if label.endswith(("BKLS", "Algorithm 3", "1", "4"))}
    return f"""The main rows of its Table 3, {run.phrase}, in microseconds. In brackets are the paper's *milliseconds*, on a 2.8 GHz Pentium 4.

{_timings(run.contest("granger-page-stam"), shown, 1)}"""


def section(saved: Saved) -> str:
    return f"""## Granger, Page and Stam

"On small characteristic algebraic tori in pairing-based cryptography", on the ternary curves. Its hope that they are
[secure](security.md) has not held. [tables.py](examples/tables.py) makes its Tables 3 and 4 on your machine.

*BKLS* is Miller's loop, and *Algorithm 3* the paper's refinement of Duursma and Lee's. Its *Methods* 1 to 4 raise to a power by digits in base 3, by digits in
base 9, by windows, and with the Frobenius map. They work in the *field*, in the compressed [quotient group](mathematics.md#the-torus), or on the *curve*.

{conclusions(saved, _claims)}

{of_newest_run(saved, _table_3)}

{plot("algorithms", "The time of a pairing against m, for each algorithm")}"""

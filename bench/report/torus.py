"""Whole jobs on compressed values, beside the same jobs on plain ones."""

from .markdown import table, time, with_interval
from .peers import curve_name
from .results import CLASSES, Run, Saved

JOBS = {
    "send": "Make from a table, and write",
    "tally": "Read, and multiply all",
    "inner_product": "Read, raise to weights of 8 bits, multiply, and take the logarithm",
    "transcript": "Read, raise to challenges of 64 bits, and multiply",
}


def _table(run: Run) -> str:
    rows = []
    for curve in run.tuned:
        if contest := run.contests.get(f"torus/{curve.name}"):
            for job, words in JOBS.items():
                plain, compressed = (contest(curve.name, f"{held}/{job}") for held in ("plain", "compressed"))
                sizes = f"{curve.full_bytes}, {-(-curve.full_bytes // 3)}"
                rows.append(
                    (
                        curve_name(run, curve.name),
                        words,
                        sizes,
                        time(plain),
                        time(compressed),
                        with_interval(plain / compressed),
                    )
                )
    headings = ["Curve", "Job", "Bytes", "Plain (µs)", "Compressed (µs)", "Times as fast"]
    return table(headings, rows, 2) if rows else ""


def section(saved: Saved) -> str:
    tables = [
        f"**{CLASSES[name]}:** {run.origin}.\n\n{text}" for name, run in saved.runs.items() if (text := _table(run))
    ]
    opening = """## Compressed against plain

Each job is done twice on an `AnyCurve`: with `GT` values in the form `full`, and with `Compressed` values in the form `t6`. Reading takes
4,096 values, and tests their membership. The bytes and the times are those of one value."""
    return "\n\n".join([opening, *(tables or ["No run is saved yet."])])

"""Whole jobs on compressed values, beside the same jobs on plain ones."""

from .markdown import number, of_newest_run, table
from .peers import curve_name
from .results import MissingError, Run, Saved

JOBS = {
    "send": "Make from a table, and write",
    "tally": "Read, and multiply all",
    "inner_product": "Read, raise to weights of 8 bits, multiply, and take the logarithm",
    "transcript": "Read, raise to challenges of 64 bits, and multiply",
}


def _table(run: Run) -> str:
    contests = {c.name: run.contests[f"torus/{c.name}"] for c in run.tuned if f"torus/{c.name}" in run.contests}
    if not contests:
        raise MissingError("contest `torus`")
    rows = [
        (
            words,
            *(number((each(c, f"plain/{job}") / each(c, f"compressed/{job}")).value) for c, each in contests.items()),
        )
        for job, words in JOBS.items()
    ]
    return str(table([run.title, *(curve_name(run, curve) for curve in contests)], rows))


def section(saved: Saved) -> str:
    return f"""## Does staying compressed pay?

Each job is done with `GT` values in the form `full`, and with `Compressed` values in the form `t6`, which has a third of the bytes. The figure is
how many times as fast the second is. Reading takes 4,096 values, and tests their membership.

{of_newest_run(saved, _table)}"""

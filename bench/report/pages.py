"""The text of each generated file."""

import json
import re
import statistics
from pathlib import Path

from . import bn_papers, curves, enge_milan, granger_page_stam, levels, peers, shared_work, torus
from .estimates import MARGIN
from .markdown import of_each_run, plot, table
from .results import CLASSES, Run, Saved

GENERATED = "<!-- Written by `./run report`; edit bench/report. -->"
END = "<!-- End of report. -->"
WIDE_SPREAD = 0.1  # as in `char3 compare`
README_ROWS = (("f3_97", "PBC"), ("bls12_381", "blst"), ("alt_bn128", "mcl"), ("bls24_509", "RELIC"))
THE_REST = "`tables.json`, in each run's folder of `bench/results`,"


def _noise(run: Run) -> str:
    """A warning if the machine's speed varied."""
    spread = statistics.median(
        rounds.spread
        for contest in run.contests.values()
        for rounds in contest.entries.values()
        if len(rounds.times) > 1
    )
    if spread <= WIDE_SPREAD:
        return ""
    return (
        f"\n  The machine's speed varied in this run: a typical time has a spread of {spread:.0%}. "
        "Compare by the ratios, which allow for that, and take the times as rough."
    )


def _runs(saved: Saved) -> str:
    lines = []
    for name, title in CLASSES.items():
        if run := saved.runs.get(name):
            build = run.build
            versions = f" The peers: {build['peers']}." if "peers" in build else ""
            text = f"{run.origin}; char3 {build['version']}, built by {build['compiler']}; {build['cores']} cores.{versions}"
            text += _noise(run)
        else:
            text = "no run is saved."
        lines.append(f"- **{title}:** {text}")
    return "\n".join(lines)


def _versions_differ(saved: Saved) -> bool:
    return len({run.build["version"] for run in saved.runs.values()}) > 1


def _versions(saved: Saved) -> str:
    warning = "\n\nThe runs differ in their code as well as their machines, so do not compare one with the other."
    return warning * _versions_differ(saved)


def _performance(saved: Saved) -> list[str]:
    opening = f"""# Performance

**The ternary curves are broken. Their speed does not buy the security of the others.**

The figures come from one saved run for each class of CPU. {THE_REST} has the rest: more
operations and peers, batches, tables, threads, and the confidence intervals. For your own machine, run
[`char3 compare`](command.md#comparing-curves) or the [benchmarks](benchmarks.md).

{_runs(saved)}{_versions(saved)}"""
    method = f"""## Method

Operations that are compared take turns, for 6 to 31 rounds. A turn lasts at least 2 ms, and counts processor time on one thread. A time
is the median of its rounds. A ratio is taken in each round, so that a slow spell of the machine affects both sides, and the figure is the median
of those. Its 95% confidence interval is that of the sign test, which covers the noise of one run alone. A verdict needs the whole interval to be
more than {MARGIN - 1:.0%} from its threshold; otherwise it is *too close to tell*.

A batch of pairings is just large enough for the kernel's full speed: 8 to 32 on a prime curve, and 256 or 512 on a ternary one. In a plot, a peer
is placed by its ratio to our time."""
    return [opening, *(part.section(saved) for part in (curves, torus, peers)), method]


def _papers(saved: Saved) -> list[str]:
    opening = f"""# The papers' conclusions

Four of the papers that char3 implements time their algorithms and draw conclusions. This page says whether each holds for our code, on
the runs and by the method of [performance.md](performance.md). "In 2 of 6" counts the curves or cases in which it does. Where
a paper gives no exact figure, *the test* is the threshold that we chose.
{THE_REST} repeats the papers' tables row by row, beside their own figures."""
    return [opening, *(part.section(saved) for part in (granger_page_stam, bn_papers, levels))]


def _all_tables(saved: Saved) -> dict[Run, str]:
    """As JSON: under each caption, an object for each row."""
    tables: dict[Run, dict[str, list[dict[str, str]]]] = {run: {} for run in saved.runs.values()}
    for part in curves, peers, shared_work, levels, granger_page_stam, bn_papers, enge_milan:
        for run, made in of_each_run(saved, part.tables).items():
            for caption, each in made.items():
                keys = [heading or "Row" for heading in each.headings]
                tables[run][caption] = [dict(zip(keys, row, strict=True)) for row in each.rows]
    return {run: json.dumps(made, indent=1, ensure_ascii=False).replace("`", "") + "\n" for run, made in tables.items()}


def _readme_figures(saved: Saved) -> str:
    def cell(run: Run, curve: str, peer: str) -> str:
        return next((match.headline("pairing") for match in peers.matches(run, peer) if match.curve == curve), "-")

    rows = [
        (f"`{curve}`{' (broken)' * (peer == 'PBC')}", peer, *cells)
        for curve, peer in README_ROWS
        if set(cells := [cell(run, curve, peer) for run in saved.runs.values()]) - {"-"}
    ]
    headings = [
        "A pairing on",
        "Times as fast as",
        *(run.title + f" (version {run.build['version']})" * _versions_differ(saved) for run in saved.runs.values()),
    ]
    description = "The time of a pairing against the bytes of its value, with the security of each curve"
    return f"{table(headings, rows, 2)}\n\n{plot('bytes', description, 'docs/plots')}"


def texts(saved: Saved, project: Path) -> dict[Path, str]:
    readme = project / "README.md"
    block = f"{GENERATED}\n{_readme_figures(saved)}\n\n{END}"
    between = f"{re.escape(GENERATED)}.*{re.escape(END)}"
    with_figures, blocks = re.subn(between, lambda _: block, readme.read_text(encoding="utf-8"), flags=re.DOTALL)
    if blocks != 1:
        raise SystemExit(f"{readme} needs the lines\n{GENERATED}\n{END}")
    pages = {"performance.md": _performance(saved), "papers.md": _papers(saved)}
    whole = {project / "docs" / name: "\n\n".join([*parts, GENERATED]) + "\n" for name, parts in pages.items()}
    rest = {run.folder / "tables.json": text for run, text in _all_tables(saved).items()}
    return whole | rest | {readme: with_figures}

"""The text of each generated file."""

import re
import statistics
from pathlib import Path

from . import bn_papers, curves, enge_milan, granger_page_stam, levels, peers, shared_work, torus
from .estimates import MARGIN
from .markdown import number, speed_up, table, time
from .results import CLASSES, Run, Saved

GENERATED = "<!-- Written by `./run report` from bench/results. Edit bench/report, not this. -->"
END = "<!-- End of what `./run report` writes. -->"
WIDE_SPREAD = 0.1  # as in `char3 compare`
README_ROWS = (
    ("bls12_381", "blst"),
    ("bls12_381", "VROOM"),
    ("alt_bn128", "mcl"),
    ("bls24_509", "RELIC"),
    ("bls48_581", "RELIC"),
    ("f3_97", "PBC"),
)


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


def _performance(saved: Saved) -> list[str]:
    opening = f"""# Performance

How fast char3 is beside other libraries, and what each curve costs in time and bytes. [papers.md](papers.md) repeats the tables of
the papers that it implements. For your own machine, run [`char3 compare`](command.md#comparing-curves) or the
[benchmarks](benchmarks.md).

**The ternary curves are broken. Their speed does not buy the security of the others.**

The figures come from the latest saved run on each class of CPU, since AVX-512 with IFMA has a [kernel](kernels.md) of its own:

{_runs(saved)}

A ratio such as 1.20 [1.17–1.22] has its 95% confidence interval in square brackets; see [the method](#method)."""
    method = f"""## Method

Operations that are compared take turns, for 6 to 31 rounds. Odd rounds run in reverse order. A turn lasts at least
2 ms, and counts only processor time on one thread. A time is the median of its rounds. Its *spread* is the width of their
middle half, as a fraction of the median. The same operation may have a slightly different time in two tables, since they were
timed at different moments. So in a plot, a peer is placed by its ratio to our time.

A ratio is taken in each round, so that a slow spell of the machine affects both sides. The figure is the median of those
ratios, and its confidence interval is that of the sign test. That covers the noise of one run, and not
the differences between machines or compilers. A verdict needs the whole interval to be more than {MARGIN - 1:.0%} from the claim's
threshold. Otherwise it is "too close to tell". With fewer than six rounds there is no interval, which "[?]" shows.

A batch of pairings is just large enough for the kernel's full speed: 512 on a ternary curve with AVX-512 and 256 with narrower vectors, 32 on a
prime curve with AVX-512, and otherwise 8."""
    sections = (
        peers.section,
        curves.section,
        torus.section,
        levels.section,
        peers.details_section,
        peers.python_section,
        shared_work.section,
    )
    return [opening, *(section(saved) for section in sections), method]


def _papers(saved: Saved) -> list[str]:
    opening = f"""# The papers' tables

Four of the papers that char3 implements time their algorithms and draw conclusions. This page repeats their tables with our code,
and judges each conclusion. Where a conclusion is judged on several curves, the verdicts are counted.
[performance.md](performance.md#method) explains the intervals and the verdicts, and [benchmarks.md](benchmarks.md) how to
repeat the run.

{_runs(saved)}"""
    sections = (granger_page_stam.section, bn_papers.aranha_section, bn_papers.naehrig_section, enge_milan.section)
    return [opening, *(section(saved) for section in sections)]


def _headline(saved: Saved) -> str:
    curve, peer = README_ROWS[0]
    ratios = [
        f"{number(match.ratio('pairing').value)} times as fast as {peer}'s {_in_a_sentence(CLASSES[name])}"
        for name, run in saved.runs.items()
        for match in peers.matches(run, peer)
        if match.curve == curve
    ]
    return f"A pairing on `{curve}` is {', and '.join(ratios)}." if ratios else ""


def _in_a_sentence(title: str) -> str:
    return title[0].lower() + title[1:]


def _readme_figures(saved: Saved) -> str:
    def cell(run: Run, curve: str, peer: str) -> str:
        for match in peers.matches(run, peer):
            if match.curve == curve:
                return f"{time(match.sides['pairing'][0])} µs; {speed_up(match.ratio('pairing'))}"
        return "-"

    rows = [
        (f"`{curve}`{' (broken)' * (peer == 'PBC')}, beside {peer}{' on BLS48-575' * (curve == 'bls48_581')}", *cells)
        for curve, peer in README_ROWS
        if set(cells := [cell(run, curve, peer) for run in saved.runs.values()]) - {"-"}
    ]
    headings = ["", *(f"{CLASSES[name]}: {run.origin}" for name, run in saved.runs.items())]
    opening = "The time of one pairing with its compression, and how many times as fast that is as another library, with\nthe 95% confidence interval:"
    parts = [_headline(saved), opening, table(headings, rows)] if rows else []
    for name, title in CLASSES.items():
        if name not in saved.runs:
            parts.append(f"No run is saved for a CPU {_in_a_sentence(title)}.")
    return "\n\n".join(filter(None, parts))


def texts(saved: Saved, project: Path) -> dict[Path, str]:
    readme = project / "README.md"
    block = f"{GENERATED}\n{_readme_figures(saved)}\n\n{END}"
    between = f"{re.escape(GENERATED)}.*{re.escape(END)}"
    with_figures, blocks = re.subn(between, lambda _: block, readme.read_text(encoding="utf-8"), flags=re.DOTALL)
    if blocks != 1:
        raise SystemExit(f"{readme} needs the lines\n{GENERATED}\n{END}")
    pages = {"performance.md": _performance(saved), "papers.md": _papers(saved)}
    whole = {project / "docs" / name: "\n\n".join([*parts, GENERATED]) + "\n" for name, parts in pages.items()}
    return whole | {readme: with_figures}

"""The SVG plots, of the newest run. A dot is a median, and its whisker the middle half of the rounds."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import matplotlib as mpl
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, LogLocator, NullLocator
from matplotlib.transforms import Bbox

from .curves import security
from .enge_milan import ON_NTL, TABLE_7
from .estimates import Rounds
from .granger_page_stam import CURVES
from .levels import LEVELS, level_of
from .peers import PEERS, matches
from .results import MissingError, Run, Saved

ALGORITHMS = ("bkls", "duursma-lee", "pebbled", "refined", "eta-t")
PEER_STYLES = {
    peer: {"marker": marker, "color": colour, "markerfacecolor": "none", "label": peer}
    for peer, marker, colour in zip(PEERS, "s*^Dv", ("C1", "C6", "C2", "C4", "C5"), strict=True)
}
Label = tuple[str, float, float]  # a text, and the point that it names


def _axes(run: Run, title: str, x_label: str, y_label: str, height: float = 5.4) -> Axes:
    figure = Figure(figsize=(9, height), layout="constrained")
    FigureCanvasAgg(figure)
    figure.suptitle(title)
    axes = figure.subplots()
    axes.set_title(f"{run.origin}, {run.phrase}. Whiskers show the middle half of the rounds.", fontsize="small")
    axes.set(xlabel=x_label, ylabel=y_label, axisbelow=True)
    axes.grid(alpha=0.25)
    return axes


def _logarithmic(axes: Axes, *names: str) -> None:
    for name in names:
        axes.set(**{f"{name}scale": "log"})
        getattr(axes, f"{name}axis").set(
            major_locator=LogLocator(subs=(1, 2, 5)),
            major_formatter=FuncFormatter(lambda value, _: f"{value:,g}"),
            minor_locator=NullLocator(),
        )


def _dots(axes: Axes, places: Sequence[float], times: Sequence[Rounds], style: dict[str, Any], axis: str = "y") -> None:
    """`axis` is that of time."""
    if not times:
        return
    medians = [rounds.median for rounds in times]
    whiskers = [[abs(rounds.middle_half[end] - rounds.median) for rounds in times] for end in (0, 1)]
    points = (places, medians) if axis == "y" else (medians, places)
    axes.errorbar(*points, **{"linestyle": "none", "elinewidth": 1, "capsize": 2, f"{axis}err": whiskers} | style)


def _write_labels(axes: Axes, labels: Sequence[Label]) -> None:
    """Puts each where it covers least of the others and of the dots. Call it last."""
    axes.figure.canvas.draw()
    axes.figure.set_layout_engine("none")
    dots = [axes.transData.transform(point) for bars in axes.containers for point in bars.lines[0].get_xydata()]
    taken = [Bbox.from_bounds(x - 5, y - 5, 10, 10) for x, y in dots]
    for text, x, y in labels:
        options = [
            axes.annotate(text, (x, y), (dx, dy), textcoords="offset points", ha=side, va="center", fontsize="small")
            for dy in (0, -7, 7, -13, 13)
            for dx, side in ((7, "left"), (-7, "right"))
        ]
        best = min(options, key=lambda option: option.get_window_extent().count_overlaps(taken))
        taken.append(best.get_window_extent())
        if best.xyann[1] != 0:
            leader = {"arrowstyle": "-", "linewidth": 0.5, "shrinkA": 0, "shrinkB": 3}
            axes.annotate("", (x, y), best.xyann, textcoords="offset points", arrowprops=leader)
        for option in options:
            if option is not best:
                option.remove()


def _peer_times(run: Run, peer: str) -> dict[str, Rounds]:
    """Each is our time in the contest of all curves, times the ratio that was found beside the peer."""
    ours = run.contest("curves")
    return {
        match.curve: theirs * (match.ratio("pairing").value * ours(match.curve, "pair/auto").median / theirs.median)
        for match in matches(run, peer)
        for _, theirs in [match.sides["pairing"]]
    }


def _pairings(run: Run) -> Axes:
    contest = run.contest("curves")
    names = [curve.name for curve in run.tuned]
    axes = _axes(run, "One pairing, beside other libraries", "microseconds", "", 1.8 + 0.36 * len(names))
    best = " or ".join(dict.fromkeys(curve.kernel for curve in run.tuned))
    series: list[tuple[dict[str, Rounds], dict[str, Any]]] = [
        (
            {name: contest(name, "pair/auto") for name in names},
            {"marker": "o", "color": "C0", "label": f"char3: {best}"},
        ),
        (
            {name: contest(name, "pair_each") for name in names},
            {"marker": "|", "markersize": 13, "color": "k", "label": "the same, in a batch"},
        ),
    ]
    for kernels, marker in ((("avx2",), "p"), (("adx",), "v"), (("portable",), ".")):
        slower = {
            curve.name: contest(curve.name, "pair/auto", kernel)
            for curve in run.tuned
            for kernel in contest.kernels(curve.name)
            if kernel in kernels and kernel != curve.kernel
        }
        series.append((slower, {"marker": marker, "color": "0.5", "label": f"char3: {' or '.join(kernels)}"}))
    series += [(_peer_times(run, peer), PEER_STYLES[peer]) for peer in PEERS]
    for times, style in series:
        shift = 0.22 if style["label"] in PEERS else 0
        _dots(axes, [names.index(name) + shift for name in times], list(times.values()), style, "x")
    axes.set_yticks(range(len(names)), [f"{curve.name} ({security(curve)})" for curve in run.tuned])
    axes.invert_yaxis()
    _logarithmic(axes, "x")
    axes.xaxis.set_major_locator(LogLocator())
    axes.legend(loc="upper left", bbox_to_anchor=(1, 1), fontsize="small")
    return axes


def _bytes(run: Run) -> Axes:
    contest = run.contest("curves")
    title = "Time against bytes, on the best kernel. The curves differ in security"
    axes = _axes(run, title, "bytes of a pairing value in char3's shortest form", "microseconds for one pairing", 6)
    for curves, style in (
        (run.prime, {"marker": "o", "color": "C0", "label": "char3, prime field"}),
        (run.of_kind("ternary"), {"marker": "x", "color": "C3", "label": "char3, ternary: broken"}),
    ):
        _dots(axes, [c.shortest_bytes for c in curves], [contest(c.name, "pair/auto") for c in curves], style)
    for peer in PEERS:
        times = _peer_times(run, peer)
        _dots(axes, [run.curves[name].shortest_bytes for name in times], list(times.values()), PEER_STYLES[peer])
    _logarithmic(axes, "x", "y")
    axes.set_xlim(axes.get_xlim()[0] / 1.3, axes.get_xlim()[1] * 2)
    axes.legend(loc="lower right", fontsize="small")
    labels = [
        (c.name if c.kind == "ternary" else f"{c.name}: {security(c)}", c.shortest_bytes, rounds.median)
        for c in run.tuned
        for rounds in [contest(c.name, "pair/auto")]
    ]
    _write_labels(axes, labels)
    return axes


def _levels(run: Run) -> Axes:
    contest = run.contest("curves")
    title = "What each level costs: the tuned curves, and those of Enge and Milan"
    axes = _axes(run, title, "bytes of a pairing value in full", "milliseconds for one pairing", 6)
    labels: list[Label] = []
    for level, colour in zip((0, *LEVELS), ("0.4", "C0", "C1", "C2"), strict=True):
        tuned = {c: contest(c.name, "pair/auto") for c in run.prime if c.is_for_secrets and level_of(c) == level}
        nominal = {run.curves[name]: contest(name, *ON_NTL) for name, row in TABLE_7.items() if row[0] == level}
        for times, style in (
            (tuned, {"marker": "o", "label": f"tuned, {level or 'below 128'} bits today"}),
            (nominal, {"marker": "s", "markerfacecolor": "none", "label": f"untuned, nominally {level} bits"}),
        ):
            _dots(axes, [c.full_bytes for c in times], [t * 1e-3 for t in times.values()], style | {"color": colour})
            labels += [(curve.name, curve.full_bytes, rounds.median / 1000) for curve, rounds in times.items()]
    _logarithmic(axes, "x", "y")
    axes.set_xlim(axes.get_xlim()[0] / 1.25, axes.get_xlim()[1] * 1.25)
    axes.xaxis.set_major_locator(LogLocator(subs=(1, 2, 3, 5, 7)))
    axes.legend(loc="lower right", fontsize="small")
    _write_labels(axes, labels)
    return axes


def _algorithms(run: Run) -> Axes:
    contest = run.contest("granger-page-stam")
    degrees = [int(curve[3:]) for curve in CURVES]
    title = f"The algorithms for the ternary curves, which are broken, on the {run.curves[CURVES[0]].kernel} kernel"
    axes = _axes(run, title, "m", "microseconds for one pairing")
    for algorithm, marker in zip(ALGORITHMS, "osx+D", strict=True):
        style = {"marker": marker, "linestyle": "-", "linewidth": 0.8, "label": algorithm}
        _dots(axes, degrees, [contest(curve, f"pair/{algorithm}") for curve in CURVES], style)
    pbc = _peer_times(run, "PBC")
    _dots(
        axes,
        [int(curve[3:]) for curve in pbc if curve in CURVES],
        [pbc[c] for c in pbc if c in CURVES],
        PEER_STYLES["PBC"],
    )
    _logarithmic(axes, "y")
    axes.set_xticks(degrees)
    axes.legend(loc="upper left", bbox_to_anchor=(1, 1), fontsize="small")
    return axes


PLOTS = {"pairings": _pairings, "bytes": _bytes, "levels": _levels, "algorithms": _algorithms}


def draw(saved: Saved, folder: Path) -> None:
    mpl.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "char3"})
    folder.mkdir(exist_ok=True)
    run = max(saved.runs.values(), key=lambda each: each.recency)
    for name, plot in PLOTS.items():
        path = folder / f"{name}.svg"
        try:
            plot(run).figure.savefig(path, metadata={"Date": None, "Creator": None})
        except MissingError as error:
            print(f"warning: no {path.name}, since the run has no {error}", file=sys.stderr)
            path.unlink(missing_ok=True)

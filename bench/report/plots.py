"""The three SVG plots."""

from pathlib import Path

import matplotlib as mpl
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, LogLocator, NullLocator

from .granger_page_stam import CURVES
from .results import KERNELS, Results

ALGORITHMS = ("bkls", "duursma-lee", "pebbled", "refined", "eta-t")
PLAIN = FuncFormatter(lambda value, _: f"{value:,.0f}")


def _axes(title: str, x_label: str) -> Axes:
    axes = Figure(figsize=(8.5, 4.8), layout="constrained").subplots()
    axes.set(title=title, xlabel=x_label, ylabel="microseconds for one pairing", yscale="log")
    axes.yaxis.set(major_locator=LogLocator(subs=(1, 2, 5)), major_formatter=PLAIN, minor_locator=NullLocator())
    axes.grid(axis="y", alpha=0.3)
    axes.set_axisbelow(True)
    return axes


def _algorithms(results: Results) -> Axes:
    degrees = [int(curve[3:]) for curve in CURVES]
    axes = _axes(f"The ternary pairing algorithms on the {results.best_kernel(CURVES[0])} kernel", "m")
    for algorithm, marker in zip(ALGORITHMS, "osx+D", strict=True):
        axes.plot(
            degrees, [results.need(curve, f"pair/{algorithm}") for curve in CURVES], marker=marker, label=algorithm
        )
    axes.plot(degrees, [results.need(curve, "pair_each") for curve in CURVES], "k--", label="eta-t in a batch")
    axes.set_xticks(degrees)
    axes.legend()
    return axes


def _kernels(results: Results) -> Axes:
    axes = _axes("The kernels (the f3 curves are broken)", "")
    colours = {kernel: f"C{i}" for i, kernel in enumerate(KERNELS)}
    bars = {}
    for position, curve in enumerate(results.curves):
        kernels = results.kernels(curve)
        for i, kernel in enumerate(kernels):
            x = position + 0.22 * (i - (len(kernels) - 1) / 2)
            bars[kernel] = axes.bar(x, results.need(curve, "pair/auto", kernel), 0.22, color=colours[kernel])
    axes.set_xticks(range(len(results.curves)), list(results.curves), rotation=30)
    axes.legend(bars.values(), bars.keys())
    return axes


def _bytes(results: Results) -> Axes:
    axes = _axes(
        "Size against time: the two kinds are not equal in security", "bytes of a pairing value in its shortest form"
    )
    for is_broken, label, marker in ((True, "ternary, x6: broken", "x"), (False, "prime field, t6", "o")):
        curves = [curve for curve in results.curves if (curve in results.ternary) == is_broken]
        sizes = [int(results.curves[curve]["x6_bytes" if is_broken else "t6_bytes"]) for curve in curves]
        times = [results.need(curve, "pair/auto") for curve in curves]
        axes.scatter(sizes, times, marker=marker, color="C3" if is_broken else "C0", label=label)
        for curve, size, time in zip(curves, sizes, times, strict=True):
            axes.annotate(curve, (size, time), xytext=(6, -3), textcoords="offset points")
    axes.set_xlim(0, axes.get_xlim()[1] * 1.08)
    axes.legend(loc="lower right")
    return axes


def draw(results: Results, folder: Path) -> None:
    mpl.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "char3"})
    folder.mkdir(exist_ok=True)
    for name, plot in (("algorithms", _algorithms), ("kernels", _kernels), ("bytes", _bytes)):
        plot(results).figure.savefig(folder / f"{name}.svg", metadata={"Date": None, "Creator": None})

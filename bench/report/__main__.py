"""Usage: python3 -m report RESULTS COMMAND DOCS"""

import argparse
from pathlib import Path

from . import bn_papers, enge_milan, granger_page_stam, plots, ratios
from .markdown import number, table
from .results import Results

OPERATIONS = {
    "Pairing": "pair/auto",
    "In a batch": "pair_each",
    "GT power": "gt/power/auto",
    "G1 multiple": "g1/power/auto",
    "To `t6`": "gt/encode/t6",
    "From `t6`": "gt/decode/t6",
}


def _overview(results: Results) -> str:
    machine = next(iter(results.curves.values()))
    kernels = dict.fromkeys(kernel for curve in results.curves for kernel in results.kernels(curve))
    rows = [
        (curve, f"`{row['kernel']}`", *(number(results.time(curve, op)) for op in OPERATIONS.values()))
        for curve, row in results.curves.items()
    ]
    without = "" if "avx512" in kernels else "\nIt cannot run the `avx512` kernel; [kernels.md](kernels.md) has that."
    return f"""# Performance

`./run bench` writes this page and its plots, so do not edit them. `./run bench REGEX` runs the benchmarks whose
curve/kernel/operation matches, and `char3 compare` gives the first table on any machine. PBC, blst, mcl and PARI are
timed where CMake finds them, and VROOM where it finds the program `bench_bls12_381`; `CMAKE_PREFIX_PATH` may name their prefix.

**The ternary curves are broken. Their speed does not buy the security of the others.**

This run: char3 {machine["version"]}, {machine["compiler"]}, {machine["cpu"]} with {results.cores} cores at a nominal
{results.megahertz:,.0f} MHz, at which cycles are counted.{without}

A time is the best of several repetitions on one thread; the families' slowest methods are run once. In this run the
slowest repetition typically took {results.noise:.2f} times as long as the fastest, so a smaller gap between two times, or
a verdict that rests on one, may be noise. The side-by-side ratios are steadier: their two sides are timed in turns.

## Every tuned curve

In microseconds. A pairing includes its `t6` encoding, and decoding includes the test of membership. A batch is 2,048
pairings, or 128 on a kernel without lanes. Powers and multiples are variable-time.

{table(["", "Kernel", *OPERATIONS], rows, 2)}

![The time of a pairing on each curve and kernel](plots/kernels.svg)

![The size of a pairing value against the time of a pairing](plots/bytes.svg)"""


def main() -> None:
    parser = argparse.ArgumentParser(description="Writes performance.md and its plots.")
    parser.add_argument("results", type=Path, help="the folder of JSON files")
    parser.add_argument("command", type=Path, help="the char3 command")
    parser.add_argument("docs", type=Path, help="the folder to write to")
    arguments = parser.parse_args()
    results = Results(arguments.results, arguments.command)
    sections = (
        _overview,
        ratios.peers_section,
        ratios.shared_work_section,
        granger_page_stam.section,
        bn_papers.aranha_section,
        bn_papers.naehrig_section,
        enge_milan.section,
    )
    page = "\n\n".join(section(results) for section in sections) + "\n"
    plots.draw(results, arguments.docs / "plots")
    (arguments.docs / "performance.md").write_text(page, encoding="utf-8")


if __name__ == "__main__":
    main()

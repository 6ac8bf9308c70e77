"""The side-by-side programs."""

from .markdown import number, table
from .results import Ratio, Results

PEERS = {
    "versus_pbc": "**PBC**, type i. It has only b = +1, so on the other curves it does the same work over the same field.",
    "versus_blst": "**blst.** Single multiples and hashes run in constant time on both sides.",
    "versus_vroom": "**VROOM**, by its own benchmark program. Ours include the conversions to residues and back.",
    "versus_mcl": "**mcl.** Its powers and multiples are variable-time. Ours are constant-time, unless marked.",
    "versus_pari": "**PARI/GP**: our default pairing against its reduced Tate pairing.",
}


def _cell(ratio: Ratio | None) -> str:
    if ratio is None:
        return "-"
    return f"**{number(ratio.speed_up)}**" if ratio.speed_up < ratio.target else number(ratio.speed_up)


def _by_work(ratios: list[Ratio]) -> str:
    curves = list(dict.fromkeys(ratio.curve for ratio in ratios))
    works: dict[tuple[str, str], dict[str, Ratio]] = {}
    for ratio in ratios:
        works.setdefault((ratio.work, ratio.kernel), {})[ratio.curve] = ratio
    rows = []
    for (work, kernel), row in works.items():
        targets = ", ".join(dict.fromkeys(f"{ratio.target:.3g}" for ratio in row.values() if ratio.target))
        rows.append((work, f"`{kernel}`", targets or "-", *(_cell(row.get(curve)) for curve in curves)))
    return table(["", "Kernel", "Target", *curves], rows, 2)


def _by_curve(ratios: list[Ratio]) -> str:
    return f"The target is {ratios[0].target:g}.\n\n" + ", ".join(f"`{r.curve}` {_cell(r)}" for r in ratios) + "."


def peers_section(results: Results) -> str:
    parts = [
        "## Beside other libraries\n\nEach figure is how many times as fast char3 is. One in bold misses its target."
    ]
    for program, introduction in PEERS.items():
        ratios = results.ratios(program)
        if not ratios:
            parts.append(f"{introduction} It was not installed for this run.")
        elif len({ratio.work for ratio in ratios}) == 1:
            parts.append(f"{introduction} {_by_curve(ratios)}")
        else:
            parts.append(f"{introduction}\n\n{_by_work(ratios)}")
    return "\n\n".join(parts)


def shared_work_section(results: Results) -> str:
    ratios = results.ratios("ratios")
    tables = [
        _by_work([ratio for ratio in ratios if (ratio.curve in results.ternary) == kind]) for kind in (True, False)
    ]
    return (
        "## Tables, batches and threads\n\nHow many times as fast the first is as the second, for each item.\n\n"
        + "\n\n".join(tables)
    )

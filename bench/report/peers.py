"""char3 beside other libraries."""

from dataclasses import dataclass

from .estimates import Estimate, Rounds
from .markdown import for_each_run, plot, span, speed_up, table, time
from .results import Run, Saved

PEERS = ("blst", "VROOM", "mcl", "RELIC", "PBC")
HEADLINES = ("pairing", "pairing in a batch", "G1 multiple", "G2 multiple", "GT power")


@dataclass(frozen=True)
class Match:
    """The contest with one peer on one curve."""

    peer: str
    curve: str
    sides: dict[str, tuple[Rounds, Rounds]]  # ours and theirs, by operation

    def ratio(self, operation: str) -> Estimate:
        ours, theirs = self.sides[operation]
        return theirs / ours

    def cell(self, *operations: str) -> str:
        """For the first of the operations that was timed."""
        return next((speed_up(self.ratio(one)) for one in operations if one in self.sides), "-")


def matches(run: Run, *peers: str) -> list[Match]:
    found = []
    for curve in run.tuned + run.of_kind("untuned"):
        for peer in peers:
            sides = {
                operation: (contest(curve.name, operation), theirs)
                for title in ("versus", "versus-long")
                if (contest := run.contests.get(f"{title}/{peer}/{curve.name}"))
                for (_, side, operation), theirs in contest.entries.items()
                if side == peer
            }
            if "pairing" in sides:
                found.append(Match(peer, curve.name, sides))
    return found


def curve_name(run: Run, curve: str) -> str:
    return f"`{curve}`" + (" (broken)" if run.curves[curve].kind == "ternary" else "")


def _headlines(run: Run) -> str:
    found = matches(run, *PEERS)
    rows = [
        (
            curve_name(run, match.curve),
            match.peer,
            *map(time, match.sides["pairing"]),
            *(match.cell(operation, f"{operation}, variable-time") for operation in HEADLINES),
        )
        for match in found
    ]
    headings = ["Curve", "Peer", "Our pairing (µs)", "Theirs (µs)", "Pairing", "In a batch", *HEADLINES[2:]]
    absent = [peer for peer in PEERS if all(match.peer != peer for match in found)]
    parts = [
        table(headings, rows, 2) if rows else "",
        f"Not timed in this run: {', '.join(absent)}." if absent else "",
        plot(run, "pairings", "The time of a pairing on each curve, for each kernel and each peer"),
    ]
    return "\n\n".join(filter(None, parts))


def section(saved: Saved) -> str:
    return f"""## Beside other libraries

The last five columns say how many times as fast char3 is. Our pairing includes compressing its value; theirs does not.

- **blst** and **VROOM** run in constant time, and so do we. VROOM needs AVX-512, and is timed by its own benchmark program.
- **mcl** runs its multiples and powers in variable time. Ours here are constant-time.
- **RELIC** runs its presets `x64-pbc-bls24-509` and `x64-pbc-bls48-575`, with its functions for secret scalars. Beside
  `bls48_581` it has the slightly smaller BLS48-575. Its default functions are faster, and are set against our variable-time
  calls [below](#more-operations-beside-other-libraries).
- **PBC** runs its type i pairing. Both sides are variable-time. PBC has only the curves with b = +1, so for the others it does
  the same work over the same field.

{for_each_run(saved, _headlines)}"""


def _details(run: Run) -> str:
    found = matches(run, "blst", "mcl", "RELIC")
    operations = sorted({one for match in found for one in match.sides if one not in HEADLINES}, key=str.lower)
    rows = [(operation[0].upper() + operation[1:], *(m.cell(operation) for m in found)) for operation in operations]
    parts = [table(["", *(f"`{m.curve}`, {m.peer}" for m in found)], rows)] if rows else []
    if pari := matches(run, "PARI"):
        parts.append(
            f"On {len(pari)} of the [untuned curves](families.md), the default pairing is "
            f"{span(match.ratio('pairing') for match in pari)} times as fast as PARI/GP's reduced Tate pairing."
        )
    return "\n\n".join(parts) or "None of these libraries was installed."


def details_section(saved: Saved) -> str:
    return f"""## More operations beside other libraries

Each figure is how many times as fast char3 is. A *term* is one point of a sum of that many multiples. A *checked decoding* includes
the test of membership. Our batches of 128 hashes or decodings are set against the peer's single calls. On the BN curves mcl
hashes by a cheaper method than RFC 9380's.

{for_each_run(saved, _details)}"""


def _python(run: Run) -> str:
    ours = {row.work: row.rounds for row in run.python if row.library == "char3"}
    rows = [
        (row.work, f"{row.library} {row.version}", time(row.rounds, 1e-3), ratio)
        for row in run.python
        for ratio in ["-" if row.library == "char3" else speed_up(row.rounds / ours[row.work])]
    ]
    headings = ["Work", "Package", "Milliseconds", "char3 is this many times as fast"]
    return table(headings, rows, 2) if rows else "The Python package was not timed in this run."


def python_section(saved: Saved) -> str:
    return f"""## From Python

The package `char3` beside others, on `bls12_381`. These times are by the clock on the wall, and include the calls from Python.

{for_each_run(saved, _python)}"""

"""char3 beside other libraries."""

from dataclasses import dataclass

from .estimates import Estimate, Rounds, Verdict
from .markdown import NO_RUN, Table, Tables, number, of_each_run, of_newest_run, plot, speed_up, table, time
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

    def headline(self, operation: str) -> str:
        """Constant-time if the curve is. One that is too close to tell is marked."""
        ratio = next((self.ratio(one) for one in (operation, f"{operation}, variable-time") if one in self.sides), None)
        return "-" if ratio is None else "≈" * (ratio.exceeds() is Verdict.TOO_CLOSE) + number(ratio.value)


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


def _headlines(run: Run) -> Table:
    rows = [
        (curve_name(run, match.curve), match.peer, *map(match.headline, HEADLINES))
        for match in matches(run, *PEERS)
        if match.peer != "PBC" or match.curve == "f3_97"
    ]
    return table([run.title, "Peer", "Pairing", "In a batch", *HEADLINES[2:]], rows, 2)


def _python(run: Run) -> str:
    ours = {row.work: row.rounds for row in run.python if row.library == "char3"}
    ratios = [
        f"{number((row.rounds / ours[row.work]).value)} times as fast as {row.library} {row.version}"
        for row in run.python
        if row.library != "char3" and row.work == "pairing"
    ]
    return f"From Python, {run.phrase}, a pairing on `bls12_381` is {', and '.join(ratios)}." if ratios else ""


def section(saved: Saved) -> str:
    headlines = "\n\n".join(map(str, of_each_run(saved, _headlines).values())) or NO_RUN
    return f"""## Is it faster than other libraries?

Each figure is how many times as fast char3 is, and ≈ means too close to tell from 1. Our pairing includes compressing its value; theirs does not.

{headlines}

- On the prime curves our calls here are constant-time. So are those of **blst** and **VROOM**, while **mcl**'s multiples and powers are not.
- **RELIC** runs its presets `x64-pbc-bls24-509` and `x64-pbc-bls48-575`, a slightly smaller curve, with its functions for secret scalars.
- **PBC** runs its type i pairing. Both sides are variable-time.

{plot("pairings", "The time of a pairing on each curve, for each kernel and each peer")}

{of_newest_run(saved, _python)} [c.md](c.md#javascript-and-webassembly) times WebAssembly, and [kernels.md](kernels.md#on-arm) simulates Arm."""


def tables(run: Run) -> Tables:
    rows = [
        (match.curve, match.peer, operation, *map(time, match.sides[operation]), speed_up(match.ratio(operation)))
        for match in matches(run, *PEERS, "PARI")
        for operation in match.sides
    ]
    ours = {row.work: row.rounds for row in run.python if row.library == "char3"}
    python = [
        (row.work, f"{row.library} {row.version}", time(row.rounds, 1e-3), speed_up(row.rounds / ours[row.work]))
        for row in run.python
        if row.library != "char3"
    ]
    return {
        "Beside other libraries. Our batches are set against their single calls. On the BN curves mcl hashes by a cheaper "
        "method than RFC 9380's. Where b = -1, PBC does the same work over the same field": table(
            ["Curve", "Peer", "Operation", "Ours (µs)", "Theirs (µs)", "Times as fast"], rows
        ),
        "From Python, on bls12_381, by the clock on the wall": table(
            ["Work", "Package", "Its milliseconds", "char3 is this many times as fast"], python
        ),
    }

"""The saved runs: a folder for each class of CPU."""

import csv
import json
from dataclasses import dataclass
from pathlib import Path

from .estimates import Rounds

CLASSES = {"avx512": "With AVX-512", "no-avx512": "Without AVX-512"}
KERNELS = ("float", "portable", "vec128", "adx", "avx2", "avx512")


class MissingError(LookupError):
    """A run lacks something that a table needs."""


def read_tsv(path: Path) -> list[list[str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


@dataclass(frozen=True)
class Curve:
    name: str
    kind: str  # ternary, BN, BLS or untuned
    degree: int
    kernel: str  # the fastest
    bits: int  # of security; 0 if broken or not rated
    security: str
    g1_bytes: int
    g2_bytes: int
    full_bytes: int
    shortest_bytes: int

    @property
    def is_for_secrets(self) -> bool:
        return self.bits > 0


def read_curves(folder: Path) -> dict[str, Curve]:
    return {
        name: Curve(name, kind, int(degree), kernel, int(bits), security, *map(int, sizes))
        for name, kind, degree, kernel, bits, security, *sizes in read_tsv(folder / "curves.tsv")[1:]
    }


class Contest:
    """Operations that were timed in turns, by curve, kernel or peer, and operation."""

    def __init__(self, title: str, curves: dict[str, Curve]) -> None:
        self.title = title
        self.entries: dict[tuple[str, str, str], Rounds] = {}
        self._curves = curves

    def get(self, curve: str, operation: str, kernel: str = "") -> Rounds | None:
        """On the curve's fastest kernel, unless one is named."""
        if curve not in self._curves:
            return None
        return self.entries.get((curve, kernel or self._curves[curve].kernel, operation))

    def __call__(self, curve: str, operation: str, kernel: str = "") -> Rounds:
        rounds = self.get(curve, operation, kernel)
        if rounds is None:
            raise MissingError(f"`{operation}` on `{curve}`")
        return rounds

    def kernels(self, curve: str) -> list[str]:
        return [kernel for kernel in KERNELS if self.get(curve, "pair/auto", kernel)]


@dataclass(frozen=True)
class PythonRow:
    work: str
    library: str
    version: str
    rounds: Rounds


class Run:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.cpu_class = folder.name
        self.build = {row[0]: row[1] for name in ("build.tsv", "origin.tsv") for row in read_tsv(folder / name)}
        self.curves = read_curves(folder)
        self._counts = {name: (float(a), float(b)) for name, a, b in read_tsv(folder / "counts.tsv")}
        self.contests: dict[str, Contest] = {}
        for title, label, *times in read_tsv(folder / "times.tsv"):
            curve, kernel, operation = label.split("/", 2)
            contest = self.contests.setdefault(title, Contest(title, self.curves))
            contest.entries[curve, kernel, operation] = Rounds(title, tuple(map(float, times)))
        python = folder / "python.json"
        rows = json.loads(python.read_text(encoding="utf-8"))["rows"] if python.exists() else []
        self.python = [
            PythonRow(row["work"], row["library"], row["version"], Rounds("python", tuple(row["seconds"])) * 1e6)
            for row in rows
        ]

    @property
    def title(self) -> str:
        return CLASSES[self.cpu_class]

    @property
    def phrase(self) -> str:
        """The title, inside a sentence."""
        return self.title[0].lower() + self.title[1:]

    @property
    def recency(self) -> tuple[list[int], bool]:
        """A later version comes first, and then the wider vectors."""
        return [int(part) for part in self.build["version"].split(".")], self.cpu_class == "avx512"

    @property
    def origin(self) -> str:
        return f"{self.build['cpu']}, commit {self.build['commit']}"

    @property
    def megahertz(self) -> float:
        if "megahertz" not in self.build:
            raise MissingError("clock rate")
        return float(self.build["megahertz"])

    def contest(self, title: str) -> Contest:
        if title not in self.contests:
            raise MissingError(f"contest `{title}`")
        return self.contests[title]

    def counts(self, curve: str, operation: str) -> tuple[float, float]:
        """Products and reductions."""
        label = f"{curve}/count/{operation}"
        if label not in self._counts:
            raise MissingError(f"`{label}`")
        return self._counts[label]

    def of_kind(self, *kinds: str) -> list[Curve]:
        return [curve for curve in self.curves.values() if curve.kind in kinds]

    @property
    def prime(self) -> list[Curve]:
        """The tuned curves over prime fields, the strongest last."""
        return sorted(self.of_kind("BN", "BLS"), key=lambda curve: curve.bits)

    @property
    def tuned(self) -> list[Curve]:
        return self.prime + self.of_kind("ternary")


class Saved:
    """All that the pages are made from."""

    def __init__(self, folder: Path) -> None:
        self.runs = {name: Run(folder / name) for name in CLASSES if (folder / name / "build.tsv").exists()}

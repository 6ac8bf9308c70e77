"""The measurements of one run."""

import csv
import io
import json
import re
import statistics
import subprocess
from dataclasses import dataclass
from pathlib import Path

MICROSECONDS = {"ns": 1e-3, "us": 1.0, "ms": 1e3, "s": 1e6}
KERNELS = ("float", "portable", "avx2", "adx", "avx512")  # slowest first, on one curve


@dataclass(frozen=True)
class Ratio:
    """A row of a side-by-side program."""

    curve: str
    kernel: str
    work: str
    time: float
    speed_up: float
    target: float


class Results:
    """Times are in microseconds, each the best of its repetitions."""

    def __init__(self, folder: Path, command: Path) -> None:
        self._folder = folder
        run = json.loads((folder / "bench.json").read_text())
        self.megahertz: float = run["context"]["mhz_per_cpu"]
        self.cores: int = run["context"]["num_cpus"]
        repetitions: dict[str, list[float]] = {}
        self.counts: dict[str, tuple[float, float]] = {}
        for row in run["benchmarks"] + json.loads((folder / "counts.json").read_text())["benchmarks"]:
            if row["run_type"] != "iteration":
                continue
            name = re.sub(r"/(iterations|repeats):\d+", "", row["name"])
            if "products" in row:
                self.counts[name] = (row["products"], row["reductions"])
            else:
                repetitions.setdefault(name, []).append(row["real_time"] * MICROSECONDS[row["time_unit"]])
        self._times = {name: min(times) for name, times in repetitions.items()}
        self.noise = statistics.median(max(times) / min(times) for times in repetitions.values() if len(times) > 1)

        compared = subprocess.run([command, "compare", "--format", "csv"], capture_output=True, check=True, text=True)
        self.curves = {row["curve"]: row for row in csv.DictReader(io.StringIO(compared.stdout))}
        self.ternary = [name for name, row in self.curves.items() if row["broken"] == "true"]

    def time(self, curve: str, operation: str, kernel: str = "") -> float | None:
        """On the curve's fastest kernel, unless one is named."""
        return self._times.get(f"{curve}/{kernel or self.best_kernel(curve)}/{operation}")

    def need(self, curve: str, operation: str, kernel: str = "") -> float:
        time = self.time(curve, operation, kernel)
        if time is None:
            raise SystemExit(f"bench.json has no {operation} on {curve}; the page needs the curves that ship")
        return time

    def best_kernel(self, curve: str) -> str:
        return self.curves[curve]["kernel"] if curve in self.curves else "portable"

    def kernels(self, curve: str) -> list[str]:
        return [kernel for kernel in KERNELS if self.time(curve, "pair/auto", kernel)]

    def kilocycles(self, time: float | None) -> float | None:
        return time and time * self.megahertz / 1000

    def ratios(self, program: str) -> list[Ratio]:
        """Empty if the program's peer is not installed."""
        path = self._folder / f"{program}.json"
        rows = json.loads(path.read_text())["benchmarks"] if path.exists() else []
        return [
            Ratio(curve, kernel, work, row["real_time"], row["baseline_time"] / row["real_time"], row["target"])
            for row in rows
            for curve, kernel, work in [row["name"].split("/", 2)]
        ]

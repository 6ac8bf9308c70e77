"""Tests of the program that CHAR3_BENCH names; tests/scripts/benchmarks.sh runs them. None depends on its speed."""

import json
import os
import statistics
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

from report.results import read_curves, read_tsv

SUM, PRODUCT = (f"/fq/{operation}/contest:granger-page-stam/round:" for operation in ("sum", "product"))


def run(*flags: str) -> subprocess.CompletedProcess[str]:
    command = [os.environ["CHAR3_BENCH"], "--benchmark_min_time=0", *flags]
    return subprocess.run(command, capture_output=True, check=False, text=True)


class Program(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def output(self, *flags: str) -> str:
        result = run(*flags)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout

    def names(self, pattern: str) -> list[str]:
        return self.output("--benchmark_list_tests", f"--benchmark_filter={pattern}").splitlines()

    def saved_and_reported(self, *flags: str) -> tuple[dict[str, list[float]], list[dict[str, Any]]]:
        """The rounds in times.tsv by operation, and the JSON of the same run."""
        out = self.folder / "out.json"
        self.output(f"--save={self.folder}", f"--benchmark_out={out}", *flags)
        saved = {label: list(map(float, times)) for _, label, *times in read_tsv(self.folder / "times.tsv")}
        return saved, json.loads(out.read_text(encoding="utf-8"))["benchmarks"]

    def test_each_benchmark_runs_and_gives_json(self) -> None:
        pattern = "^(f3_97|bn257|e9)/.*/round:0"
        report = json.loads(self.output(f"--benchmark_filter={pattern}", "--benchmark_format=json"))
        self.assertIn("char3_version", report["context"])
        self.assertEqual([row["name"] for row in report["benchmarks"]], self.names(pattern))
        for row in report["benchmarks"]:
            self.assertNotIn("error_occurred", row)
            self.assertLessEqual({"iterations", "real_time", "cpu_time", "time_unit"}, row.keys())

    def test_names_are_unique_and_extras_need_a_filter(self) -> None:
        everything = self.names(".")
        self.assertEqual(len(everything), len(set(everything)))
        on_pages = [name for name in everything if "/extra/" not in name]
        self.assertLess(len(on_pages), len(everything))
        self.assertEqual(self.output("--benchmark_list_tests").splitlines(), on_pages)

    def test_odd_rounds_are_reversed(self) -> None:
        names = self.names(f"^f3_97/.*({SUM}|{PRODUCT})[012]$")
        turns = [name[name.index("/fq/") :] for name in names]
        self.assertEqual(turns, [f"{SUM}0", f"{PRODUCT}0", f"{PRODUCT}1", f"{SUM}1", f"{SUM}2", f"{PRODUCT}2"])

    def test_a_saved_round_is_the_median_of_its_repetitions_in_any_order(self) -> None:
        saved, reported = self.saved_and_reported(
            f"--benchmark_filter=^f3_97/.*{SUM}", "--benchmark_repetitions=3", "--benchmark_enable_random_interleaving"
        )
        [(label, rounds)] = saved.items()
        self.assertEqual(label, f"f3_97/{read_curves(self.folder)['f3_97'].kernel}/fq/sum")
        self.assertEqual(len(rounds), 15)
        for number, microseconds in enumerate(rounds):
            median = statistics.median(row["cpu_time"] for row in reported if row["name"].endswith(f"{SUM}{number}"))
            self.assertAlmostEqual(microseconds * 1000, median, delta=median / 1000)

    def test_threads_are_saved_by_the_clock_on_the_wall(self) -> None:
        saved, [row] = self.saved_and_reported("--benchmark_filter=^f3_97/.*/threads/2/.*/round:0")
        [[microseconds]] = saved.values()
        self.assertAlmostEqual(microseconds * 1000, row["real_time"], delta=row["real_time"] / 1000)

    def test_a_bad_command_line_is_refused_with_its_cause(self) -> None:
        (self.folder / "times.tsv").mkdir()
        for flag, cause in (
            ("--benchmark_fliter=f3_97", "no option '--benchmark_fliter"),
            ("--benchmark_filter=f3_98", "Failed to match"),
            (f"--save={self.folder}", f"cannot write to {self.folder}"),
        ):
            result = run(flag)
            self.assertEqual(result.returncode, 2)
            self.assertIn(cause, result.stderr)


if __name__ == "__main__":
    unittest.main()

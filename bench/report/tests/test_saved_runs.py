"""Saving and reporting each class of CPU, on made-up runs in a temporary folder."""

import contextlib
import io
import tempfile
import unittest
from pathlib import Path

from report import pages, saving
from report.results import Saved


class SavedRuns(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.project = Path(folder.name)
        self.results = self.project / "results"
        (self.project / "README.md").write_text(f"before\n{pages.GENERATED}\nstale\n{pages.END}\nafter\n")

    def save(self, kernel: str, microseconds: int, version: str = "1") -> None:
        """A run with one pairing, which takes blst 600 microseconds."""
        fresh = Path(tempfile.mkdtemp(dir=self.project))
        sides = {kernel: microseconds, "blst": 600}
        files: dict[str, list[list[object]]] = {
            "build": [["version", version], ["compiler", "some"]],
            "counts": [],
            "curves": [["heading"], ["bls12_381", "BLS", 12, kernel, 126, "about 126 bits", 48, 96, 576, 192]],
            "times": [["versus/blst/bls12_381", f"bls12_381/{side}/pairing", *[t] * 6] for side, t in sides.items()],
        }
        for name, rows in files.items():
            (fresh / f"{name}.tsv").write_text("".join("\t".join(map(str, row)) + "\n" for row in rows))
        saving.write_origin(fresh, self.project)
        saving.save(fresh, self.results)

    def text_of(self, name: str) -> str:
        with contextlib.redirect_stderr(io.StringIO()):  # it warns of all that such a run lacks
            return pages.texts(Saved(self.results), self.project)[self.project / name]

    def test_a_class_without_a_run_says_so(self) -> None:
        self.save("adx", 500)
        page = self.text_of("docs/performance.md")
        self.assertIn("**With AVX-512:** no run is saved.", page)
        self.assertIn("No saved run has this.", page)
        self.assertRegex(
            self.text_of("README.md"),
            r"(?s)^before\n.*\| Without AVX-512 \|.*\| blst \| 1.20 \|\n.*\nafter\n$",
        )

    def test_runs_of_two_versions_say_so(self) -> None:
        self.save("avx512", 150)
        self.save("adx", 500, version="2")
        self.assertIn("| With AVX-512 (version 1) | Without AVX-512 (version 2) |", self.text_of("README.md"))
        self.assertIn("The runs differ in their code", self.text_of("docs/performance.md"))

    def test_a_run_replaces_only_its_own_class(self) -> None:
        self.save("avx512", 150)
        self.save("adx", 500)
        self.save("adx", 400)
        self.assertIn("| blst | 4.00 | 1.50 |", self.text_of("README.md"))
        self.assertIn('"Times as fast": "1.50 [1.50–1.50]"', self.text_of("results/no-avx512/tables.json"))
        self.assertNotIn("no run is saved", self.text_of("docs/performance.md"))

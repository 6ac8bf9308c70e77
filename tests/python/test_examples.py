"""The examples, the manual's blocks of Python, and what releases have promised."""

import re
import runpy
import subprocess
import sys

import pytest

import char3
from support import ROOT, SMALL_CURVES, TUNED, named


@pytest.fixture(autouse=True)
def seeded_randomness(monkeypatch, rng):
    """The programs ask for the system's randomness, and get the test's."""
    for group in char3.ScalarField, char3.G1Group, char3.G2Group, char3.GTGroup:
        monkeypatch.setattr(group, "random", lambda self, generator=rng, draw=group.random: draw(self, generator))


def run_script(path, monkeypatch, *arguments):
    monkeypatch.setattr(sys, "argv", [path, *map(str, arguments)])
    return runpy.run_path(str(ROOT / path), run_name="__main__")


@pytest.mark.parametrize(
    "arguments", [[name] for name in TUNED] + [["e9"], ["ss1536"], ["bn", SMALL_CURVES]], ids=lambda a: a[0]
)
def test_identity_based_encryption(arguments, monkeypatch, capsys):
    run_script("docs/examples/identity_based.py", monkeypatch, *arguments)
    output = capsys.readouterr().out
    assert "Alice reads: Meet at noon." in output and "Eve reads: nothing" in output
    assert ("broken" in output) == (arguments[0] in TUNED and char3.curve(arguments[0]).security.is_broken)


def test_the_study_plots_both_kinds_of_curve(bn, monkeypatch, tmp_path):
    plot = tmp_path / "study.svg"
    run_script("docs/examples/study.py", monkeypatch, plot, named("f3_97").name, bn.name)
    assert all(word in plot.read_text() for word in ("f3_97", "alt_bn128", "broken"))


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_manual(page, bn):
    named("bls12_381"), named("f3_97")
    blocks, names = re.findall(r"^```python\n(.*?)^```", (ROOT / page).read_text(), re.MULTILINE | re.DOTALL), {}
    assert blocks
    for block in blocks:
        exec(block, names)


def test_the_stored_names_and_pickles(bn, monkeypatch):
    named("bls12_381"), named("f3_97")
    run_script("tests/stored/python/python_api.py", monkeypatch)


def test_the_version_is_the_project_s():
    assert f"project(char3 VERSION {char3.__version__} " in (ROOT / "CMakeLists.txt").read_text()


def test_the_tables_have_every_method_in_both_representations(bn, monkeypatch, capsys):
    names = run_script("docs/examples/tables.py", monkeypatch, named("f3_97").name.upper(), bn.name)
    assert len(names["powers"]) == 2 * 4 * 2 and names["powers"]["gt_power_us"].notna().all()
    output = capsys.readouterr().out
    assert re.search(r"^bkls +[\d.]+ +-$", output, re.MULTILINE) and re.search(
        r"^F_q\^\(k/2\)( +[\d.]+){2}$", output, re.MULTILINE
    )


def test_a_batch_on_a_local_cluster():
    size = named("f3_97").GT.size("t6")
    output = subprocess.check_output([sys.executable, ROOT / "docs/examples/cluster.py", "2500"], text=True)
    assert f"2500 pairings on f3_97 came back in {2500 * size} bytes. Their product is right: True" in output

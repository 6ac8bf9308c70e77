"""Keeps what the benchmark programs wrote, as the run of this class of CPU."""

import os
import platform
import shutil
import subprocess
from pathlib import Path

from .results import Run


def _commit(project: Path) -> str:
    def git(*words: str) -> str:
        return subprocess.run(["git", *words], cwd=project, capture_output=True, check=True, text=True).stdout.strip()

    try:
        changes = git("status", "--porcelain", "--", ":!docs", ":!README.md", ":!bench/results")
        return git("rev-parse", "--short", "HEAD") + (" with changes" if changes else "")
    except (OSError, subprocess.CalledProcessError):
        return "unknown"


def _machine() -> dict[str, str]:
    if platform.system() == "Darwin":
        name = subprocess.check_output(["sysctl", "-n", "machdep.cpu.brand_string"], text=True)
        return {"cpu": name.strip(), "cores": str(os.cpu_count())}
    lines = (line.partition(":") for line in Path("/proc/cpuinfo").read_text(encoding="utf-8").splitlines())
    cpu = {key.strip(): value.strip() for key, _, value in lines}
    facts = {"cpu": cpu.get("model name", platform.machine()), "cores": str(os.cpu_count())}
    if "cpu family" in cpu:  # a virtual machine may give several generations one name
        facts["cpu"] += f" (family {cpu['cpu family']}, model {cpu['model']})"
    if "cpu MHz" in cpu:
        facts["megahertz"] = cpu["cpu MHz"]
    return facts


def write_origin(fresh: Path, project: Path) -> None:
    """Before a run, since the checkout may change while it lasts."""
    facts = _machine() | {"commit": _commit(project)}
    if peers := " ".join(os.environ.get("CHAR3_PEER_VERSIONS", "").split()):
        facts["peers"] = peers
    (fresh / "origin.tsv").write_text("".join(f"{key}\t{value}\n" for key, value in facts.items()), encoding="utf-8")


def save(fresh: Path, results: Path) -> None:
    """Replaces the folder of one class, and leaves the other alone. A run that cannot be read replaces nothing."""
    has_avx512 = any(curve.kernel == "avx512" for curve in Run(fresh).curves.values())
    folder = results / ("avx512" if has_avx512 else "no-avx512")
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(fresh, folder)

"""What the build says when the system lacks something."""

import subprocess
import sys

from support import ROOT


def test_missing_packages_are_named(tmp_path):
    missing = ["-DCMAKE_DISABLE_FIND_PACKAGE_NTL=ON", "-DCMAKE_DISABLE_FIND_PACKAGE_OpenSSL=ON"]
    python = ["-DCHAR3_BUILD_PYTHON=ON", f"-DPython_EXECUTABLE={sys.executable}"]
    result = subprocess.run(
        ["cmake", "-S", ROOT, "-B", tmp_path, "-G", "Ninja", *python, *missing], capture_output=True, text=True
    )
    assert result.returncode != 0 and "apt install libssl-dev libntl-dev\n" in result.stderr

"""Usage: python3 -m report PROJECT [--begin FOLDER | --save FOLDER | --check]"""

import argparse
from pathlib import Path

from . import pages, saving
from .results import Saved


def main() -> None:
    parser = argparse.ArgumentParser(description="Writes the pages on performance from bench/results.")
    parser.add_argument("project", type=Path, help="the folder with README.md, docs and bench")
    parser.add_argument("--begin", type=Path, metavar="FOLDER", help="only note the CPU and commit there, for a run")
    parser.add_argument("--save", type=Path, metavar="FOLDER", help="first save this output of the benchmarks")
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a page is out of date")
    arguments = parser.parse_args()
    if arguments.begin:
        saving.write_origin(arguments.begin, arguments.project)
        return
    results = arguments.project / "bench" / "results"
    if arguments.save:
        saving.save(arguments.save, results)
    saved = Saved(results)
    texts = pages.texts(saved, arguments.project)
    stale = [path for path, text in texts.items() if not path.exists() or path.read_text(encoding="utf-8") != text]
    if arguments.check:
        if stale:
            raise SystemExit(f"out of date: {', '.join(map(str, stale))}; run ./run report")
        return
    for path in stale:
        path.write_text(texts[path], encoding="utf-8")

    from . import plots  # here, since nothing else needs matplotlib

    plots.draw(saved, arguments.project / "docs" / "plots")


if __name__ == "__main__":
    main()

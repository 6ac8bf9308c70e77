#!/usr/bin/env bash
# The generator of the pages on performance works, and those pages are what it makes of the saved results.
project=$1
python3 -c 'import sys; sys.exit(sys.version_info < (3, 10))' || exit 77
export PYTHONPATH=$project/bench
python3 -B -m unittest discover -q -s "$project/bench/report/tests" -t "$project/bench" && python3 -B -m report "$project" --check

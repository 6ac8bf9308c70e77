#!/usr/bin/env bash
# char3_bench runs each of its benchmarks on one curve of each kind, and writes what its readers expect.
project=$1 program=$2
python3 -c 'import sys; sys.exit(sys.version_info < (3, 10))' || exit 77
CHAR3_BENCH=$program python3 -B "$project/bench/test_program.py" -q

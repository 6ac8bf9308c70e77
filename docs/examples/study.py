"""Plots the ternary curves against the prime ones: the time of a pairing, and the bytes of its value.

    python study.py PLOT.svg [CURVE...]

It needs pandas and matplotlib. The ternary curves are broken, so equal orders do not mean equal security.
"""

import sys

import pandas as pd
from matplotlib.figure import Figure

import char3

path, *names = sys.argv[1:] or ["study.svg"]
table = pd.DataFrame(char3.compare(names or None, rounds=3))
table = table.sort_values("order_bits", ignore_index=True)
print(table[["curve", "order_bits", "pairing_us", "t6_bytes", "security"]].to_string(index=False))

figure = Figure(figsize=(11, 5), layout="constrained")
panels = {"pairing_us": "microseconds for a pairing", "t6_bytes": "bytes of a compressed value"}
for axes, (column, label) in zip(figure.subplots(1, 2, sharey=True), panels.items(), strict=True):
    for is_broken, rows in table.groupby("broken"):
        axes.barh(rows.index, rows[column], label="broken" if is_broken else "not broken")
    axes.set_yticks(table.index, [f"{row.curve} ({row.order_bits}-bit order)" for row in table.itertuples()])
    axes.set_xlabel(label)
    axes.legend()
figure.savefig(path)

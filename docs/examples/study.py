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
table["order_bits"] = [char3.curve(name).order_bits for name in table["curve"]]
print(table[["curve", "order_bits", "pairing_us", "t6_bytes", "security"]].to_string(index=False))

figure = Figure(figsize=(11, 4.5), layout="constrained")
panels = {"pairing_us": "microseconds for a pairing", "t6_bytes": "bytes of a compressed value"}
for axes, (column, label) in zip(figure.subplots(1, 2), panels.items(), strict=True):
    for is_broken, rows in table.groupby("broken"):
        axes.scatter(rows["order_bits"], rows[column], label="ternary: broken" if is_broken else "prime field")
    for _, row in table.iterrows():
        axes.annotate(row["curve"], (row["order_bits"], row[column]), xytext=(5, -3), textcoords="offset points")
    axes.set(xlabel="bits of the group order", ylabel=label, yscale="log", xmargin=0.15)
    axes.legend()
figure.savefig(path)

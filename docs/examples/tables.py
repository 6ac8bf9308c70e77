"""Tables 3 and 4 of Granger, Page and Stam on this machine, with the BN curves beside the ternary ones.

    python tables.py [CURVE...]

It needs pandas. The ternary curves are broken, so a faster column is no reason to choose one.
"""

import sys

import pandas as pd

import char3

asked = [char3.curve(name) for name in sys.argv[1:] or char3.curves()]
names = [c.name for c in asked if c.is_tuned and (sys.argv[1:] or c.family in ("ternary", "bn"))]
if not names:
    sys.exit("The tables need a tuned curve")
methods = ["ternary", "nonary", "window", "frobenius"]
algorithms = ["bkls", "refined", "eta-t", "projective"]
pairings = pd.DataFrame(char3.compare(names, algorithms=algorithms, rounds=3))
powers = pd.DataFrame(char3.compare(names, methods=methods, representations=["field", "torus"], rounds=3))


def show(title: str, table: pd.DataFrame) -> None:
    print(title, table[names].to_string(float_format="{:.1f}".format, na_rep="-"), sep="\n", end="\n\n")


curves = powers.drop_duplicates("curve").set_index("curve")
show("The curves", curves[["family", "embedding_degree", "field_bits", "order_bits", "broken"]].T)
for title, rows, index, column in [
    ("pairings", pairings, ["algorithm"], "pairing_us"),
    ("powers in GT", powers, ["representation", "method"], "gt_power_us"),
    ("multiples on the curve", powers, ["method"], "g1_multiple_us"),
]:
    show(f"Table 3: {title}, in microseconds", rows.pivot_table(column, index, "curve", sort=False))
fields = {"field": "F_q", "twist": "the field of G2", "half": "F_q^(k/2)", "full": "F_q^k"}
products = pd.DataFrame({name: curves[f"{key}_product_us"] for key, name in fields.items()}, dtype=float)
show("Table 4: a product in each field of the tower, in nanoseconds", 1000 * products.T)
print("The paper's Algorithm 3 is `refined`, its Methods 1 to 4 are", methods, "and its quotient group is `torus`.")

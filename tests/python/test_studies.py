"""The records of count() and compare(), as pandas takes them."""

import csv
import io
import os
import subprocess

import pandas as pd
import pytest

import char3
from support import named


def test_counts_are_those_that_the_manual_derives():
    table = pd.DataFrame(char3.count(named("f3_97"))).set_index(["call", "choice"])
    refined = table.loc["pairing", "refined"]
    assert refined["products"] + refined["squares"] == 14 * 97 - 19 - 3 * 47
    assert set(table.loc["pairing"].index) == set(named("f3_97").algorithms)


def test_compare_has_a_row_for_each_choice(bn):
    rows = char3.compare([bn.name, named("k9")], algorithms=["auto", "affine"], kernels="portable", rounds=1)
    table = pd.DataFrame(rows)
    assert list(table["curve"]) == [bn.name, bn.name, "k9"] and set(table["kernel"]) == {"portable"}
    assert table["algorithm"][1] == "affine" and not table["broken"].any()
    assert (table["pairing_us"] > 0).all() and (table["g1_multiple_us"] > 0).all()
    assert rows[0]["t6_bytes"] == bn.GT.size("t6") and rows[0]["security"] == bn.security.summary
    assert rows[2]["t6_bytes"] is None and rows[2]["compress_us"] is None


def test_counts_are_those_of_the_command(bn):
    if "CHAR3_COMMAND" not in os.environ:
        pytest.skip("CHAR3_COMMAND does not name the command")
    text = subprocess.check_output([os.environ["CHAR3_COMMAND"], "count", bn.name, "--format", "csv"], text=True)
    expected = [{"curve": bn.name} | row for row in csv.DictReader(io.StringIO(text))]
    assert [{key: str(value) for key, value in row.items()} for row in char3.count(bn)] == expected


def test_rows_have_what_a_study_groups_by():
    names = [named(name).name for name in ("f3_97", "bls12_381", "e16", "e9", "ss1536")]
    rows = char3.compare(names, rounds=1)
    assert [row["family"] for row in rows] == ["ternary", "bls12", "kss16", "FST 6.6", "type-a"]
    for row in rows:
        curve = named(row["curve"])
        q = 3**97 if row["family"] == "ternary" else curve.characteristic
        assert (row["field_bits"], row["order_bits"]) == (q.bit_length(), curve.order.bit_length())
        assert row["embedding_degree"] == curve.embedding_degree
        assert (row["half_product_us"] is not None) == curve.is_tuned
        assert (row["twist_product_us"] is not None) == (row["family"] == "bls12")

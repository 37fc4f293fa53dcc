"""Each layout becomes the same transactions."""

import random

import oracle
import pandas as pd
import pytest
from helpers import (
    FIXTURES,
    METHODS,
    itemsets_of,
    load_rows,
    random_baskets,
    rule,
    rules_of,
    shared,
)

from sqlmine import SqlmineError

BASKETS = [[f"p{item}" for item in basket] for basket in random_baskets(random.Random(3), 40, 6)]
NAMES = [f"p{item}" for item in range(6)]


def flags(on, off):
    return {name: [on if name in basket else off for basket in BASKETS] for name in NAMES}


def labels(result):
    return {row[0]: row[1] for row in result.itemsets().values(["items", "support_count"])}


@pytest.mark.parametrize(
    "columns",
    [
        {"basket": BASKETS},
        {"id": range(40), "bought": ["; ".join(basket) for basket in BASKETS]},
        {"bought": list(map(str, BASKETS))},
        {
            f"item{n}": [[*sorted({*basket}), *[None] * 6][n] for basket in BASKETS]
            for n in range(6)
        },
        flags(1, 0),
        flags(True, False),
        flags(2.5, 0),
        flags(1, None),
        flags("Yes", "no"),
        flags("x", None),
        {"order_id": range(40), **flags(3, 0)},
        {"receipt number": [f"r{n}" for n in range(40)], **flags("TRUE", "FALSE")},
    ],
)
def test_recognised_layouts(db, columns):
    assert rules_of(db.mine(pd.DataFrame(columns), min_count=2)) == oracle.rules(
        BASKETS, min_count=2
    )


def test_a_transaction_of_several_columns(db, connection):
    rows = [(n // 7, n % 7, item) for n, basket in enumerate(BASKETS) for item in basket or [None]]
    load_rows(connection, [*rows, (1, None, "p1")], ["member", "day", "bought"])
    assert db.mine("sales", min_count=2).transactions_mined == len(BASKETS)
    result = db.mine("sales", transaction=["member", "day"], item="bought", min_count=2)
    assert rules_of(result) == oracle.rules(BASKETS, min_count=2)
    assert "Left out 1 row" in result.summary


def test_two_columns_in_either_order(db, connection):
    load_rows(connection, [("a", 1), ("b", 1), ("a", 2)], ["product", "order_no"])
    assert labels(db.mine("sales", min_count=1)) == {"a": 2, "b": 1, "a, b": 1}


def test_commas_in_the_names_of_a_long_table(db, connection):
    load_rows(connection, [(1, "milk, whole"), (1, "tea, green"), (2, "milk, whole")])
    assert itemsets_of(db.mine("sales", min_count=2)) == {frozenset({"milk, whole"}): 2}


def test_items_from_several_columns(db, connection):
    rows = [(1, 7, "Tea", "Mon"), (1, 8, "Jam", "Mon"), (2, 7, "Tea", None)]
    load_rows(connection, rows, ["basket", "sku", "title", "day"])
    result = db.mine(
        "sales", transaction="basket", item=["sku", "day"], label="title", min_count=1, max_length=1
    )
    assert labels(result) == {"sku=Tea": 2, "sku=Jam": 1, "day=Mon": 1}
    members = "SELECT item, attribute FROM sales_itemset_items ORDER BY 1"
    assert connection.execute(members).fetchall() == [
        ("day=Mon", "day"),
        ("sku=7", "sku"),
        ("sku=8", "sku"),
    ]


def test_attributes_keep_their_columns_apart(db):
    frame = pd.DataFrame({"p": ["y", "n", "?"], "q": ["n", "y", None], "r": [1, 2, 3]})
    result = db.mine(
        frame, layout="attributes", columns=["p", "q"], missing="?", min_count=1, max_length=1
    )
    assert labels(result) == {"p=y": 1, "p=n": 1, "q=y": 1, "q=n": 1}
    assert result.transactions_mined == 3


@pytest.mark.parametrize(
    ("bins", "expected"),
    [
        (None, {"(-inf,25)": 25, "[25,50)": 25, "[50,75)": 25, "[75,inf)": 25}),
        (2, {"(-inf,50)": 50, "[50,inf)": 50}),
        ([9.5, 90], {"(-inf,9.5)": 10, "[9.5,90)": 80, "[90,inf)": 10}),
        ({"age": [0, 0]}, {"0": 1, "(0,inf)": 99}),
        (["age=30,", "3"], {"(-inf,30)": 30, "[30,inf)": 70}),
    ],
)
def test_bins(db, bins, expected):
    result = db.mine(
        query="SELECT range AS age FROM range(100)", layout="attributes", bins=bins, min_count=1
    )
    assert labels(result) == {f"age={label}": count for label, count in expected.items()}


def test_a_dominant_value_has_its_own_bin_and_refresh_keeps_the_cuts(db, connection):
    connection.execute(
        "CREATE TABLE people AS SELECT greatest(0, range - 459) AS gain FROM range(500)"
    )
    result = db.mine("people", layout="attributes", bins=2, min_count=1)
    assert labels(result) == {"gain=0": 460, "gain=(0,21)": 20, "gain=[21,inf)": 20}
    connection.execute("INSERT INTO people SELECT 1000 + range FROM range(900)")
    assert labels(db.refresh("people"))["gain=[21,inf)"] == 920


def test_labels(db, connection, tmp_path):
    rows = [
        (1, 10, "Tea"),
        (2, 10, "Tea"),
        (3, 10, "tee"),
        (3, 10, ""),
        (1, 20, "Jam"),
        (1, 30, "Jam"),
        (1, 40, None),
    ]
    load_rows(connection, rows, ["basket", "code", "text"])
    connection.execute("CREATE TABLE products AS SELECT text AS name, code, 1 AS price FROM sales")
    connection.sql("SELECT code AS sku, text FROM sales").to_csv(str(tmp_path / "names.csv"))
    for label in ("text", "products", tmp_path / "names.csv", connection.table("products").df()):
        result = db.mine("sales", transaction="basket", item="code", label=label, min_count=1)
        singles = {name: count for name, count in labels(result).items() if "," not in name}
        assert singles == {"Tea": 3, "Jam (20)": 1, "Jam (30)": 1, "40": 1}
    assert list(result.rules(consequent_has="Tea")) == list(result.rules(consequent_has=10)) != []


def test_max_basket_size(mine):
    result = mine(["abcd", "aab", "ab", "c"], max_basket_size=2, min_count=1)
    assert rules_of(result) == oracle.rules(["ab", "ab", "c"])
    assert "Left out 1 transaction with more than 2 items" in result.summary


def test_letter_case(mine):
    baskets = [["Milk", "tea"], ["Milk"], ["MILK", "tea"]]
    assert "'MILK' and 'Milk'" in mine(baskets, min_count=1).summary
    assert labels(mine(baskets, min_count=1, ignore_case=True)) == {
        "Milk": 3,
        "tea": 2,
        "Milk, tea": 2,
    }


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("seed", range(3))
def test_weights_against_brute_force(db, connection, method, seed):
    rng = random.Random(seed)
    weighted = [(basket, rng.choice([0, 1, 2, 7, 70])) for basket in random_baskets(rng, 90, 20)]
    rows = [
        (n, item, weight)
        for n, (basket, weight) in enumerate(weighted)
        for item in basket or [None]
    ]
    load_rows(connection, rows, ["basket", "item", "times"])
    repeated = [basket for basket, weight in weighted for _ in range(weight)]
    result = db.mine("sales", weight="times", min_support="1/30", method=method)
    assert rules_of(result) == oracle.rules(repeated, min_support="1/30")


@pytest.mark.parametrize(
    ("counts", "lift"),
    [
        ((6000, 1500, 54_000, 538_500), 8),
        ((5, 195, 35, 765), 0.625),
        ((1000, 3800, 8000, 200), 0.300926),
        ((10**11,) * 4, 1),
    ],
)
def test_tables_of_counts(db, counts, lift):
    frame = pd.DataFrame({"x": [1, 1, 0, 0], "y": [1, 0, 1, 0], "n": counts})
    result = db.mine(frame, weight="n", min_count=1, min_confidence=0)
    assert rule(result, "x", "y").lift == pytest.approx(lift, 1e-6)


@pytest.mark.parametrize(
    ("weights", "message"),
    [
        ([1, 2], "varies within transaction 1"),
        ([1.5, 1.5], "has 1.5"),
        ([-1, -1], "has -1"),
        ([1, None], "a blank"),
        (["a", "a"], "such as 'a'"),
    ],
)
def test_bad_weights(db, weights, message):
    with pytest.raises(SqlmineError, match=message):
        db.mine(
            pd.DataFrame({"basket": [1, 1], "item": ["a", "b"], "w": weights}),
            weight="w",
            min_count=1,
        )


def test_pantry(db):
    with pytest.raises(SqlmineError, match="layout='flags', weight='baskets'"):
        db.mine(FIXTURES / "pantry.csv", min_support=0.01)
    result = db.mine(
        FIXTURES / "pantry.csv", weight="baskets", min_support=0.01, min_confidence=0.01
    )
    assert (len(result.rules()), result.transactions_mined) == (75, 2733)
    jelly = rule(result, ["Cereal"], ["Jelly"])
    assert (jelly.support_count, jelly.antecedent_count, round(jelly.lift, 3)) == (479, 835, 1.742)


def test_adult(db):
    rows = f"FROM '{shared('data/adult.csv.gz')}' LIMIT 25000"
    result = db.mine(query=rows, min_support=0.05, max_length=2)
    single = rule(result, ["marital-status=Never-married"], ["income=<=50K"])
    assert (single.support_count, single.antecedent_count) == (7840, 8225)
    divorced = rule(result, ["marital-status=Divorced"], ["sex=Female"])
    assert (round(divorced.confidence_difference, 5), round(divorced.confidence_ratio, 5)) == (
        0.26865,
        0.44753,
    )
    assert "capital-gain=0" in labels(result)


def test_ignore_case_reaches_lookups_and_names(mine):
    baskets = [["milk", "tea", "none"], ["milk"], ["MILK", "tea"]]
    lookup = pd.DataFrame({"item": ["Milk", "Jam"], "aisle": ["dairy", "spreads"]})
    options = {"ignore_case": True, "missing": "NONE", "min_count": 1}
    named = mine(baskets, label=lookup, consequent="TEA", **options)
    assert labels(named) == {"dairy": 3, "tea": 2, "dairy, tea": 2}
    assert "no label for 1 of the 2 items" in named.summary
    assert [row.item for row in named.recommend(["Milk"])] == ["tea"]
    assert labels(mine(baskets, hierarchy=lookup, level="aisle", **options))["dairy"] == 3

"""Worked examples from the literature, and the cases that other tools get wrong."""

import csv

import pytest
from helpers import FIXTURES, METHODS, VEGETABLES, itemsets_of, load_rows, rule, rules_of, shared

from sqlmine import SqlmineError


@pytest.mark.parametrize("method", METHODS)
def test_vegetables(db, method):
    result = db.mine(VEGETABLES, min_count=4, method=method)
    levels = [(level.counted, level.frequent) for level in result.explain()]
    assert levels == [(7, 7), (21, 7), (2, 1)]
    assert [len(result.rules(min_confidence=c)) for c in (0, 0.6, 0.8)] == [17, 13, 7]
    assert itemsets_of(result, min_size=3) == {frozenset({"asparagus", "beans", "squash"}): 4}
    assert rule(result, ["squash"], ["beans"]).support_confidence == pytest.approx(0.367347, 1e-6)


def test_diapers(db):
    settings = {"min_support": 0.4, "min_confidence": 0.5}
    assert len(db.mine(FIXTURES / "diapers.csv", **settings).rules()) == 28
    result = db.mine(FIXTURES / "diapers.csv", max_consequent=9, **settings)
    assert len(result.rules()) == 40
    beer = rule(result, ["Diapers", "Milk"], ["Beer"])
    assert (beer.support, beer.confidence, beer.lift) == (0.4, 2 / 3, 10 / 9)
    assert rule(result, ["Milk"], ["Beer", "Diapers"]).confidence == 0.5


def test_repeated_items_count_once(db, mine):
    assert len(db.mine(FIXTURES / "repeats.csv", min_support=0.1, min_confidence=0.8).rules()) == 9
    counts = itemsets_of(mine(["aab", "b"], min_count=1))
    assert counts == {frozenset("a"): 1, frozenset("b"): 2, frozenset("ab"): 1}


@pytest.mark.parametrize("support", [0.07, "0.07", "7%", "7/100"])
def test_support_is_exact(mine, support):
    assert frozenset("ab") in itemsets_of(mine(["ab"] * 7 + ["c"] * 93, min_support=support))


@pytest.mark.parametrize(
    ("both", "confidence", "kept"), [(4, 0.8, 1), (5, 5 / 6, 1), (5, "0.833333333333333334", 0)]
)
def test_confidence_is_exact(mine, both, confidence, kept):
    result = mine(["ab"] * both * 4 + ["a"] * 4 + ["c"], min_count=1, min_confidence=confidence)
    assert len(result.rules(antecedent_has="a")) == kept


def test_nulls(db, connection):
    rows = [(1, "a"), (1, None), (2, "a"), (3, None), (None, "a")]
    result = db.mine(load_rows(connection, rows), min_count=1)
    assert itemsets_of(result) == {frozenset("a"): 2}
    assert [(row.transactions, row.rows_left_out) for row in db.results()] == [(3, 1)]
    assert "Left out 1 row" in result.summary


def test_no_rules_leaves_typed_views_and_a_hint(mine):
    result = mine(["a", "b"], min_support=0.9)
    assert list(result.rules()) == list(result.itemsets()) == []
    assert result.rules().types["lift"] == "DOUBLE"
    assert "commonest item has support 0.5" in result.summary


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        ({"min_support": 0.9}, {"min_support": 0.33}),
        ({"min_count": 3}, {"min_count": 2}),
        ({"min_count": 1, "min_confidence": 0.9}, {"min_confidence": 0.66}),
    ],
)
def test_following_the_hint_finds_rules(mine, settings, advice):
    baskets = ["ab", "ab", "a", "b", "b", "c"]
    [(option, value)] = advice.items()
    assert f"Try {option}={value}" in mine(baskets, **settings).summary
    assert len(mine(baskets, **settings | advice).rules()) > 0


def test_support_of_ten_is_refused(mine):
    with pytest.raises(SqlmineError, match="min_support='10%' or min_count=10"):
        mine(["ab"], min_support=10)


def test_many_unique_items(db):
    lines = "SELECT n, unnest(['a', 'b', n::VARCHAR]) AS item FROM range(100000) AS baskets(n)"
    assert len(db.mine(query=lines, min_count=2).itemsets()) == 3


def test_frequent_items_that_never_meet(db):
    result = db.mine(query="SELECT n, n % 5000 AS item FROM range(10000) AS t(n)", min_count=2)
    assert len(result.itemsets()) == len(result.itemsets(filter="size = 1")) == 5000
    assert not any("candidates_2" in line for line in result.explain(sql=True).splitlines())


@pytest.mark.parametrize("method", METHODS)
def test_one_basket(mine, method):
    assert len(mine([range(12)], min_count=1, method=method).itemsets()) == 4095
    assert len(mine([range(40)], min_count=1, max_length=2, method=method).itemsets()) == 820
    assert len(mine(["abc"], min_count=1, method=method).rules()) == 9
    assert len(mine(["abc"], min_count=1, max_consequent=9, method=method).rules()) == 12


def test_awkward_items_come_back_unchanged(mine, connection):
    items = [
        "a, b",
        'say "hi"',
        "it's",
        "{x}",
        "k=v",
        "<script>",
        "$name{#}",
        "-- no",
        "é\\",
        "007",
        "7",
    ]
    result = mine([items], min_count=1, max_length=2)
    assert {item for itemset in itemsets_of(result) for item in itemset} == set(items)
    for view in ("rule_items", "itemset_items"):
        rows = connection.execute(f"SELECT DISTINCT item, label FROM sales_{view}").fetchall()
        assert sorted(rows) == sorted(zip(items, items, strict=True))
    assert all(len(result.rules(antecedent_has=item)) == len(items) - 1 for item in items)


@pytest.mark.parametrize("method", METHODS)
def test_groceries_agree_with_arules(mine, method):
    baskets = list(csv.reader(shared("data/groceries.csv").read_text().splitlines()))
    baskets = [[item.strip() for item in basket] for basket in baskets]
    result = mine(baskets, min_support=0.005, min_confidence=0.3, method=method)
    ours = {(", ".join(each.antecedent), each.consequent[0]): each for each in result.rules()}
    theirs = list(
        csv.DictReader(shared("reference/groceries_rules_arules.csv").read_text().splitlines())
    )
    assert len(rules_of(result)) == len(theirs) == 482
    for row in theirs:
        found = ours[row.pop("antecedent"), row.pop("consequent")]
        for name in row.keys() & found._fields:
            assert getattr(found, name) == pytest.approx(float(row[name]), 1e-9), name

"""Recommending, evaluating, predicting and tracing, against brute force."""

import random

import oracle
import pandas as pd
import pytest
from helpers import VEGETABLES, load, load_rows, objects, random_baskets, shared

from sqlmine import SqlmineError
from sqlmine.counting import choice

MINED = random_baskets(random.Random(1), 200, 10)
NEW = random_baskets(random.Random(2), 600, 12)


def best_offers(rules, basket, top):
    offers = {}
    for rule in sorted(rules, key=lambda r: (-r.confidence, -r.lift, -r.support_count, r.rule_id)):
        if set(rule.antecedent) <= set(basket):
            for item in rule.consequent:
                if item not in basket:
                    offers.setdefault(item, rule.rule_id)
    return list(offers.items())[:top]


@pytest.mark.parametrize("options", [{}, {"max_consequent": 2, "empty_antecedent": True}])
def test_recommend(mine, connection, options):
    result = mine(MINED, min_count=4, **options)
    rules = list(result.rules())
    for basket in NEW[:8]:
        assert [(row.item, row.rule_id) for row in result.recommend(basket, top=3)] == best_offers(
            rules, basket, 3
        )
    rows = list(result.recommend(load(connection, NEW, "visits"), top=3, into="offers"))
    expected = [
        (n, *offer) for n, basket in enumerate(NEW) for offer in best_offers(rules, basket, 3)
    ]
    assert [(row.basket, row.item, row.rule_id) for row in rows] == expected
    assert connection.execute("SELECT count(*) FROM offers").fetchall() == [(len(expected),)]
    with pytest.raises(SqlmineError, match="'sales' exists already"):
        result.recommend("visits", into="sales")


def test_recommend_each_item_once_and_name_unknown_ones(mine):
    offers = mine(["abc", "abc", "ac", "bc"], min_count=2).recommend(["a", "b", "zz"])
    assert [row.item for row in offers] == ["c"]
    assert "no frequent item 'zz'" in repr(offers)


@pytest.mark.parametrize("mask_cost", [0, 10**12])
@pytest.mark.parametrize("options", [{}, {"consequent": 9, "empty_antecedent": True}])
def test_evaluate(mine, connection, monkeypatch, mask_cost, options):
    result = mine(MINED, min_count=3, max_consequent=2, **options)
    monkeypatch.setattr(choice, "MASK_BLOCK", mask_cost)
    new = [[item for item in basket if item != 4] for basket in NEW]
    counts = oracle.all_counts(new)
    rows = list(result.evaluate(load(connection, new, "later")))
    assert len(rows) == len(result.rules()) > 0
    for row in rows:
        given, then = frozenset(row.antecedent), frozenset(row.consequent)
        a, x, y = counts[given | then], counts[given], counts[then]
        assert row[-6:] == (
            a,
            x,
            y,
            600,
            a / x if x else None,
            600 * a / (x * y) if x * y else None,
        )


def test_evaluate_other_rows_of_the_source_and_other_layouts(db, connection):
    result = db.mine(load(connection, MINED + NEW), where="basket < 200", min_count=9)
    later = list(result.evaluate(where="basket >= 200"))
    assert later[0].new_transactions == 600
    assert list(result.evaluate(pd.DataFrame({"bought": NEW}))) == later
    assert all(row.new_lift == row.lift for row in result.evaluate())
    with pytest.raises(SqlmineError, match="none of the result's items"):
        result.evaluate(VEGETABLES)


def test_groups_are_matched_by_their_values(db, connection):
    load_rows(
        connection,
        [("n", 1, "a"), ("n", 1, "b"), ("s", 1, "a"), ("s", 1, "c")],
        ["store", "basket", "item"],
    )
    result = db.mine("sales", by="store", min_count=1)
    load_rows(
        connection,
        [("e", 5, "a"), ("s", 5, "a"), ("s", 6, "a"), ("s", 6, "c")],
        ["store", "basket", "item"],
        "new",
    )
    assert [(r.group_store, r.basket, r.item) for r in result.recommend("new")] == [("s", 5, "c")]
    assert [(r.group_store, r.item) for r in result.recommend(["a"])] == [("n", "b"), ("s", "c")]
    confidences = {(r.group_store, *r.antecedent): r.new_confidence for r in result.evaluate("new")}
    assert confidences == {("n", "a"): None, ("n", "b"): None, ("s", "a"): 0.5, ("s", "c"): 1}


def test_predict_uses_the_stored_cuts(db):
    people = pd.DataFrame(
        {"age": range(100), "job": ["a", "b"] * 50, "buys": ["yes"] * 25 + ["no"] * 75}
    )
    result = db.mine(
        people, layout="attributes", consequent="buys", min_count=5, min_confidence=0.9
    )
    new = pd.DataFrame({"age": [-5, 24, 25, None], "job": "z", "buys": ["yes", "no", "no", None]})
    predictions = result.predict(new)
    assert [(row.predicted, row.rule_id is None) for row in predictions] == [
        ("yes", False),
        ("yes", False),
        ("no", False),
        ("no", True),
    ]
    assert (predictions.accuracy, predictions.baseline) == pytest.approx((2 / 3, 2 / 3))
    assert result.predict(new[["age"]]).accuracy is None
    with pytest.raises(SqlmineError, match="values of one column"):
        db.mine(people, layout="attributes", min_count=5).predict(new)


def test_predict_beats_the_baseline_on_titanic(db):
    rows = f"SELECT * EXCLUDE n FROM (SELECT *, row_number() OVER () AS n FROM read_csv('{shared('data/titanic.csv')}', all_varchar = true))"
    result = db.mine(
        query=f"{rows} WHERE n % 3 > 0", consequent="Survived", min_count=10, min_confidence=0.5
    )
    predictions = result.predict(query=f"{rows} WHERE n % 3 = 0")
    assert predictions.accuracy > predictions.baseline + 0.05


def test_transactions(mine, connection):
    result = mine(MINED, min_count=9, max_consequent=2)
    for rule in list(result.rules())[::40]:
        holders = [
            (n, set(rule.consequent) <= set(b))
            for n, b in enumerate(MINED)
            if set(rule.antecedent) <= set(b)
        ]
        for breaking in (False, True):
            found = result.transactions(rule.rule_id, breaking=breaking)
            assert [row.basket for row in found] == [n for n, holds in holders if holds != breaking]
            assert found.notes == []
    connection.execute("UPDATE sales SET item = 1 WHERE item = 2")
    assert "has changed since it was mined" in repr(result.transactions(rule.rule_id))
    with pytest.raises(SqlmineError, match="no rule 0"):
        result.transactions(0)


def test_the_commands(cli, shop):
    db = ("--db", shop)
    cli("mine", VEGETABLES, *db, "--min-count", 4, "--name", "veg")
    assert "beans" in cli("recommend", "veg", *db, "--basket", "squash", "--top", 1).stdout
    assert "corn" in cli("recommend", "veg", "sales", *db, "--into", "offers").stdout
    assert "new lift" in cli("evaluate", "veg", "sales", *db, "--where", "transaction > 7").stdout
    assert "4 transactions" in cli("transactions", "veg", 35, *db).stdout
    assert "asparagus, beans, squash" in cli("itemsets", "veg", *db, "--kind", "maximal").stdout
    _, *bundles = cli("bundles", "veg", *db, "--format", "csv").stdout.splitlines()
    assert [line.split('"')[1] for line in bundles] == [
        "broccoli, green peppers",
        "asparagus, squash",
        "corn, tomatoes",
    ]
    assert "0 rules" in cli("rules", "veg", *db, "--significant", "--no-redundant").stdout
    assert "not " in cli("negatives", "sales", *db, "--min-expected", 1, "--all").stdout


def test_moved_lines_are_noticed_and_old_answers_dropped(mine, connection):
    result = mine(["ab", "ab", "c", "c"], min_count=2)
    rule_id = next(iter(result.rules())).rule_id
    connection.execute("UPDATE sales SET basket = basket + 2 WHERE item = 'b'")
    for _ in range(3):
        assert "has changed" in result.transactions(rule_id).notes[0]
    assert len([entry for entry in objects(connection) if entry[0] == "temp"]) == 1

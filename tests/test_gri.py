"""Generalized Rule Induction, against an exhaustive search."""

import random
from fractions import Fraction
from itertools import combinations, product

import oracle
import pandas as pd
import pytest
from helpers import shared

from sqlmine import SqlmineError
from sqlmine.miners.gri import mining as induction


def records(seed, classes):
    rng = random.Random(seed)
    rows = []
    for _ in range(150):
        row = {
            column: rng.choice([*values, None])
            for column, values in zip("abcd", ["xy", "xyz", "xxy", "xyz"], strict=True)
        }
        planted = (row["a"] == "x" and row["b"] != "y") + (row["c"] == row["d"])
        rows.append(
            row
            | {
                "e": row["a"],
                "t": "pqr"[planted % classes if rng.random() < 0.7 else rng.randrange(classes)],
            }
        )
    return rows


def exhaustive(rows, top, min_count, min_confidence, min_gain):
    """The best rules, as (J, the rows covered, the consequent)."""
    classes = sorted({row["t"] for row in rows})

    def judge(antecedent, value):
        covered = frozenset(
            n for n, row in enumerate(rows) if all(row[c] == v for c, v in antecedent)
        )
        hits, total = (
            sum(rows[n]["t"] == value for n in covered),
            sum(row["t"] == value for row in rows),
        )
        return (
            covered,
            hits,
            total,
            oracle.measures(hits, len(covered), total, len(rows))["j_measure"] if covered else 0,
        )

    listed = {}
    for size, value in product((1, 2, 3), classes[len(classes) == 2 :]):
        for columns, values in product(combinations("abcde", size), product("xyz", repeat=size)):
            antecedent = list(zip(columns, values, strict=True))
            covered, hits, total, j = judge(antecedent, value)
            positive = hits * len(rows) > len(covered) * total
            count = hits if positive else len(covered) - hits
            general = max(judge(part, value)[3] for part in oracle.subsets(antecedent, range(size)))
            if (
                count >= max(min_count, min_confidence * len(covered))
                and j >= general * (1 + min_gain)
                and j > general + 1e-12
            ):
                other = f"t={classes[0]}" if len(classes) == 2 else f"not t={value}"
                listed[covered, value] = round(j, 9), covered, f"t={value}" if positive else other
    return sorted(listed.values(), key=lambda rule: -rule[0])[:top]


@pytest.mark.parametrize("seed", range(6))
def test_categorical_data_give_the_exhaustive_top(db, seed):
    rows = records(seed, 2 + seed % 2)
    settings = {
        "top": [5, 20, 40][seed % 3],
        "min_count": [1, 8][seed // 3],
        "min_confidence": Fraction(seed % 3, 3),
        "min_gain": Fraction(seed, 20),
    }
    result = db.gri(pd.DataFrame(rows), target="t", **settings)
    found = [
        (
            round(rule.j_measure, 9),
            frozenset(
                n
                for n, row in enumerate(rows)
                if all(row[item[0]] == item[2] for item in rule.antecedent)
            ),
            rule.consequent[0],
        )
        for rule in result.rules()
    ]
    expected = exhaustive(rows, **settings)
    assert [rule[0] for rule in found] == [rule[0] for rule in expected] != []
    assert {rule for rule in found if rule[0] > found[-1][0]} <= set(expected)
    assert all(
        row.new_support_count == row.support_count and row.new_lift == row.lift
        for row in result.evaluate()
    )


BAND = pd.DataFrame(
    {
        "x": [*range(100), None],
        "noise": [n * 37 % 11 for n in range(101)],
        "y": [int(30 < n <= 50) for n in range(101)],
    }
)


def test_a_second_cut_closes_an_interval(db, connection):
    result = db.gri(BAND, target="y", name="band")
    best = next(iter(result.rules()))
    assert (best.antecedent, best.consequent, best.support_count, best.confidence) == (
        ("x <= 50", "x > 30"),
        ("y=1",),
        20,
        1,
    )
    conditions = f'SELECT "column", operator, value FROM band_conditions WHERE rule_id = {best.rule_id} ORDER BY 1, 2'
    assert connection.execute(conditions).fetchall() == [
        ("x", "<=", "50"),
        ("x", ">", "30"),
        ("y", "=", "1"),
    ]
    assert [
        row.predicted
        for row in result.predict(
            pd.DataFrame({"x": [30, 30.5, 50, 51, None]}), filter="confidence > 0.5"
        )
    ] == list("01100")
    assert result.predict(filter="confidence > 0.5").accuracy == 1
    assert len(result.transactions(best.rule_id)) == 20


def test_covering_gives_different_explanations(db, connection):
    connection.execute(
        "CREATE TABLE t AS SELECT n % 10 AS a, n // 10 AS b, n % 10 = 9 OR n < 20 AS y FROM range(100) r(n)"
    )
    result = db.gri("t", target="y", consequent="y=true", cover=True)
    assert [(rule.position, rule.antecedent, rule.support_count) for rule in result.rules()] == [
        (1, ("b <= 1",), 20),
        (2, ("a > 8",), 10),
    ]
    assert list(db.refresh("t_gri").rules()) == list(result.rules())
    assert not [note for note in result.evaluate().notes if "changed" in note]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"target": "x"}, "'x' is continuous"),
        ({}, "Say which column"),
        ({"target": "y", "where": "y = 1"}, "nothing to explain"),
        ({"target": "y", "consequent": "y=2"}, "Did you mean"),
    ],
)
def test_mistakes(db, options, message):
    with pytest.raises(SqlmineError, match=message):
        db.gri(BAND, **options)


def test_churn(db, cli):
    result = db.gri(shared("data/churn.csv"), target="Churn?", max_antecedent=1, top=3)
    assert [
        (r.antecedent[0], r.support_count, r.antecedent_count, round(r.j_measure, 6))
        for r in result.rules()
    ] == [
        ("Day Mins > 264.4", 127, 211, 0.034991),
        ("CustServ Calls > 3", 138, 267, 0.030555),
        ("Int'l Plan=yes", 137, 323, 0.022081),
    ]
    assert "play=yes" in cli("gri", shared("data/weather.csv"), "--target", "play").stdout


@pytest.mark.parametrize("settings", [{}, {"min_confidence": 0.8, "min_count": 30}])
def test_buckets_never_change_a_cut(db, monkeypatch, settings):
    rng = random.Random(0)
    rows = [{name: round(rng.gauss(0, 30)) for name in "abc"} for _ in range(400)]
    frame = pd.DataFrame(
        [row | {"y": row["a"] + abs(row["b"]) + rng.gauss(0, 20) > 30} for row in rows]
    )
    found = []
    for buckets in (0.15, 50):
        monkeypatch.setattr(induction, "BUCKETS_PER_ROOT", buckets)
        found.append(list(db.gri(frame, target="y", **settings).rules()))
    assert found[0] == found[1] != []

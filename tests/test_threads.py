"""Threads that share a Database, and runs that share a database."""

from concurrent.futures import ThreadPoolExecutor

import duckdb
import pytest
from helpers import FIXTURES, load, rules_of

import sqlmine
from sqlmine import SqlmineError

BASKETS = ["ab", "abc", "bc", "a", "abc", "cd", "bcd"]


def in_threads(function, arguments):
    with ThreadPoolExecutor(8) as pool:
        return list(pool.map(function, arguments))


def test_one_result_serves_many_threads(db):
    result = db.mine(FIXTURES / "order_lines.csv", label=FIXTURES / "products.csv", min_count=20)
    asked = ["gin", "milk", "tonic", "limes", "butter"]

    def offers(item):
        return result.recommend([item]).values(["label", "confidence"])

    right = list(map(offers, asked))
    assert len(set(map(tuple, right))) == len(asked)
    assert in_threads(offers, asked * 16) == right * 16


def test_threads_mine_and_read_on_one_database(db, connection):
    load(connection, BASKETS)

    def tour(number):
        result = db.mine("sales", min_count=number % 3 + 1, name=f"run_{number}")
        evaluated = result.evaluate().values(["rule_id", "new_support_count"])
        return rules_of(result), evaluated, result.itemsets().df().support_count.tolist()

    assert in_threads(tour, range(9)) == list(map(tour, range(3))) * 3


def test_readers_see_one_run_or_the_other(db, connection):
    result = db.mine(load(connection, BASKETS), min_count=1)
    held, runs = result.rules(), [rules_of(result), rules_of(db.mine("sales", min_count=3))]

    def step(number):
        if number % 5 == 0:
            db.mine("sales", min_count=1 + 2 * (number % 2))
        return rules_of(held)

    assert all(rules in runs for rules in in_threads(step, range(30)))


@pytest.mark.parametrize("file", [":memory:", "shop.duckdb"])
def test_runs_on_cursors_all_succeed(tmp_path, monkeypatch, file):
    monkeypatch.chdir(tmp_path)
    with duckdb.connect(file) as connection:
        load(connection, BASKETS)

        def run(number):
            with connection.cursor() as cursor, sqlmine.connect(cursor) as db:
                name = db.mine("sales", min_count=1, name=f"run_{number}", method="bitmaps").name
                return rules_of(db.refresh(name).materialize())

        found = in_threads(run, range(8))
        db = sqlmine.connect(connection)
        assert len(db.results()) == 8
        assert found == [rules_of(db.mine("sales", min_count=1))] * 8


def test_a_held_table_never_shows_another_results_rows(db, connection):
    first = db.mine(load(connection, BASKETS), min_count=1, name="first")
    tables = [first.rules(), first.itemsets(), first.findings(), first.recommend(["a"])]
    evaluated = first.evaluate()
    rows = list(evaluated)
    db.drop("first")
    for name in ("second", "first"):
        db.mine(load(connection, ["xy", "xy", "z"]), min_count=1, name=name)
        for table in tables:
            with pytest.raises(SqlmineError, match="dropped"):
                list(table)
        assert list(evaluated) == rows


def test_a_held_table_follows_a_refresh(db, connection):
    held = db.mine(load(connection, BASKETS), min_count=1).rules(limit=1)
    load(connection, ["xy", "xy", "z"])
    db.refresh("sales")
    assert [{*rule.antecedent, *rule.consequent} for rule in held] == [{"x", "y"}]

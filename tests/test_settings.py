"""A connection's settings change no answer, and sqlmine changes none that others can see."""

from functools import cache
from itertools import permutations
from unittest.mock import patch

import duckdb
import pytest
from helpers import FIXTURES, load, load_rows, rules_of

import sqlmine
from sqlmine import SqlmineError
from sqlmine.apriori.levels import LevelSearch
from sqlmine.engines.duckdb.engine import DuckDBEngine
from sqlmine.sql.text import Sql

BASKETS = ["ab", "abc", "bc", "a", "abc"]
SETTINGS = "SELECT name, value FROM duckdb_settings() WHERE name NOT LIKE 'write_b%' ORDER BY 1"
ORDERS = f"""
CREATE TABLE orders AS
SELECT
    order_id, store, customer % 40 AS Customer, amount, date + INTERVAL 23 HOUR AS bought,
    CASE WHEN order_id % 3 = 0 THEN upper(aisle) WHEN order_id % 3 = 1 THEN aisle ELSE 'é' || aisle END AS item,
    department
FROM read_csv('{FIXTURES}/order_lines.csv') JOIN read_csv('{FIXTURES}/products.csv') USING (sku)
WHERE order_id % 7 = 0
ORDER BY ALL;
CREATE TABLE people AS
SELECT range % 37 AS age, ['a', 'A', 'b'][range % 3 + 1] AS kind, range % 37 > 20 AND range % 5 > 0 AS stays
FROM range(200);
"""
UNUSUAL = [
    "default_order = 'desc'",
    "default_null_order = 'nulls_first'",
    "integer_division = true",
    "default_collation = 'nocase.noaccent'",
    "ieee_floating_point_ops = false",
    "preserve_identifier_case = false",
    "TimeZone = 'Pacific/Kiritimati'; SET Calendar = 'japanese'",
    "preserve_insertion_order = false; SET threads = 1; SET memory_limit = '-1'",
    "scalar_subquery_error_on_multiple_rows = false; SET order_by_non_integer_literal = true",
    "errors_as_json = true; SET lock_configuration = false",
    "lock_configuration = true",
]


def rounded(rows):
    return [
        tuple(round(cell, 8) if isinstance(cell, float) else cell for cell in row) for row in rows
    ]


def mine_every_kind(db):
    long = {"transaction": "order_id", "item": "item", "min_count": 4}
    db.mine("orders", **long, name="masks", method="masks", value="amount")
    with patch("sqlmine.miners.association.mining.MOST_LABELS", 0):
        db.mine("orders", **long, name="bitmaps", method="bitmaps", top=40)
    db.mine("orders", **long, name="stores", by="store", customer="Customer").compare()
    db.mine("people", layout="attributes", consequent="stays", name="classes")
    db.negatives("orders", **long, name="apart")
    db.gri("people", target="stays", name="cuts")
    db.lags("orders", entity="Customer", time="bought", item="item", max_lag=2, name="later")


def answers(db):
    found = {}
    for name in ("masks", "bitmaps", "stores", "classes", "apart", "cuts", "later"):
        result = db.result(name)
        found[name] = result.rules(), result.findings(), result.itemsets(sort="size")
    masks = db.result("masks")
    found["applied"] = (
        masks.evaluate(where="store = 'centre'"),
        masks.recommend(["dairy"]),
        masks.recommend("orders"),
        masks.bundles(),
        db.result("stores").compare(),
        db.result("classes").predict("people"),
    )
    return {name: [rounded(table) for table in tables] for name, tables in found.items()}


def views(connection):
    listed = "SELECT view_name FROM duckdb_views() WHERE NOT internal AND NOT temporary"
    names = {name for (name,) in connection.execute(listed).fetchall()} - {"sqlmine_results"}
    return {
        name: sorted(rounded(connection.execute(f"FROM {name}").fetchall()), key=repr)
        for name in names
        if not name.endswith("_levels")
    }


@cache
def under(settings):
    with duckdb.connect() as connection:
        connection.execute(ORDERS)
        if settings:
            connection.execute(f"SET {settings}")
        before = connection.execute(SETTINGS).fetchall()
        db = sqlmine.connect(connection)
        mine_every_kind(db)
        found = answers(db), views(connection)
        assert connection.execute(SETTINGS).fetchall() == before
        return found


@pytest.mark.parametrize("settings", UNUSUAL)
def test_no_setting_changes_an_answer_or_a_view(settings):
    for found, right in zip(under(settings), under(""), strict=True):
        assert found.keys() == right.keys()
        for name in right:
            assert found[name] == right[name], name


def test_a_locked_setting_that_matters_is_named(db, connection):
    load(connection, BASKETS)
    connection.execute("SET integer_division = true; SET lock_configuration = true")
    with pytest.raises(SqlmineError, match="locked integer_division"):
        db.mine("sales", min_count=1)


def test_other_connections_see_no_change(db, connection, monkeypatch):
    load(connection, BASKETS)
    connection.execute("SET SESSION default_order = 'desc'")
    other, create = connection.cursor(), DuckDBEngine._run
    before, seen = other.execute(SETTINGS).fetchall(), []

    def watched(self, statement):
        if statement.text.startswith("CREATE TEMP"):
            seen.append(other.execute(SETTINGS).fetchall())
        return create(self, statement)

    monkeypatch.setattr(DuckDBEngine, "_run", watched)
    sqlmine.connect(connection).mine("sales", min_count=1, method="bitmaps")
    assert len(seen) > 5
    assert all(settings == before for settings in seen)


def test_the_users_own_set_works_after_a_run(db, connection):
    db.mine(load(connection, BASKETS), min_count=1)
    current = "SELECT current_setting('preserve_insertion_order')"
    for value in (False, True):
        connection.execute(f"SET preserve_insertion_order = {value}")
        assert connection.execute(current).fetchone() == (value,)


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_databases_close_in_any_order(connection, order):
    connection.execute("SET threads = 7")
    opened = {n: sqlmine.connect(connection.cursor(), threads=n + 1) for n in range(3)}
    with duckdb.connect() as elsewhere, sqlmine.connect(elsewhere, threads=5):
        for number in order:
            opened.pop(number).close()
            threads = connection.execute("SELECT current_setting('threads')").fetchone()
            assert threads == (max(opened, default=6) + 1,)


@pytest.mark.parametrize(
    ("column", "cells", "message"),
    [
        ("weight", [1, -1], "weight"),
        ("weight", [1, 0.5], "weight"),
        ("weight", ["1", "many"], "many"),
        ("value", ["1", "dear"], "dear"),
        ("value", [1, 1e300], "value"),
    ],
)
def test_bad_data_leave_the_callers_transaction_open(db, connection, column, cells, message):
    connection.execute("BEGIN")
    load_rows(connection, [(n, "a", cell) for n, cell in enumerate(cells)], ["basket", "item", "n"])
    with pytest.raises(SqlmineError, match=message):
        db.mine("sales", transaction="basket", item="item", min_count=1, **{column: "n"})
    connection.execute("COMMIT")
    assert connection.execute("SELECT count(*) FROM sales").fetchone() == (2,)


def test_a_query_reads_the_rows_that_duckdb_gives(db, connection):
    connection.execute(
        "CREATE TABLE many AS SELECT range // 2 AS basket, range // 100000 + range % 2 AS item "
        "FROM range(1000000)"
    )
    query = "SELECT * FROM many WHERE basket % 5 = 0 LIMIT 30000 OFFSET 50000"
    connection.execute(f"CREATE TABLE picked AS {query}")
    assert rules_of(db.mine(query=query, min_count=1)) == rules_of(db.mine("picked", min_count=1))


def test_a_query_means_what_the_users_settings_say(db, connection):
    load(connection, BASKETS)
    connection.execute("SET integer_division = true")
    assert db.mine(query="SELECT basket / 2 AS id, item FROM sales").transactions_mined == 3
    assert db.mine("sales", where="basket / 2 = 1").transactions_mined == 2


def test_a_failed_step_in_the_callers_transaction_leaves_no_setting(db, connection, monkeypatch):
    def failing(self, joined):
        return Sql(f"FROM ({joined.text}) WHERE CASE WHEN left_id > 0 THEN error('no room') END")

    load(connection, BASKETS)
    before = connection.execute(SETTINGS).fetchall()
    monkeypatch.setattr(LevelSearch, "_allowed", failing)
    connection.begin()
    with pytest.raises(SqlmineError, match="no room"):
        db.mine("sales", min_count=1, method="masks")
    connection.rollback()
    assert connection.execute(SETTINGS).fetchall() == before

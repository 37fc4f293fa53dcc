"""Tables, views, queries and frames as sources."""

import datetime
import uuid

import duckdb
import oracle
import pytest
from helpers import METHODS, VEGETABLES, itemsets_of, load, objects, rules_of

from sqlmine import SqlmineError

BASKETS = [[0, 1], [0, 1, 2], [1, 2], [0]]
ODD_NAMES = [
    'a "b" c',
    "x.y",
    "select",
    "größe 表",
    "it's; --",
    "$lines{#}",
    "items",
    "weight",
    "rowid",
]


def quoted(name):
    return '"' + name.replace('"', '""') + '"'


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("{}::UTINYINT", int),
        ("{}::HUGEINT", int),
        ("{}::DOUBLE", float),
        ("{}::DECIMAL(5, 2)", int),
        ("{}::VARCHAR", str),
        ("{}::VARCHAR::BLOB", lambda n: str(n).encode()),
        ("{}::VARCHAR::ENUM('3', '2', '1', '0')", str),
        ("DATE '2024-01-01' + {}::INT", lambda n: datetime.date(2024, 1, 1 + n)),
        ("to_timestamp({})", lambda n: datetime.datetime.fromtimestamp(n, datetime.UTC)),
        ("lpad({}::VARCHAR, 32, '0')::UUID", lambda n: uuid.UUID(int=n)),
    ],
)
def test_ids_and_items_of_any_type(db, connection, method, expression, value):
    load(connection, BASKETS)
    columns = f"{expression.format('basket')} AS basket, {expression.format('item')} AS item"
    connection.execute(f"CREATE TABLE typed AS SELECT {columns} FROM sales")
    result = db.mine("typed", min_count=1, method=method)
    assert rules_of(result) == oracle.rules([list(map(value, basket)) for basket in BASKETS])
    joined = "SELECT count(DISTINCT item) FROM typed_rule_items JOIN typed USING (item)"
    assert connection.execute(joined).fetchall() == [(3,)]


@pytest.mark.parametrize("name", ODD_NAMES)
def test_odd_identifiers(db, connection, name):
    load(connection, BASKETS)
    connection.execute(
        f"CREATE TABLE {quoted(name)} AS "
        f"SELECT basket AS item_key, item AS {quoted(name)}, 1 AS transaction_id FROM sales"
    )
    result = db.mine(name, transaction="item_key", item=name, min_count=1)
    assert result.name == name
    assert rules_of(result.materialize()) == rules_of(db.refresh(name)) == oracle.rules(BASKETS)
    db.drop(name)


def test_views_schemas_and_queries(db, connection):
    load(connection, BASKETS)
    connection.execute('CREATE SCHEMA "my shop"; CREATE VIEW "my shop".lines AS FROM main.sales')
    connection.execute("ATTACH ':memory:' AS other; CREATE TABLE other.t AS FROM sales")
    expected = oracle.rules(BASKETS)
    for source in ['"my shop".lines', "SALES", "other.t", "other.main.t"]:
        assert rules_of(db.refresh(db.mine(source, min_count=1).name)) == expected
    assert rules_of(db.mine(query="FROM sales; -- all of it", min_count=1)) == expected


def test_frames_and_relations(db, connection):
    relation = connection.table(load(connection, BASKETS))
    with duckdb.connect() as other:
        foreign = other.from_df(relation.df())
        for source in [relation, relation.df(), relation.pl(), relation.to_arrow_table(), foreign]:
            assert rules_of(db.mine(source, min_count=1)) == oracle.rules(BASKETS)
    assert len(db.results()) == 5


def test_parquet(db, connection, tmp_path):
    connection.table(load(connection, BASKETS)).to_parquet(str(tmp_path / "lines.parquet"))
    result = db.mine(tmp_path / "lines.parquet", min_count=1)
    assert (result.name, rules_of(result)) == ("lines", oracle.rules(BASKETS))


def test_where_decides_the_transactions(mine):
    result = mine(BASKETS, where="basket < 2 -- early ones", min_count=1)
    assert rules_of(result) == oracle.rules(BASKETS[:2])


def test_a_query_is_read_once(db):
    lines = "SELECT n // 4 AS basket, n % 4 AS item FROM range(4000) t(n) WHERE random() < 0.01"
    result = db.mine(query=lines, min_count=1)
    singles = [count for itemset, count in itemsets_of(result).items() if len(itemset) == 1]
    assert max(singles) <= result.transactions_mined <= sum(singles)


def test_the_summary_says_how_two_columns_were_read(db):
    assert "transaction='transaction', item='item'" in db.mine(VEGETABLES, min_count=4).summary


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"source": "sale"}, "Did you mean 'sales'"),
        ({"source": 7}, "not this int"),
        ({"source": None}, "either a source"),
        ({"query": "FROM sales"}, "either a source"),
        ({"source": None, "query": "DROP TABLE sales"}, "Parser Error"),
        ({"source": None, "query": "FROM sales; DROP TABLE sales"}, "single piece"),
        ({"where": "true) UNION (FROM sales"}, "brackets"),
        ({"where": "item = 'a"}, "never closed"),
        ({"where": "colour = 1"}, "colour"),
        ({"where": "false"}, "no transactions"),
        ({"item": "iten"}, "Did you mean 'item'"),
        ({"min_confidence": 50}, "min_confidence='50%'"),
        ({"min_support": 0}, "above 0"),
        ({"min_support": float("nan")}, "must be a number"),
        ({"min_support": "1e-99999999"}, "must be a number"),
        ({"min_count": 1.5}, "whole number"),
        ({"max_length": True}, "whole number"),
        ({"minsupport": 0.1}, "Did you mean 'min_support'"),
    ],
)
def test_bad_input_changes_nothing(db, connection, settings, message):
    load(connection, BASKETS)
    before = objects(connection)
    with pytest.raises(SqlmineError, match=message):
        db.mine(**{"source": "sales", "min_count": 1} | settings)
    assert objects(connection) == before

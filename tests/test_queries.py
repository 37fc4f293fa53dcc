"""The binder, and the query files that a reader learns the algorithm from."""

import re
from fractions import Fraction

import duckdb
import pytest
import sqlglot
from helpers import ROOT, load

from sqlmine.engines.duckdb.engine import DuckDBEngine
from sqlmine.sql import binder
from sqlmine.sql.binder import bind_text
from sqlmine.sql.text import Sql, union_all

QUERIES = ROOT / "sqlmine" / "queries"
FILES = sorted(QUERIES.rglob("*.sql"))
T = Sql('"t"')


@pytest.mark.parametrize("path", FILES, ids=lambda path: str(path.relative_to(QUERIES)))
def test_a_file_is_commented_sql_as_written(path):
    text = path.read_text()
    assert text.startswith("-- ")
    assert len(duckdb.extract_statements(text)) == len(sqlglot.parse(text, "duckdb")) > 0


@pytest.mark.parametrize(
    ("text", "bindings", "bound"),
    [
        ("SELECT lines FROM lines", {"lines": T}, 'SELECT lines FROM "t" AS lines'),
        ("FROM a AS x JOIN a AS y", {"a": T}, 'FROM "t" AS x JOIN "t" AS y'),
        ("FROM a", {"a": Sql("SELECT 1")}, "FROM (SELECT 1) AS a"),
        ("WITH own AS (FROM range(2)) FROM own", {}, "WITH own AS (FROM range(2)) FROM own"),
        ("CREATE VIEW v AS TABLE a", {"a": Sql("SELECT 1")}, "CREATE VIEW v AS SELECT 1"),
        ("SELECT a IS DISTINCT FROM b", {}, "SELECT a IS DISTINCT FROM b"),
        ("SELECT 5 -$x", {"x": -3}, "SELECT 5 -(-3)"),
        ("SELECT $x", {"x": "it's $y -- FROM a"}, "SELECT 'it''s $y -- FROM a'"),
        ("SELECT '$x FROM a', \"$x y\"  -- $x", {}, "SELECT '$x FROM a', \"$x y\""),
        ('SELECT t."$x"', {"x": 'a"b'}, 'SELECT t."a""b"'),
        ("COMMENT ON TABLE t IS '$x'", {"x": "it's"}, "COMMENT ON TABLE t IS 'it''s'"),
        ("$x.numerator / $x.denominator", {"x": Fraction(2, 6)}, "1 / 3"),
        ("-- for each x in xs, joined by OR\n$x", {"xs": [1, 2]}, "1 OR 2"),
        ("f(\n-- for each x in xs, joined by commas\n$x\n)", {"xs": [1, 2]}, "f( 1 , 2 )"),
        ("-- for each i in xs\nJOIN step_i", {"xs": [1, 2]}, "JOIN step_1 JOIN step_2"),
        ("SELECT [$x]", {"x": [1, "a", None]}, "SELECT [1, 'a', NULL]"),
        ('CAST(1 AS "$type")', {"type": Sql("HUGEINT")}, "CAST(1 AS HUGEINT)"),
        (
            "-- for each i in xs\n+ a_i * $i, wifi\nend",
            {"xs": [1, 2]},
            "+ a_1 * 1, wifi + a_2 * 2, wifi end",
        ),
        ("-- for each id in xs\nitem_id = $id", {"xs": [7]}, "item_id = 7"),
        ("-- for each i, j in xs\na_i AS b_j,", {"xs": [(1, 2)]}, "a_1 AS b_2,"),
        ("-- for each t in ts\nJOIN t AS x", {"ts": [T, T]}, 'JOIN "t" AS x JOIN "t" AS x'),
        ("-- if x\nf(\n    $x\n)\nend", {"x": 7}, "f( 7 ) end"),
        ("-- if x\nf(\n    $x\n)\nend", {"x": 0}, "end"),
        ("-- if not x\n-- for each i in xs\na_i\nend", {"x": False, "xs": [3]}, "a_3 end"),
    ],
)
def test_binding(text, bindings, bound):
    assert bind_text(text, **bindings).text.split() == bound.split()


@pytest.mark.parametrize(
    ("text", "bindings", "error"),
    [
        ("FROM lines", {}, KeyError),
        ("SELECT $x", {}, KeyError),
        ("SELECT 1", {"x": 1}, KeyError),
        ("-- if x\n$y", {"x": False}, KeyError),
        ("FROM lines", {"lines": "a name from a user"}, TypeError),
        ('SELECT "$name"', {"name": 7}, TypeError),
        ("-- for each i in xs\na_i", {"xs": ["text"]}, TypeError),
    ],
)
def test_the_binder_is_strict(text, bindings, error):
    with pytest.raises(error):
        bind_text(text, **bindings)


def test_a_union_keeps_each_querys_own_limit():
    union = union_all([Sql("FROM range(5) LIMIT 1"), Sql("FROM range(2)")])
    assert len(duckdb.sql(union.text).fetchall()) == 3


def test_every_file_is_used():
    source = "".join(path.read_text() for path in (ROOT / "sqlmine").rglob("*.py"))
    names = (path.relative_to(QUERIES).with_suffix("").as_posix() for path in FILES)
    assert [name for name in names if f'{name.rpartition("/")[2]}"' not in source] == []


def tables_in(page):
    """Each table's rows, with the query file under whose heading it stands."""
    for heading, section in re.findall(r"^#+ \[?([\w ]+)(.*?)(?=^#|\Z)", page, re.M | re.S):
        lines = [line for line in section.splitlines() if line.startswith("| ")]
        yield heading, [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines]


def test_the_walk_through_is_true(db, connection, monkeypatch):
    tables = dict(tables_in((QUERIES / "README.md").read_text()))
    files = {path.read_text(): path.stem for path in FILES if path.parent.name == "apriori"}
    ran = {}

    def recording(text, **bindings):
        bound = bind_text(text, **bindings)
        if text in files:
            ran.setdefault(files[text], []).append(bound.text)
        return bound

    monkeypatch.setattr(binder, "bind_text", recording)
    monkeypatch.setattr(DuckDBEngine, "drop_scratch", lambda *_: None)
    load(connection, [items.split(", ") for _, items in tables["The queries"][1:]])
    db.mine("sales", min_count=2, min_confidence=0.7, method="plain")
    assert list(ran) == sorted(files.values()) == [name for name in tables if name[0].isdigit()]

    runs = [(name, name, -1) for name in ran]
    for heading, name, run in [*runs, ("A level", "7_frequent", 0)]:
        header, *rows = tables[heading]
        columns = [column for column in header if not column.startswith("(")]
        steps = f"joined AS ({ran['4_joined'][run]}), candidates AS ({ran['5_candidates'][run]})"
        select = f"WITH {steps} SELECT {', '.join(columns)} FROM ({ran[name][run]}) ORDER BY ALL"
        found = [list(map(str, row)) for row in connection.execute(select).fetchall()]
        assert found == [row[: len(columns)] for row in rows], heading

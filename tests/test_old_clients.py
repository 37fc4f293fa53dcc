"""BI tools on DuckDB 1.4, with no sqlmine, read what sqlmine writes."""

import json
import os
import subprocess
from pathlib import Path

import duckdb
import pytest

import sqlmine

READ_EVERY_VIEW = """
import duckdb, json, sys
connection = duckdb.connect(sys.argv[1], read_only=True)
names = connection.execute(
    "SELECT table_name FROM information_schema.tables WHERE table_schema = 'main'").fetchall()
rows = {name: connection.execute(f"FROM {name} ORDER BY ALL").fetchall() for (name,) in names}
rounded = lambda cell: f"{cell + 0:.9g}" if isinstance(cell, float) else str(cell)
print(json.dumps({name: [list(map(rounded, row)) for row in rows[name]] for name in rows}))
"""


READ_BY_SQLALCHEMY = """
import sqlalchemy, sys
engine = sqlalchemy.create_engine(f"duckdb:///{sys.argv[1]}?access_mode=read_only")
with engine.connect() as connection:
    for name in sqlalchemy.inspect(engine).get_view_names():
        view = sqlalchemy.Table(name, sqlalchemy.MetaData(), autoload_with=connection)
        print(name, len(connection.execute(view.select()).all()))
"""


@pytest.fixture
def python():
    if not (python := os.environ.get("OLD_DUCKDB_PYTHON")):
        pytest.skip(
            "set OLD_DUCKDB_PYTHON to a Python with duckdb 1.4, duckdb-cli and duckdb-sqlalchemy"
        )
    return Path(python)


@pytest.fixture
def read_alike(python, capsys, monkeypatch):
    """Checks that the old client and this one see the same rows in a file."""

    def check(path):
        old = json.loads(subprocess.check_output([python, "-I", "-c", READ_EVERY_VIEW, path]))
        monkeypatch.setattr("sys.argv", ["", str(path)])
        namespace = {}
        exec(READ_EVERY_VIEW, namespace)
        namespace["connection"].close()
        assert old == json.loads(capsys.readouterr().out)
        return old

    return check


@pytest.mark.parametrize("most_labels", [0, 1000])
def test_every_view_reads_the_same(shop, read_alike, monkeypatch, most_labels):
    monkeypatch.setattr("sqlmine.miners.association.mining.MOST_LABELS", most_labels)
    with duckdb.connect(shop) as connection:
        db = sqlmine.connect(connection)
        db.mine("sales", min_count=2, max_consequent=2)
        db.mine("sales", min_count=4, name="tables", materialize=True)
        db.negatives("sales", min_expected=1)
        db.gri("sales", target="item", columns="transaction")
        db.lags("sales", time="transaction", item="item", min_count=2)
        halves = db.mine(
            query="SELECT *, transaction > 7 AS late FROM sales", by="late", min_count=2
        )
        halves.compare()
        halves.publish(to=shop.with_name("published.duckdb"))
    assert read_alike(shop.with_name("published.duckdb"))["query_comparison"]
    rows = read_alike(shop)
    assert (len(rows["tables_rules"]), len(rows["sqlmine_results"])) == (17, 6)


def test_sqlalchemy_and_the_duckdb_command(shop, python):
    with sqlmine.connect(shop) as db:
        copy = db.mine("sales", min_count=4).publish(to=shop.with_name("reports.duckdb"))
    lines = subprocess.check_output([python, "-I", "-c", READ_BY_SQLALCHEMY, copy], text=True)
    assert {"sales_rules 17", "sales_rule_tests 17", "sales_pairs 7"} <= set(lines.splitlines())
    best = "SELECT antecedent, lift FROM sales_rules ORDER BY lift DESC, rule_id LIMIT 1"
    command = [python.with_name("duckdb"), "-readonly", "-csv", "-noheader", copy, best]
    assert subprocess.check_output(command, text=True).strip() == "broccoli,2.24"

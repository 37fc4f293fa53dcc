"""BI tools on DuckDB 1.4, with no sqlmine, read what sqlmine writes."""

import json
import os
import subprocess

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


@pytest.fixture
def read_alike(capsys, monkeypatch):
    """Checks that the old client and this one see the same rows in a file."""
    python = os.environ.get("OLD_DUCKDB_PYTHON")
    if not python:
        pytest.skip("set OLD_DUCKDB_PYTHON to a Python with DuckDB 1.4")

    def check(path):
        old = json.loads(subprocess.check_output([python, "-I", "-c", READ_EVERY_VIEW, path]))
        monkeypatch.setattr("sys.argv", ["", str(path)])
        namespace = {}
        exec(READ_EVERY_VIEW, namespace)
        namespace["connection"].close()
        assert old == json.loads(capsys.readouterr().out)
        return old

    return check


def test_every_view_reads_the_same(shop, read_alike):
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

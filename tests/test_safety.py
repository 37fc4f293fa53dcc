"""Connections, transactions, locks, and runs that are cut short."""

import os
import signal
import sqlite3
import subprocess
import sys
from itertools import count

import duckdb
import pytest
from helpers import load, objects, rules_of

import sqlmine
from sqlmine import SqlmineError
from sqlmine.engines.duckdb.engine import DuckDBEngine

BASKETS = ["ab", "abc", "bc", "a", "abc"]
SETTINGS = (
    "SELECT name, value FROM duckdb_settings() WHERE name NOT LIKE 'write_buffer%' ORDER BY 1"
)
CLEANING = ("DROP TABLE IF EXISTS temp", "SET ", "ROLLBACK")

# Mines `sales` again, and sends itself a signal once a statement with some text has begun.
SIGNALLED = """
import os, sys, threading, sqlmine
from sqlmine.engines.duckdb.engine import DuckDBEngine
path, text, number = sys.argv[1:]
once = iter([True])
for verb in ("rows", "execute"):
    def signalling(self, *statements, run=getattr(DuckDBEngine, verb)):
        if any(text in statement.text for statement in statements) and next(once, False):
            threading.Timer(0.05, os.kill, [os.getpid(), int(number)]).start()
            run(self, type(statements[0])("SELECT max(hash(range)) FROM range(500000000)"))
        return run(self, *statements)
    setattr(DuckDBEngine, verb, signalling)
from sqlmine.cli.commands import main
main(["mine", "sales", "--db", path, "--min-count", "1", "--materialize"])
"""


def test_a_borrowed_connection_is_left_as_it_was(connection):
    load(connection, BASKETS)
    connection.execute("SET memory_limit = '1234MB'; SET perfect_ht_threshold = 9")
    before = connection.execute(SETTINGS).fetchall()
    with sqlmine.connect(connection, threads=1, memory_limit="500MB") as db:
        db.mine("sales", min_count=1, method="bitmaps")
        with pytest.raises(SqlmineError):
            db.mine("sales", min_count=1, where="item::INT > 0")
    assert connection.execute(SETTINGS).fetchall() == before
    assert not [entry for entry in objects(connection) if entry[0] == "temp"]


@pytest.mark.parametrize("method", ["masks", "bitmaps"])
def test_the_callers_transaction_is_joined(db, connection, method):
    connection.execute("BEGIN")
    load(connection, BASKETS)
    for mistake in ({"where": "colour = 1"}, {"item": "colour"}, {"where": "1 +"}):
        with pytest.raises(SqlmineError):
            db.mine("sales", min_count=1, **mistake)
    assert len(db.mine("sales", min_count=1, method=method).rules()) == 9
    connection.execute("ROLLBACK")
    assert objects(connection) == []


def test_a_read_only_connection_gets_a_temporary_result(shop):
    with sqlmine.connect(shop) as db:
        db.mine("sales", min_count=4, name="lasting")
    stored = shop.read_bytes()
    with sqlmine.connect(shop, read_only=True) as db:
        assert len(db.mine("sales", min_count=5).materialize().rules()) == 8
        assert len(db.refresh("sales").rules()) == 8
        assert [row.name for row in db.results()] == ["lasting", "sales"]
        with pytest.raises(SqlmineError, match="read-only"):
            db.drop("lasting")
        db.drop("sales")
    assert shop.read_bytes() == stored


@pytest.mark.parametrize("failure", [KeyboardInterrupt, SqlmineError])
def test_a_failure_at_any_step_leaves_the_previous_result(db, connection, monkeypatch, failure):
    previous = rules_of(db.mine(load(connection, BASKETS), min_count=3))
    before = objects(connection), connection.execute(SETTINGS).fetchall()
    for failing_step in count(failure is SqlmineError, 2):
        steps = count()

        def failing(run, steps=steps, failing_step=failing_step):
            def step(self, *statements):
                if not statements[0].text.startswith(CLEANING) and next(steps) == failing_step:
                    raise failure
                return run(self, *statements)

            return step

        with monkeypatch.context() as patch:
            patch.setattr(DuckDBEngine, "rows", failing(DuckDBEngine.rows))
            try:
                db.mine("sales", min_count=1, max_length=2)
                break
            except failure:
                pass
        assert (objects(connection), connection.execute(SETTINGS).fetchall()) == before
    assert failing_step > 20
    assert rules_of(db.mine("sales", min_count=3)) == previous


@pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")
@pytest.mark.parametrize(
    ("step", "name", "status"),
    [
        ("frequent_2", "SIGINT", 130),
        ("DELETE", "SIGINT", 130),
        ("frequent_2", "SIGKILL", -9),
        ("DELETE", "SIGKILL", -9),
    ],
)
def test_a_signal_leaves_the_previous_result(shop, step, name, status):
    with duckdb.connect(shop) as connection:
        sqlmine.connect(connection).mine("sales", min_count=4)
        before = objects(connection)
    command = [sys.executable, "-c", SIGNALLED, shop, step, str(getattr(signal, name).value)]
    run = subprocess.run(command, capture_output=True, text=True, timeout=30)
    assert (run.returncode, "Traceback" in run.stderr) == (status, False), run.stderr
    with duckdb.connect(shop) as connection:
        assert objects(connection) == before
        assert len(sqlmine.connect(connection).result("sales").rules()) == 17
    assert [path.name for path in shop.parent.iterdir()] == [shop.name]


def test_a_locked_file_names_its_holder(shop):
    hold = "import duckdb, sys; c = duckdb.connect(sys.argv[1], read_only=True); print(flush=True); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", hold, shop], **pipes) as holder:
        holder.stdout.readline()
        with pytest.raises(SqlmineError, match=rf"(?i)python.* \(process {holder.pid}\)"):
            sqlmine.connect(shop)
        holder.communicate(b"\n")


@pytest.mark.parametrize("name", ["lines.csv", "notes.duckdb", "app.db"])
def test_a_file_that_is_not_a_database(tmp_path, name):
    path = tmp_path / name
    if name == "app.db":
        sqlite3.connect(path).execute("CREATE TABLE t(a)").connection.close()
    else:
        path.write_text("a,b\n1,2\n")
    with pytest.raises(SqlmineError, match="not a DuckDB database"):
        sqlmine.connect(path)


@pytest.mark.parametrize("name", ["open.duckdb", "open.db"])
def test_a_file_that_this_process_has_open(tmp_path, name):
    with duckdb.connect(tmp_path / name) as connection, sqlmine.connect(tmp_path / name) as db:
        assert len(db.mine(load(connection, BASKETS), min_count=1).rules()) == 9


@pytest.mark.parametrize("step", ["CREATE TABLE", "INSERT INTO", "DROP VIEW", "DELETE FROM"])
def test_an_interrupt_in_the_callers_transaction(db, connection, monkeypatch, step):
    previous = rules_of(db.mine(load(connection, BASKETS), min_count=3))
    before, run, armed = objects(connection), DuckDBEngine.rows, [True]

    def interrupted(self, select):
        if " ".join(select.text.split()).startswith(step) and armed and armed.pop():
            raise KeyboardInterrupt
        return run(self, select)

    monkeypatch.setattr(DuckDBEngine, "rows", interrupted)
    connection.execute("BEGIN")
    with pytest.raises(KeyboardInterrupt):
        db.mine("sales", min_count=1)
    connection.execute("COMMIT")
    assert (objects(connection), len(db.results()), rules_of(db.result("sales"))) == (
        before,
        1,
        previous,
    )


def test_the_right_table_is_read_again(db, connection):
    load(connection, ["ab"], '"é"')
    load(connection, BASKETS, '"É"')
    held = db.mine("é", min_count=1).rules()
    connection.execute('CREATE TEMP TABLE "é" AS FROM "É"')
    assert db.refresh("é").transactions_mined == 1
    assert len(list(held)) == 2
    with pytest.raises(SqlmineError, match="its own source"):
        db.mine("é_rule_items", name="é", transaction="rule_id", item="item")

"""No file, row or stored result is lost unasked, and nothing is left behind."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import VEGETABLES, load, load_rows, objects, rules_of

import sqlmine
from sqlmine import SqlmineError
from sqlmine.engines.duckdb.engine import DuckDBEngine
from sqlmine.files.scratch import scratch_folder

BASKETS = ["ab", "abc", "bc", "a", "abc"]
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals, locks or limits")

# Runs a command, and sends itself a signal as it starts a statement with some text.
SIGNALLED = """
import os, sys
from sqlmine.cli import run
from sqlmine.engines.duckdb.engine import DuckDBEngine
text, number = sys.argv.pop(1), int(sys.argv.pop(1))
def signalling(self, statement, run=DuckDBEngine._run):
    if text in statement.text:
        os.kill(os.getpid(), number)
    return run(self, statement)
DuckDBEngine._run = signalling
run()
"""
# Runs a command that may write no file over some size, as on a full disk.
CRAMPED = """
import resource, signal
from sqlmine.cli import run
signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
resource.setrlimit(resource.RLIMIT_FSIZE, (600, 600))
run()
"""


@pytest.fixture
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("folder").mkdir()
    for name in ("o.csv", "t1.csv", "t2.csv", "folder/o.csv"):
        Path(name).write_text("id,item\n1,a\n1,b\n2,a\n2,b\n3,c\n")
    Path("names.csv").write_text("item,name\na,apple\n")
    return tmp_path


@pytest.mark.parametrize(
    ("command", "target"),
    [
        (["mine", "--query", "SELECT * FROM 'o.csv'"], "o.csv"),
        (["mine", "--query", "FROM read_csv(['t1.csv', 't2.csv'])"], "./t2.csv"),
        (["mine", "--query", "FROM read_csv('t*.csv')"], "t2.csv"),
        (["mine", "o.csv", "--where", "id IN (SELECT id FROM 't1.csv')"], "t1.csv"),
        (["mine", "--query", "FROM read_csv('folder')"], "folder/o.csv"),
        (["mine", "o.csv", "--label", "t1.csv"], "t1.csv"),
        (["evaluate", "s", "t*.csv", "--db", "s.duckdb"], "t1.csv"),
        (["recommend", "s", "--query", "FROM 't1.csv'", "--db", "s.duckdb"], "t1.csv"),
        (["rules", "s", "--db", "s.duckdb"], "o.csv"),
        (["list", "--format", "csv", "--db", "s.duckdb"], "s.duckdb"),
        (["explain", "s", "--sql", "--db", "s.duckdb"], "names.csv"),
        (["report", "s", "--db", "s.duckdb"], "o.csv"),
    ],
)
def test_no_output_replaces_what_is_read(cli, here, command, target):
    cli("mine", "o*.csv", "--label", "names.csv", "--name", "s", "--db", "s.duckdb")
    before = Path(target).read_bytes()
    assert "would destroy" in cli(*command, "--output", target, status=2).stderr
    assert Path(target).read_bytes() == before


def test_no_export_replaces_the_file_behind_a_view_or_a_relation(db, connection, here):
    connection.execute("CREATE VIEW raw AS FROM 't1.csv'; CREATE VIEW orders AS FROM raw")
    connection.execute("SET VARIABLE file = 'folder/o.csv'")
    for source, file in [
        ({"source": "orders"}, "t1.csv"),
        ({"source": connection.read_csv("t2.csv")}, "t2.csv"),
        ({"query": f"FROM 'file://{here}/o.csv'"}, "o.csv"),
        ({"query": "FROM read_csv(getvariable('file'))"}, "folder/o.csv"),
    ]:
        with pytest.raises(SqlmineError, match="would destroy"):
            db.mine(**source, min_count=1).rules().export(file)


def test_an_export_that_only_a_dashboard_reads_is_replaced(db, connection, here):
    connection.execute("CREATE VIEW last_export AS FROM 't1.csv'")
    db.mine("o.csv", min_count=1).rules().export("t1.csv")
    assert Path("t1.csv").read_text().startswith("rule_id")


def test_a_source_is_found_from_another_folder(cli, here, monkeypatch):
    cli("mine", "t*.csv", "--label", "names.csv", "--db", "s.duckdb")
    monkeypatch.chdir(here.parent)
    assert "3 transactions" in cli("refresh", "t", "--db", here / "s.duckdb").stderr


def test_a_read_only_file_is_not_replaced(cli, db, here):
    Path("t1.csv").chmod(0o444)
    assert "read-only" in cli("mine", "o.csv", "--output", "t1.csv", status=2).stderr
    with pytest.raises(SqlmineError, match="read-only"):
        db.mine("o.csv").rules().export("t1.csv")
    assert Path("t1.csv").read_text() == Path("t2.csv").read_text()


def test_a_refresh_and_its_comparison_are_one_step(db, connection, monkeypatch):
    lines = [(n, item, n % 2) for n, basket in enumerate(BASKETS * 2) for item in basket]
    load_rows(connection, lines, ["basket", "item", "store"])
    db.mine("sales", by="store", min_count=2).compare()
    connection.execute("DELETE FROM sales WHERE basket = 1")
    state = "SELECT (SELECT sum(support_count) FROM sales_rules), count(*), sum(rate) FROM sales_comparison"
    other, run, seen = connection.cursor(), DuckDBEngine._run, set()

    def watched(self, statement):
        seen.add(other.execute(state).fetchone())
        return run(self, statement)

    monkeypatch.setattr(DuckDBEngine, "_run", watched)
    before = other.execute(state).fetchone()
    db.refresh("sales")
    after = other.execute(state).fetchone()
    assert before != after
    assert seen | {after} == {before, after}


def test_a_refused_comparison_leaves_the_old_result(db, connection, monkeypatch):
    lines = [(n, item, n % 2) for n, basket in enumerate(BASKETS * 2) for item in basket]
    load_rows(connection, lines, ["basket", "item", "store"])
    compared = list(db.mine("sales", by="store", min_count=2).compare())
    before = objects(connection)
    monkeypatch.setattr("sqlmine.analysis.comparison.MOST_CELLS", 1)
    with pytest.raises(sqlmine.TooLargeError):
        db.refresh("sales")
    assert objects(connection) == before
    assert connection.execute("SELECT count(*) FROM sales_comparison").fetchone() == (
        len(compared),
    )


def test_a_refresh_keeps_an_index(db, connection):
    db.mine(load(connection, BASKETS), min_count=1, materialize=True)
    connection.execute("CREATE INDEX by_lift ON sales_rules (lift, consequent)")
    indexes = connection.execute("SELECT sql FROM duckdb_indexes()").fetchall()
    db.refresh("sales")
    assert connection.execute("SELECT sql FROM duckdb_indexes()").fetchall() == indexes
    with pytest.raises(SqlmineError, match="the index 'by_lift'"):
        db.mine("sales", min_count=1)


def test_a_refresh_does_not_drop_an_added_column(db, connection):
    db.mine(load(connection, BASKETS), min_count=1, materialize=True)
    connection.execute("ALTER TABLE sales_rules ADD COLUMN verdict TEXT DEFAULT 'keep'")
    with pytest.raises(SqlmineError, match=r"sales_rules would lose.*the column 'verdict'"):
        db.refresh("sales")
    assert connection.execute("SELECT DISTINCT verdict FROM sales_rules").fetchall() == [("keep",)]


def test_a_default_name_replaces_only_the_same_rows(db, connection):
    load(connection, BASKETS)
    early = rules_of(db.mine("sales", where="basket < 2", min_count=1))
    late = db.mine("sales", where="basket >= 2", min_count=1)
    assert (late.name, rules_of(db.result("sales"))) == ("sales_2", early)
    assert "Named it sales_2" in late.summary
    assert "Replaced" not in late.summary
    for again in (
        db.mine("sales", where="basket >= 2", min_count=2),
        db.refresh("sales_2"),
        db.mine("sales", name="sales_2"),
    ):
        assert "Replaced the sales_2 of" in again.summary
    assert len(db.results()) == 2


@pytest.mark.parametrize(
    ("last", "transactions"),
    [
        ("Total,,60", 3),
        ("TOTAL:,,60.00", 3),
        ("Total,3,60", 3),
        ("Total,,", 3),
        ("Total,fuel,35", 4),
        ("Total,fuel,60", 4),
        ("Total,,35", 4),
    ],
)
def test_a_last_row_is_dropped_only_if_it_is_totals(db, tmp_path, last, transactions):
    path = tmp_path / "stations.csv"
    path.write_text(f"brand,sells,pumps\nShell,fuel,10\nEsso,food,20\nAral,fuel,30\n{last}\n")
    assert db.mine(path, layout="attributes", min_count=1).transactions_mined == transactions


@pytest.mark.parametrize(
    "content",
    [
        "brand,fuel\nShell,diesel\nTotal,\n",
        "order_id,item,amount,margin\n1,a,10,10%\n1,b,30,20%\n2,a,10,10%\n2,b,30,20%\nTotal,,80,17.5%\n",
    ],
)
def test_totals_need_numbers_and_may_have_ratios(db, tmp_path, content):
    (tmp_path / "a.csv").write_text(content)
    layout = "attributes" if content.startswith("brand") else "long"
    assert db.mine(tmp_path / "a.csv", layout=layout, min_count=1).transactions_mined == 2


def test_a_last_basket_may_start_with_total(db, tmp_path):
    path = tmp_path / "baskets.csv"
    path.write_text("milk,bread\nbread,jam,milk\njam\nTotal,milk\n")
    assert db.mine(path, min_count=1).transactions_mined == 4


@posix
@pytest.mark.parametrize("step", ["frequent_2", "COPY ("])
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGKILL"])
def test_a_stopped_run_leaves_no_copy(tmp_path, step, name):
    temporary, out, number = tmp_path / "tmp", tmp_path / "out", getattr(signal, name).value
    temporary.mkdir()
    out.mkdir()

    def run(step):
        command = [SIGNALLED, step, str(number), "mine", VEGETABLES, "--output", out / "rules.csv"]
        environment = os.environ | {"TMPDIR": str(temporary)}
        return subprocess.run([sys.executable, "-c", *command], env=environment, timeout=60)

    stopped = run(step)
    left = [*temporary.iterdir(), *out.iterdir()]
    if name == "SIGKILL":
        assert left
        assert run("no such statement").returncode == 0
        assert [*temporary.iterdir(), *out.iterdir()] == [out / "rules.csv"]
    else:
        assert (stopped.returncode, left) == (128 + number, [])


@posix
def test_a_folder_in_use_is_not_swept(tmp_path):
    (tmp_path / ".sqlmine-scratch-notes").mkdir()
    with scratch_folder(tmp_path) as first, scratch_folder(tmp_path):
        assert first.exists()
    assert [path.name for path in tmp_path.iterdir()] == [".sqlmine-scratch-notes"]


@posix
@pytest.mark.parametrize("ending", ["xlsx", "csv", "json", "parquet", "pmml", "txt"])
def test_a_full_disk_is_one_message(shop, ending):
    with sqlmine.connect(shop) as db:
        db.mine("sales", min_count=2)
    output = shop.with_name(f"rules.{ending}")
    output.write_text("yesterday's")
    command = [sys.executable, "-B", "-c", CRAMPED, "rules", "sales", "--db", shop]
    run = subprocess.run([*command, "--output", output], capture_output=True, text=True, timeout=60)
    assert (run.returncode, run.stderr.count("\n")) == (2, 1), run.stderr
    assert "too large" in run.stderr
    assert sorted(shop.parent.iterdir()) == [output, shop]
    assert output.read_text() == "yesterday's"

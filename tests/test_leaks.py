"""What is made for sharing holds only what it shows, and users' text stays text."""

import csv
import random

import duckdb
import pytest
from helpers import load, load_rows

import sqlmine
from sqlmine import SqlmineError

SECRETS = ["hunter2", "private_folder", "quiet_customer", "rare_item"]
LONG = {"transaction": "basket", "item": "item"}
WHERE = "item <> 'hunter2'"


@pytest.fixture
def orders(connection, tmp_path):
    """A file in which one customer and one item are too rare to be shown."""
    rng = random.Random(0)
    lines = [
        (n, item, f"regular_{n % 3}", n // 6, rng.randrange(9))
        for n in range(120)
        for item in [*rng.sample("abcde", 3), "xy"[n % 2]]
    ]
    lines += [(999, "rare_item", "quiet_customer", 1, 1), (999, "a", "quiet_customer", 1, 1)]
    load_rows(connection, lines, ["basket", "item", "who", "week", "amount"])
    (folder := tmp_path / "private_folder").mkdir()
    connection.execute(f"COPY sales TO '{folder}/orders.csv'")
    (folder / "tree.csv").write_text("item,kind\na,vowel\ne,vowel\nb,other\nrare_item,other\n")
    return folder / "orders.csv"


def everything_in(path):
    with duckdb.connect(path, read_only=True) as copy:
        tables = copy.execute("SELECT schema_name, table_name, sql FROM duckdb_tables()").fetchall()
        rows = [copy.execute(f'FROM "{schema}"."{name}"').fetchall() for schema, name, _ in tables]
        return repr([tables, rows, copy.execute("FROM duckdb_views()").fetchall()])


def views_of(connection):
    names = "SELECT view_name FROM duckdb_views() WHERE starts_with(view_name, 'shop_')"
    return {
        name: sorted(map(repr, connection.execute(f"FROM {name}").fetchall()))
        for (name,) in connection.execute(names).fetchall()
    }


MINERS = {
    "query": lambda db, file: db.mine(
        query=f"FROM '{file}' WHERE {WHERE}", **LONG, min_count=5, name="shop"
    ),
    "groups": lambda db, file: db.mine(
        file, **LONG, where=WHERE, by="who", value="amount", min_count=5, name="shop"
    ),
    "enum": lambda db, file: db.mine(
        query="SELECT basket, CAST(item AS ENUM('a', 'b', 'c', 'd', 'e', 'x', 'y', 'rare_item')) AS item FROM sales",
        min_count=5,
        name="shop",
    ),
    "constraints": lambda db, file: db.mine(
        file, **LONG, consequent="x", require="a", exclude="rare_item", min_count=3, name="shop"
    ),
    "hierarchy": lambda db, file: db.mine(
        file,
        **LONG,
        hierarchy=file.with_name("tree.csv"),
        min_count=5,
        name="shop",
    ),
    "negatives": lambda db, file: db.negatives(file, **LONG, where=WHERE, name="shop"),
    "gri": lambda db, file: db.gri(
        file, target="who", columns=["item", "amount"], where=WHERE, min_count=5, name="shop"
    ),
    "lags": lambda db, file: db.lags(
        file, entity="who", time="week", item="item", where=WHERE, name="shop"
    ),
}


@pytest.mark.parametrize("kind", MINERS)
def test_a_published_copy_holds_its_views_and_no_more(db, connection, orders, tmp_path, kind):
    result = MINERS[kind](db, orders)
    assert len(result.rules())
    copy, shown = result.publish(tmp_path / "copy.duckdb"), views_of(connection)
    with duckdb.connect(copy, read_only=True) as published:
        assert views_of(published) == shown
        assert list(sqlmine.connect(published).result("shop").findings()) == list(result.findings())
    held = everything_in(copy) + copy.read_bytes().decode("latin-1")
    hidden = [secret for secret in SECRETS if secret not in repr(shown)]
    assert len(hidden) >= 3
    assert [secret for secret in hidden if secret in held] == []


@pytest.mark.parametrize("kind", MINERS)
def test_a_report_holds_no_sql_or_path(db, orders, tmp_path, kind):
    result = MINERS[kind](db, orders)
    page = result.report(tmp_path / "r.html", filter="consequent <> 'hunter2'").read_text()
    assert [secret for secret in SECRETS[:3] if secret in page] == []


def test_a_published_copy_needs_the_hierarchy_for_new_data(db, orders, tmp_path):
    result = MINERS["hierarchy"](db, orders)
    with sqlmine.connect(result.publish(tmp_path / "copy.duckdb")) as published:
        copy = published.result("shop")
        with pytest.raises(SqlmineError, match="hierarchy"):
            copy.evaluate(orders)
        evaluated = copy.evaluate(orders, hierarchy=orders.with_name("tree.csv"))
        assert all(row.new_support_count == row.support_count for row in evaluated)
        assert list(copy.recommend(["a"])) == list(result.recommend(["a"])) != []


@pytest.mark.parametrize(
    ("item", "written"),
    [
        ("=1+1", "'=1+1"),
        ("+SUM(A1)", "'+SUM(A1)"),
        ("-2+3", "'-2+3"),
        ("@cmd", "'@cmd"),
        ("\t=1+1", "'\t=1+1"),
        ("\x1b[2Jx", "\\x1b[2Jx"),
        ("a\x9bb", "a\\x9bb"),
        ("-5.5", "-5.5"),
        ("-", "-"),
        ("a=b", "a=b"),
    ],
)
def test_csv_is_inert_unless_exact(db, connection, tmp_path, item, written):
    rules = db.mine(load(connection, [[item, "z"], [item], ["z"]]), min_count=1).rules()
    for exact, expected in ((False, written), (True, item)):
        rules.export(tmp_path / "rules.csv", exact=exact)
        with (tmp_path / "rules.csv").open(newline="", encoding="utf-8") as file:
            rows = list(csv.DictReader(file))
        assert {row["antecedent"] for row in rows} == {expected, "z"}
        assert all(float(row["leverage"]) < 0 for row in rows)


def test_the_command_writes_inert_csv(cli):
    command = ["mine", "-", "--min-count", "1", "--format", "csv"]
    lines = "id,item\n1,=1+1\n1,\x1b[2J\n2,=1+1\n"
    inert, exact = (cli(*command, *more, input=lines).stdout_bytes for more in ([], ["--exact"]))
    assert (b",=" in inert, b"\x1b" in inert) == (False, False)
    assert (b",=1+1," in exact, b"\x1b" in exact) == (True, True)

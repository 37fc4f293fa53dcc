"""What only Spark needs: refusals, and safety without transactions."""

import duckdb
import pandas as pd
import pytest
from helpers import VEGETABLES
from spark_sessions import MODE, free_port

import sqlmine
from sqlmine import SqlmineError
from sqlmine.miners.association import search

pytestmark = pytest.mark.spark
only_local = pytest.mark.skipif(MODE != "local", reason="one mode is enough")

ROWS = [
    {"basket": number, "item": item}
    for number, basket in enumerate(["ab", "abc", "bc", "a", "abc"])
    for item in basket
]
QUICK = {"min_count": 3, "max_length": 2, "method": "masks"}


def test_what_needs_duckdb_says_so_before_it_starts(on_spark, monkeypatch):
    db, sales = on_spark.db, on_spark.table("sales", ROWS)
    result = sqlmine.Result(db._engine, "sales")
    monkeypatch.setattr(db._engine, "create_scratch", None)
    for verb in [
        lambda: db.negatives(sales),
        lambda: db.gri(sales, target="item"),
        lambda: db.lags(sales, time="basket"),
        lambda: db.profile(sales),
        lambda: db.mine(sales, layout="attributes"),
        lambda: db.mine(VEGETABLES),
        lambda: db.mine(pd.DataFrame(ROWS)),
        lambda: sqlmine.connect(on_spark.session, read_only=True).mine(sales),
        lambda: result.transactions(1),
        lambda: result.explain(sql=True),
        *(result.bundles, result.compare, result.evaluate, result.predict),
    ]:
        with pytest.raises(SqlmineError, match="needs DuckDB"):
            verb()
    on_spark.sql("CREATE VIEW taken_pairs AS SELECT 1 AS mine")
    for options, message in [
        ({"source": "salez"}, "Did you mean 'sales'"),
        ({"source": sales, "name": "two words"}, "Try 'two_words'"),
        ({"source": sales, "name": "taken"}, "not sqlmine's to replace"),
        ({"source": sales, "where": "colour = 1"}, "`colour` cannot be resolved"),
        ({"query": "SELECT 1; DROP TABLE sales"}, "single piece"),
    ]:
        with pytest.raises(SqlmineError, match=message):
            db.mine(**options)
    with pytest.raises(SqlmineError, match="its own settings"):
        sqlmine.connect(on_spark.session, threads=1)
    with pytest.raises(SqlmineError, match="connect to its session"):
        sqlmine.connect().mine(on_spark.frame(ROWS))


@only_local
def test_a_failed_run_leaves_the_old_result_and_nothing_else(on_spark, monkeypatch):
    from sqlmine.engines.spark.objects import SparkObjects

    db, session = on_spark.db, on_spark.session
    settings = session.conf.getAll
    on_spark.sql(
        "CREATE VIEW sales_pairs COMMENT 'Left by a killed run (made by sqlmine)' AS SELECT 1 AS a"
    )
    db.mine(on_spark.table("sales", ROWS), **QUICK)

    def state():
        rules = sorted(on_spark.sql("SELECT rule_id, support_count FROM sales_rules"))
        return on_spark.objects(), on_spark.view("sqlmine_results"), rules, session.conf.getAll

    before, run = state(), SparkObjects._statement
    assert (len(before[2]), before[3]) == (4, settings)
    for step, options in [
        ("_itemsets` ", {}),
        ("RENAME TO `default`.`sales_levels", {"materialize": True}),
    ]:

        def failing(self, text, step=step):
            if step in text and "CREATE OR" not in text:
                raise KeyboardInterrupt
            return run(self, text)

        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
            patch.setattr(SparkObjects, "_statement", failing)
            db.mine("sales", min_count=1, max_length=1, **options)
        assert state() == before
    assert session.sparkContext._jsc.getPersistentRDDs().isEmpty()


@only_local
def test_plans_and_their_estimates_do_not_grow(on_spark, monkeypatch):
    engine, plans = on_spark.db._engine, []
    create = engine.create_scratch

    def watched(name, *arguments):
        made = create(name, *arguments)
        plan = on_spark.session.table(name)._jdf.queryExecution().optimizedPlan()
        plans.append((plan.children().size(), plan.stats().sizeInBytes().bit_length()))
        return made

    monkeypatch.setattr(engine, "create_scratch", watched)
    rows = [{"items": list(range(7))}] * 2
    result = on_spark.db.mine(on_spark.frame(rows), min_count=2, method="bitmaps")
    assert "127 itemsets" in result.summary
    children, bits = map(max, zip(*plans, strict=True))
    assert children == 0
    assert bits < 20_000


@only_local
def test_a_source_that_changes_is_not_stored(on_spark, monkeypatch):
    on_spark.sql("CREATE TABLE sales AS VALUES (1, 'a'), (2, 'a') AS lines(basket, item)")
    roles = search.roles_under

    def after_an_insert(*arguments):
        on_spark.sql("INSERT INTO sales VALUES (3, 'a')")
        return roles(*arguments)

    monkeypatch.setattr(search, "roles_under", after_an_insert)
    with pytest.raises(SqlmineError, match="changed while it was being read"):
        on_spark.db.mine("sales", min_count=1)
    assert len(on_spark.objects()) == 1


@pytest.mark.skipif(MODE != "connect", reason="needs SQLMINE_SPARK=connect")
def test_the_command_line(on_spark, cli, tmp_path):
    db = ["--db", on_spark.target]
    source = on_spark.parquet("May sales", ROWS)
    assert "4 rules" in cli("mine", source, *db, "--min-count", 3, "--all").stderr
    on_spark.sql("ALTER VIEW May_sales_rules SET TBLPROPERTIES ('comment' = 'Ours')")
    on_spark.parquet("May sales", ROWS[:5])
    assert "0 rules" in cli("refresh", "May_sales", *db).stderr
    assert on_spark.session.catalog.getTable("May_sales_rules").description == "Ours"
    cli("publish", "may_sales", *db, "--to", tmp_path / "copy.duckdb")
    with duckdb.connect(tmp_path / "copy.duckdb") as copy:
        assert copy.sql("SELECT name, transactions FROM sqlmine_results").fetchall() == [
            ("May_sales", 2)
        ]
    absent = f"sc://127.0.0.1:{free_port()}/;user_id=secret"
    message = cli("list", "--db", absent, status=2).stderr
    assert "No Spark Connect server answers" in message
    assert "secret" not in message

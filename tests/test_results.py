"""Reading, materializing, refreshing and dropping results."""

import json
import random

import duckdb
import pytest
from helpers import METHODS, VEGETABLES, load, objects, random_baskets, rules_of

import sqlmine
from sqlmine import SqlmineError

BASKETS = ["ab", "abc", "bc", "a", "abc"]


@pytest.fixture
def vegetables(db):
    return db.mine(VEGETABLES, min_count=4)


def test_every_column_is_scalar_and_commented(vegetables, connection):
    columns = "SELECT data_type, comment FROM duckdb_columns() WHERE schema_name = 'main' AND NOT internal"
    for _ in range(2):
        types, comments = zip(*connection.execute(columns).fetchall(), strict=True)
        assert set(types) <= {"BIGINT", "INTEGER", "DOUBLE", "VARCHAR", "BOOLEAN", "TIMESTAMP"}
        assert all(comments)
        vegetables.materialize()


@pytest.mark.parametrize(
    ("selection", "keep"),
    [
        ({"min_lift": 1.2}, lambda rule: rule.lift >= 1.2),
        ({"min_confidence": "5/6"}, lambda rule: rule.confidence >= 5 / 6),
        ({"min_support": "35%"}, lambda rule: rule.support_count >= 5),
        ({"min_count": 6}, lambda rule: rule.support_count >= 6),
        (
            {"antecedent_has": ["beans", "squash"]},
            lambda rule: len({"beans", "squash"} & {*rule.antecedent}) == 2,
        ),
        ({"consequent_has": "corn"}, lambda rule: rule.consequent == ("corn",)),
        (
            {"filter": "lift < 1 OR lift > 2", "min_count": 5},
            lambda r: not 1 <= r.lift <= 2 and r.support_count > 4,
        ),
    ],
)
def test_filters(vegetables, selection, keep):
    assert list(vegetables.rules(**selection)) == list(filter(keep, vegetables.rules())) != []


def test_sort_and_limit(vegetables):
    rules = list(vegetables.rules())
    assert rules == sorted(rules, key=lambda r: (-r.lift, -r.support_count, r.rule_id))
    assert list(vegetables.rules(limit=3)) == rules[:3]
    assert len(vegetables.rules(limit=3)) == 3
    keys = [
        (r.consequent, r.confidence) for r in vegetables.rules(sort="consequent, confidence asc")
    ]
    assert keys == sorted(keys)


@pytest.mark.parametrize(
    ("selection", "message"),
    [
        ({"sort": "lfit"}, "mean 'lift'"),
        ({"antecedent_has": "bean"}, "mean 'beans'"),
        ({"filter": "x > 1"}, '"x"'),
    ],
)
def test_bad_selection(vegetables, selection, message):
    with pytest.raises(SqlmineError, match=message):
        vegetables.rules(**selection)


def test_conversions(vegetables, connection):
    rules = vegetables.rules(limit=5)
    ids = [rule.rule_id for rule in rules]
    assert list(rules.df().rule_id) == list(rules.pl()["rule_id"]) == ids
    assert rules.arrow()["rule_id"].to_pylist() == ids
    assert [row[0] for row in connection.execute(rules.sql).fetchall()] == ids


def test_printing_keeps_text_as_text(mine, monkeypatch):
    monkeypatch.setenv("COLUMNS", "120")
    rules = mine([["<b>", "[red]\x1b[2J"]], min_count=1).rules()
    assert "[red]\\x1b[2J" in repr(rules)
    assert "&lt;b&gt;" in rules._repr_html_()


def test_refresh_keeps_settings_tables_and_comments(db, mine, connection):
    result = mine(BASKETS, min_support="2/5", min_confidence=0.9, where="item <> 'x'").materialize()
    connection.execute(
        "COMMENT ON COLUMN sales_rules.lift IS 'ours'; COMMENT ON TABLE sales_rules IS 'too'"
    )
    load(connection, ["pqx", "pqx", "p"])
    db.refresh("sales")
    assert rules_of(result) == {(frozenset("q"), frozenset("p")): (2, 2, 3, 3)}
    table = "SELECT comment FROM duckdb_tables() WHERE table_name = 'sales_rules'"
    column = table.replace("tables", "columns") + " AND column_name = 'lift'"
    assert connection.execute(f"{table} UNION ALL {column}").fetchall() == [("too",), ("ours",)]
    [listed] = db.results()
    assert listed.is_materialized
    assert json.loads(listed.settings)["min_support"] == 0.4


def test_refreshing_a_frame_needs_the_source(db, connection):
    frame = connection.table(load(connection, BASKETS)).df()
    db.mine(frame, min_count=1, name="f")
    with pytest.raises(SqlmineError, match="Give it with source"):
        db.refresh("f")
    assert db.refresh("f", source=frame.head(2)).transactions_mined == 1


def test_drop_removes_only_the_result(db, mine, connection):
    mine(BASKETS, min_count=1, name="kept")
    before = objects(connection)
    db.mine("sales", min_count=1, materialize=True)
    db.drop("sales")
    assert objects(connection) == before
    with pytest.raises(SqlmineError, match="no result 'sales'"):
        db.result("sales")


def test_the_users_objects_are_never_replaced_or_dropped(db, mine, connection):
    connection.execute("CREATE TABLE Mine_Levels AS SELECT 1 AS size")
    with pytest.raises(SqlmineError, match="'mine_levels' exists already"):
        mine(BASKETS, min_count=1, name="mine")
    mine(BASKETS, min_count=1)
    connection.execute("CREATE OR REPLACE VIEW sales_rules AS SELECT 2 AS lift")
    for verb in (lambda: db.refresh("sales"), db.result("sales").materialize):
        with pytest.raises(SqlmineError, match="'sales_rules' exists already"):
            verb()
    db.drop("sales")
    assert connection.execute("FROM sales_rules, mine_levels").fetchall() == [(2, 1)]


def test_a_default_name_does_not_replace_another_source(db, mine, connection):
    mine(BASKETS, min_count=1)
    connection.execute("CREATE SCHEMA old; CREATE TABLE old.sales AS FROM sales")
    names = [
        db.mine(source, min_count=1).name for source in ("old.sales", "main.sales", "old.sales")
    ]
    assert names == ["sales_2", "sales", "sales_2"]


def test_each_schema_has_its_own_results(db, mine, connection):
    mine(BASKETS, min_count=1)
    connection.execute("CREATE SCHEMA north; USE north")
    mine(["xy"], min_count=1)
    assert [(r.schema_name, r.transactions) for r in db.results()] == [("main", 5), ("north", 1)]
    db.drop("sales")
    assert connection.execute("SELECT count(*) FROM main.sales_rules").fetchall() == [(9,)]


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("transaction", ["while mining", "while replaying", "never"])
def test_the_script_runs_in_a_plain_client(shop, method, transaction):
    with duckdb.connect(shop) as connection:
        load(connection, random_baskets(random.Random(0), 300, 15))
        if transaction == "while mining":
            connection.begin()
        db = sqlmine.connect(connection)
        result = db.mine("sales", min_count=3, max_consequent=2, method=method)
        script, expected = result.explain(sql=True), result.rules().df()
        connection.commit()
    assert "ANTI JOIN" in script
    with duckdb.connect(shop, read_only=True) as plain:
        if transaction == "while replaying":
            plain.begin()
        assert plain.execute(script).df().equals(expected)


def test_views_survive_a_rename_and_an_alias(shop, connection):
    with sqlmine.connect(shop) as db:
        db.mine("sales", min_count=4)
    moved = shop.rename(shop.with_name("moved.duckdb"))
    connection.execute(f"ATTACH '{moved}' AS elsewhere (READ_ONLY)")
    for (view,) in connection.execute(
        "SELECT view_name FROM duckdb_views() WHERE NOT internal"
    ).fetchall():
        assert connection.execute(f"FROM elsewhere.{view}").fetchall() or "findings" in view
    connection.execute("DETACH elsewhere")
    with sqlmine.connect(moved) as db:
        assert len(db.refresh("sales").rules()) == 17


def test_a_newer_format_is_refused(db, vegetables, connection):
    connection.execute("COMMENT ON TABLE _sqlmine.results IS 'sqlmine storage, format 99'")
    with pytest.raises(SqlmineError, match="Upgrade sqlmine"):
        db.results()


def test_an_old_table_keeps_its_columns(mine, db):
    rules = mine(["ab", "ab"], min_count=1).rules()
    columns = rules.columns
    db.drop("sales")
    assert rules.columns == columns


def test_a_database_with_results_can_be_exported_and_imported(db, connection, tmp_path):
    rules = db.mine(VEGETABLES, min_count=4, name="kept").rules().values(["rule_id"])
    connection.execute(f"EXPORT DATABASE '{tmp_path}/backup'")
    with duckdb.connect() as restored:
        restored.execute(f"IMPORT DATABASE '{tmp_path}/backup'")
        assert sorted(restored.sql("SELECT rule_id FROM kept_rule_tests").fetchall()) == sorted(
            rules
        )
        assert restored.sql("FROM kept_findings").fetchall() == []

"""The command line."""

import csv
import json
import subprocess
import sys
import time
from typing import get_type_hints

import pytest
from helpers import VEGETABLES

from sqlmine.presentation import progress
from sqlmine.rows import Rule


def test_mining_a_file_prints_rules_and_a_summary(cli):
    outcome = cli("mine", VEGETABLES, "--min-support", "10%", "--all")
    assert "broccoli" in outcome.stdout
    assert "Top 20 of" in outcome.stdout
    assert "14 transactions" in outcome.stderr


def test_the_life_of_a_result(cli, shop):
    cli("mine", "sales", "--db", shop, "--min-count", 4, "--name", "veg", "--threads", 1)
    assert "2 rules" in cli("rules", "veg", "--db", shop, "--min-lift", 2).stdout
    assert (
        "asparagus, beans, squash" in cli("itemsets", "veg", "--db", shop, "--has", "beans").stdout
    )
    assert "pruned" in cli("explain", "veg", "--db", shop).stdout
    assert "CREATE TEMP TABLE" in cli("explain", "veg", "--db", shop, "--sql").stdout
    cli("materialize", "veg", "--db", shop)
    assert "17 rules" in cli("refresh", "veg", "--db", shop).stderr
    assert json.loads(cli("list", "--db", shop, "--format", "json").stdout)[0]["is_materialized"]
    cli("drop", "veg", "--db", shop)
    assert json.loads(cli("list", "--db", shop, "--format", "json").stdout) == []


def test_csv_and_json_hold_every_row_and_column(cli, tmp_path):
    mine = ("mine", VEGETABLES, "--min-count", 2)
    rows = list(csv.DictReader(cli(*mine, "--format", "csv").stdout.splitlines()))
    cli(*mine, "--output", tmp_path / "rules.json")
    objects = json.loads((tmp_path / "rules.json").read_text(), parse_constant=pytest.fail)
    assert len(rows) > 20
    assert rows[0].keys() == objects[0].keys() == get_type_hints(Rule).keys()
    assert [int(row["rule_id"]) for row in rows] == [each["rule_id"] for each in objects]
    assert {each["conviction"] for each in objects if each["confidence"] == 1} == {"Infinity"}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["mine", "sale", "--db", "shop.duckdb", "--min-count", 1], "Did you mean 'sales'"),
        (["mine", "sales", "--db", "typo.duckdb", "--min-count", 1], "no table or file"),
        (["mine", VEGETABLES, "--min-support", 10], "--min-support 10% or --min-count 10"),
        (["mine", VEGETABLES, "--min-count", 1, "--memory-limit", "lots"], "emory"),
        (["mine", VEGETABLES, "--min-count", 1, "--output", "no/such.csv"], "Cannot write"),
        (["mine", VEGETABLES, "--min-count", 1, "--output", "rules.doc"], "no format 'doc'"),
        (["rules", "sales"], "--db"),
        (["rules", "sales", "--db", "shop.duckdb"], "no result 'sales'"),
        (["drop", "sales", "--db", "typo.duckdb"], "no database file"),
    ],
)
def test_a_mistake_is_one_message(cli, shop, monkeypatch, arguments, message):
    monkeypatch.chdir(shop.parent)
    outcome = cli(*arguments, status=2)
    assert message in outcome.stderr
    assert outcome.stdout == ""
    assert [path.name for path in shop.parent.iterdir()] == ["shop.duckdb"]


def test_help_does_not_load_the_engine():
    check = "import sys, sqlmine.cli.commands; print(sorted({'duckdb', 'sqlglot', 'rich'} & set(sys.modules)))"
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "[]"


@pytest.mark.parametrize("watched", [True, False])
def test_progress_shows_only_where_someone_watches(monkeypatch, capsys, watched):
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0.01)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: watched)
    shown = ""
    with progress.progress() as report:
        report("Level 2")
        for _ in range(500 if watched else 5):
            time.sleep(0.02)
            if "Level 2" in (shown := shown + capsys.readouterr().err):
                break
    assert ("Level 2" in shown) == watched


def test_a_newcomers_mistakes_are_named(cli, shop, monkeypatch):
    monkeypatch.chdir(shop.parent)
    db = ["--db", shop]
    cli("mine", "sales", *db, "--min-count", 4)
    for command, message, status in [
        (["rules", "sales", *db, "--min-count", 2], "holds nothing below that", 0),
        (["rules", "sales", *db, "--output", "rules.csv"], "Wrote rules.csv", 0),
        (["rules", "sales", *db, "--antecedent-has", "corn, beans"], "repeat the flag", 2),
        (["recommend", "sales", "corn", *db], "--basket corn", 2),
        (["evaluate", "sales", *db], "This is the mined source", 0),
        (["report", "sales", *db, "--output", "rules.pdf"], "name it rules.html", 2),
        (["mine", VEGETABLES, "--db", "rules.json"], "use --output rules.json", 2),
        (["mine", VEGETABLES, "--name", "kept"], "It is not stored", 0),
        (["mine", VEGETABLES, "--where", "'a' = 'b'"], """--where "'a' = 'b'" holds""", 2),
    ]:
        assert message in cli(*command, status=status).output

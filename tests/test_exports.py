"""Exports, and publishing a result as a file."""

import csv
import subprocess
import sys
from xml.etree import ElementTree

import duckdb
import openpyxl
import pytest
from helpers import FIXTURES, VEGETABLES, rules_of

import sqlmine
from sqlmine import SqlmineError

AWKWARD = ["=cmd()", "<script>&", "007", '[red] "a, b"']


@pytest.fixture
def rules(mine):
    return mine([AWKWARD, AWKWARD[:2], AWKWARD[1:]], min_count=1, max_consequent=2).rules()


def test_tables_keep_their_values(rules, tmp_path, connection):
    expected = rules.values(["antecedent", "consequent", "lift", "conviction"])
    for name in ("rules.csv", "rules.parquet", "rules.xlsx"):
        rules.export(tmp_path / name, exact=True)
    stored = connection.execute(
        f"SELECT antecedent, consequent, lift, conviction FROM '{tmp_path}/rules.parquet'"
    )
    assert stored.fetchall() == expected
    rows = csv.DictReader((tmp_path / "rules.csv").read_text().splitlines())
    assert [(r["antecedent"], r["consequent"], float(r["lift"])) for r in rows] == [
        row[:3] for row in expected
    ]
    header, *cells = openpyxl.load_workbook(tmp_path / "rules.xlsx").active.rows
    assert [cell.value for cell in header] == rules.columns
    assert [(row[1].value, row[2].value) for row in cells] == [row[:2] for row in expected]
    assert {row[1].data_type for row in cells} == {"s"}


def test_pmml(rules, tmp_path):
    rules.export(tmp_path / "rules.pmml")
    model = ElementTree.parse(tmp_path / "rules.pmml").find("{*}AssociationModel")
    items = {item.get("id"): item.get("value") for item in model.findall("{*}Item")}
    sets = {
        s.get("id"): tuple(items[ref.get("itemRef")] for ref in s)
        for s in model.findall("{*}Itemset")
    }
    found = [
        (sets[rule.get("antecedent")], sets[rule.get("consequent")], float(rule.get("lift")))
        for rule in model.findall("{*}AssociationRule")
    ]
    assert found == [(rule.antecedent, rule.consequent, rule.lift) for rule in rules]
    totals = [
        int(model.get(f"numberOf{name}")) for name in ("Transactions", "Items", "Itemsets", "Rules")
    ]
    assert totals == [3, len(items), len(sets), len(found)]


def test_borgelt(cli):
    lines = cli(
        "mine", FIXTURES / "pantry.csv", "--weight", "baskets", "--format", "borgelt"
    ).stdout
    assert "Jelly <- Cereal (17.5%/479, 30.6%/835, 57.4%, 174.2%)\n" in lines


def test_a_failed_export_leaves_the_old_file(db, tmp_path, cli):
    path = tmp_path / "old.pmml"
    path.write_text("old")
    with pytest.raises(SqlmineError, match="only plain rules"):
        db.mine(VEGETABLES, min_count=4).itemsets().export(path)
    assert "would destroy" in cli("mine", path, "--output", path, status=2).stderr
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("old.pmml", "old")]


def test_mlxtend_frames(db):
    itemsets, rules = db.mine(VEGETABLES, min_count=4, min_confidence=0.8).to_mlxtend()
    assert list(itemsets.columns) == ["support", "itemsets"]
    assert list(rules.columns[:8]) == [
        "antecedents",
        "consequents",
        "antecedent support",
        "consequent support",
        "support",
        "confidence",
        "lift",
        "representativity",
    ]
    assert (len(itemsets), len(rules)) == (15, 7)
    assert rules[rules.antecedents == {"squash"}].confidence.tolist() == [6 / 7]


def test_publishing_while_a_reader_holds_the_file(cli, shop):
    target = shop.with_name("reports.duckdb")
    cli("mine", VEGETABLES, "--db", shop, "--min-count", 4, "--name", "veg")
    cli("publish", "veg", "--db", shop, "--to", target)
    hold = "import duckdb, sys; c = duckdb.connect(sys.argv[1]); print(flush=True); input()"
    with subprocess.Popen(
        [sys.executable, "-c", hold, target], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as reader:
        reader.stdout.readline()
        cli("mine", VEGETABLES, "--db", shop, "--min-count", 5, "--name", "veg", "--materialize")
        cli("publish", "veg", "--db", shop, "--to", target)
        reader.communicate(b"\n")
    with sqlmine.connect(target) as copy, sqlmine.connect(shop) as db:
        assert rules_of(copy.result("veg")) == rules_of(db.result("veg"))
        with pytest.raises(SqlmineError, match="does not hold its transactions"):
            copy.result("veg").evaluate()
    with duckdb.connect(target) as plain:
        tables = {
            name for (name,) in plain.execute("SELECT table_name FROM duckdb_tables()").fetchall()
        }
    assert not any("source" in name or name == "sales" for name in tables)
    assert sorted(path.name for path in shop.parent.iterdir()) == ["reports.duckdb", "shop.duckdb"]


@pytest.mark.parametrize(
    "change",
    [
        "CREATE TABLE notes(a INT)",
        "CREATE MACRO twice(a) AS 2 * a",
        "CREATE OR REPLACE VIEW sales_pairs AS SELECT 1",
        None,
    ],
)
def test_publish_replaces_nothing_else(shop, change):
    target = shop.with_name("reports.duckdb")
    with sqlmine.connect(shop) as db:
        result = db.mine("sales", min_count=4)
        if change:
            with duckdb.connect(result.publish(to=target)) as plain:
                plain.execute(change)
        else:
            target.write_text("notes")
        before = target.read_bytes()
        with pytest.raises(SqlmineError, match="something other than"):
            result.publish(to=target)
    assert target.read_bytes() == before


def test_a_cell_that_is_too_long_names_its_row(mine, tmp_path):
    rules = mine([["a" * 40_000, "b"]], min_count=1).rules()
    with pytest.raises(SqlmineError, match=r"^Row 1 has more text than a cell can hold"):
        rules.export(tmp_path / "rules.xlsx")


def test_the_sides_of_a_rule_can_be_split_again_from_csv(db, mine, tmp_path):
    items = ["nuts, salted", "nuts", '"salted"', "tea"]
    result = mine([items, items[:2], items[1:], ["tea"]], min_count=1, max_consequent=2)
    avoiding = db.negatives("sales", min_count=1, min_expected=1, max_lift=1)
    for table in (result.rules(), result.rules().head(3), result.evaluate(), avoiding.rules()):
        table.export(tmp_path / "rules.csv")
        written = [
            tuple(next(csv.reader([row[side]], skipinitialspace=True)))
            for row in csv.DictReader((tmp_path / "rules.csv").read_text().splitlines())
            for side in ("antecedent", "consequent")
        ]
        assert written == [side for row in table for side in (row.antecedent, row.consequent)] != []

"""What a released sqlmine stored opens, whole, in this one."""

import gzip

import duckdb
import pytest
from helpers import FIXTURES, VEGETABLES, rules_of

import sqlmine


def old_file(folder):
    path = folder / "old.duckdb"
    path.write_bytes(gzip.decompress((FIXTURES / "format-1.duckdb.gz").read_bytes()))
    return path


def as_in(old_rules, result):
    """A result's rules, without the columns that they have gained since."""
    return [tuple(getattr(rule, name) for name in old_rules[0]._fields) for rule in result.rules()]


def test_format_1(tmp_path):
    path = old_file(tmp_path)
    with sqlmine.connect(path) as db, sqlmine.connect() as fresh:
        assert {row.kind for row in db.results()} == {"apriori", "negative", "gri", "lagged"}
        assert rules_of(db.result("kept")) == rules_of(fresh.mine(VEGETABLES, min_count=4))
        assert all(row.new_lift == row.lift for row in db.result("kept").evaluate())
        assert len(db.result("halves").compare()) > 0
        for name in ("halves", "sales_negative", "sales_gri", "sales_lagged"):
            stored = list(db.result(name).rules())
            assert as_in(stored, db.result(name).materialize()) == stored
            assert "findings" in repr(db.result(name).findings()) or name[6:] in ("gri", "lagged")
            again = len(db.refresh(name).rules())
            assert again == len(stored) or (name == "sales_negative" and again > 0)
            db.drop(name)


def test_format_1_is_read_unchanged_and_marked_once_written(tmp_path):
    path = old_file(tmp_path)
    before = path.read_bytes()
    with sqlmine.connect(path, read_only=True) as db:
        rules = list(db.result("kept").rules())
        copy = db.result("kept").publish(tmp_path / "copy.duckdb")
    assert path.read_bytes() == before
    with duckdb.connect(path) as connection, sqlmine.connect(copy) as published:
        db = sqlmine.connect(connection)
        db.mine(VEGETABLES, name="new")
        stamp = "SELECT comment FROM duckdb_tables() WHERE table_name = 'results'"
        assert connection.execute(stamp).fetchall() == [("sqlmine storage, format 2",)]
        assert list(db.result("kept").rules()) == as_in(rules, published.result("kept")) == rules


def test_format_1_is_judged_as_one_band_until_refreshed(tmp_path):
    with sqlmine.connect(old_file(tmp_path)) as db:
        result = db.result("halves")
        assert "A refresh will" in repr(result.findings())
        pairs = result.rules(filter="antecedent_size = 1", sort="expected_count")
        assert [rule.expected_count for rule in pairs] == pytest.approx(
            [rule.support_count / rule.lift for rule in pairs]
        )
        assert len(result.rules(significant=False)) > 0
        assert "A refresh will" not in repr(db.refresh("halves").findings())

"""What a released sqlmine stored opens, whole, in this one."""

import gzip

from helpers import FIXTURES, VEGETABLES, rules_of

import sqlmine


def test_format_1(tmp_path):
    path = tmp_path / "old.duckdb"
    path.write_bytes(gzip.decompress((FIXTURES / "format-1.duckdb.gz").read_bytes()))
    with sqlmine.connect(path) as db, sqlmine.connect() as fresh:
        assert {row.kind for row in db.results()} == {"apriori", "negative", "gri", "lagged"}
        assert rules_of(db.result("kept")) == rules_of(fresh.mine(VEGETABLES, min_count=4))
        assert all(row.new_lift == row.lift for row in db.result("kept").evaluate())
        assert len(db.result("halves").compare()) > 0
        for name in ("halves", "sales_negative", "sales_gri", "sales_lagged"):
            stored = list(db.result(name).rules())
            assert list(db.result(name).materialize().rules()) == stored != []
            assert len(db.refresh(name).rules()) == len(stored)
            db.drop(name)

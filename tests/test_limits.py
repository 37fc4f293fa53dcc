"""Runaway searches are refused, and outsized input does not derail ordinary ones."""

import oracle
import pytest
from helpers import METHODS, itemsets_of, objects

import sqlmine
from sqlmine import SqlmineError, TooLargeError
from sqlmine.apriori import levels


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize(
    ("baskets", "options", "message"),
    [
        ([range(40)], {}, "max_itemsets=10000000.*max_length=4"),
        ([range(40), [0, 1], [2, 50], [60]], {}, "max_itemsets"),
        ([range(22)], {"max_consequent": 22}, "max_rules=50000000.*max_consequent"),
        (
            [[a, b] for a in range(9) for b in range(a)],
            {"max_itemsets": 44},
            "45 frequent itemsets",
        ),
        ([[a, b] for a in range(9) for b in range(a)], {"max_rules": 71}, "72 rules"),
    ],
)
def test_refusals(mine, connection, method, baskets, options, message):
    mine(["ab"], min_count=1)
    before = objects(connection)
    with pytest.raises(TooLargeError, match=message):
        mine(baskets, min_count=1, method=method, **options)
    assert objects(connection) == before


def test_a_search_at_its_limits_is_not_refused(mine):
    result = mine([range(5)], min_count=1, max_consequent=5, max_itemsets=31, max_rules=180)
    assert (len(result.itemsets()), len(result.rules())) == (31, 180)


def test_the_pair_step_has_its_own_guard(mine):
    with pytest.raises(TooLargeError, match=r"pairs.*max_basket_size"):
        mine([range(5000), [0]] + [[n] for n in range(5000)] * 3, min_count=1, method="bitmaps")


def test_one_enormous_basket(mine):
    ordinary = [[n, n + 1, n + 2] for n in range(0, 30_000, 3)] * 2 + [[0, 1], [0, 4]]
    expected = oracle.frequent_itemsets(ordinary, min_count=2)
    found = itemsets_of(mine([*ordinary, range(50_000)], min_count=3))
    assert found == {itemset: count + 1 for itemset, count in expected.items()}


def test_running_out_of_memory_leaves_the_old_result(shop):
    lines = "SELECT range // 9 AS basket, hash(range) % 900 AS item FROM range(9000000)"
    with sqlmine.connect(shop, memory_limit="60MB", threads=1) as db:
        db.mine("sales", min_count=4)
        db._engine.connection.execute("SET max_temp_directory_size = '1MB'")
        with pytest.raises(SqlmineError, match="ran out of memory or of disk"):
            db.mine(query=lines, name="sales", min_count=2)
        assert len(db.result("sales").rules()) == 17


@pytest.mark.parametrize(
    ("options", "found"),
    [({}, "1,350"), ({"max_support": 1}, r"[3-5]\d\d")],
    ids=["sure", "in slices"],
)
def test_a_level_is_refused_before_it_is_all_made(mine, monkeypatch, options, found):
    monkeypatch.setattr(levels, "MOST_JOINED", 50)
    baskets = [[item for item in range(20) if item != missing] for missing in range(20)]
    with pytest.raises(TooLargeError, match=f"at least {found} frequent"):
        mine(baskets, min_count=1, max_itemsets=300, max_length=3, method="masks", **options)

"""Groups, hierarchies, customers and money, against brute force."""

import random
from fractions import Fraction

import oracle
import pandas as pd
import pytest
from helpers import METHODS, itemsets_of, load_rows, objects, random_baskets, rules_of, view
from scipy import stats

import sqlmine
from sqlmine import SqlmineError
from sqlmine.miners.association import search

COLUMNS = ["store", "basket", "household", "item", "price"]


def stores(seed, sizes=(150, 60, 4)):
    rng = random.Random(seed)
    return {f"s{number}": random_baskets(rng, size, 9) for number, size in enumerate(sizes)}


def price(number, item):
    return (number % 3 + item) / 4


def load_stores(connection, by_store):
    rows = [
        (store, number, number % 11, item, 1 if item is None else price(number, item))
        for store, baskets in by_store.items()
        for number, basket in enumerate(baskets)
        for item in basket or [None]
    ]
    return load_rows(connection, rows, COLUMNS)


def in_store(result, store):
    return result.rules(filter=f"group_store = '{store}'")


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"consequent": [3], "max_consequent": 2},
        {"empty_antecedent": True, "support_basis": "antecedent"},
        {"max_support": Fraction(2, 5)},
    ],
)
def test_groups_equal_mining_each_alone(db, connection, monkeypatch, method, options):
    monkeypatch.setattr(search, "ANCHOR_SHARE", 99)
    by_store = stores(1)
    result = db.mine(
        load_stores(connection, by_store), by="store", min_support=0.05, method=method, **options
    )
    for store, baskets in by_store.items():
        least = oracle.minimum(baskets, "0.05", 5)
        assert rules_of(in_store(result, store)) == oracle.asked_rules(
            baskets, min_count=least, **options
        )
    assert "Mined 3 groups; in 2 small ones" in result.summary
    for name in ("itemsets", "rule_items", "itemset_items", "rule_tests", "itemset_kinds", "pairs"):
        assert {row.group_store for row in view(connection, f"sales_{name}").values()} <= set(
            by_store
        )


def test_top_and_a_chosen_support_in_groups(db, connection):
    result = db.mine(
        load_stores(connection, stores(2)), by=["store", "household"], top=2, min_count=2
    )
    assert (
        max(pd.Series([(r.group_store, r.group_household) for r in result.rules()]).value_counts())
        == 2
    )
    assert db.mine("sales", by="store").settings["min_support"] > 0


def test_customers_and_value(db, connection):
    baskets = stores(3)["s0"]
    settings = {"customer": "household", "value": "price", "min_count": 3, "empty_antecedent": True}
    result = db.mine(load_stores(connection, {"s": baskets}), **settings)
    rules = list(result.rules())
    for rule in rules:
        items = {*rule.antecedent, *rule.consequent}
        holders = [
            (number, basket) for number, basket in enumerate(baskets) if items <= set(basket)
        ]
        assert rule.customers == len({number % 11 for number, _ in holders})
        assert rule.item_value == sum(
            price(n, item) for n, basket in holders for item in basket if item in items
        )
        assert rule.basket_value == sum(price(n, item) for n, basket in holders for item in basket)
    values = [row.item_value for row in result.bundles(rank_by="item_value")]
    assert values == sorted(values, reverse=True) != []
    best = db.mine("sales", min_customers=9, top=5, rank_by="basket_value", **settings)
    wanted = sorted((rule.basket_value for rule in rules if rule.customers >= 9), reverse=True)
    assert [rule.basket_value for rule in best.rules(sort="basket_value")] == wanted[:5]


HIERARCHY = pd.DataFrame(
    {
        "item": range(8),
        "aisle": [f"a{n // 2}" for n in range(8)],
        "floor": [f"f{n // 4}" for n in range(8)],
    }
)


def ancestors(item):
    return {f"a{item // 2}", f"f{item // 4}"} if item < 8 else set()


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("options", [{}, {"consequent": ["a1"]}])
def test_hierarchy(mine, monkeypatch, method, options):
    monkeypatch.setattr(search, "ANCHOR_SHARE", 99)
    baskets = random_baskets(random.Random(5), 60, 9, longest=4)
    related = [
        {a, b}
        for item in range(8)
        for a in ancestors(item)
        for b in {str(item), *ancestors(item)} - {a}
    ]
    extended = [
        {name for item in basket for name in (str(item), *ancestors(item))} for basket in baskets
    ]
    expected = oracle.asked_rules(extended, min_count=4, **options)
    expected = {
        sides: counts
        for sides, counts in expected.items()
        if not any(pair <= sides[0] | sides[1] for pair in related)
    }
    result = mine(baskets, hierarchy=HIERARCHY, min_count=4, method=method, **options)
    assert rules_of(result) == expected
    assert "lacks 1 of the 9 items, such as '8'" in result.summary


def test_one_level_and_across(mine):
    baskets = random_baskets(random.Random(6), 80, 9)
    aisles = [[f"a{item // 2}" if item < 8 else "8" for item in basket] for basket in baskets]
    assert rules_of(mine(baskets, hierarchy=HIERARCHY, level="aisle", min_count=3)) == oracle.rules(
        aisles, min_count=3
    )
    crossing = {
        sides: counts
        for sides, counts in oracle.rules(
            [list(map(str, basket)) for basket in baskets], min_count=3
        ).items()
        if not {int(item) // 2 for item in sides[0]} & {int(item) // 2 for item in sides[1]}
    }
    assert (
        rules_of(mine(baskets, hierarchy=HIERARCHY, level="item", across="aisle", min_count=3))
        == crossing
    )


def test_one_name_at_two_levels_and_value_counts_once(db, connection):
    load_rows(
        connection,
        [(1, "cola", 1), (1, "soda", 2), (2, "cola", 4), (2, "jam", 8)],
        ["basket", "item", "price"],
    )
    kinds = pd.DataFrame({"item": ["cola", "soda", "jam"], "kind": ["soda", "soda", "food"]})
    result = db.mine("sales", hierarchy=kinds, value="price", min_count=1)
    rows = {
        row[0]: row[1:]
        for row in result.itemsets().values(
            ["items", "support_count", "item_value", "basket_value"]
        )
    }
    assert (rows["soda (kind)"], rows["soda (item)"], rows["food, soda (kind)"]) == (
        (2, 7, 15),
        (1, 2, 3),
        (1, 12, 12),
    )
    assert "cola, soda (kind)" not in rows
    assert [row.label for row in result.recommend(["jam"])] == ["cola", "soda (kind)"]


def test_compare_counts_every_group(db, connection):
    by_store = stores(7)
    result = db.mine(load_stores(connection, by_store), by="store", min_count=10, max_length=3)
    rows = list(result.compare())
    counts = {store: oracle.all_counts(baskets) for store, baskets in by_store.items()}
    wanted = {(frozenset(r.antecedent), frozenset(r.consequent)) for r in result.rules()}
    wanted |= {(frozenset(), frozenset(row.items)) for row in result.itemsets(filter="size = 1")}
    seen = set()
    for row in rows:
        given, then = (
            frozenset(map(int, filter(None, side.split(", "))))
            for side in (row.antecedent, row.consequent)
        )
        seen.add((given, then, row.group_store))
        hits, base = (counts[row.group_store][each] for each in (given | then, given))
        all_hits, all_base = (
            sum(c[each] for c in counts.values()) for each in (given | then, given)
        )
        assert row[4:6] + row[7:9] == (hits, base, all_hits - hits, all_base - base)
        tails = (
            stats.hypergeom.sf(hits - 1, all_base, all_hits, base),
            stats.hypergeom.cdf(hits, all_base, all_hits, base),
        )
        assert row.p == pytest.approx(min(1, 2 * tails[hits * all_base < all_hits * base]))
    assert seen == {(a, b, store) for a, b in wanted for store in by_store if counts[store][a]}
    assert len(view(connection, "sales_comparison")) == len(wanted)
    assert len(db.refresh("sales").materialize().compare()) == len(rows)
    db.drop("sales")
    assert "sales_comparison" not in [entry[2] for entry in objects(connection)]


def test_clustering_discounts_one_households_habit(db, connection):
    rng = random.Random(0)
    rows = []
    for household in range(240):
        habit = rng.sample(range(30), 2)
        for visit in range(rng.randint(5, 40)):
            storm = ["candles"] if rng.random() < (0.35 if household % 6 == 0 else 0.05) else []
            rows += [
                (household % 6, household * 100 + visit, household, str(item))
                for item in [*habit, *storm]
            ]
    load_rows(connection, rows, COLUMNS[:4])
    naive = db.mine("sales", by="store", min_count=10).compare(significant=True)
    assert len(naive) > 50
    clustered = db.mine("sales", by="store", customer="household", min_count=10).compare(
        significant=True
    )
    assert {row.consequent for row in clustered} == {"candles"}
    assert next(iter(clustered)).ratio == pytest.approx(7, rel=0.25)


def test_compare_on_a_read_only_file_and_without_groups(shop):
    with sqlmine.connect(shop) as db:
        with pytest.raises(SqlmineError, match="needs groups"):
            db.mine("sales", min_count=4).compare()
        halves = db.mine(
            query="SELECT *, transaction > 7 AS late FROM sales", by="late", min_count=3
        )
        items = len(itemsets_of(halves, filter="size = 1 AND group_late"))
    with sqlmine.connect(shop, read_only=True) as db:
        assert len(db.result("query").compare(filter="kind = 'item' AND group_late")) >= items


def test_ancestors_do_not_count_towards_a_refusal(mine):
    tree = pd.DataFrame(
        {"item": range(6), **{level: [f"{level}{n}" for n in range(6)] for level in "abc"}}
    )
    assert len(mine([range(6)] * 3, hierarchy=tree, min_count=3).itemsets()) == 5**6 - 1


def test_a_small_groups_habit_does_not_flood_a_chosen_support(db, connection):
    result = db.mine(
        load_stores(connection, stores(1) | {"kiosk": [range(20, 60)] * 6}), by="store"
    )
    assert result.settings["min_count"] == 7
    assert {rule.group_store for rule in result.rules()} == {"s0", "s1"}

"""One body for both engines: right by brute force, and alike in every count, id and measure.

A run on Spark takes seconds, so each case combines many options.
"""

import random
from decimal import Decimal
from fractions import Fraction

import duckdb
import oracle
import pytest
from engines import DuckDBBench
from helpers import itemsets_of, lines_of, random_baskets, rules_of

import sqlmine
from sqlmine.counting import lists, pairs

VIEWS = "rules itemsets rule_items itemset_items levels rule_tests itemset_kinds pairs"
NAMES = [
    "it's",
    "a\\b",
    "${env:HOME}",
    "`x`",
    '"',
    "é\n",
    "=1+1",
    "😀",
    "Zed",
    "--",
    "a, b",
    "\\u0041",
]


@pytest.fixture(params=["duckdb", pytest.param("spark", marks=pytest.mark.spark)])
def engine(request, tmp_path):
    if request.param == "spark":
        yield request.getfixturevalue("on_spark")
    else:
        with DuckDBBench(tmp_path) as bench:
            bench.sql("SET threads = 1")
            yield bench


@pytest.fixture
def reference(tmp_path_factory):
    with DuckDBBench(tmp_path_factory.mktemp("reference")) as bench:
        yield bench


@pytest.fixture
def both(engine, reference):
    """Mines on the engine and on the reference, and checks that some of their views agree."""

    def mine(source, views="rules itemsets", **options):
        results = [
            each.db.mine(source(each), name="shop", **options) for each in (engine, reference)
        ]
        for view in views.split():
            assert_alike(engine.view(f"shop_{view}"), reference.view(f"shop_{view}"))
        assert results[0].summary.split("\n")[::2] == results[1].summary.split("\n")[::2]
        assert results[0].settings == results[1].settings
        return results

    return mine


def assert_alike(rows, expected):
    def in_order(rows):
        return sorted(rows, key=lambda row: [repr(v) for k, v in row.items() if k not in inexact])

    assert expected
    inexact = {key for row in expected for key, value in row.items() if isinstance(value, float)}
    for row, other in zip(in_order(rows), in_order(expected), strict=True):
        assert list(row) == list(other)
        for key in row.keys() - {"seconds"}:
            is_close = isinstance(other[key], float)
            wanted = pytest.approx(other[key], rel=1e-9, abs=1e-14) if is_close else other[key]
            assert row[key] == wanted, (key, row)


def long_rows(baskets):
    return [{"basket": number, "item": item} for number, item in lines_of(baskets)]


def test_a_long_table_from_mining_to_dropping(both, engine, reference, monkeypatch, tmp_path):
    monkeypatch.setattr(lists, "MERGED_VISITS", 0)
    monkeypatch.setattr(pairs, "OUTSIZED", 10)
    numbered = [*random_baskets(random.Random(3), 2500, len(NAMES)), range(len(NAMES))]
    baskets = [[NAMES[item] for item in basket] for basket in numbered]
    rows = [*long_rows(baskets), {"basket": None, "item": "Zed"}]
    thresholds = {"min_support": Fraction(2, 100), "max_length": 4}
    shape = {"min_confidence": Fraction(1, 3), "max_consequent": 2}
    result, expected = both(
        lambda each: each.table("sales", rows), VIEWS, method="bitmaps", **thresholds, **shape
    )
    assert itemsets_of(result) == oracle.frequent_itemsets(baskets, **thresholds)
    assert rules_of(result) == oracle.rules(baskets, **shape, **thresholds)

    chosen = {"antecedent_has": NAMES[2], "filter": "lift > 1 -- better than chance", "limit": 7}
    rules = result.rules(**chosen, sort="consequent, confidence")
    their_rules = expected.rules(**chosen, sort="consequent, confidence")
    assert repr(rules) == repr(their_rules)
    assert [row[0] for row in engine.sql(rules.sql)] == list(their_rules.df().rule_id)
    assert list(rules.df().dtypes) == list(their_rules.df().dtypes)
    for format in ("csv", "json", "xlsx", "pmml"):
        rules.export(tmp_path / f"rules.{format}")
    assert duckdb.sql(f"SELECT antecedent FROM '{tmp_path}/rules.json'").fetchall() == (
        their_rules.values(["antecedent"])
    )
    their_rules.export(tmp_path / "theirs.pmml")
    assert (tmp_path / "rules.pmml").read_text() == (tmp_path / "theirs.pmml").read_text()
    assert repr(result.recommend(NAMES[1:3])) == repr(expected.recommend(NAMES[1:3]))

    with duckdb.connect(result.publish(tmp_path / "copy.duckdb")) as copy:
        tests = copy.sql("FROM shop_rule_tests").to_arrow_table().to_pylist()
        copied, lines = sqlmine.connect(copy).result("shop"), reference.frame(rows)
        assert repr(copied.bundles()) == repr(expected.bundles())
        assert all(each.new_support_count == each.support_count for each in copied.evaluate(lines))
    assert_alike(tests, reference.view("shop_rule_tests"))
    engine.db.drop("shop")
    assert engine.view("sqlmine_results") == []


def test_folded_levels_of_merged_baskets(both, monkeypatch):
    monkeypatch.setattr("sqlmine.apriori.levels.FOLDED_SETS", 1)
    monkeypatch.setattr("sqlmine.apriori.levels.FOLDED_SHARE", 0)
    monkeypatch.setattr("sqlmine.counting.choice.MOST_MASKS", 0)
    baskets = ["abcdefg", "abcdeh", "abdfgh", "acdfg", "bde", "ab", "ceh"] * 2
    result, _ = both(
        lambda each: each.table("sales", long_rows(baskets)), "rules itemsets levels", min_count=2
    )
    assert itemsets_of(result) == oracle.frequent_itemsets(baskets, min_count=2)


def test_weighted_lists_in_a_frame_under_constraints(both, engine, reference):
    rng = random.Random(8)
    rows = [
        {"items": basket, "times": rng.randint(0, 3)} for basket in random_baskets(rng, 300, 70)
    ]
    baskets = [row["items"] for row in rows for _ in range(row["times"])]
    asked = {"min_count": 3, "max_length": 3, "exclude": [3], "max_support": Fraction(1, 4)}
    asked |= {"min_lift": 1, "max_rule_support": Fraction(1, 8), "empty_antecedent": True}
    asked |= {"support_basis": "antecedent", "min_confidence": Fraction(1, 12)}
    result, _ = both(lambda each: each.frame(rows), weight="times", method="masks", **asked)
    assert rules_of(result) == oracle.asked_rules(baskets, **asked)
    result.materialize()
    assert_alike(engine.view("shop_rules"), reference.view("shop_rules"))
    assert [(each.name, each.is_materialized) for each in engine.db.results()] == [("shop", True)]


def test_a_rare_consequent_in_a_query(both, engine, reference):
    rng = random.Random(2)
    baskets = [[*basket, *[99] * (rng.random() < 0.2)] for basket in random_baskets(rng, 500, 9)]
    for each in (engine, reference):
        each.table("sales", long_rows(baskets))
    asked = {"min_count": 4, "consequent": [99], "require": [1], "max_antecedent": 3}
    select = "SELECT basket, item, 2 AS times FROM sales;"
    options = asked | {"min_count": 8, "weight": "times", "method": "bitmaps"}
    result, _ = both(lambda each: None, query=select, **options)
    assert rules_of(result) == oracle.asked_rules(baskets * 2, **asked | {"min_count": 8})


def test_groups_customers_and_money_in_parquet(both, engine, reference):
    rng = random.Random(4)
    rows = [
        {
            "till": number % 7,
            "receipt": number // 7,
            "store": ["north", "south", None][number % 3],
            "member": number % 41,
            "sku": f"0{item}",
            "paid": Decimal(rng.randint(1, 999)) / 100,
        }
        for number, item in lines_of(random_baskets(rng, 400, 8))
    ]
    options = {"transaction": ["till", "receipt"], "item": "sku", "where": "till <> 3"}
    options |= {"by": "store", "customer": "member", "value": "paid", "min_customers": 6}
    options |= {
        "min_support": "5%",
        "max_length": 3,
        "top": 15,
    }
    results = both(lambda each: each.parquet("sales[1]", rows), "rules itemsets pairs", **options)
    rules = list(results[0].rules())
    assert len(rules) == 3 * 15
    for rule in rules:
        baskets = {}
        for row in rows:
            if row["store"] == rule.group_store and row["till"] != 3:
                baskets.setdefault((row["till"], row["receipt"]), []).append(row)
        items = {*rule.antecedent, *rule.consequent}
        holding = [lines for lines in baskets.values() if items <= {row["sku"] for row in lines}]
        assert (rule.support_count, rule.transactions) == (len(holding), len(baskets))
        assert rule.customers == len({lines[0]["member"] for lines in holding})
        assert rule.basket_value == float(sum(row["paid"] for lines in holding for row in lines))
    for result in results:
        result.recommend(top=2, into="offers")
    assert_alike(engine.view("offers"), reference.view("offers"))


def test_a_hierarchy_over_text_lists_at_a_chosen_support(both, tmp_path):
    lookup = tmp_path / "products.csv"
    products = "".join(f"p{item},Product {item},aisle {item % 3}\n" for item in range(7))
    lookup.write_text(f"sku,name,aisle\n{products}")
    baskets = random_baskets(random.Random(6), 200, 8)
    rows = [
        {"basket": number, "items": "| ".join(f"{'pP'[number % 9 == 0]}{item}" for item in basket)}
        for number, basket in enumerate(baskets)
    ]
    options = {"label": lookup, "hierarchy": lookup, "across": "aisle", "max_length": 2}
    options |= {"ignore_case": True, "max_basket_size": 5, "transaction": "basket"}
    result, expected = both(lambda each: each.table("sales", rows), "rules rule_items", **options)
    kept = [set(basket) for basket in baskets if len(set(basket)) <= 5]
    [aisle] = result.itemsets(filter="items = 'aisle 1'")
    assert aisle.support_count == sum(bool(basket & {1, 4}) for basket in kept)
    assert repr(result.recommend(["p1"])) == repr(expected.recommend(["p1"]))
    assert repr(result.findings()) == repr(expected.findings())
    pages = [each.report(tmp_path / "page.html").read_text() for each in (result, expected)]
    assert "Product 1" in pages[0]
    assert len(pages[0]) == pytest.approx(len(pages[1]), abs=20)


def test_crossing_levels_with_money_and_a_spreadsheets_codes(both, tmp_path):
    lookup = tmp_path / "products.csv"
    lookup.write_text("item,brand,aisle\n1.0,x,p\n2.0,x,q\n3.0,y,p\n3.0,y,q\n")
    rows = [{"basket": basket, "item": item, "paid": item} for basket in (1, 2) for item in (1, 3)]
    options = {"hierarchy": lookup, "level": ["brand", "aisle"], "value": "paid", "max_length": 2}
    result, _ = both(lambda each: each.table("sales", rows), min_count=2, **options)
    values = {frozenset(row.items): row.item_value for row in result.itemsets(min_size=2)}
    assert values == {frozenset(pair): 8 for pair in ("xy", "xp", "xq", "pq")}
    assert result.publish(tmp_path / "copy.duckdb").exists()

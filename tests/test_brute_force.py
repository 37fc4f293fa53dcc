"""Each counting method against brute force, on seeded random data."""

import random
from collections import Counter
from fractions import Fraction
from itertools import combinations

import oracle
import pytest
from helpers import METHODS, itemsets_of, lines_of, load_rows, random_baskets, rules_of

import sqlmine
from sqlmine.apriori import id_ranges, levels
from sqlmine.counting import crossing, kernels, lists, pairs
from sqlmine.miners.association import mining as apriori

# Baskets and items on both sides of a word (63, 64, 127) and of a block of words (508).
SHAPES = [(1, 3), (12, 5), (62, 8), (63, 63), (64, 64), (65, 65), (130, 130), (900, 9), (1300, 70)]


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("seed", range(2 * len(SHAPES)))
def test_rules_and_itemsets(mine, method, seed):
    rng = random.Random(seed)
    baskets = random_baskets(rng, *SHAPES[seed % len(SHAPES)])
    thresholds = {
        "min_support": Fraction(rng.choice([1, 5, 30]), 1000),
        "min_count": rng.choice([1, 1, 2, 3]),
        "max_length": rng.choice([None, None, 2, 4]),
    }
    shape = {
        "min_confidence": Fraction(rng.randint(0, 6), 6),
        "max_consequent": rng.choice([1, 2, 9]),
    }
    result = mine(baskets, method=method, **thresholds, **shape)
    assert itemsets_of(result) == oracle.frequent_itemsets(baskets, **thresholds)
    assert rules_of(result) == oracle.rules(baskets, **shape, **thresholds)


@pytest.mark.parametrize("is_weighted", [False, True])
@pytest.mark.parametrize("merged_share", [0, 2])
@pytest.mark.parametrize("slot_cost", [1e-3, 1, 10**9])
def test_every_way_to_count_pairs_and_build_bitmaps(
    db, connection, monkeypatch, is_weighted, merged_share, slot_cost
):
    monkeypatch.setattr(lists, "MERGED_SHARE", merged_share)
    monkeypatch.setattr(lists, "MERGED_VISITS", 0)
    monkeypatch.setattr(lists, "PLANNING_BITS", 1)
    monkeypatch.setattr(kernels, "SHORT", 5)
    monkeypatch.setattr(pairs, "SLOT_COST", slot_cost)
    monkeypatch.setattr(pairs, "OUTSIZED", 8)
    rng = random.Random(1)
    baskets = [*random_baskets(rng, 2500, 150), range(11), range(3, 13)]
    weights = [rng.choice([0, 1, 1, 2, 5]) if is_weighted else 1 for _ in baskets]
    lines = [(basket, item, weights[basket]) for basket, item in lines_of(baskets)]
    load_rows(connection, lines, ["basket", "item", "times"])
    weight = {"weight": "times"} if is_weighted else {}
    result = db.mine(
        "sales", transaction="basket", item="item", method="bitmaps", min_count=20, **weight
    )
    copies = [basket for basket, times in zip(baskets, weights, strict=True) for _ in range(times)]
    assert itemsets_of(result) == oracle.frequent_itemsets(copies, min_count=20)
    monkeypatch.setattr("sqlmine.counting.choice.MASK_BLOCK", 10**12)
    assert all(rule.new_support_count == rule.support_count for rule in result.evaluate())


@pytest.mark.parametrize("start_cost", [0, 10**9])
def test_many_masks_go_on_as_weighted_lists(mine, monkeypatch, start_cost):
    monkeypatch.setattr("sqlmine.counting.choice.MOST_MASKS", 10)
    for name, value in {"LINE_COST": 1, "START_COST": start_cost, "LEAST_GAIN": 0}.items():
        monkeypatch.setattr(crossing, name, value)
    rng = random.Random(6)
    baskets = [rng.sample(range(9), rng.randint(1, 7)) for _ in range(1500)]
    result = mine(baskets, min_count=20)
    assert {level.method for level in result.explain()} == {"bitmaps"}
    assert ("crossed" in result.explain(sql=True)) == (start_cost == 0)
    assert itemsets_of(result) == oracle.frequent_itemsets(baskets, min_count=20)


@pytest.mark.parametrize("by", [None, "store"])
@pytest.mark.parametrize(("line_cost", "slot_cost"), [(0, 1e-3), (2, 1e-3), (2, 10**9)])
def test_long_baskets_crossed(db, connection, monkeypatch, by, line_cost, slot_cost):
    for name, value in {"LINE_COST": line_cost, "START_COST": 0, "LEAST_GAIN": 0}.items():
        monkeypatch.setattr(crossing, name, value)
    monkeypatch.setattr(pairs, "SLOT_COST", slot_cost)
    monkeypatch.setattr(pairs, "OUTSIZED", 15)
    rng = random.Random(3)
    baskets = [*(rng.choices(range(24), k=rng.randint(1, 12)) for _ in range(1500)), range(17)]
    rows = [(basket, item, basket % 2) for basket, item in lines_of(baskets)]
    load_rows(connection, rows, ["basket", "item", "store"])
    options = {"transaction": "basket", "item": "item", "min_count": 30, "by": by}
    found = list(db.mine("sales", method="bitmaps", **options).itemsets())
    assert "crossed" in db.result("sales").explain(sql=True)
    assert found == list(db.mine("sales", method="plain", **options).itemsets())


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("options", [{}, {"by": "store"}, {"weight": "times"}])
@pytest.mark.parametrize("ids", ["basket - 40", "basket::HUGEINT << 100", "nullif(basket, 7)"])
def test_lines_in_parts(db, connection, monkeypatch, method, options, ids):
    def everything():
        result = db.mine(query=query, transaction="id", item="item", min_count=3, **options)
        return list(result.rules()), str(result).splitlines()[0], result.evaluate().notes

    lines = lines_of(random_baskets(random.Random(4), 120, 12))
    load_rows(connection, lines)
    query = f"SELECT {ids} AS id, item, basket % 2 AS store, basket % 3 AS times FROM sales"
    options = options | {"method": method}
    whole = everything()
    monkeypatch.setattr(id_ranges, "PART_LINES", 50)
    monkeypatch.setattr(id_ranges, "SAMPLE_LINES", 10)
    assert everything() == whole
    script = db.result("query").explain(sql=True)
    assert "transaction_id >=" in script
    assert len(connection.execute(script).fetchall()) == len(whole[0])


def test_lines_in_no_order_are_not_cut(db, connection, monkeypatch):
    monkeypatch.setattr(id_ranges, "PART_LINES", 50)
    monkeypatch.setattr(id_ranges, "SAMPLE_LINES", 10)
    rng = random.Random(4)
    lines = lines_of(random_baskets(rng, 120, 12))
    rng.shuffle(lines)
    result = db.mine(load_rows(connection, lines), min_count=3)
    assert "transaction_id >=" not in result.explain(sql=True)


@pytest.mark.parametrize("method", METHODS)
def test_the_ways_of_large_results_change_nothing(db, mine, monkeypatch, tmp_path, method):
    def everything(result):
        with sqlmine.connect(result.publish(tmp_path / "copy.duckdb")) as copy:
            copied = copy.result("sales").rules().df().to_csv()
        tables = result.rules(), result.itemsets(), result.bundles(), result.recommend([1])
        figures = result.explain().values(["joined", "pruned", "frequent"])
        chart = result.plot("items").spec
        return copied, figures, chart, [table.df().to_csv() for table in tables]

    baskets = random_baskets(random.Random(7), 200, 20)
    small = everything(mine(baskets, min_count=3, method=method))
    monkeypatch.setattr(levels, "MOST_JOINED", 100)
    monkeypatch.setattr(apriori, "MOST_LABELS", 0)
    monkeypatch.setattr("sqlmine.engines.duckdb.objects.UNCOMPRESSED_ROWS", range(1, 10**6))
    assert everything(mine(baskets, min_count=3, method=method)) == small


def with_followers(rng, count, items):
    """Baskets in which some items always bring others along."""
    brings = {item: rng.sample(range(items), rng.randint(0, 2)) for item in range(items)}
    return [
        [*basket, *(other for item in basket for other in brings[item])]
        for basket in (rng.sample(range(items), rng.randint(1, 4)) for _ in range(count))
    ]


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("seed", range(6))
def test_folded_levels(mine, monkeypatch, method, seed):
    monkeypatch.setattr(levels, "FOLDED_SETS", 1)
    monkeypatch.setattr(levels, "FOLDED_SHARE", [0, 0.7][seed % 2])
    monkeypatch.setattr(levels, "MOST_JOINED", [10**6, 10**6, 200][seed % 3])
    baskets = with_followers(random.Random(seed), 60, 14)
    frequent = oracle.frequent_itemsets(baskets, min_count=2)
    result = mine(baskets, min_count=2, max_consequent=2, min_confidence=0.9, method=method)
    assert itemsets_of(result) == frequent
    by_plain = mine(baskets, min_count=2, method="plain", name="plain")
    assert list(result.itemsets()) == list(by_plain.itemsets())
    assert sorted(row.itemset_id for row in result.itemsets())[-1] <= len(frequent) + 14
    assert len({row.itemset_id for row in result.itemsets()}) == len(frequent)
    assert rules_of(result) == oracle.rules(
        baskets, min_count=2, max_consequent=2, min_confidence=Fraction(9, 10)
    )
    assert {row.size: row.frequent for row in result.explain() if row.frequent} == Counter(
        map(len, frequent)
    )


@pytest.mark.parametrize(
    "options", [{"by": "store"}, {"consequent": "3"}, {"max_support": 0.4}, {"weight": "times"}]
)
def test_folding_changes_no_rule(db, connection, monkeypatch, options):
    def rules():
        result = db.mine("sales", transaction="basket", item="item", min_count=2, **options)
        return result.rules().df().drop(columns="rule_id").to_csv(index=False).splitlines()

    lines = lines_of(with_followers(random.Random(2), 90, 14))
    rows = [(basket, item, basket % 2, basket % 3 + 1) for basket, item in lines]
    load_rows(connection, rows, ["basket", "item", "store", "times"])
    monkeypatch.setattr("sqlmine.miners.association.search.ANCHOR_SHARE", 2)
    monkeypatch.setattr(levels, "FOLDED_SHARE", 2)
    searched = rules()
    monkeypatch.setattr(levels, "FOLDED_SETS", 1)
    monkeypatch.setattr(levels, "FOLDED_SHARE", 0)
    assert sorted(rules()) == sorted(searched)
    assert "extras" in db.result("sales").explain(sql=True)


@pytest.mark.parametrize("seed", range(4))
def test_measures(mine, seed):
    baskets = random_baskets(random.Random(seed), 15, 5)
    baskets = [[*basket, 98, 99] if seed % 2 else basket for basket in baskets]
    rules = list(mine(baskets, min_count=1, min_confidence=0, max_consequent=2).rules())
    assert rules
    for rule in rules:
        counts = rule.support_count, rule.antecedent_count, rule.consequent_count, rule.transactions
        for name, expected in oracle.measures(*counts).items():
            expected = None if expected is None else pytest.approx(float(expected), abs=1e-12)
            assert getattr(rule, name) == expected, (name, counts)


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("seed", range(3))
def test_pruning_leaves_exactly_the_sets_with_no_infrequent_subset(mine, method, seed):
    baskets = random_baskets(random.Random(seed), 150, 10 + 15 * seed)
    frequent = oracle.frequent_itemsets(baskets, min_count=3)
    items = {item for itemset in frequent for item in itemset}
    levels = list(mine(baskets, min_count=3, method=method).explain())
    assert sum(level.pruned for level in levels) > 0
    for level in levels[1:]:
        grown = {s | {item} for s in frequent if len(s) == level.size - 1 for item in items - s}
        kept = [
            each
            for each in grown
            if all(frozenset(part) in frequent for part in combinations(each, level.size - 1))
        ]
        assert level.counted == len(kept) == level.joined - level.pruned


def test_ids_do_not_depend_on_row_order_threads_or_method(db, connection):
    rng = random.Random(5)
    lines = lines_of(random_baskets(rng, 400, 70))
    answers = []
    for threads, method in [(1, "masks"), (4, "bitmaps"), (2, "plain")]:
        rng.shuffle(lines)
        connection.execute(f"SET threads = {threads}")
        result = db.mine(load_rows(connection, lines), min_count=3, max_consequent=3, method=method)
        answers.append((list(result.rules()), list(result.itemsets())))
    assert answers[0] == answers[1] == answers[2]

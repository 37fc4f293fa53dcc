"""Tests, pairs, negative rules and the profile."""

import csv
import math
import random
from collections import Counter
from itertools import combinations, permutations

import numpy as np
import oracle
import pandas as pd
import pytest
from helpers import METHODS, load, random_baskets, rules_of, shared, view
from scipy import stats

BASKETS = random_baskets(random.Random(8), 600, 12)


def test_p_values_and_intervals_against_scipy(mine, connection):
    rules = list(mine(BASKETS, min_count=8, min_confidence=0, max_length=3).rules())
    tests = view(connection, "sales_rule_tests")
    for rule in rules[:: len(rules) // 60]:
        a, x, y, n = rule.support_count, rule.antecedent_count, rule.consequent_count, 600
        test = tests[rule.rule_id]
        assert test.fisher_p == pytest.approx(stats.hypergeom.sf(a - 1, n, x, y), rel=1e-9, abs=0)
        assert test.chi_square_p == pytest.approx(
            stats.chi2.sf(rule.chi_square, 1), rel=1e-9, abs=0
        )
        interval = stats.binomtest(a, x).proportion_ci(method="wilson")
        assert (test.confidence_low, test.confidence_high) == pytest.approx(tuple(interval))
        assert test.lift_low < rule.lift < test.lift_high
    for size, family in [(2, 12 * 11), (3, 12 * math.comb(11, 2))]:
        layer = sorted(
            (tests[r.rule_id] for r in rules if len(r.antecedent) == size - 1),
            key=lambda t: t.fisher_p,
        )
        p = np.array([test.fisher_p for test in layer] + [1] * (family - len(layer)))
        holm = np.maximum.accumulate(p * np.arange(family, 0, -1))
        for name, expected in [("holm_p", holm), ("bh_p", stats.false_discovery_control(p))]:
            found = [getattr(test, name) for test in layer]
            assert found == pytest.approx(
                np.minimum(1, 2 * expected[: len(layer)]), rel=1e-9, abs=0
            )


@pytest.mark.parametrize(
    "cells", [(250_700, 249_300, 249_300, 250_700), (3, 9000, 700, 10**6), (40, 10**5, 300, 10**5)]
)
def test_fisher_on_large_counts(db, connection, cells):
    frame = pd.DataFrame({"x": [1, 1, 0, 0], "y": [1, 0, 1, 0], "n": cells})
    db.mine(frame, weight="n", min_count=1, min_confidence=0, name="big")
    a, b, c, _ = cells
    for test in view(connection, "big_rule_tests").values():
        assert test.fisher_p == pytest.approx(
            stats.hypergeom.sf(a - 1, sum(cells), a + b, a + c), 1e-7
        )


@pytest.mark.parametrize(
    "options",
    [
        {"max_consequent": 2},
        {"antecedent": [0, 1, 2], "consequent": [2, 3]},
        {"require": [1, 2], "exclude": [0]},
    ],
)
def test_the_family_is_every_rule_that_could_be_formed(mine, connection, options):
    mine([range(6)], min_count=1, **options)
    possible = Counter(
        len(a | b) for a, b in oracle.asked_rules([range(6)], min_count=1, **options)
    )
    [(levels,)] = connection.execute(
        "SELECT 'r' || result_id || '_levels' FROM _sqlmine.results"
    ).fetchall()
    select = f"SELECT size, family FROM _sqlmine.{levels} WHERE family > 0"
    families = dict(connection.execute(select).fetchall())
    assert families == possible


def test_independent_items_give_almost_nothing_significant(mine):
    rng = random.Random(0)
    baskets = [[item for item in range(300) if rng.random() < 0.01] for _ in range(3000)]
    result = mine(baskets, min_count=3, min_confidence=0)
    assert len(result.rules()) > 200
    assert len(result.rules(significant=True)) <= 2
    assert len(mine([*baskets, *[[1, 2]] * 25], min_count=3).rules(significant=True)) >= 2


def test_redundancy_and_fisher_agree_with_arules(db, connection):
    result = db.mine(shared("data/groceries.csv"), min_support=0.005, min_confidence=0.3)
    tests = view(connection, "groceries_rule_tests")
    ours = {
        (", ".join(rule.antecedent), rule.consequent[0]): tests[rule.rule_id]
        for rule in result.rules()
    }
    for row in csv.DictReader(
        shared("reference/groceries_rules_arules.csv").read_text().splitlines()
    ):
        test = ours[row["antecedent"], row["consequent"]]
        assert test.is_redundant == (row["is_redundant"] == "True")
        assert test.fisher_p == pytest.approx(float(row["fisher_p"]), rel=1e-8, abs=0)


def test_pairs(mine, connection):
    mine(BASKETS, min_count=5, min_confidence=1)
    counts, pairs = oracle.all_counts(BASKETS, 2), view(connection, "sales_pairs").values()
    assert len(pairs) == sum(len(each) == 2 and count >= 5 for each, count in counts.items())
    dealt = oracle.dealer(BASKETS)
    for pair in pairs:
        both, a, b = (
            counts[frozenset(each)]
            for each in ([pair.item_a, pair.item_b], [pair.item_a], [pair.item_b])
        )
        assert (pair.confidence_a_b, pair.confidence_b_a, pair.lift) == (
            both / a,
            both / b,
            600 * both / (a * b),
        )
        expected = dealt(frozenset([pair.item_a, pair.item_b]))
        assert pair.size_adjusted_lift == pytest.approx(both / expected)


@pytest.mark.parametrize("method", METHODS)
def test_negative_rules(db, connection, method):
    baskets = [[*basket, 20 + number % 2] for number, basket in enumerate(BASKETS)]
    result = db.negatives(load(connection, baskets), min_count=30, max_lift=0.8, method=method)
    counts, dealt = oracle.all_counts(baskets, 2), oracle.dealer(baskets)
    singles = {
        item: counts[frozenset([item])] for item in range(22) if counts[frozenset([item])] >= 30
    }
    expected = {
        (frozenset([a]), frozenset([f"not {b}"])): (
            singles[a] - both,
            singles[a],
            600 - singles[b],
            600,
        )
        for a, b in permutations(singles, 2)
        if (both := counts[frozenset([a, b])]) <= 0.8 * dealt(frozenset([a, b]))
        and dealt(frozenset([a, b])) >= 5
    }
    assert (result.name, rules_of(result)) == ("sales_negative", expected)
    never = next(iter(result.rules(significant=True, redundant=False)))
    assert (never.antecedent[0] in (20, 21), never.confidence, never.lift) == (True, 1, 2)
    assert (
        len(result.transactions(never.rule_id)),
        len(result.transactions(never.rule_id, breaking=True)),
    ) == (300, 0)
    sides = "SELECT DISTINCT side, negated FROM sales_negative_rule_items ORDER BY 1"
    assert connection.execute(sides).fetchall() == [("antecedent", False), ("consequent", True)]
    assert rules_of(db.refresh("sales_negative")) == expected


def test_profile(db, connection, cli, tmp_path):
    baskets = [[*basket, 99] for basket in BASKETS] + [range(100, 180)]
    found = db.profile(load(connection, baskets))
    assert (found.transactions, found.items, found.basket_sizes["largest"]) == (601, 93, 80)
    assert next(iter(found.commonest)).item == 99
    assert "max_basket_size=" in found.summary
    assert "exclude='99'" in found.summary
    for row in found.supports:
        assert row.itemsets == len(oracle.frequent_itemsets(baskets[:-1], min_count=row.min_count))
        assert row.rules == len(oracle.rules(baskets[:-1], min_count=row.min_count))
    (tmp_path / "b.csv").write_text(
        "\n".join(",".join(pair) for pair in combinations("abcd", 2)) + "\na,b,c"
    )
    assert "7 transactions and 4 items" in cli("profile", tmp_path / "b.csv").stdout

"""Asking for rules: each option, and random combinations, against brute force."""

import random
from fractions import Fraction

import oracle
import pytest
from helpers import FIXTURES, METHODS, itemsets_of, random_baskets, rules_of, shared, view

from sqlmine import SqlmineError
from sqlmine.miners.association import search

OPTIONS = {
    "antecedent": lambda rng, items: rng.sample(items, rng.randint(1, 9)),
    "consequent": lambda rng, items: rng.sample(items, rng.randint(1, 4)),
    "require": lambda rng, items: rng.sample(items[:6], rng.randint(1, 2)),
    "exclude": lambda rng, items: rng.sample(items, 2),
    "max_support": lambda rng, items: Fraction(rng.randint(25, 40), 100),
    "max_rule_support": lambda rng, items: Fraction(rng.randint(3, 8), 100),
    "min_lift": lambda rng, items: Fraction(rng.randint(2, 5), 2),
    "max_antecedent": lambda rng, items: rng.randint(1, 2),
    "max_consequent": lambda rng, items: rng.randint(2, 3),
    "max_length": lambda rng, items: rng.randint(2, 4),
    "support_basis": lambda rng, items: "antecedent",
    "empty_antecedent": lambda rng, items: True,
}


def check(mine, connection, monkeypatch, seed, names):
    rng = random.Random(seed)
    monkeypatch.setattr(search, "ANCHOR_SHARE", rng.choice([0, 99, 99]))
    baskets = random_baskets(rng, 120, 12)
    items = sorted({item for basket in baskets for item in basket})
    options = {name: OPTIONS[name](rng, items) for name in names}
    options |= {"min_count": rng.randint(2, 6), "min_confidence": Fraction(rng.randint(0, 3), 7)}
    result = mine(baskets, method=METHODS[seed % 3], **options)
    assert rules_of(result) == oracle.asked_rules(baskets, **options), options

    counts = oracle.all_counts(baskets)
    frequent = oracle.frequent_itemsets(baskets, min_count=options["min_count"])
    assert itemsets_of(result).items() <= frequent.items()
    kinds = view(connection, "sales_itemset_kinds")
    for row in result.itemsets():
        itemset, kind = frozenset(row.items), kinds[row.itemset_id]
        larger = [itemset | {item} for item in items if item not in itemset]
        assert kind.is_closed in (None, all(counts[each] < row.support_count for each in larger))
        assert kind.is_maximal in (None, not any(each in frequent for each in larger))
        assert kind.is_generator == all(counts[itemset - {i}] > row.support_count for i in itemset)
        assert names or None not in kind
    tests = view(connection, "sales_rule_tests")
    for rule in result.rules():
        then = frozenset(rule.consequent)
        general = oracle.subsets(rule.antecedent, range(len(rule.antecedent)))
        best = max((counts[each | then] / counts[each] for each in general), default=None)
        assert tests[rule.rule_id].improvement == (None if best is None else rule.confidence - best)
        assert tests[rule.rule_id].is_redundant == (best is not None and rule.confidence <= best)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("name", [None, *OPTIONS])
def test_each_option(mine, connection, monkeypatch, name, seed):
    check(mine, connection, monkeypatch, seed, [name] if name else [])


@pytest.mark.parametrize("seed", range(30))
def test_combinations(mine, connection, monkeypatch, seed):
    rng = random.Random(-seed)
    check(mine, connection, monkeypatch, seed, rng.sample(list(OPTIONS), rng.randint(2, 5)))


@pytest.mark.parametrize("measure", ["lift", "conviction", "support", "j_measure"])
def test_top(mine, measure):
    baskets = random_baskets(random.Random(2), 100, 9)
    best = list(mine(baskets, min_count=2, max_consequent=2).rules(sort=measure, limit=25))
    result = mine(baskets, min_count=2, max_consequent=2, top=25, rank_by=measure)
    assert list(result.rules(sort=measure)) == best


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"consequent": "mlk"}, "Did you mean 'milk'"),
        ({"exclude": ["tea", "te"]}, "Did you mean 'tea'"),
        ({"top": 3, "rank_by": "lfit"}, "Did you mean 'lift'"),
        ({"min_customers": 2}, "needs customer"),
        ({"across": "category"}, "need a hierarchy"),
    ],
)
def test_mistakes(mine, options, message):
    with pytest.raises(SqlmineError, match=message):
        mine([["milk", "tea"]], **options)


def test_support_on_the_antecedent(db, mine):
    half = {"min_support": 0.5, "min_confidence": 0.5}
    assert len(mine(["ab", "a", "c", "c"], **half).rules()) == 0
    result = mine(["ab", "a", "c", "c"], support_basis="antecedent", **half)
    assert list(rules_of(result)) == [(frozenset("a"), frozenset("b"))]
    assert set(itemsets_of(result)) == {frozenset("a"), frozenset("c")}
    assert len(db.mine(FIXTURES / "repeats.csv", **half).rules()) == 4
    assert len(db.mine(FIXTURES / "repeats.csv", support_basis="antecedent", **half).rules()) == 16


def test_pantry_with_base_rates(db):
    pantry = {"weight": "baskets", "min_support": 0.01, "empty_antecedent": True}
    assert len(db.mine(FIXTURES / "pantry.csv", min_confidence=0.01, **pantry).rules()) == 80
    result = db.mine(
        FIXTURES / "pantry.csv", min_confidence=0.2, support_basis="antecedent", **pantry
    )
    assert len(result.rules()) == 68


@pytest.mark.parametrize("options", [{}, {"consequent": 11}, {"min_confidence": 0.9}])
def test_a_chosen_support_is_stored_and_exact(db, mine, options):
    baskets = random_baskets(random.Random(4), 900, 40, longest=9)
    result = mine(baskets, **options)
    support = result.settings["min_support"]
    assert f"Chose min_support={support}" in result.summary
    least = oracle.minimum(baskets, str(support))
    options = (
        {"consequent": [11]}
        if "consequent" in options
        else {k: Fraction(str(v)) for k, v in options.items()}
    )
    assert rules_of(result) == oracle.asked_rules(baskets, min_count=least, **options) != {}
    assert db.refresh("sales").settings["min_support"] == support


@pytest.mark.parametrize("name", ["groceries.csv", "fimi/retail.dat.gz", "fimi/chess.dat.gz"])
def test_no_options_give_a_useful_first_answer(db, name):
    result = db.mine(shared(f"data/{name}"))
    assert 500 < len(result.rules()) < 20_000
    assert len(result.findings()) >= 3


def test_counts_that_arules_finds(db):
    groceries = shared("data/groceries.csv")
    result = db.mine(groceries, min_support=0.001, min_confidence=0.5)
    kinds = [len(result.itemsets(kind=kind)) for kind in (None, "closed", "maximal", "generator")]
    assert kinds == [13_492, 13_464, 7794, 13_464]
    for options, rules in [
        ({"min_support": 0.01, "support_basis": "antecedent"}, 91),
        ({"min_support": 0.001, "consequent": "whole milk"}, 2679),
        (
            {
                "min_support": 0.01,
                "hierarchy": shared("data/groceries_hierarchy.csv"),
                "level": "level2",
            },
            533,
        ),
    ]:
        assert len(db.mine(groceries, min_confidence=0.5, **options).rules()) == rules
    titanic = db.mine(
        shared("data/titanic.csv"), min_support=0.005, min_confidence=0.8, consequent="Survived"
    )
    assert (len(titanic.rules()), len(titanic.rules(redundant=False))) == (12, 8)


@pytest.mark.parametrize("method", METHODS)
def test_an_anchor_that_is_frequent_only_by_its_repeats(mine, monkeypatch, method):
    monkeypatch.setattr(search, "ANCHOR_SHARE", 99)
    baskets = ["abxyyy", "abx", "abx", "abx", "ab"]
    options = {"consequent": ["x", "y"], "min_count": 3}
    assert rules_of(mine(baskets, method=method, **options)) == oracle.asked_rules(
        baskets, **options
    )

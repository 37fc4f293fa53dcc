"""Chance, against brute force and against shuffled data; and the themes that beat it."""

import math
import random
import runpy
from collections import Counter

import oracle
import pandas as pd
import pytest
from helpers import FIXTURES, METHODS, load, load_rows, random_baskets, view
from scipy import stats

from sqlmine.analysis import comparison

BASKETS = random_baskets(random.Random(8), 600, 12)
SHOP = {"source": FIXTURES / "order_lines.csv", "label": FIXTURES / "products.csv"}


def uneven_baskets(rng, baskets=1500, items=40):
    """Unrelated items, in baskets of very different sizes."""
    weights = [1 / (rank + 3) for rank in range(items)]
    sizes = (min(60, int(rng.lognormvariate(1, 0.9)) + 1) for _ in range(baskets))
    return [rng.choices(range(items), weights, k=size) for size in sizes]


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("rare_items", [0, 100, 1000])
def test_expected_counts_against_brute_force(mine, connection, method, rare_items):
    baskets = [
        [*basket, *[100 + rare for rare in range(rare_items) if rare % 25 == number] * 2]
        for number, basket in enumerate(BASKETS)
    ]
    result = mine(baskets, min_count=8, min_confidence=0, max_length=4, method=method)
    counts, dealt = oracle.all_counts(BASKETS, 4), oracle.dealer(baskets)
    tests = view(connection, "sales_rule_tests")
    assert {rule.antecedent_size for rule in result.rules()} == {1, 2, 3}
    for rule in list(result.rules())[::7]:
        whole, test = frozenset(rule.antecedent + rule.consequent), tests[rule.rule_id]
        expected, trials = oracle.expected_count(whole, counts, dealt, 600)
        count, family = rule.support_count, 2 ** (len(whole) - 1) * math.comb(12, len(whole))
        assert (test.expected_count, test.excess, test.adjusted_lift) == pytest.approx(
            (expected, count - expected, count / expected), abs=1e-6
        )
        exact = min(1, family * stats.binom.sf(count - 1, trials, expected / trials))
        assert exact * (1 - 1e-6) <= test.productive_p <= 1.25 * exact


def test_unrelated_items_give_no_findings(db, connection):
    runs_with_any = Counter()
    for seed in range(20):
        load(connection, uneven_baskets(random.Random(seed)))
        result = db.mine("sales", min_count=10, max_length=3)
        runs_with_any["mine"] += len(result.findings()) > 0
        runs_with_any["negatives"] += len(db.negatives("sales", max_lift=0.9).findings()) > 0
    assert max(runs_with_any.values()) <= 1
    assert "No rule beats chance." in repr(result.findings())
    tests = view(connection, "sales_rule_tests").values()
    assert sum(test.holm_p <= 0.05 for test in tests) > 20  # by the textbook's yardstick


def test_the_sample_shop_shows_its_ten_themes(db, connection):
    planted = runpy.run_path(str(FIXTURES / "make_shop.py"))
    result = db.mine(**SHOP, value="amount", customer="customer", name="shop")
    rows = connection.sql("FROM shop_findings ORDER BY excess DESC").df()
    themes = [*planted["ERRANDS"], *filter(None, planted["HABITS"])]
    assert sorted(rows["items"]) == sorted(", ".join(sorted(each.split(", "))) for each in themes)
    pd.testing.assert_frame_equal(result.findings().df(), rows)
    for row in result.findings():
        assert {*row.antecedent, *row.consequent} <= set(row.items)
        assert row.antecedent_count <= row.consequent_count
        assert row.excess_value == pytest.approx(row.item_value * row.excess / row.support_count)
    about_limes = result.findings(consequent_has="limes").values(["consequent"])
    assert about_limes == [("limes",)] * 2
    assert len(result.findings(filter="items LIKE '%milk%' AND excess > 0")) == 2


def test_the_first_screen(cli):
    screen = cli("mine", SHOP["source"], "--label", SHOP["label"]).stdout
    assert "  also milk" in screen
    assert max(map(len, screen.splitlines())) <= 80
    few = ("mine", FIXTURES / "vegetables.csv")
    assert "No rule beats chance.\n--all shows the rules." in cli(*few).stdout
    assert "confidence" in cli(*few, "--all").stdout


def test_three_items_with_no_related_pair(mine):
    rng = random.Random(1)
    baskets = [[*basket] for basket in uneven_baskets(rng, 3000)]
    for basket in baskets:
        basket += rng.choice([[100, 101, 102], [100], [101], [102]])
    [finding] = mine(baskets, min_count=100, max_length=3).findings(filter="antecedent_size = 2")
    assert finding.items == (100, 101, 102)


@pytest.mark.parametrize("kit", [2, 4, 6])
@pytest.mark.parametrize("is_alone", [False, True])
def test_a_kit_is_the_only_finding(db, connection, kit, is_alone):
    rng, items = random.Random(kit), tuple(range(100, 100 + kit))
    baskets = [[item for item in range(15) if rng.random() < 0.1] for _ in range(20_000)]
    baskets[::5] = [[*items, *([] if is_alone else basket)] for basket in baskets[::5]]
    load(connection, [basket or [50] for basket in baskets] if is_alone else baskets)
    found = [row.items for row in db.mine("sales", min_count=20, max_length=3).findings()]
    assert found[0] == items
    if not is_alone:  # else the other items do go together, in the baskets with no kit
        assert (found[1:], list(db.negatives("sales").findings())) == ([], [])


def test_unrelated_columns_as_flags_give_no_findings(db):
    rng = random.Random(6)
    records = pd.DataFrame({column: rng.choices("abcde", k=5000) for column in "xyz"})
    assert len(db.mine(pd.get_dummies(records)).findings()) == 0


def test_a_theme_shows_once_for_all_its_levels(db, connection):
    rng = random.Random(7)
    baskets = [basket + [0, 1] * (rng.random() < 0.2) for basket in uneven_baskets(rng, 3000, 12)]
    aisles = pd.DataFrame({"item": range(12), "aisle": [f"aisle {item % 6}" for item in range(12)]})
    result = db.mine(load(connection, baskets), hierarchy=aisles, min_count=50, max_length=2)
    assert len(result.rules(significant=True)) >= 4
    assert len(result.findings()) == 1


def test_missing_findings_are_explained(db):
    result = db.mine(**SHOP, min_support=0.02)
    assert "No rule beats" not in repr(result.findings(min_lift=100))
    assert "top=5 kept" in repr(db.mine(**SHOP, min_support=0.02, top=5).findings())


def test_rules_sort_and_filter_by_their_tests(mine, connection):
    result = mine(BASKETS, min_count=8)
    tests = view(connection, "sales_rule_tests")
    rules = list(result.rules(sort="excess", filter="adjusted_lift > 1", significant=False))
    wanted = [each for each in tests.values() if each.adjusted_lift > 1 and not each.is_significant]
    assert [rule.excess for rule in rules] == sorted((each.excess for each in wanted), reverse=True)
    assert "no better than its base rate" in repr(result.rules(sort="lift asc"))


def test_one_households_habit_is_no_finding(db, connection):
    rng = random.Random(2)
    rows = [
        (number, number % 100, item)
        for number, basket in enumerate(uneven_baskets(rng, 4000))
        for item in basket + [50, 51] * (number % 100 == 0) + [60, 61] * (rng.random() < 0.05)
    ]
    load_rows(connection, rows, ["basket", "household", "item"])
    options = {"transaction": "basket", "item": "item", "min_count": 20, "max_length": 2}
    assert len(db.mine("sales", **options).findings()) > 1
    [finding] = db.mine("sales", customer="household", **options).findings()
    assert finding.items == (60, 61)


def test_a_restated_column_does_not_lead(db):
    rng = random.Random(3)
    schools = [rng.choice("abcd") for _ in range(2000)]
    records = pd.DataFrame(
        {
            "school": schools,
            "years": ["long" if school in "ab" else "short" for school in schools],
            "rich": ["yes" if rng.random() < 0.2 + 0.4 * (s == "a") else "no" for s in schools],
            "town": [rng.choice("xy") for _ in schools],
        }
    )
    findings = list(db.mine(records, min_count=20).findings())
    assert all("rich" in str(row.antecedent + row.consequent) for row in findings)
    assert any({"school=a", "rich=yes"} <= set(row.items) for row in findings)
    aimed = db.mine(records, min_count=20, consequent="rich=yes").findings()
    assert {row.consequent for row in aimed} == {("rich=yes",)}


def test_bundles_rank_by_the_same_excess(mine):
    counts, dealt = oracle.all_counts(BASKETS, 2), oracle.dealer(BASKETS)
    pairs = [each for each in counts if len(each) == 2 and counts[each] >= 5]
    excess = {
        pair: counts[pair] - oracle.expected_count(pair, counts, dealt, 600)[0] for pair in pairs
    }
    expected, used = [], set()
    for pair in sorted(excess, key=excess.get, reverse=True):
        if used.isdisjoint(pair) and excess[pair] > 0:
            expected.append((pair, pytest.approx(excess[pair])))
            used |= pair
    result = mine(BASKETS, min_count=5, max_length=2)
    assert [(frozenset(row.items), row.excess) for row in result.bundles()] == expected
    assert len(result.bundles(top=1)) == 1


def test_negatives_show_a_pair_once_and_an_item_a_few_times(db, connection):
    rng = random.Random(4)
    baskets = uneven_baskets(rng, 6000)
    for basket in baskets:
        basket += [rng.choice([100, 101])]
        basket += [200] * (min(basket) > 7 and rng.random() < 0.9)
    baskets += [[200]] * 2000
    result = db.negatives(load(connection, baskets))
    findings = list(result.findings())
    assert (findings[0].items, findings[0].meetings) == ((100, 101), 0)
    assert findings[0].excess == pytest.approx(findings[0].expected_meetings)
    assert len({row.items for row in findings}) == len(findings)
    assert len(result.rules(significant=True, consequent_has=200)) > 3
    assert sum(200 in row.items for row in findings) == 3


def test_lift_low_is_a_bound(mine, connection):
    rng = random.Random(5)
    noise = [[item for item in range(100) if rng.random() < 0.02] for _ in range(2000)]
    result = mine([*noise, *[[200, 201]] * 100], min_count=2, min_confidence=0, max_length=2)
    tests = view(connection, "sales_rule_tests")
    above = [rule for rule in result.rules() if tests[rule.rule_id].lift_low > 1]
    assert len(tests) > 500
    assert {rule.antecedent for rule in above} == {(200,), (201,)}
    assert tests[above[0].rule_id].lift_low > above[0].lift / 2


def households_in_stores(rng, sells_petrol):
    rows = []
    for household in range(600):
        store, drives = rng.randrange(4), rng.random() < 0.4
        habit = rng.sample(range(10), 2)
        for visit in range(int(rng.paretovariate(1.2) * 3) % 200 + 1):
            items = [99] if drives and sells_petrol(store) and rng.random() < 0.8 else habit
            rows += [(store, household * 1000 + visit, household, item) for item in items]
    return rows


def test_compare_finds_the_obvious_and_nothing_else(db, connection, monkeypatch):
    def differences(seed, sells_petrol):
        rows = households_in_stores(random.Random(seed), sells_petrol)
        load_rows(connection, rows, ["store", "basket", "household", "item"])
        options = {"transaction": "basket", "item": "item", "min_count": 10}
        return db.mine("sales", by="store", customer="household", **options).compare

    assert (
        sum(len(differences(seed, lambda _: True)(significant=True)) > 0 for seed in range(8)) == 0
    )
    monkeypatch.setattr(comparison, "USUAL_CELLS", 4 * 20)
    compare = differences(0, lambda store: store > 0)
    first = next(iter(compare(significant=True)))
    assert (first.group_store, first.consequent, first.rate) == (0, "99", 0)
    assert len(compare()) <= 4 * 20
    assert "rarest rules" in repr(compare())

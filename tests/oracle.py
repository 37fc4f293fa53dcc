"""Brute force with exact fractions: the definition that every miner is checked against."""

import math
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import chain, combinations
from statistics import pvariance


def subsets(items, sizes):
    return (frozenset(each) for size in sizes for each in combinations(items, size))


def all_counts(baskets, max_length=None):
    """The count of every set that occurs, the empty one included."""
    counts = Counter()
    for basket, times in Counter(map(frozenset, baskets)).items():
        for itemset in subsets(basket, range(min(len(basket), max_length or len(basket)) + 1)):
            counts[itemset] += times
    return counts


def minimum(baskets, min_support=0, min_count=1):
    return max(min_count, math.ceil(Fraction(min_support) * len(baskets)))


def frequent_itemsets(baskets, min_support=0, min_count=1, max_length=None):
    least = minimum(baskets, min_support, min_count)
    counts = all_counts(baskets, max_length)
    return {itemset: count for itemset, count in counts.items() if itemset and count >= least}


def rules(baskets, min_confidence=Fraction(1, 10), max_consequent=1, **thresholds):
    """(antecedent, consequent): (both, antecedent, consequent, transactions)."""
    itemsets = frequent_itemsets(baskets, **thresholds)
    return {
        (itemset - then, then): (count, itemsets[itemset - then], itemsets[then], len(baskets))
        for itemset, count in itemsets.items()
        for then in subsets(itemset, range(1, min(len(itemset), max_consequent + 1)))
        if Fraction(count, itemsets[itemset - then]) >= min_confidence
    }


def ratio(top, bottom):
    if bottom == 0:
        return math.inf if top > 0 else None
    return top / bottom


def measures(a, x, y, n):
    a, x, y, n = map(Fraction, (a, x, y, n))
    c, p = a / x, y / n
    lift = c / p
    cells = [(a, x, y), (x - a, x, n - y), (y - a, n - x, y), (n - x - y + a, n - x, n - y)]
    information = [k / n * math.log(k * n / (row * column)) if k else 0 for k, row, column in cells]
    margins = x * y * (n - x) * (n - y)
    return {
        "support": a / n,
        "antecedent_support": x / n,
        "consequent_support": p,
        "confidence": c,
        "lift": lift,
        "support_confidence": a / n * c,
        "added_value": c - p,
        "confidence_difference": abs(c - p),
        "confidence_ratio": 1 - min(lift, ratio(1, lift)),
        "j_measure": sum(information[:2]),
        "leverage": a / n - x * y / n**2,
        "conviction": ratio(1 - p, 1 - c),
        "certainty": ratio(c - p, 1 - p),
        "jaccard": a / (x + y - a),
        "cosine": a / math.sqrt(x * y),
        "kulczynski": (a / x + a / y) / 2,
        "imbalance": abs(x - y) / (x + y - a),
        "zhang": ratio(n * a - x * y, max(a * (n - x), x * (y - a))),
        "phi": ratio(n * a - x * y, math.sqrt(margins)),
        "chi_square": ratio(n * (n * a - x * y) ** 2, margins),
        "odds_ratio": ratio(a * (n - x - y + a), (x - a) * (y - a)),
        "information_difference": sum(information) / math.log(2),
    }


def asked_rules(
    baskets,
    *,
    min_count,
    min_confidence=Fraction(1, 10),
    max_consequent=1,
    max_length=None,
    antecedent=None,
    consequent=None,
    require=(),
    exclude=(),
    max_support=1,
    max_rule_support=1,
    min_lift=0,
    max_antecedent=99,
    support_basis="rule",
    empty_antecedent=False,
):
    """Like `rules`, under every constraint."""
    counts, n = all_counts(baskets, max_length), len(baskets)
    found = {}
    for itemset, a in counts.items():
        if any(item in exclude or counts[frozenset([item])] > max_support * n for item in itemset):
            continue
        for then in subsets(
            itemset, range(1, min(len(itemset) - (not empty_antecedent), max_consequent) + 1)
        ):
            given = itemset - then
            x, y = counts[given], counts[then]
            if (
                (x if support_basis == "antecedent" else a) >= min_count
                and min_confidence * x <= a <= max_rule_support * n
                and a * n >= min_lift * x * y
                and len(given) <= max_antecedent
                and given <= set(antecedent or given)
                and then <= set(consequent or then)
                and itemset >= set(require)
            ):
                found[given, then] = a, x, y, n
    return found


def dealer(baskets):
    """A function that gives a set's count by chance, allowing for basket size. All items count."""
    bands = {}
    for basket in filter(None, map(set, baskets)):
        size = len(basket)
        band = size if size <= 16 else 17 + math.floor(math.log(size / 16.5, 1.15))
        bands.setdefault(band, []).append(basket)

    totals = Counter(chain(*map(set, baskets)))

    def in_band(members, itemset):
        n, sizes = len(members), [len(basket) for basket in members]
        share = {item: count / n for item, count in Counter(chain(*members)).items()}
        spread = sum(p * (1 - p) for p in share.values())
        crowding = max(0, spread - pvariance(sizes)) / spread**2 if spread else 0
        if n >= 20:
            load = max(1 / sum(map(len, bands.values())), sum(sizes) / n / totals.total())
            share = {item: min(p, max(0.65, totals[item] * load)) for item, p in share.items()}
        pairs = [(1 - share.get(a, 0)) * (1 - share.get(b, 0)) for a, b in combinations(itemset, 2)]
        room = max(0.01, 1 - crowding * sum(pairs) / max(1, len(pairs))) ** len(pairs)
        return n * math.prod(share.get(item, 0) for item in itemset) * room

    @cache
    def dealt(itemset):
        return sum(in_band(bands[band], itemset) for band in bands if band >= min(len(itemset), 17))

    return dealt


def expected_count(itemset, counts, dealt, transactions):
    """The most that any simpler explanation predicts, and the most baskets that could hold the set."""

    def ratio(part):
        return counts[part] / dealt(part) if len(part) > 1 else 1

    splits = [(itemset - {a}, itemset - {b}) for a, b in combinations(itemset, 2)]
    trials = max(min(counts[x], counts[y]) for x, y in splits)
    most = max(ratio(x) * ratio(y) / ratio(x & y) for x, y in splits)
    plain = max(
        counts[x] * counts[y] / (counts[x & y] if x & y else transactions) for x, y in splits
    )
    return min(trials, max(plain, dealt(itemset) * most)), trials

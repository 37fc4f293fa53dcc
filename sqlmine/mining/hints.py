"""What to try when a search finds no rules."""

from dataclasses import replace
from fractions import Fraction

from sqlmine.engines.base import Workspace
from sqlmine.mining.coding import Coded
from sqlmine.mining.rules import RuleMaker
from sqlmine.settings import Mining
from sqlmine.sql import query
from sqlmine.thresholds import exact, rounded_down
from sqlmine.wording import counted, spell

LEADING_ITEMS = 30


def why_no_rules(maker: RuleMaker, coded: Coded, settings: Mining) -> str:
    if settings.max_length == 1:
        return f"A rule needs two items: raise {spell('max_length')}."
    any_confidence = replace(maker, confidence=Fraction(0)).step()
    best = query("mining/best_confidence", rules=any_confidence, itemsets=maker.itemsets)
    for both, antecedent in maker.work.engine.rows(best):
        confidence = rounded_down(Fraction(both, antecedent))
        return (
            f"The highest confidence is {both / antecedent:.3g} ({both:,} of {antecedent:,}). "
            f"Try {spell('min_confidence', confidence)} or lower."
        )
    return _why_no_pairs(maker, coded, settings)


def _why_no_pairs(maker: RuleMaker, coded: Coded, settings: Mining) -> str:
    commonest = query(
        "mining/commonest",
        lines=coded.data.lines,
        item_lines=coded.item_lines,
        groups=coded.groups,
        leading=LEADING_ITEMS,
    )
    by_size = {size: (count, total) for size, count, total in maker.work.engine.rows(commonest)}
    if not by_size:
        return f"No transaction holds an item: check {spell('item')}."
    count, total = by_size[1]
    finding = f"The commonest item has support {count / total:.3g} ({count:,} of {total:,})"
    if 2 not in by_size:
        return (
            f"{finding}, and no two of the commonest items share a transaction. "
            f"Check {spell('transaction')}, or lower the support."
        )
    count, total = by_size[2]
    lower = []
    if settings.min_support and exact(settings.min_support) > Fraction(count, total):
        lower.append(spell("min_support", rounded_down(Fraction(count, total))))
    if (settings.min_count or 1) > count:
        lower.append(spell("min_count", count))
    return (
        f"{finding}, and the best pair of common items {count / total:.3g} ({count:,}). "
        f"Try {' and '.join(lower) or spell('min_count', count)} or lower."
    )


def case_twins(work: Workspace, coded: Coded) -> list[str]:
    """A note on items that differ only in letter case, if there are any."""
    if work.engine.columns(coded.item_lines)["item_key"] != "VARCHAR":
        return []
    return [
        f"Kept apart items that differ only in letter case, such as {first!r} and {second!r} "
        f"({counted(sets, 'such set')}). {spell('ignore_case', True)} merges them."
        for first, second, sets in work.engine.rows(
            query("sources/case_twins", item_lines=coded.item_lines)
        )
    ]

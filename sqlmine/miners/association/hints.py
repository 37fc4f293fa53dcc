"""Notes for the summary: what to look out for, and what to try when there are no rules."""

from dataclasses import replace
from fractions import Fraction

from sqlmine.apriori.census import Census, Threshold
from sqlmine.apriori.rules import RuleMaker
from sqlmine.messages.wording import counted, spell
from sqlmine.miners.association.options import MineOptions
from sqlmine.miners.association.rule_filter import RuleFilter
from sqlmine.options.shares import exact, rounded_down
from sqlmine.sql.binder import bind

LEADING_ITEMS = 30


def why_no_rules(maker: RuleMaker, rule_filter: RuleFilter, options: MineOptions) -> str:
    constraints, rows = options.constraints, maker.work.engine.rows
    if constraints.max_length == 1:
        return f"A rule needs two items: raise {spell('max_length')}."
    itemsets, any_confidence = maker.lattice.itemsets, replace(maker, confidence=Fraction(0)).step()
    asked = rule_filter.allowed(any_confidence)
    for both, antecedent in rows(
        bind("miners/association/best_confidence", rules=asked, itemsets=itemsets)
    ):
        if Fraction(both, antecedent) >= maker.confidence:
            return f"None has enough customers: lower {spell('min_customers')}."
        return (
            f"The highest confidence is {both / antecedent:.3g} ({both:,} of {antecedent:,}). "
            f"Try {spell('min_confidence', rounded_down(Fraction(both, antecedent)))} or lower."
        )
    if rule_filter.is_narrowing and constraints.support_basis == "rule":
        return f"None meets the constraints. Relax them, or lower {_lower_thresholds(options)}."
    return _why_no_pairs(maker, maker.lattice.coded.census, options)


def _lower_thresholds(options: MineOptions) -> str:
    lower = (
        [spell("min_support", rounded_down(exact(options.min_support) / 5, 1))]
        if options.min_support
        else []
    )
    lower += [spell("min_count", options.min_count // 5 or 1)] if options.min_count else []
    return f"the support to about {' and '.join(lower)}"


def _why_no_pairs(maker: RuleMaker, census: Census, options: MineOptions) -> str:
    commonest = bind(
        "miners/association/commonest",
        lines=census.data.lines,
        item_lines=census.item_lines,
        groups=census.groups,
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
    if options.min_support and exact(options.min_support) > Fraction(count, total):
        lower.append(spell("min_support", rounded_down(Fraction(count, total))))
    if (options.min_count or 1) > count:
        lower.append(spell("min_count", count))
    return (
        f"{finding}, and the best pair of common items {count / total:.3g} ({count:,}). "
        f"Try {' and '.join(lower) or spell('min_count', count)} or lower."
    )


def small_groups(census: Census, threshold: Threshold) -> list[str]:
    if census.data.groups is None:
        return []
    note = f"Mined {counted(census.groups.rows, 'group')}"
    if threshold.support and census.groups_held_to_count:
        note += (
            f"; in {census.groups_held_to_count:,} small ones, "
            f"{spell('min_count', threshold.count)} is the stricter threshold"
        )
    return [f"{note}."]

"""Choosing a support when none is given. It depends on the counts alone."""

import math
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import count

from sqlmine.apriori.census import Threshold, take_census
from sqlmine.apriori.hooks import Budget
from sqlmine.engines.workspace import Workspace
from sqlmine.miners.association.options import MineOptions, RuleConstraints
from sqlmine.miners.association.search import Search, roles_under
from sqlmine.options.shares import rounded_down
from sqlmine.sources.transactions import Transactions
from sqlmine.sql.binder import bind, bind_text

BUDGETS = (2000, 20_000, 100_000)  # itemsets of several items, tried in turn
MOST_ITEMS = 2000


def pooled(data: Transactions) -> Transactions:
    """The transactions as one group."""
    if data.groups is None:
        return data
    return replace(
        data, lines=bind("miners/association/pooled_lines", lines=data.lines), groups=None
    )


def starting_count(
    work: Workspace, data: Transactions, constraints: RuleConstraints
) -> tuple[int, int]:
    """The lowest count worth considering, and the number of transactions.

    It grows with the root of the transactions that can hold a rule, so that a rare consequent gets
    a low one.
    """
    census = take_census(work, data, Threshold())
    anchor, lines = roles_under(work, census, constraints).rarest_requirement()
    relevant = min(lines, census.transactions) if anchor else census.transactions
    least = max(2, round(math.sqrt(relevant) / 10))
    if not anchor:
        cutoff = bind_text(
            "SELECT lines FROM item_lines ORDER BY lines DESC LIMIT 1 OFFSET $most",
            item_lines=census.item_lines,
            most=MOST_ITEMS,
        )
        least = max([least, *(lines + 1 for (lines,) in work.engine.rows(cutoff))])
    return min(least, census.transactions), census.transactions


def supports_to_try(work: Workspace, data: Transactions, options: MineOptions) -> Iterator[float]:
    """Ever lower supports, each the lowest that keeps the itemsets within a budget."""
    data = pooled(data)
    with work.aside():
        least, transactions = starting_count(work, data, options.constraints)
    for itemsets in BUDGETS:
        with work.aside():
            budget = Budget(work, itemsets, least)
            Search(
                work, data, Threshold(count=least), options.constraints, options.limits, budget
            ).run()
        yield short_support(min(budget.minimum, transactions), transactions)
        if budget.minimum == least:
            return


def count_for_groups(
    work: Workspace, data: Transactions, options: MineOptions, support: float
) -> int:
    """The lowest count that keeps small groups, where few baskets meet the support, from flooding."""
    threshold = Threshold.of(support, None, grouped=True)
    with work.aside():
        budget = Budget(work, BUDGETS[-1], threshold.count)
        Search(work, data, threshold, options.constraints, options.limits, budget).run()
    return budget.minimum


def short_support(least: int, transactions: int) -> float:
    """A round support whose count is `least`, or a little more."""
    most = Fraction(least + min(least, transactions - least) // 8, transactions)
    supports = (rounded_down(most, digits) for digits in count(1))
    return next(each for each in supports if Fraction(str(each)) * transactions > least - 1)

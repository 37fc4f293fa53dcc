"""A look at a source before mining it."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from sqlmine.analysis.answer import Answer
from sqlmine.apriori.census import Threshold, take_census
from sqlmine.apriori.hooks import Budget
from sqlmine.apriori.rules import RuleMaker
from sqlmine.engines.workspace import Workspace
from sqlmine.messages.wording import counted, spell
from sqlmine.miners.association.options import RuleConstraints
from sqlmine.miners.association.search import Search
from sqlmine.miners.association.support import starting_count
from sqlmine.miners.item_notes import item_notes
from sqlmine.options.mining import DEFAULT_CONFIDENCE, Limits
from sqlmine.options.shares import exact
from sqlmine.sources.transactions import Transactions
from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql

SUPPORTS = (
    *(0.9, 0.8, 0.7, 0.5, 0.3, 0.2, 0.1),
    *(0.05, 0.02, 0.01, 0.005, 0.002, 0.001, 0.0005, 0.0002, 0.0001),
)
BUDGET = 50_000  # itemsets
COMMONEST = 10
NEAR_UNIVERSAL = 0.9
OUTSIZED_FACTOR = 3  # times the size that 99% of the baskets stay within


@dataclass(frozen=True)
class SourceFigures:
    transactions: int
    items: int
    basket_sizes: dict[str, float]
    commonest: Answer
    supports: Answer
    notes: list[str]


def profile(work: Workspace, data: Transactions) -> SourceFigures:
    engine = work.engine
    census = take_census(work, data, Threshold())
    distinct = work.table(
        "lines",
        bind_text(
            "SELECT DISTINCT group_id, transaction_id, item_key, weight "
            "FROM lines WHERE transaction_id IS NOT NULL",
            lines=data.lines,
        ),
    )
    sizes = engine.rows(bind("analysis/profile/basket_sizes", lines=distinct))
    items = work.answer(
        bind(
            "analysis/profile/items",
            lines=distinct,
            described=census.described_items(),
            transactions=census.transactions,
        )
    )
    order = [Sql("support_count DESC"), Sql("label")]
    by_count = Answer(engine, items, order, "item")
    commonest = replace(
        by_count, limit=COMMONEST, shown_columns=["label", "support_count", "support"]
    )
    summary = _size_summary(sizes, census.transactions)
    notes = (
        data.notes
        + item_notes(work, census)
        + _outsized(sizes, int(summary["p99"]))
        + _near_universal(by_count)
    )
    supports = _supports(work, replace(data, lines=distinct), items)
    return SourceFigures(census.transactions, by_count.count(), summary, commonest, supports, notes)


def _size_summary(sizes: list[tuple[Any, ...]], transactions: int) -> dict[str, float]:
    def within(share: Fraction) -> int:
        return next(int(size) for size, _, so_far in sizes if so_far >= share * transactions)

    return {
        "mean": sum(size * baskets for size, baskets, _ in sizes) / transactions,
        "median": within(Fraction(1, 2)),
        "p99": within(Fraction(99, 100)),
        "largest": sizes[-1][0],
    }


def _outsized(sizes: list[tuple[Any, ...]], usual: int) -> list[str]:
    if sizes[-1][0] <= OUTSIZED_FACTOR * max(usual, 5):
        return []
    pairs = {size: baskets * size * (size - 1) for size, baskets, _ in sizes}
    share = sum(each for size, each in pairs.items() if size > usual) / sum(pairs.values())
    outsized = sum(baskets for size, baskets, _ in sizes if size > usual)
    return [
        f"{share:.0%} of all pairs come from {counted(outsized, 'outsized basket')}, which inflates "
        f"lift. {spell('max_basket_size', usual)} leaves them out."
    ]


def _near_universal(items: Answer) -> list[str]:
    common = [
        label
        for label, support in items.head(100).values(["label", "support"])
        if support > NEAR_UNIVERSAL
    ]
    if not common:
        return []
    return [
        f"Over {NEAR_UNIVERSAL:.0%} of transactions hold {counted(len(common), 'item')}, such as "
        f"{common[0]!r}: every rule would predict them. {spell('max_support', NEAR_UNIVERSAL)} or "
        f"{spell('exclude', common[0])} leaves them out."
    ]


def _supports(work: Workspace, data: Transactions, items: Sql) -> Answer:
    constraints = RuleConstraints()
    least, transactions = starting_count(work, data, constraints)
    budget = Budget(work, BUDGET, least)
    lattice = Search(work, data, Threshold(count=least), constraints, Limits(), budget).lattice()
    counts = [(each, -(-exact(each) * transactions // 1)) for each in SUPPORTS]
    select = bind(
        "analysis/profile/supports",
        supports=[(support, count) for support, count in counts if count >= 2] or counts[:1],
        explored=budget.minimum,
        items=items,
        itemsets=lattice.itemsets,
        rules=RuleMaker(work, lattice, exact(DEFAULT_CONFIDENCE)).step(),
    )
    notes = [f"Rules at {spell('min_confidence', DEFAULT_CONFIDENCE)}. A blank was not counted."]
    rows = work.answer(select)
    return Answer(work.engine, rows, [Sql("min_support DESC")], "support", notes=notes)

"""From transactions to coded items."""

from dataclasses import dataclass
from fractions import Fraction

from sqlmine.engines.base import Table, Workspace
from sqlmine.errors import SqlmineError
from sqlmine.sources.transactions import Transactions
from sqlmine.sql import Sql, query


@dataclass(frozen=True)
class Coded:
    """Transactions, with their totals and the items that may be frequent."""

    data: Transactions
    groups: Table
    item_lines: Table
    items: Table
    transactions: int
    lines: int
    rows_left_out: int
    lowest_minimum: int

    def coded_lines(self, items: Sql | None = None) -> Sql:
        return query(
            "mining/coded_lines",
            lines=self.data.lines,
            items=items or self.items,
            grouped=self.groups.rows > 1,
        )


def code_items(work: Workspace, data: Transactions, support: Fraction, count: int) -> Coded:
    work.report("Counting items")
    groups = work.table(
        "groups",
        query(
            "mining/groups",
            totals=query(f"mining/{'weighted_' * data.weighted}group_totals", lines=data.lines),
            min_count=count,
            numerator=support.numerator,
            denominator=support.denominator,
        ),
    )
    transactions, lines, left_out, minimum = work.engine.row(query("mining/totals", groups=groups))
    if not transactions:
        raise SqlmineError(f"{data.description} holds no transactions.")
    item_lines = work.table("item_lines", query("mining/item_lines", lines=data.lines))
    if data.dictionary:
        described = query(
            "mining/described_items", item_lines=item_lines, dictionary=data.dictionary
        )
    else:
        described = query("mining/plain_items", item_lines=item_lines)
    items = work.table("items", query("mining/items", described=described, groups=groups))
    return Coded(data, groups, item_lines, items, transactions, lines, left_out, minimum)

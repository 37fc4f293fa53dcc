"""A first count of some transactions and their items."""

from dataclasses import dataclass
from fractions import Fraction

from sqlmine.apriori.id_ranges import in_parts
from sqlmine.engines.base import Table
from sqlmine.engines.workspace import Workspace
from sqlmine.errors import SqlmineError
from sqlmine.messages.wording import spell
from sqlmine.options.shares import Share, exact
from sqlmine.sources.transactions import Transactions, may_change
from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql

LEAST_GROUP_COUNT = 5


@dataclass(frozen=True)
class Threshold:
    support: Fraction = Fraction(0)
    count: int = 1
    slack: Fraction = Fraction(1)  # the search keeps sets down to this share of the threshold

    @classmethod
    def of(cls, support: Share | None, count: int | None, *, grouped: bool) -> Threshold:
        return cls(exact(support or 0), count or (LEAST_GROUP_COUNT if grouped else 1))


@dataclass(frozen=True)
class Census:
    """Transactions, with their totals and their items' lines."""

    data: Transactions
    parts: list[Sql]  # of the lines; a transaction is all in one
    groups: Table
    item_lines: Table
    transactions: int
    checksum: list[int]
    rows_left_out: int
    lowest_minimum: int
    groups_held_to_count: int  # for which the count is the higher threshold

    @property
    def is_grouped(self) -> bool:
        return self.groups.rows > 1

    @property
    def totals(self) -> tuple[int, list[int], int]:
        return self.transactions, self.checksum, self.rows_left_out

    def described_items(self) -> Sql:
        if self.data.dictionary is None:
            return bind("apriori/helpers/plain_items", item_lines=self.item_lines)
        select = "SELECT * FROM item_lines JOIN dictionary USING (item_key)"
        return bind_text(select, item_lines=self.item_lines, dictionary=self.data.dictionary)

    def require_unchanged(self, work: Workspace) -> None:
        """Rows that are read in place may change between two passes."""
        if not may_change(work, self.data.lines):
            return
        totals = _group_totals(work, self.data, self.parts)
        if work.engine.value(
            bind("apriori/helpers/has_changed", totals=totals, groups=self.groups)
        ):
            raise SqlmineError(
                f"{self.data.description} changed while it was being read, so nothing was stored. "
                f"Try again, or give it as a {spell('query')}, whose rows are copied first."
            )


def take_census(work: Workspace, data: Transactions, threshold: Threshold) -> Census:
    work.report("Counting items")
    parts = in_parts(work.engine, data.lines)
    select = bind(
        "apriori/1_groups",
        totals=_group_totals(work, data, parts),
        min_count=threshold.count,
        support=threshold.support,
        slack=threshold.slack,
    )
    groups = work.table("groups", select)
    transactions, *totals = work.engine.row(bind("apriori/helpers/totals", groups=groups))
    if not transactions:
        raise SqlmineError(f"{data.description} holds no transactions.")
    select = bind(
        "apriori/helpers/item_lines",
        lines=data.lines,
        is_grouped=bool(data.groups),
        is_weighted=data.weighted,
    )
    return Census(data, parts, groups, work.table("item_lines", select), transactions, *totals)


def _group_totals(work: Workspace, data: Transactions, parts: list[Sql]) -> Sql:
    totals = [
        bind("apriori/helpers/weighted_group_totals", lines=lines)
        if data.weighted
        else bind(
            "apriori/helpers/group_totals",
            lines=lines,
            is_grouped=bool(data.groups),
            is_copy=data.is_copy,
        )
        for lines in parts
    ]
    if not totals[1:]:
        return totals[0]
    return bind("apriori/helpers/part_totals", totals=work.table_in_parts("totals", totals))

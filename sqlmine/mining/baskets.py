"""Transactions as sorted lists of item codes, which is where counting sparse data starts."""

from dataclasses import dataclass
from math import comb

from sqlmine.engines.base import Table, Workspace
from sqlmine.sql import Sql, query


@dataclass(frozen=True)
class Length:
    """The baskets that hold one number of items."""

    items: int
    baskets: int
    weight: int
    weight_bits: int
    first_row: int

    @property
    def lines(self) -> int:
        return self.baskets * self.items

    @property
    def pairs(self) -> int:
        return self.baskets * comb(self.items, 2)


@dataclass(frozen=True)
class Baskets:
    table: Table
    lengths: list[Length]  # longest first
    items: Table

    @property
    def possible_pairs(self) -> int:
        return comb(self.items.rows, 2)

    @property
    def pair_type(self) -> Sql:
        return Sql("INTEGER" if self.possible_pairs < 2**31 else "BIGINT")

    @property
    def weighted(self) -> bool:
        return any(length.weight_bits != 1 for length in self.lengths)


def sort_baskets(work: Workspace, unsorted: Table, items: Table) -> Baskets:
    engine = work.engine
    select = query(
        "mining/bitmaps/baskets", unsorted=engine.spread(unsorted), numbered=engine.is_distributed
    )
    table = work.table("baskets", select)
    work.release(unsorted)
    return _measured(work, table, items)


def anchored_baskets(work: Workspace, baskets: Baskets) -> Baskets:
    select = query("mining/bitmaps/anchored_baskets", baskets=baskets.table, items=baskets.items)
    return _measured(work, work.table("baskets", select), baskets.items)


def _measured(work: Workspace, table: Table, items: Table) -> Baskets:
    lengths = work.engine.rows(query("mining/bitmaps/lengths", baskets=table))
    return Baskets(table, [Length(*row) for row in lengths], items)

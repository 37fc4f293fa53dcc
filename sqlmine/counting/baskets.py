"""Transactions as lists of item codes, or as masks."""

from dataclasses import dataclass
from math import comb

from sqlmine.apriori.items import CodedItems
from sqlmine.counting.kernels import kernel_of
from sqlmine.engines.base import Table
from sqlmine.engines.workspace import Workspace
from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql


@dataclass(frozen=True)
class Length:
    """The baskets that hold one number of items."""

    items: int
    baskets: int
    weight: int
    weight_bits: int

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
    items: int

    @classmethod
    def measured(cls, work: Workspace, table: Table, items: int) -> "Baskets":
        lengths = work.engine.rows(bind("counting/basket_lengths", baskets=table))
        return cls(table, [Length(*row) for row in lengths], items)

    @property
    def possible_pairs(self) -> int:
        return comb(self.items, 2)

    @property
    def pair_type(self) -> Sql:
        return Sql("UINTEGER" if self.possible_pairs < 2**31 else "UBIGINT")

    @property
    def heaviest(self) -> int:
        """No weight has a higher bit than this."""
        return max((length.weight_bits for length in self.lengths), default=1)

    @property
    def is_weighted(self) -> bool:
        return any(
            length.weight_bits != 1 or length.weight != length.baskets for length in self.lengths
        )

    @property
    def tally(self) -> Sql:
        return tally(is_weighted=self.is_weighted)

    def in_outsized(self, pairs: Sql, longest: int, first_place: int = 0) -> Sql:
        return bind(
            "counting/in_outsized",
            baskets=self.table,
            pairs=pairs,
            longest=longest,
            first_place=first_place,
        )


def tally(*, is_weighted: bool) -> Sql:
    return Sql("sum(weight)" if is_weighted else "count(*)")


def list_baskets(work: Workspace, coded: CodedItems) -> Table:
    data, kernel = coded.census.data, kernel_of(work)
    shape = {"is_grouped": bool(data.groups), "is_weighted": data.weighted}
    parts = [bind("counting/baskets", coded_lines=each, **shape) for each in coded.lines_in_parts()]
    return work.table_in_parts(
        "baskets", [kernel.distinct_codes(each, coded.census.transactions) for each in parts]
    )


def merged_masks(work: Workspace, coded: CodedItems) -> Table:
    def merged(masks: Sql) -> Sql:
        return bind_text(
            "SELECT prefix_id, mask, CAST(sum(weight) AS BIGINT) AS weight "
            "FROM masks GROUP BY prefix_id, mask",
            masks=masks,
        )

    parts = [merged(bind("counting/masks", coded_lines=lines)) for lines in coded.lines_in_parts()]
    masks = work.table_in_parts("masks", parts)
    return work.table("masks", merged(masks)) if parts[1:] else masks


def masks_as_lists(work: Workspace, masks: Table) -> Table:
    has_rowid = kernel_of(work).has_rowid
    return work.table("baskets", bind("counting/masks_as_lists", masks=masks, has_rowid=has_rowid))

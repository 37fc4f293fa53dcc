"""Transactions as lists of item codes, or as masks."""

from dataclasses import dataclass
from math import ceil, comb, log

from sqlmine.apriori.items import CodedItems
from sqlmine.counting.kernels import kernel_of
from sqlmine.engines.base import Table
from sqlmine.engines.workspace import Workspace
from sqlmine.sql.binder import bind, bind_text, expression
from sqlmine.sql.text import Sql

MASK_BITS = 63  # items in a mask, which keeps clear of the sign
MOST_WORDS = 6  # past this, a list of the other items costs less than bits do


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
    def measured(cls, work: Workspace, table: Table, items: int) -> Baskets:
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


def list_baskets(work: Workspace, coded: CodedItems, *, whole_sizes: bool) -> Table:
    """With `whole_sizes`, a basket's size counts the items that are not worth counting too."""
    data, kernel = coded.census.data, kernel_of(work)
    shape = {"is_grouped": bool(data.groups), "is_weighted": data.weighted}
    has_others = whole_sizes and coded.uncoded > 0
    codes, parts = coded.codes(with_uncoded=has_others), []
    if has_others:
        codes = work.table("codes", codes, as_written=True)
    for lines in coded.lines_in_parts(codes):
        baskets = bind("counting/baskets", coded_lines=lines, **shape)
        distinct = kernel.distinct_codes(baskets, coded.census.transactions)
        parts.append(
            bind(
                "counting/sized_baskets",
                baskets=distinct,
                has_others=has_others,
                codes=coded.items.rows,
            )
        )
    return work.table_in_parts("baskets", parts)


def sized_masks(work: Workspace, coded: CodedItems, *, whole_sizes: bool) -> Table:
    codes, others = coded.items.rows, coded.uncoded * whole_sizes
    has_many_others = others > MOST_WORDS * MASK_BITS
    words = [] if has_many_others else range(ceil(others / MASK_BITS))
    shape = {"codes": codes, "words": words}
    bits = bind("counting/item_bits", items=coded.codes(with_uncoded=others > 0), **shape)
    parts = [
        _merged(
            bind("counting/masks", coded_lines=lines, has_many_others=has_many_others, **shape),
            "mask",
            "size",
        )
        for lines in coded.lines_in_parts(work.table("bits", bits, as_written=True))
    ]
    return work.table_in_parts("masks", parts)


def merged_masks(work: Workspace, masks: Table) -> Table:
    """Equal masks as one, whatever the sizes of their baskets."""
    return work.table("masks", _merged(masks, "mask"))


def _merged(masks: Sql, *keys: str) -> Sql:
    return bind_text(
        "SELECT prefix_id, $keys, CAST(sum(weight) AS BIGINT) AS weight "
        "FROM masks GROUP BY prefix_id, $keys",
        masks=masks,
        keys=list(map(Sql, keys)),
    )


def count_by_band(work: Workspace, coded: CodedItems, baskets: Table, *, are_masks: bool) -> Table:
    bands = 18 + ceil(log(coded.census.item_lines.rows + 1, 1.15))  # more than there can be
    cells = max(1, coded.items.rows) * bands
    select = bind(
        "counting/band_counts",
        baskets=baskets,
        spread=work.engine.spread(baskets, baskets.rows),
        are_masks=are_masks,
        bands=bands,
        tally=tally(is_weighted=are_masks or coded.census.data.weighted),
        cells=cells,
        items=coded.items,
        band=expression("counting/band"),
    )
    in_array = cells <= min(2 * baskets.rows, work.engine.most_slots()) and not are_masks
    return work.table("bands", select, slots=cells * in_array, as_written=not in_array)


def masks_as_lists(work: Workspace, masks: Table) -> Table:
    has_rowid = kernel_of(work).has_rowid
    return work.table("baskets", bind("counting/masks_as_lists", masks=masks, has_rowid=has_rowid))

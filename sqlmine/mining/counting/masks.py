"""The start for dense data: an item's bitmap spans all the baskets of its group, and equal ones merge."""

from sqlmine.binder import bind, bind_text
from sqlmine.engines.base import Table, Workspace
from sqlmine.mining.coding import Coded
from sqlmine.mining.counting.baskets import list_baskets
from sqlmine.mining.counting.bitmaps import MASK_BITS, BitmapCounter, Blocks
from sqlmine.mining.level import Level
from sqlmine.sql import Sql

MEMBERS = """
SELECT -group_id AS prefix_id, code AS slot, CAST(1 AS BIGINT) << code % 63 AS member_bit FROM items"""
LISTED_BITS = "SELECT CAST(code AS INTEGER) AS slot, word, bit FROM (SELECT unnest(codes) AS code, word, bit FROM baskets) AS members"


class Masks(BitmapCounter):
    name = "masks"

    def __init__(self, work: Workspace, coded: Coded, most_items: int) -> None:
        """`most_items` is of any one group. If they do not fit a mask, baskets stay lists, unmerged."""
        super().__init__(work, coded)
        if most_items <= MASK_BITS:
            baskets = work.table("masks", bind("counting/masks", coded_lines=coded.lines()))
        else:
            baskets = list_baskets(work, coded)
        self._blocks = Blocks.holding(work.engine, baskets.rows / coded.census.groups.rows)
        if most_items <= MASK_BITS:
            members = bind_text(MEMBERS, items=coded.items)
            bits = bind("counting/mask_bits", masks=self._placed(baskets), members=members)
        else:
            bits = bind_text(LISTED_BITS, baskets=self._placed(baskets, are_masks=False))
        self._item_bitmaps = work.table("bitmaps", self._blocks.packed([bits]), as_written=True)
        work.release(baskets)

    def item_counts(self) -> Sql:
        self._restart()
        return bind(
            "counting/bitmap_item_counts",
            bitmaps=self._item_bitmaps,
            words=self._blocks.words,
            count_type=self._count_type,
        )

    def _start(self, level: Level) -> Table:
        return self._item_bitmaps

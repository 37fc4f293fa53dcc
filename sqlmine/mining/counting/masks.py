"""The start for dense data: an item's bitmap spans all the baskets of its group, and equal ones merge."""

from sqlmine.binder import bind, union_all
from sqlmine.engines.base import Table, Workspace
from sqlmine.mining.coding import Coded
from sqlmine.mining.counting.baskets import list_baskets
from sqlmine.mining.counting.bitmaps import MASK_BITS, BitmapCounter, Blocks
from sqlmine.mining.level import Level
from sqlmine.sql import Sql


class Masks(BitmapCounter):
    name = "masks"

    def __init__(self, work: Workspace, coded: Coded, most_items: int) -> None:
        """`most_items` is of any one group. If they do not fit a mask, baskets stay lists, unmerged."""
        super().__init__(work, coded)
        if most_items <= MASK_BITS:
            masks = union_all(bind("counting/masks", coded_lines=lines) for lines in coded.slices())
            baskets = work.table("masks", bind("counting/merged_masks", masks=masks))
        else:
            baskets = list_baskets(work, coded)
        self._blocks = Blocks.holding(work.engine, baskets.rows / coded.census.groups.rows)
        if most_items <= MASK_BITS:
            members = bind("counting/group_members", items=coded.items)
            bits = bind("counting/mask_bits", masks=self._placed(baskets), members=members)
        else:
            bits = bind("counting/list_bits", baskets=self._placed(baskets, are_masks=False))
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

"""The start for dense data: an item's bitmap spans all the baskets of its group, and equal ones merge."""

from sqlmine.apriori.items import CodedItems
from sqlmine.apriori.level import Level
from sqlmine.counting.bitmaps import BitmapCounter
from sqlmine.engines.base import Table
from sqlmine.engines.workspace import Workspace
from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql


class Masks(BitmapCounter):
    name = "masks"

    def __init__(
        self,
        work: Workspace,
        coded: CodedItems,
        baskets: Table,
        bands: Table | None,
        *,
        are_masks: bool,
    ) -> None:
        """Where a group's items do not fit a mask, the baskets are lists, unmerged."""
        super().__init__(work, coded, bands)
        self._blocks = self._kernel.blocks(baskets.rows / coded.census.groups.rows)
        if are_masks:
            # Each item's bit in the masks of its group.
            members = bind_text(
                "SELECT -group_id AS prefix_id, code AS slot, "
                "CAST(1 AS BIGINT) << code % 63 AS member_bit FROM items",
                items=coded.items,
            )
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

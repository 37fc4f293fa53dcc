"""Choosing the counting method that should cost less."""

from sqlmine.binder import bind
from sqlmine.engines.base import Workspace
from sqlmine.mining.coding import Coded
from sqlmine.mining.counting.base import Counter
from sqlmine.mining.counting.baskets import list_baskets, merged_masks
from sqlmine.mining.counting.bitmaps import MASK_BITS
from sqlmine.mining.counting.lists import Lists
from sqlmine.mining.counting.masks import Masks
from sqlmine.mining.counting.plain import Plain
from sqlmine.mining.limits import Guard

BLOCK_BITS = 1000
MOST_MASKS = 10_000  # more are still worth merging, but then again for each root

# Nanoseconds of work. For masks, level 2 stands for the whole search.
MASK_BLOCK = 1300
LIST_START = 20_000_000
LIST_LINE = 200
LIST_PAIR = 35


def make_counter(work: Workspace, coded: Coded, method: str, guard: Guard) -> Counter:
    if method == "plain":
        return Plain(work, coded)
    costs = bind("counting/costs", items=coded.items, block_bits=BLOCK_BITS)
    most_items, all_lines, lines, pairs, blocks = work.engine.row(costs)
    by_lists = LIST_START + lines * LIST_LINE + pairs * LIST_PAIR
    if method == "bitmaps" or (method == "auto" and blocks * MASK_BLOCK > by_lists):
        return Lists(work, coded, list_baskets(work, coded), guard, int(all_lines))
    if most_items > MASK_BITS:
        return Masks(work, coded, list_baskets(work, coded), are_masks=False)
    masks = merged_masks(work, coded)
    if method == "auto" and masks.rows > MOST_MASKS and not coded.census.is_grouped:
        select = bind(
            "counting/masks_as_lists", masks=masks, has_rowid=not work.engine.is_distributed
        )
        return Lists(work, coded, work.table("baskets", select), guard, int(all_lines))
    return Masks(work, coded, masks, are_masks=True)

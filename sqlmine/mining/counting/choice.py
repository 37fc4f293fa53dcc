"""Choosing the counting method that should cost less."""

from sqlmine.binder import bind
from sqlmine.engines.base import Workspace
from sqlmine.mining.coding import Coded
from sqlmine.mining.counting.base import Counter
from sqlmine.mining.counting.baskets import list_baskets, masks_as_lists, merged_masks
from sqlmine.mining.counting.bitmaps import MASK_BITS
from sqlmine.mining.counting.lists import Lists
from sqlmine.mining.counting.masks import Masks
from sqlmine.mining.counting.plain import Plain
from sqlmine.mining.limits import Guard

BLOCK_BITS = 1000
MOST_MASKS = 10_000  # past this, lists do better: they merge the masks again for each root

# Nanoseconds of work. For masks, level 2 stands for the whole search.
MASK_BLOCK = 1300
LIST_START = 20_000_000
LIST_LINE = 200
LIST_PAIR = 35


def make_counter(work: Workspace, coded: Coded, method: str, guard: Guard) -> Counter:
    if method == "plain":
        return Plain(work, coded)
    costs = bind("counting/costs", items=coded.items, block_bits=BLOCK_BITS)
    most_items, lines, pairs, blocks = work.engine.row(costs)
    by_lists = LIST_START + lines * LIST_LINE + pairs * LIST_PAIR
    as_masks = method == "masks" or (method == "auto" and blocks * MASK_BLOCK <= by_lists)
    are_merged = as_masks and most_items <= MASK_BITS
    baskets = merged_masks(work, coded) if are_merged else list_baskets(work, coded)
    is_simple = not (coded.census.is_grouped or coded.census.data.weighted)
    if method == "auto" and are_merged and is_simple and baskets.rows > MOST_MASKS:
        as_masks, baskets = False, masks_as_lists(work, baskets)
    if as_masks:
        return Masks(work, coded, baskets, are_masks=are_merged)
    return Lists(work, coded, baskets, guard)

"""Choosing the counting method that should cost less."""

from sqlmine.apriori.counter import Counter
from sqlmine.apriori.items import CodedItems
from sqlmine.apriori.limits import Guard
from sqlmine.counting.baskets import (
    MASK_BITS,
    count_by_band,
    list_baskets,
    masks_as_lists,
    merged_masks,
    sized_masks,
)
from sqlmine.counting.lists import Lists
from sqlmine.counting.masks import Masks
from sqlmine.counting.plain import Plain
from sqlmine.engines.workspace import Workspace
from sqlmine.sql.binder import bind

BLOCK_BITS = 1000
MOST_MASKS = 10_000  # past this, lists do better: they merge the masks again for each root

# Nanoseconds of work. For masks, level 2 stands for the whole search.
MASK_BLOCK = 1300
LIST_START = 20_000_000
LIST_LINE = 200
LIST_PAIR = 35


def make_counter(
    work: Workspace, coded: CodedItems, method: str, guard: Guard, *, by_band: bool = False
) -> Counter:
    """With `by_band`, the pass that reads the baskets also counts the items by basket size."""
    as_masks, are_merged = _as_masks(work, coded, method)
    read = sized_masks if are_merged else list_baskets
    baskets = read(work, coded, whole_sizes=by_band)
    bands = count_by_band(work, coded, baskets, are_masks=are_merged) if by_band else None
    if are_merged and (coded.census.parts[1:] or (by_band and coded.uncoded)):
        baskets = merged_masks(work, baskets)
    is_simple = not (coded.census.is_grouped or coded.census.data.weighted)
    if method == "auto" and are_merged and is_simple and baskets.rows > MOST_MASKS:
        as_masks, baskets = False, masks_as_lists(work, baskets)
    if method == "plain":
        return Plain(work, coded, bands)
    if as_masks:
        return Masks(work, coded, baskets, bands, are_masks=are_merged)
    return Lists(work, coded, baskets, bands, guard)


def _as_masks(work: Workspace, coded: CodedItems, method: str) -> tuple[bool, bool]:
    """Whether to count by masks, and whether a basket then fits one."""
    costs = bind("counting/costs", items=coded.items, block_bits=BLOCK_BITS)
    most_items, lines, pairs, blocks = work.engine.row(costs)
    by_lists = LIST_START + lines * LIST_LINE + pairs * LIST_PAIR
    as_masks = method == "masks" or (method == "auto" and blocks * MASK_BLOCK <= by_lists)
    return as_masks, as_masks and most_items <= MASK_BITS

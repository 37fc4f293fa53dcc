"""Choosing the counting method that should cost less."""

from math import ceil

from sqlmine.engines.base import Workspace
from sqlmine.mining.bitmaps import Bitmaps
from sqlmine.mining.cluster_bitmaps import ClusterBitmaps
from sqlmine.mining.coding import Coded
from sqlmine.mining.counting import Counter
from sqlmine.mining.limits import Guard
from sqlmine.mining.masks import WORD_BITS, Masks
from sqlmine.sql import query

# Nanoseconds of work. Level 2 stands for the whole search: later levels keep its proportions.
MASK_TEST = 6
MASK_TEST_PER_WORD = 2
LIST_LINE = 120
LIST_PAIR = 30


def make_counter(work: Workspace, coded: Coded, method: str, guard: Guard) -> Counter:
    widest, lines, tests, pairs = work.engine.row(query("mining/work_estimate", items=coded.items))
    words = ceil(widest / WORD_BITS)
    if method == "auto":
        by_masks = tests * (MASK_TEST + MASK_TEST_PER_WORD * words)
        method = "masks" if by_masks <= lines * LIST_LINE + pairs * LIST_PAIR else "bitmaps"
    if method == "masks":
        return Masks(work, coded, words)
    return (ClusterBitmaps if work.engine.is_distributed else Bitmaps)(work, coded, guard)

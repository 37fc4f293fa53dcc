"""Dividing the baskets into parts, each with bitmaps of its own.

A part is small enough to count in memory, and its baskets share one weight: a basket joins a
part for each bit of its weight. Short baskets get local bitmaps, which cost a look at each of
their pairs. Long ones get spanning bitmaps, with a bit for every basket of the part.
"""

from dataclasses import dataclass
from functools import reduce
from math import ceil
from operator import or_

from sqlmine.mining.baskets import Baskets, Length
from sqlmine.mining.counting import WORD_BITS

BLOCK_WORDS = 8
PART_LINES = 2_000_000

# Nanoseconds of work.
LOCAL_PAIR = 35
LOCAL_LINE = 100
SPANNING_LINE = 40
SPANNING_BLOCK = 150
EXTRA_PART = 30_000_000


@dataclass(frozen=True)
class Part:
    first_row: int
    last_row: int
    shortest: int
    longest: int
    weight: int
    spanning: bool


def plan_parts(baskets: Baskets, sets: int) -> list[Part]:
    """The parts in which to count about `sets` itemsets of three or more items."""
    lengths = [length for length in baskets.lengths if length.items >= 3]
    cut = min(range(len(lengths) + 1), key=lambda cut: _cost(lengths[:cut], lengths[cut:], sets))
    return _parts(baskets, lengths[:cut], True) + _parts(baskets, lengths[cut:], False)


def _cost(spanning: list[Length], local: list[Length], sets: int) -> int:
    blocks = ceil(sum(length.baskets for length in spanning) / (BLOCK_WORDS * WORD_BITS))
    return (
        blocks * sets * SPANNING_BLOCK
        + sum(length.lines * SPANNING_LINE for length in spanning)
        + sum(length.lines * LOCAL_LINE + length.pairs * LOCAL_PAIR for length in local)
        + (EXTRA_PART if spanning and local else 0)
    )


def _parts(baskets: Baskets, lengths: list[Length], spanning: bool) -> list[Part]:
    if not lengths:
        return []
    start = min(length.first_row for length in baskets.lengths)
    rows = ceil(baskets.table.rows / ceil(sum(length.lines for length in lengths) / PART_LINES))
    bits = reduce(or_, (length.weight_bits for length in lengths))
    return [
        Part(first, first + rows - 1, lengths[-1].items, lengths[0].items, 1 << bit, spanning)
        for first in range(start, start + baskets.table.rows, rows)
        for bit in range(bits.bit_length())
        if bits >> bit & 1
    ]

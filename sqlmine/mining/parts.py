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

BLOCK_BITS = 508
PART_LINES = 2_000_000

# Nanoseconds of work.
LOCAL_PAIR = 35
LOCAL_LINE = 150
SPANNING_LINE = 40
SPANNING_BLOCK = 300
BOTH_KINDS = 15_000_000


@dataclass(frozen=True)
class Part:
    first_row: int
    last_row: int
    weight: int
    local: range  # the lengths of the baskets that get each kind of bitmap
    spanning: range


def plan_parts(
    baskets: Baskets, sets: int, size: int, spans: list[range] | None = None
) -> list[Part]:
    """The parts in which to count about `sets` itemsets of `size` or more items.

    `spans` are their row ids, if they are not to be cut by size.
    """
    lengths = [length for length in baskets.lengths if length.items >= size]
    if not lengths:
        return []
    cut = min(range(len(lengths) + 1), key=lambda cut: _cost(lengths[:cut], lengths[cut:], sets))
    bits = reduce(or_, (length.weight_bits for length in lengths))
    return [
        Part(rows[0], rows[-1], 1 << bit, _span(lengths[cut:]), _span(lengths[:cut]))
        for rows in spans or _by_size(baskets, sum(length.lines for length in lengths))
        for bit in range(bits.bit_length())
        if bits >> bit & 1
    ]


def _by_size(baskets: Baskets, lines: int) -> list[range]:
    start = min(length.first_row for length in baskets.lengths)
    rows = ceil(baskets.table.rows / ceil(lines / PART_LINES))
    return [range(first, first + rows) for first in range(start, start + baskets.table.rows, rows)]


def _span(lengths: list[Length]) -> range:
    return range(lengths[-1].items, lengths[0].items + 1) if lengths else range(0)


def _cost(spanning: list[Length], local: list[Length], sets: int) -> int:
    blocks = ceil(sum(length.baskets for length in spanning) / BLOCK_BITS)
    return (
        blocks * sets * SPANNING_BLOCK
        + sum(length.lines * SPANNING_LINE for length in spanning)
        + sum(length.lines * LOCAL_LINE + length.pairs * LOCAL_PAIR for length in local)
        + (BOTH_KINDS if spanning and local else 0)
    )

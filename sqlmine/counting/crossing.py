"""The pairs of long baskets. Where items are few, crossing their bitmaps is quicker than listing."""

from itertools import takewhile
from math import ceil, comb

from sqlmine.counting.baskets import Baskets, Length
from sqlmine.counting.kernels import EXACT_DOUBLES, Kernel, kernel_of
from sqlmine.engines.workspace import Workspace
from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql

# Costs, in listed pairs.
BLOCK_COST = 3  # of crossing one block of two items
LINE_COST = 4  # of setting a bit
START_COST = 1_000_000
LEAST_GAIN = 0.3  # of all the listed pairs, as the others become slower to add up


def worth_crossing(
    kernel: Kernel, baskets: Baskets, lengths: list[Length], items: int
) -> list[Length]:
    """The first few of these lengths, or none. `items` are the frequent ones."""
    if not kernel.crosses_long_baskets or sum(each.weight for each in lengths) >= EXACT_DOUBLES:
        return []
    block = BLOCK_COST * comb(items, 2)
    bits = kernel.blocks(baskets.table.rows).bits

    def gain(length: Length) -> int:
        return length.pairs - LINE_COST * length.lines

    long = list(takewhile(lambda each: gain(each) > block * each.baskets / bits, lengths))
    blocks = ceil(sum(each.baskets for each in long) / bits) + baskets.heaviest.bit_length() - 1
    gained = sum(map(gain, long)) - block * blocks
    least = max(START_COST, LEAST_GAIN * sum(each.pairs for each in lengths))
    return long if gained > least else []


def with_crossed(
    work: Workspace, occurrences: Sql, baskets: Baskets, lengths: list[Length], frequent: Sql
) -> Sql:
    """The occurrences, and those of frequent items in the baskets of these lengths."""
    long = bind_text(
        "SELECT codes, weight, 0 AS prefix_id FROM baskets WHERE len(codes) BETWEEN $low AND $high",
        baskets=baskets.table,
        low=lengths[-1].items,
        high=lengths[0].items,
    )
    blocks = kernel_of(work).blocks(sum(length.baskets for length in lengths))
    bits = bind(
        "counting/list_bits", baskets=blocks.placed(long, baskets.heaviest, are_masks=False)
    )
    select = "SELECT * FROM bitmaps SEMI JOIN frequent USING (slot)"
    select_frequent = bind_text(select, bitmaps=blocks.packed([bits]), frequent=frequent)
    return bind(
        "counting/crossed_pairs",
        occurrences=occurrences,
        bitmaps=work.table("bitmaps", select_frequent, as_written=True),
        words=blocks.words,
        pair_type=baskets.pair_type,
    )

"""Level 2 on sparse data: counting only the pairs that occur."""

from sqlmine.engines.base import Table, Workspace
from sqlmine.mining.baskets import Baskets, Length
from sqlmine.mining.limits import Guard
from sqlmine.sql import Sql, query

OUTSIZED = 2000  # items; one such basket has two million pairs
SLOT_COST = 1  # in pair occurrences: what it takes to set up and read one thread's counter
BUCKET_SHARE = 4  # a sieve works if an average bucket stays this far below the minimum


def count_pairs(work: Workspace, baskets: Baskets, minimum: int, guard: Guard) -> Sql:
    listed, set_aside = _without_outsized(baskets.lengths, minimum)
    longest = listed[0].items if listed else 0
    minimum -= set_aside
    guard.check_pairs(listed, baskets.possible_pairs, minimum)
    occurrences = query(
        "mining/bitmaps/pair_occurrences",
        baskets=work.engine.spread(baskets.table),
        longest=longest,
        pair_type=baskets.pair_type,
    )
    return query(
        "mining/bitmaps/pairs",
        counts=_count(work, baskets, occurrences, sum(each.pairs for each in listed), minimum),
        items=baskets.items,
        outsized=set_aside > 0,
        baskets=baskets.table,
        longest=longest,
    )


def _without_outsized(lengths: list[Length], minimum: int) -> tuple[list[Length], int]:
    """The baskets whose pairs are listed, and the weight of the others.

    While that weight is below the minimum, every frequent pair also occurs in a listed basket.
    """
    weight = 0
    for place, length in enumerate(lengths):
        if length.items < OUTSIZED or weight + length.weight >= minimum:
            return lengths[place:], weight
        weight += length.weight
    return [], weight


def _count(work: Workspace, baskets: Baskets, occurrences: Sql, volume: int, minimum: int) -> Table:
    """Count in an array if every pair gets a slot; else in a hash table, after a sieve if useful."""
    shared = {
        "occurrences": occurrences,
        "minimum": minimum,
        "tally": Sql("sum(weight)" if baskets.weighted else "count(*)"),
        "bucket_type": Sql(f"U{baskets.pair_type.text}"),
    }

    def in_array(name: str, buckets: int) -> Table:
        counts = query("mining/bitmaps/bucket_counts", buckets=buckets, **shared)
        return work.table(name, counts, slots=buckets)

    affordable = min(work.engine.most_slots(), volume // (SLOT_COST * work.engine.threads))
    if 0 < baskets.possible_pairs <= affordable:
        return in_array("pair_counts", baskets.possible_pairs)
    buckets = (BUCKET_SHARE * volume // minimum) | 1
    sieves = [in_array("sieve", buckets)] if buckets <= affordable and not baskets.weighted else []
    counts = query("mining/bitmaps/pair_counts", sieves=sieves, buckets=buckets, **shared)
    return work.table("pair_counts", counts, as_written=bool(sieves))

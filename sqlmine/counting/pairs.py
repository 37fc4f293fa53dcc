"""Level 2 on sparse data: counting only the pairs that occur."""

from sqlmine.apriori.counter import PairScope
from sqlmine.apriori.limits import Guard
from sqlmine.counting.baskets import Baskets, Length, tally
from sqlmine.counting.crossing import with_crossed, worth_crossing
from sqlmine.counting.kernels import kernel_of
from sqlmine.engines.base import Engine, Table
from sqlmine.engines.statement import Statement
from sqlmine.engines.workspace import Workspace
from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql

OUTSIZED = 2000  # items; one such basket has two million pairs
SLOT_COST = 1.5  # in pair occurrences: what it takes to set up and read one thread's counter
BUCKET_SHARE = 2.5  # a sieve works if an average bucket stays this far below the minimum
MOST_KEPT = 30_000_000  # occurrences; more are listed again for the sieve's second pass


def count_pairs(work: Workspace, baskets: Baskets, scope: PairScope, guard: Guard) -> Sql:
    # Pairs are numbered along a triangle; see counting/occurrences.sql.
    wanted = scope.wanted and bind_text(
        "SELECT *, "
        'CAST(CAST(root AS BIGINT) * (root - 1) // 2 + partner AS "$pair_type") AS pair FROM pairs',
        pairs=scope.wanted,
        pair_type=baskets.pair_type,
    )
    listed, set_aside = _without_outsized(baskets.lengths, None if wanted else scope.minimum)
    longest, minimum = listed[0].items if listed else 0, max(1, scope.minimum - set_aside)
    volume = sum(each.pairs for each in listed)
    if listed and not wanted:
        lines = sum(each.lines for each in listed)
        guard.check_pairs(volume, lines, longest, baskets.possible_pairs, minimum)
    roots = scope.roots
    if wanted:
        roots = bind_text("SELECT DISTINCT root AS slot FROM pairs", pairs=wanted)
    long = [] if roots else worth_crossing(kernel_of(work), baskets, listed, scope.items.rows)
    occurrences = _occurrences(work.engine, baskets, listed[len(long) :], roots)
    if long:
        occurrences = with_crossed(work, occurrences, baskets, long, scope.items)
    is_weighted = baskets.is_weighted or bool(long)
    counts: Sql = _count(
        work, baskets, occurrences, volume, minimum, wanted, is_weighted=is_weighted
    )
    if set_aside:
        extra = baskets.in_outsized(wanted or decoded(counts), longest)
        counts = bind(
            "counting/total_counts", listed=counts, in_outsized=extra, minimum=scope.minimum
        )
    return decoded(counts)


def decoded(pairs: Sql) -> Sql:
    return bind("counting/decoded_pairs", pairs=pairs)


def _occurrences(engine: Engine, baskets: Baskets, lengths: list[Length], roots: Sql | None) -> Sql:
    return bind(
        "counting/occurrences",
        baskets=engine.spread(baskets.table, baskets.table.rows),
        roots=roots,
        longest=lengths[0].items if lengths else 0,
        pair_type=baskets.pair_type,
    )


def _without_outsized(lengths: list[Length], minimum: int | None) -> tuple[list[Length], int]:
    """The baskets whose pairs are listed, and the weight of the others.

    While that weight is below the minimum, every frequent pair also occurs in a listed basket.
    """
    weight = 0
    for place, length in enumerate(lengths):
        if length.items <= OUTSIZED or (minimum and weight + length.weight >= minimum):
            return lengths[place:], weight
        weight += length.weight
    return [], weight


def _count(
    work: Workspace,
    baskets: Baskets,
    occurrences: Sql,
    volume: int,
    minimum: int,
    wanted: Sql | None,
    *,
    is_weighted: bool,
) -> Table:
    """In an array if every pair gets a slot; else in a hash table, after a sieve if that helps."""
    shared = {"minimum": minimum, "tally": tally(is_weighted=is_weighted)}
    affordable = min(work.engine.most_slots(), volume / (SLOT_COST * work.engine.threads))
    pairs, buckets = max(1, baskets.possible_pairs), int(BUCKET_SHARE * volume / minimum) | 1
    if pairs <= affordable:
        select = bind("counting/array_counts", occurrences=occurrences, buckets=pairs, **shared)
        return work.table("pair_counts", select, slots=pairs)
    if wanted or is_weighted or buckets > affordable:
        select = bind(
            "counting/hashed_counts", occurrences=occurrences, sieve=wanted, buckets=pairs, **shared
        )
        return work.table("pair_counts", select, as_written=True)
    statement = Statement(work)
    if volume <= MOST_KEPT and kernel_of(work).keeps_occurrences:
        occurrences = statement.step(
            "occurrences", bind_text("SELECT pair FROM listed", listed=occurrences)
        )
    busy = bind("counting/array_counts", occurrences=occurrences, buckets=buckets, **shared)
    sieve = statement.step("sieve", busy, needs_size=True, slots=buckets)
    select = bind(
        "counting/hashed_counts", occurrences=occurrences, sieve=sieve, buckets=buckets, **shared
    )
    return work.table("pair_counts", statement.ending(select), slots=buckets)

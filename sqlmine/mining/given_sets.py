"""Counting itemsets that are already known, in any transactions."""

from itertools import count

from sqlmine.engines.base import Table, Workspace
from sqlmine.mining.coding import Coded
from sqlmine.mining.counting import Counter
from sqlmine.sql import Sql, fragment, nested, query


def count_sets(work: Workspace, coded: Coded, counter: Counter, sets: Sql, singles: Sql) -> Table:
    """Rows of (itemset_id, support_count), for those of the sets of several items that occur.

    Both relations have the columns of stored itemsets. Each subset of a set must be in one of them.
    """
    steps = work.table(
        "steps", query("counting/steps", sets=sets, singles=singles, items=coded.items)
    )
    counter.restart()
    counted = [nested(Sql("SELECT 0 AS itemset_id, CAST(0 AS BIGINT) AS support_count LIMIT 0"))]
    for size in count(2):
        level = fragment("SELECT * FROM $steps WHERE size = $size", steps=steps, size=size)
        candidates = work.table("candidates", level)
        if not candidates.rows:
            break
        work.report(f"Counting {candidates.rows:,} sets of {size}")
        halves = query("counting/halves", steps=steps, size=size - 1)
        counts = counter.counts(nested(halves), candidates, size)
        select = query("counting/counted", counts=counts, steps=candidates)
        counted.append(work.table("counted", select, as_written=True))
        work.release(candidates)
    return work.table("counts", fragment("$levels{SELECT * FROM # UNION ALL ...}", levels=counted))

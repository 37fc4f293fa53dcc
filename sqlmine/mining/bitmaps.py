"""Counting by bitmaps, for sparse data: a count is the number of bits that two bitmaps share."""

from collections.abc import Callable
from functools import cached_property

from sqlmine.engines.base import Table, Workspace
from sqlmine.mining.baskets import Baskets, anchored_baskets, sort_baskets
from sqlmine.mining.coding import Coded
from sqlmine.mining.counting import Counter
from sqlmine.mining.limits import Guard
from sqlmine.mining.pairs import count_pairs
from sqlmine.mining.parts import BLOCK_BITS, BLOCK_WORDS, WORD_BITS, Part, plan_parts
from sqlmine.sql import Sql, nested, query

WORDS = range(BLOCK_WORDS)
NO_COUNTS = Sql("SELECT 0 AS left_id, 0 AS right_id, 0 AS support_count LIMIT 0")


class Bitmaps(Counter):
    name = "bitmaps"

    def __init__(self, work: Workspace, coded: Coded, guard: Guard) -> None:
        self._work = work
        self._spread = work.engine.spread
        self._minimum = coded.census.lowest_minimum
        self._guard = guard
        self._items = coded.items
        unsorted = query(
            "mining/bitmaps/unsorted_baskets",
            coded_lines=coded.lines(),
            grouped=coded.census.is_grouped,
            weight=Sql("any_value(weight)") if coded.census.data.weighted else 1,
        )
        self._unsorted = work.table("unsorted", unsorted)
        self._anchored: Baskets | None = None
        self._bitmaps: dict[Part, Table] = {}
        self._size = 0  # of the sets that the bitmaps are of
        self._partial_counts: list[Table] = []

    @cached_property
    def _all_baskets(self) -> Baskets:
        """Made after the source's transaction, as a commit renumbers the rows of new tables."""
        return sort_baskets(self._work, self._unsorted, self._items)

    @property
    def _baskets(self) -> Baskets:
        return self._anchored or self._all_baskets

    def item_counts(self) -> Sql:
        return query("mining/bitmaps/item_counts", baskets=self._spread(self._baskets.table))

    def pair_counts(self, only_anchored: bool) -> Sql:
        if only_anchored:
            self._anchored = anchored_baskets(self._work, self._all_baskets)
        return count_pairs(self._work, self._baskets, self._minimum, self._guard)

    def counts(self, frequent: Sql, candidates: Table, size: int) -> Sql:
        self._work.release(*self._partial_counts)
        if size == 2:  # given pairs, which are counted by their own bitmaps
            self._start(query("results/stored", table=candidates), candidates.rows, size)
            return self._total("own_counts", lambda bitmaps: {"sets": candidates})
        needed = query("mining/bitmaps/needed", frequent=frequent)
        if not self._size:
            self._start(needed, candidates.rows, size)
        elif self._size < size - 1:
            self._narrow(needed)
        return self._total(
            "counts",
            lambda bitmaps: {"left_bitmaps": self._spread(bitmaps), "candidates": candidates},
        )

    def restart(self) -> None:
        self._work.release(*self._bitmaps.values())
        self._anchored, self._bitmaps, self._size = None, {}, 0

    def _total(self, name: str, bindings: Callable[[Table], dict[str, Sql]]) -> Sql:
        """A counting query, summed over the parts."""
        counts = [
            query(
                f"mining/bitmaps/{name}",
                bitmaps=bitmaps,
                words=WORDS,
                weights=[part.weight] * (part.weight > 1),
                **bindings(bitmaps),
            )
            for part, bitmaps in self._bitmaps.items()
        ]
        if len(counts) < 2:
            return counts[0] if counts else NO_COUNTS
        self._partial_counts = [self._work.table("counts", each) for each in counts]
        return query("mining/bitmaps/total_counts", parts=self._partial_counts)

    def _start(self, needed: Sql, candidates: int, size: int) -> None:
        """Build the bitmaps of the needed pairs."""
        baskets = self._baskets
        pairs = self._work.table(
            "pairs",
            query(
                "mining/bitmaps/needed_pairs",
                needed=needed,
                items=baskets.items,
                pair_type=baskets.pair_type,
            ),
        )
        parts = plan_parts(baskets, pairs.rows + candidates, size)
        self._bitmaps, self._size = {part: self._part_bitmaps(part, pairs) for part in parts}, 2
        self._work.release(pairs)

    def _part_bitmaps(self, part: Part, pairs: Table) -> Table:
        work, baskets = self._work, self._baskets
        kinds, scaffolding = [], []
        if part.local:
            rows = _rows(self._spread(baskets.table), part, part.local)
            visits = query("mining/bitmaps/visits", part=rows, pairs=pairs)
            scaffolding.append(work.table("visits", visits))
            local = query(
                "mining/bitmaps/local_bitmaps",
                visits=self._spread(scaffolding[-1]),
                part=rows,
                pairs=pairs,
                pair_type=baskets.pair_type,
                bit=_bit(),
                words=WORDS,
            )
            kinds.append(local)
        if part.spanning:
            rows = _rows(baskets.table, part, part.spanning)
            items = query("mining/bitmaps/item_bitmaps", part=rows, bit=_bit(), words=WORDS)
            scaffolding.append(work.table("item_bitmaps", items))
            kinds.append(self._intersections(scaffolding[-1], pairs, "root", "partner"))
        bitmaps = work.table("bitmaps", query("mining/bitmaps/in_order", kinds=kinds))
        work.release(*scaffolding)
        return bitmaps

    def _narrow(self, needed: Sql) -> None:
        """Replace the previous level's bitmaps with those of the needed sets."""
        self._size += 1
        for part, previous in self._bitmaps.items():
            narrowed = self._intersections(previous, nested(needed), "left_id", "right_id")
            self._bitmaps[part] = self._work.table("bitmaps", narrowed)
            self._work.release(previous)

    def _intersections(self, bitmaps: Table, sets: Sql, left: str, right: str) -> Sql:
        return query(
            "mining/bitmaps/intersections",
            left_bitmaps=self._spread(bitmaps),
            bitmaps=bitmaps,
            sets=sets,
            left=Sql(left),
            right=Sql(right),
            words=WORDS,
        )


def _bit() -> Sql:
    sizes = {"word_bits": WORD_BITS, "width": BLOCK_WORDS, "block_bits": BLOCK_BITS}
    return query("mining/bitmaps/bit", words=WORDS, **sizes)


def _rows(baskets: Sql, part: Part, lengths: range) -> Sql:
    return query(
        "mining/bitmaps/part",
        baskets=baskets,
        first_row=part.first_row,
        last_row=part.last_row,
        shortest=lengths[0],
        longest=lengths[-1],
        weight=part.weight,
    )

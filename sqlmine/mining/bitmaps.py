"""Counting by bitmaps, for sparse data: a count is the number of bits that two bitmaps share."""

from functools import cached_property

from sqlmine.engines.base import Table, Workspace
from sqlmine.mining.baskets import Baskets, sort_baskets
from sqlmine.mining.coding import Coded
from sqlmine.mining.counting import Counter
from sqlmine.mining.limits import Guard
from sqlmine.mining.pairs import count_pairs
from sqlmine.mining.parts import BLOCK_WORDS, Part, plan_parts
from sqlmine.sql import Sql, nested, query

WORDS = range(BLOCK_WORDS)


class Bitmaps(Counter):
    name = "bitmaps"

    def __init__(self, work: Workspace, coded: Coded, guard: Guard) -> None:
        self._work = work
        self._spread = work.engine.spread
        self._minimum = coded.lowest_minimum
        self._guard = guard
        self._items = coded.items
        self._unsorted = work.table(
            "unsorted", query("mining/bitmaps/unsorted_baskets", coded_lines=coded.coded_lines())
        )
        self._bitmaps: dict[Part, Table] | None = None
        self._partial_counts: list[Table] = []

    @cached_property
    def _baskets(self) -> Baskets:
        """Made after the source's transaction, as a commit renumbers the rows of new tables."""
        return sort_baskets(self._work, self._unsorted, self._items)

    def item_counts(self) -> Sql:
        return query("mining/bitmaps/item_counts", baskets=self._spread(self._baskets.table))

    def pair_counts(self) -> Sql:
        return count_pairs(self._work, self._baskets, self._minimum, self._guard)

    def counts(self, frequent: Table, candidates: Table) -> Sql:
        self._work.release(*self._partial_counts)
        needed = query("mining/bitmaps/needed", frequent=frequent, candidates=candidates)
        if self._bitmaps is None:
            self._bitmaps = self._pair_bitmaps(needed, candidates.rows)
        else:
            self._narrow(self._bitmaps, needed)
        counts = [
            query(
                "mining/bitmaps/counts",
                left_bitmaps=self._spread(bitmaps),
                bitmaps=bitmaps,
                candidates=candidates,
                words=WORDS,
                weights=[part.weight] if part.weight > 1 else [],
            )
            for part, bitmaps in self._bitmaps.items()
        ]
        if len(counts) == 1:
            return counts[0]
        self._partial_counts = [self._work.table("counts", each) for each in counts]
        return query("mining/bitmaps/total_counts", parts=self._partial_counts)

    def _pair_bitmaps(self, needed: Sql, candidates: int) -> dict[Part, Table]:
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
        bitmaps = {
            part: self._spanning(part, pairs) if part.spanning else self._local(part, pairs)
            for part in plan_parts(baskets, pairs.rows + candidates)
        }
        self._work.release(baskets.table, pairs)
        return bitmaps

    def _local(self, part: Part, pairs: Table) -> Table:
        words = query(
            "mining/bitmaps/local_words",
            part=self._rows(part, self._baskets.table),
            part_in_parallel=self._rows(part, self._spread(self._baskets.table)),
            pairs=pairs,
            places=1 << part.longest.bit_length(),
            pair_type=self._baskets.pair_type,
        )
        return self._in_blocks(words)

    def _spanning(self, part: Part, pairs: Table) -> Table:
        words = query("mining/bitmaps/item_words", part=self._rows(part, self._baskets.table))
        return self._intersect(self._in_blocks(words), pairs, "root", "partner")

    def _narrow(self, bitmaps: dict[Part, Table], needed: Sql) -> None:
        """Replace the previous level's bitmaps with those of the needed sets."""
        sets = self._work.table("needed", needed) if len(bitmaps) > 1 else nested(needed)
        for part, previous in bitmaps.items():
            bitmaps[part] = self._intersect(previous, sets, "left_id", "right_id")
        self._work.release(sets)

    def _intersect(self, bitmaps: Table, sets: Sql, left: str, right: str) -> Table:
        intersections = query(
            "mining/bitmaps/intersections",
            left_bitmaps=self._spread(bitmaps),
            bitmaps=bitmaps,
            sets=sets,
            left=Sql(left),
            right=Sql(right),
            words=WORDS,
        )
        table = self._work.table("bitmaps", intersections)
        self._work.release(bitmaps)
        return table

    def _in_blocks(self, words: Sql) -> Table:
        blocks = query("mining/bitmaps/blocks", single_words=words, words=WORDS, width=BLOCK_WORDS)
        return self._work.table("bitmaps", blocks)

    def _rows(self, part: Part, baskets: Sql) -> Sql:
        return query(
            "mining/bitmaps/part",
            baskets=baskets,
            first_row=part.first_row,
            last_row=part.last_row,
            shortest=part.shortest,
            longest=part.longest,
            weight=part.weight,
        )

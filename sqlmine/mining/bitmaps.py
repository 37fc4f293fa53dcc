"""Counting by bitmaps, for sparse data: a count is the number of bits that two bitmaps share."""

from functools import cached_property

from sqlmine.engines.base import Table, Workspace
from sqlmine.mining.baskets import Baskets, sort_baskets
from sqlmine.mining.coding import Coded
from sqlmine.mining.counting import Counter
from sqlmine.mining.limits import Guard
from sqlmine.mining.pairs import count_pairs
from sqlmine.mining.parts import BLOCK_BITS, BLOCK_WORDS, WORD_BITS, Part, plan_parts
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
        needed = query("mining/bitmaps/needed", frequent=frequent)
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
        parts = plan_parts(baskets, pairs.rows + candidates)
        bitmaps = {part: self._part_bitmaps(part, pairs) for part in parts}
        self._work.release(baskets.table, pairs)
        return bitmaps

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

    def _narrow(self, bitmaps: dict[Part, Table], needed: Sql) -> None:
        """Replace the previous level's bitmaps with those of the needed sets."""
        for part, previous in bitmaps.items():
            narrowed = self._intersections(previous, nested(needed), "left_id", "right_id")
            bitmaps[part] = self._work.table("bitmaps", narrowed)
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

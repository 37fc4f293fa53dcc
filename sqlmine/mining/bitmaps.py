"""Counting by bitmaps, for sparse data: a count is the number of bits that two bitmaps share."""

from collections.abc import Callable
from functools import cached_property

from sqlmine.engines.base import Table, Workspace
from sqlmine.mining.baskets import Baskets, anchored_baskets, sort_baskets
from sqlmine.mining.coding import Coded
from sqlmine.mining.counting import Counter
from sqlmine.mining.limits import Guard
from sqlmine.mining.pairs import count_pairs
from sqlmine.mining.parts import Part, plan_parts
from sqlmine.sql import Sql, nested, query

NO_COUNTS = Sql("SELECT 0 AS left_id, 0 AS right_id, 0 AS support_count LIMIT 0")


class Bitmaps(Counter):
    name = "bitmaps"
    _word_bits, _word_type, _words = 127, Sql("HUGEINT"), range(4)
    _index_type = Sql("INTEGER")  # of baskets and blocks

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
            return self._total(
                "own_counts", lambda bitmaps: {"bitmaps": bitmaps, "sets": candidates}
            )
        needed = query("mining/bitmaps/needed", frequent=frequent)
        if not self._size:
            self._start(needed, candidates.rows, size)
        elif self._size < size - 1:
            self._narrow(needed)
        return self._total(
            "counts",
            lambda bitmaps: {**self._sides(bitmaps), "candidates": candidates},
        )

    def restart(self) -> None:
        self._work.release(*self._bitmaps.values())
        self._anchored, self._bitmaps, self._size = None, {}, 0

    def _total(self, name: str, bindings: Callable[[Table], dict[str, Sql]]) -> Sql:
        """A counting query, summed over the parts."""
        counts = [
            query(
                f"mining/bitmaps/{name}",
                words=self._words,
                weights=[part.weight] * (part.weight > 1),
                **bindings(bitmaps),
            )
            for part, bitmaps in self._bitmaps.items()
        ]
        if len(counts) < 2:
            return counts[0] if counts else NO_COUNTS
        self._partial_counts = [
            self._work.table("counts", each, as_written=True) for each in counts
        ]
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
        parts = self._plan(pairs.rows + candidates, size)
        self._bitmaps, self._size = {part: self._part_bitmaps(part, pairs) for part in parts}, 2
        self._work.release(pairs)

    def _plan(self, sets: int, size: int) -> list[Part]:
        return plan_parts(self._baskets, sets, size)

    def _part_bitmaps(self, part: Part, pairs: Table) -> Table:
        work, kinds = self._work, []
        scaffolding: list[Table] = []
        if part.local:
            kinds.append(self._local_bitmaps(part, pairs, scaffolding))
        if part.spanning:
            rows = self._rows(self._baskets.table, part, part.spanning)
            items = query(
                "mining/bitmaps/item_bitmaps", part=rows, bit=self._bit(), words=self._words
            )
            scaffolding.append(work.table("item_bitmaps", items))
            kinds.append(self._intersections(scaffolding[-1], pairs, "root", "partner"))
        bitmaps = work.table("bitmaps", self._together(kinds), as_written=True)
        work.release(*scaffolding)
        return bitmaps

    def _local_bitmaps(self, part: Part, pairs: Table, scaffolding: list[Table]) -> Sql:
        rows = self._rows(self._spread(self._baskets.table), part, part.local)
        visits = self._work.table("visits", query("mining/bitmaps/visits", part=rows, pairs=pairs))
        scaffolding.append(visits)
        return self._local("local_bitmaps", rows, pairs, visits=self._spread(visits))

    def _local(self, name: str, rows: Sql, pairs: Table, **more: Sql) -> Sql:
        return query(
            f"mining/bitmaps/{name}",
            part=rows,
            pairs=pairs,
            pair_type=self._baskets.pair_type,
            bit=self._bit(),
            words=self._words,
            **more,
        )

    def _together(self, kinds: list[Sql]) -> Sql:
        return query("mining/bitmaps/in_order", kinds=kinds)

    def _sides(self, bitmaps: Table) -> dict[str, Sql]:
        """The two sides of a self-join."""
        return {"left_bitmaps": self._spread(bitmaps), "bitmaps": bitmaps}

    def _narrow(self, needed: Sql) -> None:
        """Replace the previous level's bitmaps with those of the needed sets."""
        self._size += 1
        for part, previous in self._bitmaps.items():
            narrowed = self._intersections(previous, nested(needed), "left_id", "right_id")
            self._bitmaps[part] = self._work.table("bitmaps", narrowed, as_written=True)
            self._work.release(previous)

    def _intersections(self, bitmaps: Table, sets: Sql, left: str, right: str) -> Sql:
        return query(
            "mining/bitmaps/intersections",
            sets=sets,
            left=Sql(left),
            right=Sql(right),
            words=self._words,
            **self._sides(bitmaps),
        )

    def _bit(self) -> Sql:
        return query(
            "mining/bitmaps/bit",
            words=self._words,
            width=len(self._words),
            word_bits=self._word_bits,
            block_bits=self._word_bits * len(self._words),
            word_type=self._word_type,
            index_type=self._index_type,
        )

    def _rows(self, baskets: Sql, part: Part, lengths: range) -> Sql:
        return query(
            "mining/bitmaps/part",
            baskets=baskets,
            first_row=part.first_row,
            last_row=part.last_row,
            shortest=lengths[0],
            longest=lengths[-1],
            weight=part.weight,
            index_type=self._index_type,
        )

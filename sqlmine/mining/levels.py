"""Apriori's level loop: join, prune, count, keep."""

import time
from dataclasses import dataclass

from sqlmine.engines.base import Table, Workspace
from sqlmine.mining.coding import Coded
from sqlmine.mining.counting import Counter
from sqlmine.mining.limits import Guard
from sqlmine.mining.narrowing import Narrowing
from sqlmine.sql import Sql, fragment, nested, query


@dataclass(frozen=True)
class Level:
    size: int
    joined: int
    pruned: int
    frequent: Table
    method: str
    seconds: float

    @property
    def positions(self) -> range:
        return range(1, self.size + 1)


class LevelSearch:
    def __init__(
        self, work: Workspace, coded: Coded, counter: Counter, guard: Guard, narrowing: Narrowing
    ) -> None:
        self._work = work
        self._coded = coded
        self._counter = counter
        self._guard = guard
        self._narrowing = narrowing
        self._levels: list[Level] = []
        self.last_id = coded.items.rows

    def run(self, started: float) -> list[Level]:
        """The levels. `started` is when the work on the first one began."""
        joined, pruned, frequent = self._coded.census.item_lines.rows, 0, self._frequent_items()
        while True:
            frequent = self._refined(frequent)
            size, now = len(self._levels) + 1, time.perf_counter()
            level = Level(size, joined, pruned, frequent, self._counter.name, now - started)
            self._levels.append(level)
            started = now
            joined = self._size_of_next_join(level)
            if not joined:
                return self._levels
            self._work.report(f"Level {size + 1}: {joined:,} candidates")
            pruned, frequent = self._next_level(level, joined)

    def _frequent_items(self) -> Table:
        counts = self._counter.item_counts()
        return self._work.table(
            "frequent_1", query("mining/frequent_items", counts=counts, items=self._coded.items)
        )

    def _size_of_next_join(self, level: Level) -> int:
        self._guard.check_itemsets(sum(each.frequent.rows for each in self._levels), level.size)
        if level.size == self._guard.max_length:
            return 0
        joined, perfect = self._work.engine.row(query("mining/outlook", frequent=level.frequent))
        self._guard.check_perfect(perfect, level.size)
        if level.size == 1 and self._narrowing.is_anchored:
            others = fragment(
                "(FROM $all EXCEPT $anchors)", all=level.frequent, anchors=self._left(level)
            )
            joined -= self._work.engine.value(query("mining/outlook", frequent=others))
        return int(joined)

    def _next_level(self, level: Level, joined: int) -> tuple[int, Table]:
        if level.size == 1 and (counts := self._counter.pair_counts(self._narrowing.is_anchored)):
            return 0, self._keep(level, self._allowed(level, counts))
        self._guard.check_candidates(joined, level.size + 1)
        candidates = self._prune(level, joined)
        frequent = self._keep(
            level, self._counter.counts(level.frequent, candidates, level.size + 1)
        )
        self._work.release(candidates)
        return joined - candidates.rows, frequent

    def _join(self, level: Level) -> Sql:
        return query(
            "mining/joined",
            left=self._left(level),
            frequent=level.frequent,
            positions=level.positions,
        )

    def _left(self, level: Level) -> Sql:
        """The sets that may be extended."""
        if level.size == 1 and self._narrowing.is_anchored:
            anchors = query("constraints/anchors", frequent=level.frequent, items=self._coded.items)
            return nested(anchors)
        return self._work.engine.spread(level.frequent)

    def _prune(self, level: Level, joined: int) -> Table:
        infrequent = self._infrequent(level, joined)
        candidates = query(
            "mining/candidates",
            joined=self._allowed(level, self._join(level)),
            infrequent=infrequent,
            positions=level.positions if infrequent and infrequent.rows else [],
        )
        table = self._work.table(f"candidates_{level.size + 1}", candidates, as_written=True)
        self._work.release(infrequent)
        return table

    def _infrequent(self, level: Level, joined: int) -> Table | None:
        """The infrequent sets that can prune the join of this level.

        They are among the sets that were joined to make the level, and among the subsets of those
        now joined from it. Dense data have few of the first, and sparse data few of the second.
        An anchored search never counts the subsets that lack an anchor, so it uses the first.
        """
        forbidden = self._narrowing.forbidden if level.size == 2 else None
        if level.size == 1 or (level.joined == level.frequent.rows and not forbidden):
            return None
        if level.joined <= joined * level.size or self._narrowing.is_anchored:
            sets = self._join(self._levels[-2])
        else:
            sets = query("mining/subsets", joined=self._join(level), positions=level.positions)
        infrequent = query(
            "mining/infrequent",
            sets=sets,
            frequent=level.frequent,
            forbidden=[forbidden] * bool(forbidden),
        )
        return self._work.table(f"infrequent_{level.size}", infrequent, as_written=True)

    def _allowed(self, level: Level, pairs: Sql) -> Sql:
        """Only pairs are checked against the constraints: pruning passes the verdict on."""
        forbidden = self._narrowing.forbidden
        if level.size > 1 or self._narrowing == Narrowing():
            return pairs
        return query(
            "constraints/allowed_pairs",
            pairs=pairs,
            starts=self._left(level),
            forbidden=[forbidden] * bool(forbidden),
        )

    def _keep(self, level: Level, counts: Sql) -> Table:
        frequent = query(
            "mining/frequent",
            counts=counts,
            left=self._left(level),
            frequent=level.frequent,
            lowest_minimum=self._coded.census.lowest_minimum,
            last_id=self.last_id,
            inner=[(position, position + 1) for position in range(1, level.size)],
            previous=level.size,
            size=level.size + 1,
        )
        table = self._work.table(f"frequent_{level.size + 1}", frequent, as_written=True)
        self.last_id += table.rows
        return table

    def _refined(self, frequent: Table) -> Table:
        for refine in self._narrowing.refinements:
            if kept := refine(frequent, [level.frequent for level in self._levels]):
                unrefined, frequent = frequent, self._work.table("refined", kept)
                self._work.release(unrefined)
        return frequent

"""Apriori's level loop: join, prune, count, keep."""

import time
from dataclasses import dataclass

from sqlmine.engines.base import Table, Workspace
from sqlmine.errors import SqlmineError
from sqlmine.mining.coding import Coded
from sqlmine.mining.counting import Counter
from sqlmine.mining.limits import Guard
from sqlmine.sql import Sql, fragment, query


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
    def __init__(self, work: Workspace, coded: Coded, counter: Counter, guard: Guard) -> None:
        self._work = work
        self._coded = coded
        self._counter = counter
        self._guard = guard
        self._levels: list[Level] = []
        self._last_id = coded.items.rows

    def run(self, started: float) -> list[Level]:
        """The levels. `started` is when the work on the first one began."""
        joined, pruned, frequent = self._coded.item_lines.rows, 0, self._frequent_items()
        while True:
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
        return int(joined)

    def _next_level(self, level: Level, joined: int) -> tuple[int, Table]:
        if level.size == 1 and (counts := self._counter.pair_counts()):
            return 0, self._keep(level, counts)
        self._guard.check_candidates(joined, level.size + 1)
        candidates = self._prune(level, joined)
        counts = self._counter.counts(level.frequent, candidates)
        frequent = self._keep(level, counts)
        self._work.release(candidates)
        return joined - candidates.rows, frequent

    def _join(self, level: Level) -> Sql:
        return query(
            "mining/joined",
            left=self._work.engine.spread(level.frequent),
            frequent=level.frequent,
            positions=level.positions,
        )

    def _prune(self, level: Level, joined: int) -> Table:
        infrequent = self._infrequent(level, joined)
        candidates = query(
            "mining/candidates",
            joined=self._join(level),
            infrequent=infrequent,
            positions=level.positions if infrequent and infrequent.rows else [],
        )
        table = self._work.table(f"candidates_{level.size + 1}", candidates)
        self._work.release(infrequent)
        return table

    def _infrequent(self, level: Level, joined: int) -> Table | None:
        """The infrequent sets that can prune the join of this level.

        They are among the sets that were joined to make the level, and among the subsets of those
        now joined from it. Dense data have few of the first, and sparse data few of the second.
        """
        if level.size == 1 or level.joined == level.frequent.rows:
            return None
        if level.joined <= joined * level.size:
            sets = self._join(self._levels[-2])
        else:
            sets = query("mining/subsets", joined=self._join(level), positions=level.positions)
        infrequent = query("mining/infrequent", sets=sets, frequent=level.frequent)
        return self._work.table(f"infrequent_{level.size}", infrequent)

    def _keep(self, level: Level, counts: Sql) -> Table:
        frequent = query(
            "mining/frequent",
            counts=counts,
            left=self._work.engine.spread(level.frequent),
            frequent=level.frequent,
            lowest_minimum=self._coded.lowest_minimum,
            last_id=self._last_id,
            inner=[(position, position + 1) for position in range(1, level.size)],
            previous=level.size,
            size=level.size + 1,
        )
        table = self._work.table(f"frequent_{level.size + 1}", frequent)
        self._last_id += table.rows
        return table


def gather_itemsets(work: Workspace, coded: Coded, levels: list[Level]) -> Table:
    """The sets of all the levels, in one table."""
    labels = query("mining/labels", items=coded.items)
    parts = [
        query(
            "mining/level_itemsets",
            frequent=level.frequent,
            size=level.size,
            positions=level.positions,
            labels=labels,
        )
        for level in levels
    ]
    itemsets = work.table("itemsets", fragment("$parts{# UNION ALL ...}", parts=parts))
    work.release(*(level.frequent for level in levels))
    if work.engine.value(query("mining/key_clashes", itemsets=itemsets)):
        raise SqlmineError(
            "Two itemsets have the same 64-bit key, a chance of under one in 10,000 at the largest "
            "size. Nothing was stored; mine again with a slightly different threshold."
        )
    return itemsets

"""Apriori's level loop: join, prune, count, keep."""

import time
from dataclasses import replace
from itertools import pairwise
from math import ceil

from sqlmine.apriori.counter import Counter, PairScope
from sqlmine.apriori.families import Families
from sqlmine.apriori.hooks import Hook
from sqlmine.apriori.items import CodedItems
from sqlmine.apriori.level import Level, SearchResult
from sqlmine.apriori.limits import Guard
from sqlmine.apriori.outlook import Outlook
from sqlmine.engines.base import Table
from sqlmine.engines.statement import Statement
from sqlmine.engines.workspace import Workspace
from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql, union_all

MOST_JOINED = 3_000_000  # in one statement; a larger level is made in slices
# Folding has a cost of its own, so it begins where it spares a join this many sets, and this share.
FOLDED_SETS = 1000
FOLDED_SHARE = 0.3


class LevelSearch:
    def __init__(
        self, work: Workspace, coded: CodedItems, counter: Counter, guard: Guard, hooks: list[Hook]
    ) -> None:
        self._work, self._coded, self._counter = work, coded, counter
        self._guard, self._hooks = guard, hooks
        self._levels: list[Level] = []
        self._families = Families(work)
        self._last_id = coded.items.rows

    def run(self, started: float) -> SearchResult:
        """`started` is when the work on the first level began."""
        with self._work.engine.as_written():
            level = self._first_level()
            while True:
                level = self._narrowed(level)
                outlook = self._outlook(level)
                self._guard.check_itemsets(self._itemsets + level.frequent.rows, level.size)
                self._guard.check_perfect(outlook.lasting, level.size)
                if self._should_fold(level, outlook):
                    level, outlook = self._folded(level, outlook)
                now = time.perf_counter()
                self._levels.append(replace(level, seconds=now - started))
                if not outlook.joined:
                    return self._finished()
                self._work.report(f"Level {level.size + 1}: {outlook.joined:,} candidates")
                level = self._by_occurrence(level, outlook) or self._by_candidates(level, outlook)
                started = now

    def _should_fold(self, level: Level, outlook: Outlook) -> bool:
        """It depends on the counts alone, so that every method and engine gives the same ids."""
        if self._families.has_begun:
            return True
        takes_all = not self._guard.max_length and all(hook.may_fold for hook in self._hooks)
        pays = outlook.implied >= max(FOLDED_SETS, FOLDED_SHARE * outlook.joined)
        return level.size > 1 and takes_all and pays

    def _folded(self, level: Level, outlook: Outlook) -> tuple[Level, Outlook]:
        self._families.fold(level)
        self._guard.check_itemsets(self._itemsets + level.frequent.rows, level.size + 1)
        return replace(level, is_folded=True), outlook.without_implied()

    def _finished(self) -> SearchResult:
        sets, families = [level.sets() for level in self._levels], self._families
        if families.has_begun:
            sets.append(families.unfolded(self._last_id))
        last_id = self._last_id + families.sets_by_size.total()
        return SearchResult(
            self._levels, union_all(sets), families.sets_by_size, last_id, self._counter.name
        )

    def _first_level(self) -> Level:
        items = self._coded.items
        select = bind("apriori/3_frequent_items", counted=self._counter.item_counts(), items=items)
        frequent = self._work.table("frequent_1", select, as_written=True)
        return Level(1, frequent, joined=self._coded.census.item_lines.rows)

    def _by_candidates(self, level: Level, outlook: Outlook) -> Level:
        size = level.size + 1
        self._check_size(level, outlook)
        if not self._counter.may_imply:
            outlook = outlook.all_counted()
        if outlook.to_count:
            self._counter.prepare(self._levels)
        slices, pruned, last_id = [], outlook.joined, self._last_id
        for extendable in self._slices(level, outlook):
            frequent, candidates = self._in_one_statement(level, extendable, outlook)
            slices.append(frequent)
            pruned -= candidates
            self._guard.check_itemsets(self._itemsets + self._last_id - last_id, size)
        if slices[1:]:
            frequent = self._work.table(f"frequent_{size}", union_all(slices))
            self._work.release(*slices)
        return Level(size, frequent, outlook.joined, pruned)

    def _in_one_statement(
        self, level: Level, extendable: Sql, outlook: Outlook
    ) -> tuple[Table, int]:
        """Join, prune, count, keep. Returns the frequent sets, and the number of candidates."""
        statement = Statement(self._work)
        joined = statement.step("joined", self._join(level, extendable, outlook))
        candidates = statement.step("candidates", self._prune(level, joined), needs_size=True)
        counted = self._count(level, candidates, outlook)
        frequent = self._stored(level, statement.ending(self._keep(level, counted, candidates)))
        return frequent, self._number_of(candidates, statement, frequent)

    def _by_occurrence(self, level: Level, outlook: Outlook) -> Level | None:
        """On sparse data most pairs never occur, so a counter may do without the join."""
        roots = self._extendable(level)
        wanted = next((hook.pairs for hook in self._hooks if hook.pairs), None)
        scope = PairScope(level.frequent, self._minimum, roots, wanted)
        if level.size > 1 or not (pairs := self._counter.pair_counts(scope)):
            return None
        sides = {"extendable": roots or level.frequent, "frequent": level.frequent}
        counted = self._allowed(bind("apriori/helpers/counted_pairs", pairs=pairs, **sides))
        return Level(
            level.size + 1, self._stored(level, self._keep(level, counted)), outlook.joined
        )

    def _join(self, level: Level, extendable: Sql, outlook: Outlook) -> Sql:
        joined = bind(
            "apriori/4_joined",
            extendable=extendable,
            frequent=level.joinable,
            neighbours=pairwise(level.places),
            has_implied=outlook.implied > 0,
        )
        return self._allowed(joined)

    def _prune(self, level: Level, joined: Sql) -> Sql:
        return bind(
            "apriori/5_candidates",
            joined=joined,
            frequent=level.frequent,
            places=range(1, level.size),
            undroppable=[hook.undroppable for hook in self._hooks if hook.undroppable],
        )

    def _count(self, level: Level, candidates: Sql, outlook: Outlook) -> Sql:
        counts = []
        if outlook.to_count:
            counts.append(self._counter.counts(candidates, level, self._minimum))
        if outlook.implied:
            counts.append(
                bind_text(
                    "SELECT left_id, last_item, slot, implied_count AS support_count "
                    "FROM candidates WHERE implied_count IS NOT NULL",
                    candidates=candidates,
                )
            )
        return union_all(counts)

    def _keep(self, level: Level, counted: Sql, candidates: Sql | None = None) -> Sql:
        return bind(
            "apriori/7_frequent",
            counted=counted,
            frequent=level.frequent,
            neighbours=pairwise(level.places),
            ending=[(level.size, level.size + 1)],
            counted_among=[candidates] if candidates and not isinstance(candidates, Table) else [],
            items=self._coded.items,
            is_grouped=self._coded.census.is_grouped,
            last_id=self._last_id,
        )

    def _number_of(self, candidates: Sql, statement: Statement, frequent: Table) -> int:
        """Each frequent set notes it, so only a level that has none must work it out again."""
        if isinstance(candidates, Table):
            self._work.release(candidates)
            return candidates.rows
        noted = bind_text("SELECT candidates FROM frequent LIMIT 1", frequent=frequent)
        again = statement.ending(Sql("SELECT count(*) FROM candidates"))
        return int(self._work.engine.value(noted if frequent.rows else again))

    def _stored(self, level: Level, select: Sql) -> Table:
        as_written = self._counter.orders_its_joins
        table = self._work.table(f"frequent_{level.size + 1}", select, as_written=as_written)
        self._last_id += table.rows
        return table

    def _check_size(self, level: Level, outlook: Outlook) -> None:
        """Refuses the next level before it is made, if it is sure to be too large."""
        guard, size = self._guard, level.size + 1
        guard.check_candidates(outlook.joined, size)
        if (
            self._itemsets + outlook.joined > guard.max_itemsets
            and self._levels[1:]
            and not self._hooks
        ):
            tables = {"frequent": level.joinable, "prefixes": self._levels[-2].frequent}
            certain = self._work.engine.value(
                bind("apriori/helpers/certain", items=self._coded.items, **tables)
            )
            guard.check_itemsets(self._itemsets + certain, size)

    def _slices(self, level: Level, outlook: Outlook) -> list[Sql]:
        """Slices bound the memory of a level, and let one that is too large be refused early."""
        engine, extendable = self._work.engine, self._extendable(level) or level.joinable
        if outlook.joined <= MOST_JOINED or engine.can.scales_out:
            return [engine.spread(extendable, level.frequent.rows)]
        span = "SELECT min(itemset_id), max(itemset_id) + 1 FROM sets"
        first, end = engine.row(bind_text(span, sets=extendable))
        step = ceil((end - first) / ceil(outlook.joined / MOST_JOINED))
        select = "SELECT * FROM sets WHERE itemset_id >= $start AND itemset_id < $start + $step"
        return [
            engine.spread(bind_text(select, sets=extendable, start=start, step=step), step)
            for start in range(first, end, step)
        ]

    def _outlook(self, level: Level) -> Outlook:
        if level.size == self._guard.max_length or level.frequent.rows < 2:
            return Outlook()
        engine, conditions = self._work.engine, [hook.keeps_extensions for hook in self._hooks]
        outlook = Outlook.of(engine, level.frequent, conditions)
        if extendable := self._extendable(level):  # two sets that are both barred are not joined
            select = "SELECT * FROM frequent ANTI JOIN extendable USING (itemset_id)"
            barred = bind_text(select, frequent=level.frequent, extendable=extendable)
            joined = outlook.joined - Outlook.of(engine, barred, conditions).joined
            return replace(outlook, joined=joined, to_count=min(joined, outlook.to_count))
        return outlook

    def _extendable(self, level: Level) -> Sql | None:
        return next(filter(None, (hook.extendable(level) for hook in self._hooks)), None)

    def _allowed(self, joined: Sql) -> Sql:
        for hook in self._hooks:
            joined = hook.allowed(joined)
        return joined

    def _narrowed(self, level: Level) -> Level:
        for hook in self._hooks:
            if kept := hook.kept(level, self._levels):
                whole = level.frequent
                level = replace(level, frequent=self._work.table("kept", kept))
                self._work.release(whole)
        return level

    @property
    def _minimum(self) -> int:
        return max([self._coded.census.lowest_minimum, *(hook.minimum for hook in self._hooks)])

    @property
    def _itemsets(self) -> int:
        searched = sum(level.frequent.rows for level in self._levels)
        return searched + self._families.sets_by_size.total()

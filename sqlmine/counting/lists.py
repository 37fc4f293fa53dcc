"""The start for sparse data. Pairs are counted from lists, and each then gets a short bitmap.

A pair's root is its rarer item, and its bitmap has a bit only for each basket of that root.
"""

from math import sqrt

from sqlmine.apriori.counter import PairScope
from sqlmine.apriori.items import CodedItems
from sqlmine.apriori.level import Level
from sqlmine.apriori.limits import Guard
from sqlmine.counting import pairs as pair_step
from sqlmine.counting.baskets import Baskets
from sqlmine.counting.bitmaps import BitmapCounter
from sqlmine.counting.blocks import by_power
from sqlmine.engines.base import Table
from sqlmine.engines.workspace import Workspace
from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql

# A block of b bits pays for its planning over b^2 times this many bits to count.
PLANNING_BITS = 400
# Merging takes a pass of its own, which pays if it spares this share of the visits, and so many.
MERGED_SHARE = 0.15
MERGED_VISITS = 50_000


class Lists(BitmapCounter):
    name = "bitmaps"

    def __init__(
        self, work: Workspace, coded: CodedItems, baskets: Table, bands: Table | None, guard: Guard
    ) -> None:
        super().__init__(work, coded, bands)
        self._guard = guard
        self._all = self._baskets = Baskets.measured(work, baskets, coded.items.rows)

    def item_counts(self) -> Sql:
        self._restart()
        if self.bands is not None:
            select = "SELECT code, sum(support_count) AS support_count FROM bands GROUP BY code"
            return bind_text(select, bands=self.bands)
        table = self._all.table
        return bind(
            "counting/list_item_counts",
            baskets=self._engine.spread(table, table.rows),
            tally=self._all.tally,
        )

    def pair_counts(self, scope: PairScope) -> Sql:
        self._baskets = self._all
        if scope.roots:
            # Anchors have the highest codes of their group.
            select = bind_text(
                "SELECT * FROM baskets SEMI JOIN (SELECT code FROM items "
                "WHERE is_anchor) AS anchors ON code = list_max(codes)",
                baskets=self._all.table,
                items=self._coded.items,
            )
            self._baskets = Baskets.measured(
                self._work, self._work.table("baskets", select), self._all.items
            )
        return pair_step.count_pairs(self._work, self._baskets, scope, self._guard)

    def _start(self, level: Level) -> Table:
        work, baskets = self._work, self._baskets
        pairs = pair_step.decoded(
            bind_text("SELECT slot AS pair FROM frequent", frequent=level.frequent)
        )
        select = bind(
            "counting/roots",
            pairs=pairs,
            items=self._coded.items,
            baskets=baskets.table.rows,
            pair_type=baskets.pair_type,
        )
        roots = work.table("roots", select)
        candidates, to_count, mergeable, others = self._engine.row(
            bind("counting/root_totals", roots=roots)
        )
        self._blocks = self._kernel.blocks(
            min(to_count / candidates, sqrt(to_count / PLANNING_BITS))
        )
        merges = mergeable >= max(MERGED_VISITS, MERGED_SHARE * (mergeable + others))
        listed = (
            bind_text("SELECT * FROM roots WHERE NOT can_merge", roots=roots) if merges else roots
        )
        bits = [self._merged_bits(pairs, roots)] if merges else []
        if others or not merges:
            bits.append(self._listed_bits(level.frequent, listed))
        if baskets.lengths[0].items > pair_step.OUTSIZED:
            bits.append(self._outsized_bits(pairs))
        return work.table("bitmaps", self._blocks.packed(bits), as_written=True)

    def _merged_bits(self, pairs: Sql, roots: Table) -> Sql:
        table = self._baskets.table
        masks = bind(
            "counting/root_masks",
            baskets=self._engine.spread(table, table.rows),
            roots=roots,
            longest=pair_step.OUTSIZED,
            tally=self._baskets.tally,
        )
        # Each pair's partner, as a bit in the masks of its root.
        return bind(
            "counting/mask_bits",
            masks=self._placed(masks),
            members=bind_text(
                "SELECT root AS prefix_id, pair AS slot, "
                "CAST(1 AS BIGINT) << least(partner, 62) AS member_bit FROM pairs",
                pairs=pairs,
            ),
        )

    def _listed_bits(self, frequent: Table, roots: Sql) -> Sql:
        engine, baskets = self._engine, self._baskets
        listed = bind("counting/listed_baskets", baskets=baskets.table, longest=pair_step.OUTSIZED)
        weighed = self._by_power(engine.spread(listed, baskets.table.rows))
        visits, looked_up = self._kernel.visits(weighed, roots, listed)
        return bind(
            "counting/visit_bits",
            visits=self._blocks.located(visits),
            roots=roots,
            baskets=looked_up,
            frequent=frequent,
        )

    def _outsized_bits(self, pairs: Sql) -> Sql:
        first = self._kernel.first_outsized_place(self._baskets.table)
        held = self._baskets.in_outsized(pairs, pair_step.OUTSIZED, first)
        located = self._blocks.located(self._by_power(held))
        return bind_text("SELECT pair AS slot, word, bit FROM located", located=located)

    def _by_power(self, weighted: Sql) -> Sql:
        if self._baskets.is_weighted:
            return by_power(weighted, self._baskets.heaviest)
        return bind_text("SELECT * EXCLUDE (weight), 0 AS power FROM weighted", weighted=weighted)

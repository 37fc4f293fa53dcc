"""From transactions to one table of counted itemsets."""

import time
from dataclasses import dataclass

from sqlmine.engines.base import Table, Workspace
from sqlmine.errors import SqlmineError
from sqlmine.mining.choice import make_counter
from sqlmine.mining.coding import Coded, Threshold, code_items, take_census
from sqlmine.mining.constraints import Roles
from sqlmine.mining.counting import Counter
from sqlmine.mining.given_sets import count_sets
from sqlmine.mining.levels import Level, LevelSearch
from sqlmine.mining.limits import Guard
from sqlmine.mining.narrowing import (
    Budget,
    Narrowing,
    Refinement,
    forbidden_pairs,
    not_too_common,
    within_reach,
)
from sqlmine.settings import Mining
from sqlmine.sources.transactions import Transactions
from sqlmine.sql import Sql, fragment, nested, query
from sqlmine.thresholds import exact

ANCHOR_SHARE = 0.25  # anchoring costs a second pass, so it pays only for items rarer than this


@dataclass(frozen=True)
class Lattice:
    """Counted itemsets. Every subset of one is there too."""

    coded: Coded
    roles: Roles
    levels: list[Level]
    itemsets: Table
    published: int
    last_id: int


class Search:
    def __init__(
        self,
        work: Workspace,
        data: Transactions,
        settings: Mining,
        threshold: Threshold,
        budget: Budget | None = None,
    ) -> None:
        self._work, self._settings, self._budget = work, settings, budget
        self._started = time.perf_counter()
        self.guard = Guard.of(
            settings, len(data.chosen.get("level", [None])), checks_perfect=budget is None
        )
        with work.engine.transaction():  # every pass over the source sees the same rows
            census = take_census(work, data, threshold)
            self._roles = census.roles(work, settings)
            anchor, lines = self._roles.rarest_requirement()
            pays = lines < ANCHOR_SHARE * census.transactions and threshold.slack == 1
            self._is_anchored = bool(anchor and (pays or budget))
            self._coded = code_items(work, census, self._roles, anchor * self._is_anchored)
            self._counter = make_counter(work, self._coded, settings.method, self.guard)

    def levels(self) -> tuple[list[Level], int]:
        """The levels, and the last id that they use."""
        work, coded, settings = self._work, self._coded, self._settings
        refinements: list[Refinement] = [self._budget] if self._budget else []
        if settings.max_support is not None:
            refinements.append(not_too_common(coded, exact(settings.max_support)))
        if settings.support_basis == "antecedent" and not self._budget:
            refinements.append(within_reach(coded, settings.max_consequent))
        narrowing = Narrowing(self._is_anchored, forbidden_pairs(work, coded), refinements)
        search = LevelSearch(work, coded, self._counter, self.guard, narrowing)
        return search.run(self._started), search.last_id

    def lattice(self) -> Lattice:
        levels, last_id = self.levels()
        itemsets = gather_itemsets(self._work, self._coded, self._roles, levels)
        more = []
        if self._is_anchored:
            supporting, added = _unanchored(
                self._work, self._coded, self._counter, itemsets, last_id
            )
            more.append(supporting)
            last_id += added
        if self._settings.empty_antecedent:
            groups = self._coded.census.groups
            more.append(query("constraints/empty_itemsets", groups=groups, last_id=last_id))
        if more:
            union = fragment("SELECT * FROM $sets $more{UNION ALL #}", sets=itemsets, more=more)
            itemsets = self._work.table("itemsets", union)
        return checked_lattice(self._work, self._coded, self._roles, levels, itemsets)


def gather_itemsets(work: Workspace, coded: Coded, roles: Roles, levels: list[Level]) -> Table:
    """The sets of all the levels, in one table."""
    labels = query("mining/labels", items=coded.items)
    parts = [
        query(
            "mining/level_itemsets",
            frequent=level.frequent,
            size=level.size,
            positions=level.positions,
            role_positions=level.positions if roles.is_constrained else [],
            labels=labels,
        )
        for level in levels
    ]
    required = sum(roles.required + roles.sides)
    select = query("mining/itemsets", levels=parts, groups=coded.census.groups, required=required)
    itemsets = work.table("itemsets", select)
    work.release(*(level.frequent for level in levels))
    return itemsets


def checked_lattice(
    work: Workspace, coded: Coded, roles: Roles, levels: list[Level], itemsets: Table
) -> Lattice:
    clashes, published, last_id = work.engine.row(query("mining/key_clashes", itemsets=itemsets))
    if clashes:
        raise SqlmineError(
            "Two itemsets have the same 64-bit key, a chance of under one in 10,000 at the largest "
            "size. Nothing was stored; mine again with a slightly different threshold."
        )
    return Lattice(coded, roles, levels, itemsets, published, max(last_id, coded.items.rows))


def _unanchored(
    work: Workspace, coded: Coded, counter: Counter, itemsets: Table, last_id: int
) -> tuple[Sql, int]:
    """The subsets that an anchored search skipped, counted; and how many they are."""
    sets = work.table(
        "subsets",
        query(
            "constraints/unanchored_subsets", itemsets=itemsets, items=coded.items, last_id=last_id
        ),
    )
    singles = nested(fragment("SELECT * FROM $itemsets WHERE size = 1", itemsets=itemsets))
    supporting = query(
        "constraints/supporting_itemsets",
        sets=sets,
        counts=count_sets(work, coded, counter, sets, singles),
        labels=query("mining/labels", items=coded.items),
    )
    return supporting, sets.rows

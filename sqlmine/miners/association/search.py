"""From transactions to counted itemsets."""

import time
from functools import cached_property

from sqlmine.apriori.census import Census, Threshold, take_census
from sqlmine.apriori.hooks import Anchored, Budget, Hook, NotTooCommon, WithinReach, WithoutPairs
from sqlmine.apriori.items import code_items
from sqlmine.apriori.lattice import Lattice, described_sets
from sqlmine.apriori.level import SearchResult
from sqlmine.apriori.levels import LevelSearch
from sqlmine.apriori.limits import Guard
from sqlmine.apriori.roles import Roles, assign_roles
from sqlmine.counting.choice import make_counter
from sqlmine.counting.given_sets import count_sets
from sqlmine.engines.base import Table
from sqlmine.engines.workspace import Workspace
from sqlmine.miners.association.options import RuleConstraints
from sqlmine.options.mining import Limits
from sqlmine.options.shares import exact
from sqlmine.sources.transactions import Transactions
from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql

ANCHOR_SHARE = 0.25  # anchoring costs a second pass, so it pays only for items rarer than this


class Search:
    def __init__(
        self,
        work: Workspace,
        data: Transactions,
        threshold: Threshold,
        constraints: RuleConstraints,
        limits: Limits,
        budget: Budget | None = None,
    ) -> None:
        self._work, self._constraints, self._budget = work, constraints, budget
        self._started = time.perf_counter()
        self.guard = _guard(data, constraints, limits)
        with work.engine.transaction():  # every pass over the source sees the same rows
            census = take_census(work, data, threshold)
            self._roles = roles_under(work, census, constraints)
            anchor, lines = self._roles.rarest_requirement()
            pays = lines < ANCHOR_SHARE * census.transactions and threshold.slack == 1
            self._is_anchored = bool(anchor and (pays or budget))
            self._coded = code_items(work, census, self._roles, anchor * self._is_anchored)
            by_band = data.has_free_sizes and not budget
            self._counter = make_counter(
                work, self._coded, limits.method, self.guard, by_band=by_band
            )
        self.bands = self._counter.bands

    @cached_property
    def forbidden(self) -> Table | None:
        """The pairs of items that a hierarchy puts one above the other."""
        related, items = self._coded.census.data.related, self._coded.items
        if related is None:
            return None
        select = bind("miners/association/forbidden_pairs", related=related, items=items)
        return self._work.table("forbidden", select)

    def run(self) -> SearchResult:
        search = LevelSearch(self._work, self._coded, self._counter, self.guard, self._hooks())
        return search.run(self._started)

    def lattice(self) -> Lattice:
        work, coded, roles = self._work, self._coded, self._roles
        found, more = self.run(), []
        last_id = found.last_id
        if self._is_anchored:
            supporting = self._unanchored(found.sets, last_id)
            more.append(described_sets(coded, roles, supporting, may_publish=False))
            last_id += supporting.rows
        if self._constraints.empty_antecedent:
            more.append(
                bind(
                    "miners/association/empty_itemsets", groups=coded.census.groups, last_id=last_id
                )
            )
        return Lattice.checked(work, coded, roles, found, more)

    def _hooks(self) -> list[Hook]:
        constraints, items = self._constraints, self._coded.items
        hooks: list[Hook] = [self._budget] if self._budget else []
        if self._is_anchored:
            hooks.append(Anchored(items))
        if self.forbidden:
            hooks.append(WithoutPairs(self.forbidden))
        if constraints.max_support is not None:
            hooks.append(NotTooCommon(items, exact(constraints.max_support)))
        if constraints.support_basis == "antecedent" and not self._budget:
            hooks.append(WithinReach(items, constraints.max_consequent))
        return hooks

    def _unanchored(self, found: Sql, last_id: int) -> Table:
        """The subsets that an anchored search skipped, counted."""
        work, coded = self._work, self._coded
        select = bind(
            "miners/association/unanchored_subsets",
            itemsets=found,
            items=coded.items,
            last_id=last_id,
        )
        sets = work.table("subsets", select)
        counts = count_sets(work, coded, self._counter, sets)
        select = bind_text(
            "SELECT * FROM sets JOIN counts USING (itemset_id)", sets=sets, counts=counts
        )
        return work.table("supporting", select)


def roles_under(work: Workspace, census: Census, constraints: RuleConstraints) -> Roles:
    return assign_roles(
        work,
        census,
        constraints.sides,
        constraints.require,
        needs_antecedent=not constraints.empty_antecedent,
    )


def _guard(data: Transactions, constraints: RuleConstraints, limits: Limits) -> Guard:
    keeps_all = not (constraints.narrow_rules() or constraints.top or data.ancestry)
    return Guard(
        limits.max_itemsets,
        limits.max_rules,
        constraints.longest(),
        max_consequent=constraints.max_consequent * keeps_all,
        levels=len(data.settled.get("level", [None])),
    )

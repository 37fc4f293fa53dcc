"""The ways in which a search can be narrowed. Each leaves every kept count exact."""

from dataclasses import dataclass
from fractions import Fraction

from sqlmine.apriori.level import Level
from sqlmine.engines.workspace import Workspace
from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql, union_all


class Hook:
    """Where a constraint enters the level loop. By default it changes nothing."""

    minimum = 1  # the least count worth keeping
    undroppable: Sql | None = (
        None  # items without which a set is not searched, so pruning keeps them
    )
    pairs: Sql | None = None  # (root, partner): the only pairs worth counting
    # A condition on a set: that it stays in the search with any of its perfect extensions added.
    keeps_extensions = Sql("true")
    may_fold = False  # it leaves every level past the first as it is; see families.py

    def extendable(self, level: Level) -> Sql | None:
        """The sets that may stand on the left of the join, if not all."""
        return None

    def allowed(self, joined: Sql) -> Sql:
        """Those of some joined sets that may be counted. They have `left_item`, `last_item` and `key`."""
        return joined

    def kept(self, level: Level, earlier: list[Level]) -> Sql | None:
        """The frequent sets that stay in the search, if not all."""
        return None


class Anchored(Hook):
    """Sets start only from anchors: the items of which a wanted set must hold one."""

    may_fold = True

    def __init__(self, items: Sql) -> None:
        self.undroppable = bind_text("SELECT item_id FROM items WHERE is_anchor", items=items)

    def extendable(self, level: Level) -> Sql | None:
        select = "SELECT * FROM singles SEMI JOIN anchors ON item_id = itemset_id"
        is_start = level.size == 1  # later sets all descend from anchors
        return (
            bind_text(select, singles=level.frequent, anchors=self.undroppable)
            if is_start
            else None
        )


@dataclass
class WithoutPairs(Hook):
    """Only the last two items of a joined set have not met before."""

    forbidden: Sql

    def allowed(self, joined: Sql) -> Sql:
        select = "SELECT * FROM joined ANTI JOIN forbidden USING (left_item, last_item)"
        return bind_text(select, joined=joined, forbidden=self.forbidden)


@dataclass
class NotTooCommon(Hook):
    items: Sql
    most: Fraction
    may_fold = True

    def kept(self, level: Level, earlier: list[Level]) -> Sql | None:
        if earlier:
            return None
        return bind(
            "apriori/constraints/not_too_common",
            frequent=level.frequent,
            items=self.items,
            most=self.most,
        )


@dataclass
class WithinReach(Hook):
    """For support that is measured on the antecedent."""

    items: Sql
    max_consequent: int
    keeps_extensions = Sql("surplus = 0")

    def kept(self, level: Level, earlier: list[Level]) -> Sql:
        return bind(
            "apriori/constraints/within_reach",
            frequent=level.frequent,
            sets=level.sets(),
            smaller=earlier[-1].frequent if earlier else None,
            items=self.items,
            max_consequent=self.max_consequent,
        )


class Budget(Hook):
    """Raises the minimum as the search goes, so that few enough sets of several items meet it."""

    keeps_extensions = Sql("false")

    def __init__(self, work: Workspace, itemsets: int, minimum: int) -> None:
        self._work, self._itemsets, self.minimum = work, itemsets, minimum

    def kept(self, level: Level, earlier: list[Level]) -> Sql | None:
        tables = [each.frequent for each in [*earlier, level][1:]]
        if sum(table.rows for table in tables) <= self._itemsets:
            return None
        counts = union_all(
            bind_text("SELECT support_count FROM sets", sets=each) for each in tables
        )
        first = bind_text(
            "SELECT support_count FROM sets ORDER BY support_count DESC LIMIT 1 OFFSET $budget",
            sets=counts,
            budget=self._itemsets,
        )
        self.minimum = max(self.minimum, self._work.engine.value(first) + 1)
        select = "SELECT * FROM frequent WHERE support_count >= $minimum"
        return bind_text(select, frequent=level.frequent, minimum=self.minimum)

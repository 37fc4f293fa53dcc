"""Counting itemsets that are already known, in any transactions."""

import time

from sqlmine.apriori.counter import Counter
from sqlmine.apriori.hooks import Hook
from sqlmine.apriori.items import CodedItems
from sqlmine.apriori.levels import LevelSearch
from sqlmine.apriori.limits import Guard
from sqlmine.counting.choice import make_counter
from sqlmine.engines.base import Table
from sqlmine.engines.workspace import Workspace
from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql, union_all


class OnlyGivenSets(Hook):
    keeps_extensions = Sql("false")

    def __init__(self, sets: Table, items: Sql) -> None:
        self._sets = sets
        self.pairs = bind("counting/given_pairs", sets=sets, items=items)

    def allowed(self, joined: Sql) -> Sql:
        select = "SELECT * FROM joined SEMI JOIN (SELECT key FROM sets) AS given USING (key)"
        return bind_text(select, joined=joined, sets=self._sets)


def count_sets(work: Workspace, coded: CodedItems, counter: Counter, sets: Sql) -> Sql:
    """Rows of (itemset_id, support_count), for every item and each of the sets that occurs.

    `sets` has itemset_id, size and item_ids, and holds all the subsets of its sets of several items.
    This is the search itself, with a minimum of 1 and only these sets allowed.
    """
    keyed = work.table("given", bind("counting/keyed_sets", sets=sets))
    coded = coded.keeping_any_count(work)
    search = LevelSearch(work, coded, counter, Guard.none(), [OnlyGivenSets(keyed, coded.items)])
    found = search.run(time.perf_counter())
    singles = found.levels[0].frequent
    return union_all(
        [
            bind_text("SELECT itemset_id, support_count FROM singles", singles=singles),
            bind("counting/given_counts", found=found.sets, sets=keyed),
        ]
    )


def recount_sets(work: Workspace, coded: CodedItems, sets: Sql) -> Sql:
    """The same, with a counter of its own."""
    return count_sets(work, coded, make_counter(work, coded, "auto", Guard.none()), sets)

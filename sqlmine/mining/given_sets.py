"""Counting itemsets that are already known, in any transactions."""

import time
from dataclasses import replace

from sqlmine.binder import bind, bind_text, union_all
from sqlmine.engines.base import Table, Workspace
from sqlmine.mining.coding import Coded
from sqlmine.mining.counting.base import Counter
from sqlmine.mining.hooks import Hook
from sqlmine.mining.levels import LevelSearch
from sqlmine.mining.limits import Guard
from sqlmine.sql import Sql


class Given(Hook):
    keeps_extensions = Sql("false")

    def __init__(self, sets: Table, items: Sql) -> None:
        self._sets = sets
        self.pairs = bind("mining/given_pairs", sets=sets, items=items)

    def allowed(self, joined: Sql) -> Sql:
        select = "SELECT * FROM joined SEMI JOIN (SELECT key FROM sets) AS given USING (key)"
        return bind_text(select, joined=joined, sets=self._sets)


def count_sets(work: Workspace, coded: Coded, counter: Counter, sets: Sql) -> Sql:
    """Rows of (itemset_id, support_count), for every item and each of the sets that occurs.

    `sets` has itemset_id, size and item_ids, and holds all the subsets of its sets of several items.
    This is the search itself, with a minimum of 1 and only these sets allowed.
    """
    keyed = work.table("given", bind("mining/keyed_sets", sets=sets))
    items = bind_text("SELECT * REPLACE (1 AS minimum) FROM items", items=coded.items)
    coded = Coded(replace(coded.census, lowest_minimum=1), work.table("items", items))
    search = LevelSearch(work, coded, counter, Guard.none(), [Given(keyed, coded.items)])
    found = search.run(time.perf_counter())
    singles = found.levels[0].frequent
    return union_all(
        [
            bind_text("SELECT itemset_id, support_count FROM singles", singles=singles),
            bind("mining/given_counts", found=found.sets, sets=keyed),
        ]
    )

"""A level of the search: the frequent sets of one size."""

from dataclasses import dataclass

from sqlmine.binder import bind
from sqlmine.engines.base import Table
from sqlmine.sql import Sql


@dataclass(frozen=True)
class Level:
    size: int
    frequent: Table  # see queries/apriori/7_frequent.sql
    joined: int = 0
    pruned: int = 0
    method: str = ""
    seconds: float = 0

    @property
    def places(self) -> range:
        return range(1, self.size + 1)

    def sets(self) -> Sql:
        return bind(
            "apriori/8_itemsets", frequent=self.frequent, size=self.size, places=self.places
        )

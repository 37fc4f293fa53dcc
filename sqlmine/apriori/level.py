"""A level of the search: the frequent sets of one size."""

from collections import Counter
from dataclasses import dataclass, replace

from sqlmine.engines.base import Table
from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql


@dataclass(frozen=True)
class Level:
    size: int
    frequent: Table  # see queries/apriori/7_frequent.sql
    joined: int = 0
    pruned: int = 0
    seconds: float = 0
    is_folded: bool = False  # see families.py

    @property
    def places(self) -> range:
        return range(1, self.size + 1)

    @property
    def joinable(self) -> Sql:
        imperfect = bind_text("SELECT * FROM frequent WHERE NOT is_perfect", frequent=self.frequent)
        return imperfect if self.is_folded else self.frequent

    def sets(self) -> Sql:
        return bind(
            "apriori/8_itemsets", frequent=self.frequent, size=self.size, places=self.places
        )


@dataclass(frozen=True)
class LevelFigures:
    """A row of the levels view."""

    size: int
    joined: int = 0
    pruned: int = 0
    frequent: int = 0
    seconds: float = 0


@dataclass(frozen=True)
class SearchResult:
    """What a search found."""

    levels: list[Level]
    sets: Sql  # see queries/apriori/8_itemsets.sql
    unfolded_by_size: Counter[int]
    last_id: int
    method: str

    def figures(self) -> list[LevelFigures]:
        """A set of a family counts as joined and as frequent."""
        searched = [
            LevelFigures(each.size, each.joined, each.pruned, each.frequent.rows, each.seconds)
            for each in self.levels
        ]
        beyond = range(len(searched) + 1, max(self.unfolded_by_size, default=0) + 1)
        return [
            replace(row, joined=row.joined + unfolded, frequent=row.frequent + unfolded)
            for row in [*searched, *map(LevelFigures, beyond)]
            for unfolded in [self.unfolded_by_size[row.size]]
        ]

"""What the level loop asks of a counting method."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from sqlmine.apriori.level import Level
from sqlmine.engines.base import Table
from sqlmine.sql.text import Sql


@dataclass(frozen=True)
class PairScope:
    """The pairs that are worth counting."""

    items: Table  # the frequent ones
    minimum: int
    roots: Sql | None  # the frequent anchors, of which a pair must hold one
    wanted: Sql | None  # (root, partner), by their codes


class Counter(ABC):
    """It reads the transactions once, when it is made, and may then serve several searches."""

    name: ClassVar[str]
    may_imply = True  # a count that follows from the previous level is not counted
    orders_its_joins = True

    def __init__(self, bands: Table | None) -> None:
        self.bands = bands  # see counting/band_counts.sql

    @abstractmethod
    def item_counts(self) -> Sql:
        """Rows of (code, support_count). This starts a search."""

    def pair_counts(self, scope: PairScope) -> Sql | None:
        """Rows of (pair, root, partner, support_count), if level 2 needs no candidates."""
        return None

    def prepare(self, levels: list[Level]) -> None:
        """Get ready to count candidates that are joined from the last of the levels."""
        return

    @abstractmethod
    def counts(self, candidates: Sql, level: Level, minimum: int) -> Sql:
        """Rows of (left_id, last_item, slot, support_count), for the candidates with no implied count."""

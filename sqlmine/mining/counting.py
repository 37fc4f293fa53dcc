"""What the level loop asks of a counting method."""

from abc import ABC, abstractmethod
from typing import ClassVar

from sqlmine.engines.base import Table
from sqlmine.sql import Sql


class Counter(ABC):
    """Holds the transactions in a form that is quick to count, level after level."""

    name: ClassVar[str]

    @abstractmethod
    def item_counts(self) -> Sql:
        """Rows of (code, support_count)."""

    def pair_counts(self, only_anchored: bool) -> Sql | None:
        """Rows of (left_id, right_id, support_count), if pairs need no list of candidates."""
        return None

    @abstractmethod
    def counts(self, frequent: Sql, candidates: Table, size: int) -> Sql:
        """Rows of (left_id, right_id, support_count) for candidates joined from `frequent`."""

    @abstractmethod
    def restart(self) -> None:
        """Forget the levels so far, to count other sets from size 2 on."""

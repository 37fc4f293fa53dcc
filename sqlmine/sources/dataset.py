"""What any miner gets from a source, whatever the shape of its rows."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Any

from sqlmine.engines.base import Engine
from sqlmine.sources.rows import Styles
from sqlmine.sql.text import Sql

MOST_SHOWN, LONGEST_SHOWN = 6, 40  # items, and characters of each


@dataclass(frozen=True, kw_only=True)
class Dataset(ABC):
    description: str
    notes: list[str] = field(default_factory=list)  # on how it was read
    settled: dict[str, Any] = field(default_factory=dict)  # options that were worked out
    styles: Styles = field(default_factory=Styles)

    @abstractmethod
    def relations(self) -> dict[str, Sql]:
        """All that the miner reads, by name."""

    @abstractmethod
    def example(self, engine: Engine) -> str:
        """A sentence that shows one transaction as it was read. It is for the one who mines."""


def shown_items(first: list[str], count: int) -> str:
    """The `first` of so many, in quotes that show where each ends."""
    shown = [repr(item[:LONGEST_SHOWN] + "…" * (len(item) > LONGEST_SHOWN)) for item in first]
    return ", ".join(shown or ["no item"]) + f" and {count - len(first):,} more" * (
        count > len(first)
    )

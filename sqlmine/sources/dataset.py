"""What any miner gets from a source, whatever the shape of its rows."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Any

from sqlmine.sources.rows import Styles
from sqlmine.sql.text import Sql


@dataclass(frozen=True, kw_only=True)
class Dataset(ABC):
    description: str
    notes: list[str] = field(default_factory=list)  # on how it was read
    settled: dict[str, Any] = field(default_factory=dict)  # options that were worked out
    styles: Styles = field(default_factory=Styles)

    @abstractmethod
    def relations(self) -> dict[str, Sql]:
        """All that the miner reads, by name."""

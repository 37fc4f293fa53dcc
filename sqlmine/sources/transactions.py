"""The one form that every source takes."""

from dataclasses import dataclass, field
from typing import Any

from sqlmine.sql import Sql


@dataclass(frozen=True)
class Transactions:
    # Rows of (group_id, transaction_id, item_key, weight). An empty basket has a NULL item_key.
    lines: Sql
    description: str
    # Rows of (item_key, item, label, attribute, level), if an item is more than its key.
    dictionary: Sql | None = None
    weighted: bool = False
    notes: list[str] = field(default_factory=list)
    chosen: dict[str, Any] = field(default_factory=dict)  # options that were worked out

    def relations(self) -> dict[str, Sql]:
        """All that the miners read, by name."""
        named = {"lines": self.lines, "dictionary": self.dictionary}
        return {name: relation for name, relation in named.items() if relation}

"""The one form that every source takes."""

from dataclasses import dataclass, field
from typing import Any

from sqlmine.sql import Sql


@dataclass(frozen=True)
class Transactions:
    # Rows of (group_id, transaction_id, item_key, weight). An empty basket has a NULL item_key.
    lines: Sql
    description: str
    notes: list[str] = field(default_factory=list)
    chosen: dict[str, Any] = field(default_factory=dict)  # options that were worked out

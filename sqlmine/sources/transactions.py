"""The one form that every source takes."""

from dataclasses import dataclass, field
from typing import Any

from sqlmine.sources.rows import Styles
from sqlmine.sql.text import Sql


@dataclass(frozen=True)
class Transactions:
    # Rows of (group_id, transaction_id, item_key, weight). An empty basket has a NULL item_key.
    # If asked for, also: customer, value, and basket_share (value again, but once to a basket).
    # With values and a hierarchy, also source_key: the item that the line had before.
    lines: Sql
    description: str
    # Rows of (item_key, item, label, attribute, level), if an item is more than its key.
    dictionary: Sql | None = None
    groups: Sql | None = None  # rows of (group_id, group_<column>, ...)
    # From a hierarchy:
    ancestry: Sql | None = None  # (code, level, name): all of it, as text
    related: Sql | None = None  # (item_key, other_key): one is above the other
    parents: Sql | None = None  # (item_key, parent): at the level that rules must cross
    has_overlaps: bool = False  # with values: one line may count towards two items of a set
    weighted: bool = False
    notes: list[str] = field(default_factory=list)
    settled: dict[str, Any] = field(default_factory=dict)  # options that were worked out
    styles: Styles = field(default_factory=Styles)

    def relations(self) -> dict[str, Sql]:
        """All that the miners read, by name."""
        return {name: value for name, value in vars(self).items() if isinstance(value, Sql)}

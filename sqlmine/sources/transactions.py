"""Transactions: a row for each item of each basket."""

from dataclasses import dataclass

from sqlmine.engines.base import Engine, Table
from sqlmine.engines.workspace import Workspace
from sqlmine.sources.dataset import MOST_SHOWN, Dataset, shown_items
from sqlmine.sql.binder import bind
from sqlmine.sql.text import Sql


@dataclass(frozen=True, kw_only=True)
class Transactions(Dataset):
    # Rows of (group_id, transaction_id, item_key, weight). An empty basket has a NULL item_key.
    # If asked for, also: customer, value, and basket_share (value again, but once to a basket).
    # With values and a hierarchy, also source_key: the item that the line had before.
    lines: Sql
    # Rows of (item_key, item, label, attribute, level), if an item is more than its key.
    dictionary: Sql | None = None
    groups: Sql | None = None  # rows of (group_id, group_<column>, ...)
    # From a hierarchy:
    ancestry: Sql | None = None  # (code, level, name): all of it, as text
    related: Sql | None = None  # (item_key, other_key): one is above the other
    parents: Sql | None = None  # (item_key, parent): at the level that rules must cross
    has_overlaps: bool = False  # with values: one line may count towards two items of a set
    weighted: bool = False
    is_copy: bool = False  # that is stored with the result, and so never compared with its source

    def relations(self) -> dict[str, Sql]:
        return {name: value for name, value in vars(self).items() if isinstance(value, Sql)}

    @property
    def has_free_sizes(self) -> bool:
        """Baskets have. The size of a record is set by its columns."""
        return self.settled.get("layout") != "attributes"

    def exclusive_attributes(self) -> list[str | None]:
        """Those of which a transaction has one value at most; and None, as SQL has no empty list."""
        settled = self.settled
        columns = settled["columns"] if settled["layout"] == "attributes" else []
        return [
            None,
            *(name.strip() for name in columns if name not in settled.get("multiselect", [])),
        ]

    def example(self, engine: Engine) -> str:
        select = bind("sources/one_transaction", lines=self.lines, dictionary=self.dictionary)
        items = sorted(item for (item,) in engine.rows(select))
        return f"One transaction holds {shown_items(items[:MOST_SHOWN], len(items))}."


def may_change(work: Workspace, lines: Sql) -> bool:
    """Between two reads. On an engine with no snapshots, only a copy cannot."""
    return not (work.engine.can.roll_back or isinstance(lines, Table))


def held_still(work: Workspace, lines: Sql) -> Sql:
    """Lines for a step that reads them twice."""
    return work.table("lines", lines) if may_change(work, lines) else lines

"""What a verb that reads a result gives: a query, its order, and how to show it."""

from collections import namedtuple
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Protocol, Self

from sqlmine.engines.base import Engine, FrameLibrary
from sqlmine.sql.binder import bind_text
from sqlmine.sql.text import Sql, identifier
from sqlmine.store.record import Record

SHOWN_ROWS = 20


class ItemColumns(Protocol):
    """Columns of text that each list the items of a set."""

    def fetch(self, table: Answer) -> list[tuple[Any, ...]]:
        """The rows, with a tuple of items in place of each text."""

    def quoted(self, table: Answer) -> Answer:
        """With the items that hold a comma in quotes, so that the texts can be split again."""


@dataclass(frozen=True, eq=False)
class Answer:
    """Read it within one snapshot of its engine, so that its queries agree with each other."""

    engine: Engine
    select: Sql
    order: list[Sql]
    noun: str = "row"
    limit: int | None = None
    shown_columns: list[str] = field(default_factory=list)  # when printed; none means all
    notes: list[str] = field(default_factory=list)  # printed below it
    item_columns: ItemColumns | None = None
    rules_of: Record | None = None  # the result, if the rows are its rules
    marks_weak_rules: bool = False  # when printed: those with a lift of 1 or less
    legend: str = ""  # printed below its rows, if it has any
    theme_items: Mapping[int, list[str]] | None = None  # by rule id, to print below that rule

    @cached_property
    def types(self) -> dict[str, str]:
        return self.engine.columns(self.select)

    @property
    def columns(self) -> list[str]:
        return list(self.types)

    def ordered(self) -> Sql:
        rows = bind_text("$select\nORDER BY $order", select=self.select, order=self.order)
        return (
            rows
            if self.limit is None
            else bind_text("$rows LIMIT $most", rows=rows, most=self.limit)
        )

    def head(self, rows: int) -> Self:
        return replace(self, limit=rows if self.limit is None else min(rows, self.limit))

    def led_by(self, last: str, shown: list[str]) -> Self:
        """Ordered by its columns up to `last`, and shown with the earlier ones and some others."""
        keys = self.columns[: self.columns.index(last)]
        return replace(self, order=list(map(identifier, [*keys, last])), shown_columns=keys + shown)

    def only(self, columns: list[str]) -> Sql:
        names = [identifier(column) for column in columns]
        picked = bind_text("SELECT $names FROM picked", names=names, picked=self.select)
        return replace(self, select=picked).ordered()

    def values(self, columns: list[str]) -> list[tuple[Any, ...]]:
        return self.engine.rows(self.only(columns))

    def count(self) -> int:
        rows = self.engine.value(bind_text("SELECT count(*) FROM rows", rows=self.select))
        return int(rows if self.limit is None else min(rows, self.limit))

    def frame(self, library: FrameLibrary) -> Any:
        return self.engine.frame(self.ordered(), library)

    def named_tuples(self) -> Iterator[Any]:
        if self.item_columns:
            names, rows = self.columns, self.item_columns.fetch(self)
        else:
            names, rows = self.engine.named_rows(self.ordered())
        row_type: Any = namedtuple("Row", names, rename=True)  # type: ignore[misc]
        row_type.__name__ = self.noun.title().replace(" ", "")
        return map(row_type._make, rows)
